// Package tomlfile reads a TOML file into a struct, strictly, and says in plain
// words on which line a mistake is.
package tomlfile

import (
	"errors"
	"fmt"
	"io"
	"reflect"

	"github.com/croupier/croupier/internal/textfile"
)

// A File remembers where each value stood, for errors of meaning.
type File struct{ root *node }

// Decode reads at most limit bytes into the struct that target points to.
//
// Every field has a `toml:"key"` tag, and is a string, a bool, an int, an int64,
// a float64, a struct, an [encoding.TextUnmarshaler], or a slice of or a pointer
// to one of these. An unmarshaler is given a number's own digits, so amounts
// stay exact. A field whose key is absent is left as it was.
//
// A key that has no field is an error. Keys match in any case and with "-" for
// "_", numbers may be quoted, and curly quotes do for straight ones.
func Decode(r io.Reader, limit int64, target any) (*File, error) {
	text, err := textfile.Read(r, limit)
	if err != nil {
		return nil, err
	}
	root, err := parse(text)
	if err != nil {
		return nil, err
	}
	if len(root.children) == 0 {
		return nil, errors.New("the file is empty: check that it is the right one, and was saved")
	}
	if err := root.store(reflect.ValueOf(target).Elem()); err != nil {
		return nil, err
	}
	return &File{root}, nil
}

// A Path leads to a value by keys and by indexes from 0. Path{"step", 2, "win"}
// is the key win of the third [[step]], and Path{"prizes", 4} the fifth prize.
type Path []any

// Has reports whether the file gives a value at the path.
func (f *File) Has(path Path) bool {
	_, found := f.find(path)
	return found
}

// Errorf returns an error that starts with the line of the value at the path.
// If there is no such value it takes the line of the table that lacks it, and
// at the top of the file it gives no line.
func (f *File) Errorf(path Path, format string, args ...any) error {
	nearest, _ := f.find(path)
	return nearest.errorf(format, args...)
}

func (f *File) find(path Path) (nearest *node, found bool) {
	nearest = f.root
	for _, step := range path {
		var next *node
		switch step := step.(type) {
		case string:
			next = nearest.byKey[step]
		case int:
			if step >= 0 && step < len(nearest.children) {
				next = nearest.children[step]
			}
		}
		if next == nil {
			return nearest, false
		}
		nearest = next
	}
	return nearest, true
}

func (n *node) errorf(format string, args ...any) error {
	if n.line == 0 {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("line %d: %w", n.line, fmt.Errorf(format, args...))
}
