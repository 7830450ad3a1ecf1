package spinlog

import (
	"bytes"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A column is what the survey saw of one.
type column struct {
	number  int // from 1
	heading string

	rows, filled     int
	texts, pockets   int
	foreign          int    // cells that no list of spins would hold
	seen             uint64 // a bit for each pocket
	numbers          int
	ups, downs       int // steps of one from row to row
	startsAt, endsAt int
}

func describe(rows []row, width int) []column {
	columns := make([]column, width)
	for i := range columns {
		columns[i] = column{number: i + 1, rows: len(rows)}
	}
	for _, r := range rows {
		for i, cell := range r.cells[:min(width, len(r.cells))] {
			if len(cell) > 0 {
				columns[i].add(cell)
			}
		}
	}
	return columns
}

func (c *column) add(cell []byte) {
	if pocket, ok := parseCell(cell); ok {
		c.pockets++
		c.seen |= 1 << pocket
	} else if isName(cell) {
		c.texts++
	}
	if _, names, others := countWords(cell); names+others > 0 {
		c.foreign++
	}
	c.filled++
	value, err := strconv.ParseFloat(string(cell), 64)
	if err != nil || !(0 <= value && value < 1<<30) {
		return
	}
	switch n := int(value); {
	case c.numbers == 0:
		c.startsAt = n
	case n == c.endsAt+1:
		c.ups++
	case n == c.endsAt-1:
		c.downs++
	}
	c.endsAt = int(value)
	c.numbers++
}

func (c column) isNumeric() bool { return 2*c.texts < c.filled }

// holdsPockets allows for many slips, so that a slip among the spins is
// reported and does not hand the choice to another column.
func (c column) holdsPockets() bool { return c.pockets > 0 && 2*c.pockets >= c.filled }

// countsRows reports whether the column is an index, which may have gaps or
// start again. A short one must be unbroken, and start or end at 0 or 1.
func (c column) countsRows() bool {
	steps := c.numbers - 1
	if steps >= 4 {
		return 4*max(c.ups, c.downs) >= 3*steps
	}
	return (steps >= 2 || steps == 1 && c.heading != "") && (c.ups == steps && c.startsAt <= 1 || c.downs == steps && c.endsAt <= 1) ||
		c.ups == steps && indexHeading.MatchString(c.heading)
}

// isCode reports whether the column has too few different values to come from
// a wheel, as a table's number, a stake or a dozen has.
func (c column) isCode() bool {
	distinct := bits.OnesCount64(c.seen)
	return c.pockets >= 6 && distinct == 1 || c.pockets >= 16 && distinct <= 4
}

var (
	indexHeading  = regexp.MustCompile(`(?i)^(#|id|idx|index|row|round|game)$`)
	spinsHeading  = regexp.MustCompile(`(?i)(^|[^a-z])(spin|pocket|number|num|result|outcome|extraction|numero|zahl)s?($|[^a-z])`)
	countsHeading = regexp.MustCompile(`(?i)^(counts?|freq|frequency|hits|times|occurrences)$`)
)

func (c column) namesSpins() bool { return spinsHeading.MatchString(c.heading) }

func (c column) String() string {
	if c.heading == "" {
		return strconv.Itoa(c.number)
	}
	return fmt.Sprintf("%d %.40q", c.number, c.heading)
}

// hasOtherData tells a table without a header from a list wrapped over lines.
func (t *table) hasOtherData() bool {
	unlikeSpins := 0
	for _, c := range t.columns {
		if c.foreign > 1 && 2*c.foreign > c.rows {
			return true
		}
		if 2*c.filled > c.rows && (c.isCode() || c.countsRows() && (c.number == 1 || c.filled > 4)) {
			unlikeSpins++
		}
	}
	return unlikeSpins > 0 && slices.ContainsFunc(t.columns, func(c column) bool { return c.holdsPockets() && !c.isCode() && !c.countsRows() })
}

func keep(columns []column, wanted func(column) bool) []column {
	return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !wanted(c) })
}

// candidates returns the columns that could be the spins.
func (t *table) candidates() []column {
	columns := keep(t.columns, func(c column) bool { return c.holdsPockets() || c.namesSpins() && c.pockets > 0 })
	columns = keep(columns, func(c column) bool { return !c.countsRows() })
	if varied := keep(columns, func(c column) bool { return !c.isCode() || c.namesSpins() }); len(varied) > 0 {
		return varied
	}
	return columns
}

// choose returns the column of the spins.
func (t *table) choose() (column, error) {
	columns := t.candidates()
	if len(columns) == 0 {
		// Go by the heading, for spins that are all faulty or that rise by one.
		columns = keep(t.columns, func(c column) bool { return c.namesSpins() && (c.number > 1 || !c.countsRows()) })
	}
	switch {
	case len(columns) == 0:
		return column{}, fmt.Errorf("no column looks like spins, of %s: %w", list(t.columns, "and"), ErrWhichColumn)
	case len(columns) > 1:
		return column{}, fmt.Errorf("the spins could be in column %s: %w", list(columns, "or"), ErrWhichColumn)
	case countsHeading.MatchString(columns[0].heading):
		return column{}, fmt.Errorf("column %v looks like totals, not spins: list the spins in the order they came, or %w", columns[0], ErrWhichColumn)
	}
	return columns[0], nil
}

// find returns the column with a heading or, failing that, a number.
func (t *table) find(name string) (column, error) {
	named := keep(t.columns, func(c column) bool { return strings.EqualFold(c.heading, name) })
	number, err := strconv.Atoi(name)
	switch {
	case len(named) == 1:
		return named[0], nil
	case err == nil && 1 <= number && number <= len(t.columns):
		return t.columns[number-1], nil
	case len(named) > 1:
		return column{}, fmt.Errorf("columns %s have the same heading: give the number of one", list(named, "and"))
	}
	return column{}, fmt.Errorf("there is no column %.40q: use %s", name, list(t.columns, "or"))
}

func list(columns []column, conjunction string) string {
	const most = 12
	var names []string
	for _, c := range columns[:min(len(columns), most)] {
		names = append(names, c.String())
	}
	if len(columns) > most {
		names = append(names, fmt.Sprintf("%d more", len(columns)-most))
	}
	if len(names) == 1 {
		return names[0]
	}
	return strings.Join(names[:len(names)-1], ", ") + " " + conjunction + " " + names[len(names)-1]
}

// form returns how to read the named column, or with no name the spins.
func (t *table) form(lines []string, name string) (form, error) {
	spins, err := t.choose()
	if name != "" {
		spins, err = t.find(name)
	}
	if err != nil {
		return form{}, err
	}
	f := form{firstLine: t.body[0].line, heading: spins.heading, column: spins.number, width: len(t.columns), delimiter: t.delimiter}
	f.titles = countFilled(lines[:f.firstLine-1])
	if t.header != nil {
		f.header = bytes.TrimSpace([]byte(lines[t.header.line-1]))
		f.titles--
	}
	return f, nil
}
