// Package tomlfile reads a TOML file into a struct, strictly, and says on which
// line a mistake is.
package tomlfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"sort"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/croupier/croupier/internal/textfile"
)

// maxKeys bounds the decoder, which compares each key with all before it.
const maxKeys = 10_000

type table = map[string]any

// A File can say where each value stood, for errors of meaning.
type File struct {
	lines []string
	root  table
	// floats holds each way in which a number is written, once spelling has looked.
	floats map[float64][]string
}

// Decode reads at most limit bytes into the struct that target points to.
//
// Every field has a `toml:"key"` or `toml:"key,required"` tag, and is a string,
// a bool, an int, an int64, a float64, a struct, an [encoding.TextUnmarshaler],
// or a slice of, a map from strings to, or a pointer to one of these. An
// unmarshaler is given numbers as text too, so 5 is five dollars and not five
// cents. A field whose key is absent is left as it was.
//
// A key that has no field is an error. Keys match in any case and with "-" for
// "_", numbers may be quoted, and curly quotes do for straight ones.
func Decode(r io.Reader, limit int64, target any) (*File, error) {
	text, err := textfile.Read(r, limit)
	if err != nil {
		return nil, err
	}
	if len(assignment.FindAllStringIndex(text, maxKeys+1)) > maxKeys {
		return nil, fmt.Errorf("the file has more than the limit of %d keys: check that it is the right one", maxKeys)
	}
	f := &File{lines: strings.Split(text, "\n")}
	if err := cmp.Or(f.parse(), checkCommas(text)); err != nil {
		return nil, err
	}
	if len(f.root) == 0 {
		return nil, errors.New("the file is empty: check that it is the right one, and was saved")
	}
	return f, f.store(reflect.ValueOf(target).Elem(), f.root, nil, "")
}

// DecodeJSON is [Decode] for the same keys and values written as a JSON object.
// Only its errors of syntax have a line.
func DecodeJSON(text string, target any) (*File, error) {
	f := new(File)
	err := json.Unmarshal([]byte(text), &f.root)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d: the JSON has a mistake: %w", 1+strings.Count(strings.TrimSpace(text[:syntax.Offset]), "\n"), err)
	} else if err != nil {
		return nil, err
	}
	return f, f.store(reflect.ValueOf(target).Elem(), f.root, nil, "")
}

// typography undoes what word processors, web pages and Markdown do to pasted text.
var typography = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "−", "-", "–", "-",
	"\u200b", "", "\ufeff", "", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"```toml", "", "```", "",
)

// parse mends typography only on lines that fail, so that a curly apostrophe
// inside a name is left alone.
func (f *File) parse() error {
	const mostMended = 100 // lines, since each costs a parse; then the rest at once
	for mended := 0; ; mended++ {
		f.root = nil
		err := toml.Unmarshal([]byte(strings.Join(f.lines, "\n")), &f.root)
		syntax, ok := errors.AsType[*toml.DecodeError](err)
		if !ok {
			return err
		}
		number, _ := syntax.Position()
		if line := f.lines[number-1]; typography.Replace(line) == line {
			cause := strings.Join(strings.Fields(strings.TrimPrefix(syntax.Error(), "toml: ")), " ")
			return fmt.Errorf(`line %d: cannot read %#.60q (%.80s): give each key once, quote text and 00, and leave commas out of numbers, as in name = "text", share = 0.5 or list = [1, 2]`,
				number, strings.TrimSpace(line), cause)
		}
		for i := number - 1; i < len(f.lines) && (i < number || mended == mostMended); i++ {
			f.lines[i] = typography.Replace(f.lines[i])
		}
	}
}

var (
	assignment    = regexp.MustCompile(`[^=\s][ \t]*=`)
	numberList    = regexp.MustCompile(`(?m)^[^#"'\n]*= *(\[[\d\s.,]*\d, +\d[\d\s.,]*\])`)
	joinedByComma = regexp.MustCompile(`[\[\s,](\d+,\d+)[\s,\]]`)
)

// checkCommas refuses [5,6, 2,1] and [500, 1,500]. They are valid TOML, but
// the uneven spaces show that some commas were meant as part of a number.
func checkCommas(text string) error {
	for _, list := range numberList.FindAllStringSubmatchIndex(text, -1) {
		if at := joinedByComma.FindStringSubmatchIndex(text[list[2]:list[3]]); at != nil {
			start, end := list[2]+at[2], list[2]+at[3]
			return fmt.Errorf("line %d: %.40s in this list could be one number or two: write numbers like 1500 or 2.5, with a space after each comma between them",
				1+strings.Count(text[:start], "\n"), text[start:end])
		}
	}
	return nil
}

// A Path leads to a value by keys and by indexes from 0. Path{"step", 2, "win"}
// is the key win of the third [[step]], and Path{"prizes", 4} the fifth prize.
type Path []any

// RefuseThousands refuses a number such as 1.500 under any of these keys. They hold
// money, which has two decimals, so the point may have been meant to group thousands.
func (f *File) RefuseThousands(keys ...string) error {
	grouped := regexp.MustCompile(`(?i)^[^#]*\b(?:` + strings.Join(keys, "|") + `)\s*=\s*["']?\$?([1-9]\d{0,2}\.\d{3})\b`)
	for i, line := range f.lines {
		if match := grouped.FindStringSubmatch(line); match != nil {
			return fmt.Errorf("line %d: %s could have thousands or decimals: write amounts like 1500 or 1.50", i+1, match[1])
		}
	}
	return nil
}

// Has reports whether the file gives a value at the path.
func (f *File) Has(path Path) bool { return path.depth(f.root) == len(path) }

// Errorf returns an error that starts with the line of the value at the path.
// If there is no such value it takes the line of the table that lacks it, and
// at the top of the file it gives no line.
func (f *File) Errorf(path Path, format string, args ...any) error {
	err, depth := fmt.Errorf(format, args...), path.depth(f.root)
	if depth == 0 || f.lines == nil {
		return err
	}
	return fmt.Errorf("line %d: %w", f.line(path[:depth]), err)
}

// line finds the fewest lines that hold a value, closing whatever list, table or
// string they leave open, since the decoder forgets places.
func (f *File) line(path Path) int {
	return sort.Search(len(f.lines), func(n int) bool {
		head := strings.Join(f.lines[:n], "\n") + "\n"
		for _, closing := range []string{"", "]", "}", "]]", "}]", "]}", "]}]", `"""`, "'''"} {
			if root := (table{}); toml.Unmarshal([]byte(head+closing), &root) == nil {
				return path.depth(root) == len(path)
			}
		}
		return false
	})
}

// depth returns how many steps of the path can be taken from a value.
func (p Path) depth(value any) int {
	if len(p) == 0 {
		return 0
	}
	switch value := value.(type) {
	case []any:
		if i, ok := p[0].(int); ok && i >= 0 && i < len(value) {
			return 1 + p[1:].depth(value[i])
		}
	case table:
		key, _ := p[0].(string)
		for written, item := range value {
			if _, exact := value[key]; written == key || !exact && fold(written) == key {
				return 1 + p[1:].depth(item)
			}
		}
	}
	return 0
}

func fold(key string) string { return strings.ReplaceAll(strings.ToLower(key), "-", "_") }
