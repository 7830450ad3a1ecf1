package tomlfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A Path leads to a value by keys and by indexes from 0. Path{"step", 2, "win"}
// is the key win of the third [[step]], and Path{"prizes", 4} the fifth prize.
type Path []any

// String is the same for paths whose keys match.
func (p Path) String() string { return fold(fmt.Sprintf("%#v", []any(p))) }

// then returns a longer path. No format is deeper than a few steps, so the paths
// stop growing there, and a file of endless brackets or dots stays cheap.
func (p Path) then(step any) Path {
	const deepest = 8
	return append(slices.Clip(p[:min(len(p), deepest)]), step)
}

func fold(key string) string { return strings.ReplaceAll(strings.ToLower(key), "-", "_") }

// Has reports whether the file gives a value at the path.
func (f *File) Has(path Path) bool { return f.given[path.String()] }

// Errorf returns an error that starts with the line of the value at the path.
// If there is no such value it takes the line of the table that lacks it, and
// at the top of the file it gives no line.
func (f *File) Errorf(path Path, format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	for ; len(path) > 0; path = path[:len(path)-1] {
		if place, found := f.places[path.String()]; found {
			return fmt.Errorf("line %d: %w", 1+strings.Count(f.text[:place.offset], "\n"), err)
		}
	}
	return err
}

// A place is where a value starts in the text, and how it is written.
type place struct {
	offset   uint32
	spelling string
}

type places map[string]place

// findPlaces walks the syntax of valid TOML, since decoded values forget their places.
func findPlaces(text string) places {
	found := places{}
	lengths := map[string]int{} // of the arrays of tables
	var parser unstable.Parser
	var table Path
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			found.addPair(table, node)
			continue
		}
		table = nil
		for key := node.Key(); key.Next(); {
			table = found.add(table.then(string(key.Node().Data)), key.Node())
			if node.Kind == unstable.ArrayTable && key.IsLast() {
				lengths[table.String()]++
			}
			if length := lengths[table.String()]; length > 0 {
				table = found.add(table.then(length-1), key.Node())
			}
		}
	}
	return found
}

func (p places) add(path Path, node *unstable.Node) Path {
	if _, known := p[path.String()]; !known && node.Raw.Length > 0 {
		p[path.String()] = place{offset: node.Raw.Offset}
	}
	return path
}

func (p places) addPair(path Path, pair *unstable.Node) {
	for key := pair.Key(); key.Next(); {
		path = p.add(path.then(string(key.Node().Data)), key.Node())
	}
	p.addValue(path, pair.Value())
}

func (p places) addValue(path Path, value *unstable.Node) {
	p.add(path, value)
	if value.Kind == unstable.Float {
		p[path.String()] = place{value.Raw.Offset, string(value.Data)}
	}
	index := 0
	for child := value.Children(); child.Next(); index++ {
		if value.Kind == unstable.InlineTable {
			p.addPair(path, child.Node())
		} else {
			p.addValue(path.then(index), child.Node())
		}
	}
}
