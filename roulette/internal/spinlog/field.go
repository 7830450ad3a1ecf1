package spinlog

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/internal/words"
)

const maxFields = 1000

// A field is a column of a table or a path in JSON, with what its first values show.
type field struct {
	number    int    // from 1
	name, key string // a heading or a path, and the last part of a path
	inJSON    bool
	cells     []string     // its first values
	lines     []int        // of those
	last      string       // of all its values
	picked    bool         // a condition is on it
	groups    table.Groups // its values, if they may tell wheels apart
	hashes    []uint64     // of its values in JSON, if they may tell records apart
	mark      string       // a tick or a cross, which stands for the colour in its heading

	// How many of the cells are of each kind.
	filled, names, foreign int // foreign cells are those that no list of spins would hold
	pockets, colours       int

	seen    uint64    // a bit for each pocket in the cells
	numbers []float64 // the cells that are numbers
}

func newField(cells []string) *field {
	f := new(field)
	for _, cell := range cells {
		f.note(cell, 0)
	}
	return f
}

func (f *field) note(cell string, line int) {
	f.cells, f.lines = append(f.cells, cell), append(f.lines, line)
	if isUnfilled(cell) {
		return
	}
	f.filled++
	if symbol, ok := parseCell(cell); ok && symbol < ThirtySeven {
		f.pockets++
		f.seen |= 1 << symbol
	} else if ok && symbol >= Green {
		f.colours++
	} else if n := countWords(cell); ok || n.names+n.others > 0 {
		f.foreign++
	}
	if isName(cell) {
		f.names++
	}
	if x, err := strconv.ParseFloat(strings.TrimRight(cell, ":)%"), 64); err == nil {
		f.numbers = append(f.numbers, x)
	} else if n, ok := table.ParseCount(cell); ok {
		f.numbers = append(f.numbers, float64(n))
	}
}

func (f *field) isNumeric() bool { return 2*f.names < f.filled }

// holdsPockets allows for many slips, so that a slip among the spins is
// reported and does not hand the choice to another field.
func (f *field) holdsPockets() bool { return f.pockets > 0 && 2*f.pockets >= f.filled }

func (f *field) holdsColours() bool { return 2*f.colours > f.filled }

// steps counts the moves from one number to the next that are from low to high.
func (f *field) steps(low, high float64) (n int) {
	for i := 1; i < len(f.numbers); i++ {
		if step := f.numbers[i] - f.numbers[i-1]; low <= step && step <= high {
			n++
		}
	}
	return n
}

// countsRows reports whether the field is an index, which may have gaps or
// start again. A short one must be unbroken, and start or end at 0 or 1.
func (f *field) countsRows() bool {
	steps, ups, downs := len(f.numbers)-1, f.steps(1, 1), f.steps(-1, -1)
	if steps >= 3 {
		return 4*max(ups, downs) >= 3*steps
	}
	if ups == steps && indexName().MatchString(f.key) {
		return true
	}
	longEnough := steps == 2 || steps == 1 && f.name != ""
	return longEnough && (ups == steps && f.numbers[0] <= 1 || downs == steps && f.numbers[steps] <= 1)
}

// drifts reports whether the numbers creep one way, as hours and days do.
func (f *field) drifts() bool {
	steps := len(f.numbers) - 1
	return steps >= 6 && 4*max(f.steps(0, 1), f.steps(-1, 0)) >= 3*steps ||
		steps >= 10 && 10*max(f.steps(0, math.Inf(1)), f.steps(math.Inf(-1), 0)) >= 9*steps
}

// isCode reports whether the field has too few different values to come from a
// wheel, as a table's number, a stake or a dozen has.
func (f *field) isCode() bool {
	return f.hardlyVaries() || f.pockets >= 60 && bits.OnesCount64(f.seen) <= 10
}

func (f *field) hardlyVaries() bool {
	distinct := bits.OnesCount64(f.seen)
	return f.pockets >= 3*distinct+3 && distinct <= 4
}

// holdsOneColour reports whether the field has gaps, and pockets that are all red, all black or all zeros.
func (f *field) holdsOneColour() bool {
	const numbers, reds = 1<<37 - 2, 0x154aad52aa // a bit for each pocket
	return 0 < f.pockets && f.pockets == f.filled && f.filled < len(f.cells) &&
		(f.seen&numbers == 0 || f.seen&^reds == 0 || f.seen&^(numbers&^reds) == 0)
}

func (f *field) looksSpun() bool {
	return f.holdsPockets() && !f.countsRows() && !f.drifts() && !f.isCode()
}

// couldBeList tells a list wrapped over lines, whose columns are all alike,
// from a table without a header.
func couldBeList(fields []*field) bool {
	full := keep(fields, func(f *field) bool { return f.filled > 1 && 2*f.filled > len(f.cells) })
	spun, coloured := slices.ContainsFunc(fields, (*field).looksSpun), count(full, (*field).holdsColours)
	for _, f := range full {
		ordered := f.countsRows() && (f.number == 1 || f.filled > 4) || f.drifts()
		if 2*f.foreign > len(f.cells) || f.listsWheel() || spun && f.isCode() || ordered && (spun || coloured > 0) {
			return false
		}
	}
	inPairs := len(fields) == 2 && min(len(fields[0].numbers), len(fields[1].numbers)) >= 3 // few would wrap a list so
	return !inPairs && !talliesColours(fields) && (coloured == 0 || coloured >= count(full, (*field).holdsPockets)) &&
		areAlike(keep(fields, (*field).holdsPockets))
}

// areAlike is the chi-square test that fields draw their pockets by one law,
// at five standard deviations.
func areAlike(fields []*field) bool {
	counts, totals, n := make([][Symbols]float64, len(fields)), [Symbols]float64{}, 0.0
	for i, f := range fields {
		for _, cell := range f.cells {
			if symbol, ok := parseCell(cell); ok && symbol < ThirtySeven {
				counts[i][symbol]++
				totals[symbol]++
				n++
			}
		}
	}
	chiSquare, freedom := -n, float64(1-len(fields))
	for symbol, total := range totals {
		if total > 0 {
			freedom += float64(len(fields) - 1)
			for i, f := range fields {
				chiSquare += n * counts[i][symbol] * counts[i][symbol] / (total * float64(f.pockets))
			}
		}
	}
	return len(fields) < 2 || chiSquare-freedom <= 5*math.Sqrt(2*freedom+1)
}

func (f *field) String() string {
	switch {
	case f.inJSON:
		return fmt.Sprintf("%.80q", f.name)
	case f.name == "":
		return strconv.Itoa(f.number)
	}
	return fmt.Sprintf("%d %.40q", f.number, f.name)
}

// describe lists fields, as in `columns 1 "bet" and 2 "result"`.
func describe(fields ...*field) string {
	if len(fields) == 1 {
		return either(fields...)
	}
	return fields[0].noun() + "s " + words.List(namesOf(fields))
}

// either lists alternatives, as in `column 1 "bet" or 2 "result"`.
func either(fields ...*field) string { return fields[0].noun() + " " + words.Or(namesOf(fields)) }

func (f *field) noun() string {
	if f.inJSON {
		return "field"
	}
	return "column"
}

func namesOf(fields []*field) (names []string) {
	const most = 12
	for _, f := range fields[:min(len(fields), most)] {
		names = append(names, f.String())
	}
	if len(fields) > most {
		names = append(names, fmt.Sprintf("%d more", len(fields)-most))
	}
	return names
}

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(x T) bool { return !wanted(x) })
}

// prefer keeps those that are wanted, or all if none is.
func prefer(all []*field, wanted func(*field) bool) []*field {
	if some := keep(all, wanted); len(some) > 0 {
		return some
	}
	return all
}

func count[T any](all []T, wanted func(T) bool) int { return len(keep(all, wanted)) }
