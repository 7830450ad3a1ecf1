package spinlog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/setting"
)

// pick returns the fields that hold the spins or, for a tally, the pockets and their counts.
func pick(fields []*field, column string) (spins []*field, counts *field, err error) {
	isTally := strings.EqualFold(column, "tally")
	if column != "" && !isTally {
		if spins, err = find(fields, column); err != nil {
			return nil, nil, err
		}
	}
	pockets, counts, err := pickTally(fields, spins, isTally || column == "" && talliesColours(fields))
	switch {
	case err != nil || counts != nil:
		return []*field{pockets}, counts, err
	case spins != nil:
		return spins, nil, nil
	}

	// In JSON a lone value, such as a table's number, may stand beside the records.
	longest := slices.MaxFunc(fields, func(a, b *field) int { return len(a.cells) - len(b.cells) })
	open := keep(fields, func(f *field) bool {
		return !f.picked && !f.namesOther() && !f.countsRows() && f.key != keysName &&
			(len(f.cells) > 1 || len(longest.cells) < 3)
	})
	for _, isForColour := range []func(*field) bool{(*field).couldBeForColour, (*field).namesColour} {
		if byColour := pickByColour(open, isForColour); byColour != nil {
			return byColour, nil, nil
		}
	}
	// The first of these kinds that any field is of decides.
	for _, likely := range [][]*field{
		keep(open, func(f *field) bool { return f.looksSpun() || f.namesSpins() && f.pockets > 0 }),
		keep(open, (*field).holdsColours),
		keep(open, func(f *field) bool { return f.holdsPockets() && (f.isCode() || !f.drifts()) }),
		// The spins may all be faulty, or rise by one.
		keep(fields, func(f *field) bool { return f.namesSpins() && (f.number > 1 || f.inJSON || !f.countsRows()) }),
	} {
		if len(likely) == 0 {
			continue
		}
		f := likely[0]
		if len(likely) == 1 && f.name != "" && !f.namesSpins() {
			likely = append(likely, keep(open, f.isBeliedBy)...)
		}
		switch {
		case len(likely) > 1:
			return nil, nil, fmt.Errorf("the spins could be in %s: %w", either(likely...), errWhichColumn)
		case f.namesCounts() || couldHeadCounts(f, fields):
			return nil, nil, fmt.Errorf("%s %w", describe(f), errTotals)
		case f.hardlyVaries() && !f.namesSpins() && len(open) > 1:
			return nil, nil, fmt.Errorf("%s varies too little to pass for spins: %w", describe(f), errWhichColumn)
		}
		return likely, nil, nil
	}
	return nil, nil, fmt.Errorf("no column looks like spins, of %s: %w", describe(fields...), errWhichColumn)
}

// isBeliedBy reports whether a field of colours gives the same numbers different
// ones, so that the numbers are not the spins.
func (f *field) isBeliedBy(colours *field) bool {
	if f == colours || !colours.holdsColours() || !colourName().MatchString(colours.key) ||
		len(f.cells) != len(colours.cells) {
		return false
	}
	last, clashes := map[string]string{}, 0
	for i, cell := range f.cells {
		if colour, seen := last[cell]; seen && !strings.EqualFold(colour, colours.cells[i]) {
			clashes++
		}
		last[cell] = colours.cells[i]
	}
	return 4*clashes > len(f.cells)-len(last)
}

// find returns the field with a name, a number, or a path that ends so; or
// those of several, parted by commas.
func find(fields []*field, name string) ([]*field, error) {
	named := keep(fields, func(f *field) bool { return strings.EqualFold(f.name, name) })
	if len(named) == 0 {
		named = keep(fields, func(f *field) bool { return f.inJSON && f.isCalled(name) })
	}
	number, err := strconv.Atoi(name)
	first, others, several := strings.Cut(name, ",")
	switch {
	case len(named) == 1:
		return named, nil
	case err == nil && 1 <= number && number <= len(fields):
		return []*field{fields[number-1]}, nil
	case len(named) > 1:
		return nil, fmt.Errorf("%s have the same heading: give the number or the whole path of one", describe(named...))
	case several && !fields[0].inJSON:
		if named, err = find(fields, strings.TrimSpace(first)); err != nil {
			return nil, err
		}
		more, err := find(fields, strings.TrimSpace(others))
		return append(named, more...), err
	}
	var choices []string
	for _, f := range fields {
		isNamesake := func(other *field) bool { return strings.EqualFold(other.name, f.name) }
		if f.name == "" || count(fields, isNamesake) > 1 {
			choices = append(choices, strconv.Itoa(f.number))
		} else {
			choices = append(choices, f.name)
		}
	}
	use := strings.TrimPrefix(either(fields...), "column ")
	return nil, setting.Offer(setting.Errorf("column", "there is no column %.40q: use %s", name, use), choices)
}

// isCalled reports whether a name is a field's path, or the end of it.
func (f *field) isCalled(name string) bool {
	return strings.EqualFold(f.lastKeys(1+strings.Count(name, ".")), name)
}

// lastKeys returns the last n keys of a field's path.
func (f *field) lastKeys(n int) string {
	keys := strings.Split(f.name, ".")
	return strings.Join(keys[max(0, len(keys)-n):], ".")
}

func (f *field) namesColour() bool {
	return f.name == "" && f.pockets == f.filled || f.name == "0" || f.name == "00" || countWords(f.name).colours == 1
}

func (f *field) couldBeForColour() bool { return f.namesColour() || f.holdsOneColour() }

// pickByColour returns the columns, if there is one for each colour and a row fills only one.
func pickByColour(fields []*field, isForColour func(*field) bool) []*field {
	columns := keep(fields, func(f *field) bool { return !f.inJSON && isForColour(f) })
	isRival := func(f *field) bool { return f.looksSpun() && !slices.Contains(columns, f) }
	if len(columns) < 2 || slices.ContainsFunc(fields, isRival) {
		return nil
	}
	var values []string
	for i := range columns[0].cells {
		filled := keep(columns, func(f *field) bool { return !isUnfilled(f.cells[i]) })
		if len(filled) > 1 {
			return nil
		}
		for _, f := range filled {
			values = append(values, f.cells[i])
		}
	}
	if marks := slices.Compact(values); len(marks) == 1 && len(values) > 1 {
		for _, f := range columns {
			f.mark = marks[0] // a tick or a cross, not a pocket
		}
	}
	return columns
}

func newLog(fields ...*field) *Log {
	first := fields[0]
	return &Log{Source: describe(fields...), Column: first.number, Heading: first.name, inJSON: first.inJSON}
}
