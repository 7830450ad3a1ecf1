// Package enum turns constants into their names and back.
package enum

import (
	"fmt"
	"slices"
	"strings"
)

// Names are those of consecutive constants, in lower case.
type Names[T ~int] struct {
	Type  string
	First T
	Names []string
}

// Of returns a constant's name. Any other value is written as in Go: Wheel(7).
func (n Names[T]) Of(value T) string {
	if uint(value-n.First) >= uint(len(n.Names)) {
		return fmt.Sprintf("%s(%d)", n.Type, int(value))
	}
	return n.Names[value-n.First]
}

// Parse returns the constant that has a name, in either case.
func (n Names[T]) Parse(name string) (T, error) {
	i, last := slices.Index(n.Names, strings.ToLower(name)), len(n.Names)-1
	if i < 0 {
		return 0, fmt.Errorf("there is no %s %.40q: use %s or %s",
			strings.ToLower(n.Type), name, strings.Join(n.Names[:last], ", "), n.Names[last])
	}
	return n.First + T(i), nil
}

// Unmarshal is UnmarshalText by way of a parser. An error leaves the value alone.
func Unmarshal[T any](value *T, text []byte, parse func(string) (T, error)) error {
	parsed, err := parse(string(text))
	if err == nil {
		*value = parsed
	}
	return err
}
