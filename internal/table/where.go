package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
)

// A Condition picks the rows that have a value in a column.
type Condition struct {
	Column string // a heading, or a number from 1
	Value  string // in any letter case; "*" is any value
}

// ParseConditions reads conditions that are written COLUMN=VALUE.
func ParseConditions(texts []string) (conditions []Condition, err error) {
	for _, text := range texts {
		column, value, found := strings.Cut(text, "=")
		if !found || strings.TrimSpace(column) == "" {
			return nil, setting.Errorf("where", "{where} %.40q picks no rows: write COLUMN=VALUE, such as table=EU", text)
		}
		conditions = append(conditions, Condition{strings.TrimSpace(column), strings.TrimSpace(value)})
	}
	return conditions, nil
}

// Holds reports whether a cell of the condition's column has its value.
func (c Condition) Holds(cell string) bool { return c.Value == "*" || strings.EqualFold(cell, c.Value) }

// Find returns the condition's column, from 0, among so many with these headings.
func (c Condition) Find(headings []string, columns int) (int, error) {
	if at := slices.IndexFunc(headings, func(h string) bool { return strings.EqualFold(h, c.Column) }); at >= 0 {
		return at, nil
	}
	if number, err := strconv.Atoi(c.Column); err == nil && 1 <= number && number <= columns {
		return number - 1, nil
	}
	return 0, setting.Errorf("where", "there is no column %.40q for {where}: use a heading, or a number from 1 to %d",
		c.Column, columns)
}

// Groups are the first few values of a column that may tell one game's rows from another's.
type Groups []string

// MaxGroups is the most values that [Groups] keep.
const MaxGroups = 100

// Note adds a value if it is new.
func (g *Groups) Note(cell string) {
	isCell := func(value string) bool { return strings.EqualFold(value, cell) }
	if cell != "" && len(*g) < MaxGroups && !slices.ContainsFunc(*g, isCell) {
		*g = append(*g, strings.Clone(cell))
	}
}

// Ask returns the error for a file that holds several groups. Things names them, as in "wheels".
func (g Groups) Ask(column, things string) error {
	const mostNamed = 6
	var names []string
	for _, value := range g[:min(len(g), mostNamed)] {
		names = append(names, fmt.Sprintf("%.30q", value))
	}
	if len(g) > mostNamed {
		names = append(names, "more")
	}
	return setting.Errorf("where", "%.40q has %s, so the rows are of different %s: pick one with {where} %.80q, "+
		"or use {where} %.80q if they are all of one", column, words.List(names), things, column+"="+g[0], column+"=*")
}
