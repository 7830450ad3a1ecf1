package spinlog

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/table"
)

// parseLabel reads the pocket or the colour that leads a row of a tally.
func parseLabel(cell string) (symbol uint8, ok bool) { return parseCell(strings.TrimSuffix(cell, ":")) }

// labels returns a bit for each value of a field, if each is another pocket or
// colour, and otherwise 0. The first may be a name, and the last a total.
func (f *field) labels() (set uint64) {
	for i, cell := range f.cells {
		symbol, ok := parseLabel(cell)
		switch {
		case ok && set>>symbol&1 == 0:
			set |= 1 << symbol
		case ok || i > 0 && i < len(f.cells)-1:
			return 0
		}
	}
	return set
}

// listsWheel reports whether a field names each pocket of a common wheel once,
// or more different pockets than so many spins ever bring.
func (f *field) listsWheel() bool {
	const mini, fifteen, full = 1<<13 - 1, 1<<15 - 1, 1<<37 - 1
	set := f.labels()
	hasGaps := bits.Len64(set)-bits.TrailingZeros64(set) > bits.OnesCount64(set)
	return set == mini || set == fifteen || set&full|1 == full ||
		bits.OnesCount64(set) >= 25 && (hasGaps || !f.countsRows() && !f.drifts())
}

// talliesColours reports whether each colour stands once beside a number, and green's is no zero.
func talliesColours(fields []*field) bool {
	at := slices.IndexFunc(fields, func(f *field) bool { return f.labels() == 1<<Green|1<<Red|1<<Black })
	if at < 0 || len(fields) != 2 || len(fields[1-at].numbers) != len(fields[at].cells) {
		return false
	}
	green := slices.IndexFunc(fields[at].cells, func(cell string) bool {
		symbol, _ := parseLabel(cell)
		return symbol == Green
	})
	n := fields[1-at].numbers[green]
	return n > 0 && n != 37 // -1 and 37 may stand for 00
}

// pickTally returns a field of pockets and a field of their counts, or no counts
// if the log is no tally. Chosen are the fields that the user named.
func pickTally(fields, chosen []*field, isTally bool) (pockets, counts *field, err error) {
	lists := keep(fields, func(f *field) bool {
		return bits.OnesCount64(f.labels()) > 1 && !indexName().MatchString(f.key) && !f.namesCounts()
	})
	for _, pockets := range prefer(lists, func(f *field) bool {
		return f.namesSpins() || f.listsWheel() && !f.countsRows()
	}) {
		beside := keep(fields, func(f *field) bool {
			return f != pockets && len(f.cells) == len(pockets.cells) && 2*len(f.numbers) > f.filled && !f.countsRows() &&
				(slices.Max(f.numbers) > 1 || isTally || pockets.listsWheel()) // or else it is a yes or no for each spin
		})
		beside = prefer(beside, func(f *field) bool { return slices.Contains(chosen, f) })
		small := keep(beside, func(f *field) bool { return f.pockets == f.filled && !f.namesCounts() })
		switch named := slices.ContainsFunc(beside, (*field).namesCounts); {
		case len(beside) == 0:
			continue
		case isTally:
		case !named && !pockets.listsWheel() && (!pockets.holdsColours() || len(small) > 0 && pockets.key != keysName):
			continue
		case couldBeIndex(pockets, small, named):
			if chosen != nil || !pockets.listsWheel() || isIndex(pockets, fields) {
				continue
			}
			return nil, nil, fmt.Errorf("%s could hold spins, or a tally's counts of the pockets in %s: %w",
				either(small...), either(pockets), errWhichColumn)
		}
		// JSON may have the spins themselves in another array.
		apart := keep(fields, func(f *field) bool {
			return len(f.cells) != len(pockets.cells) &&
				(slices.Contains(chosen, f) || chosen == nil && f.pockets >= 10 && f.looksSpun() && !f.namesOther())
		})
		couldCount := func(f *field) bool { return !figureName().MatchString(f.key) }
		beside = prefer(prefer(beside, (*field).namesCounts), couldCount)
		switch {
		case len(apart) > 0 && chosen != nil:
			return nil, nil, nil
		case len(apart) > 0 && !isTally:
			return nil, nil, fmt.Errorf("the spins could be in %s, or be a tally's counts in %s: %w",
				either(apart...), either(beside...), errWhichColumn)
		case len(beside) > 1:
			return nil, nil, fmt.Errorf("the log is a tally, whose counts could be in %s: %w",
				either(beside...), errWhichColumn)
		case !couldCount(beside[0]) && !isTally && !slices.Contains(chosen, beside[0]):
			return nil, nil, fmt.Errorf("%s may not be a tally's counts: give the times that each pocket came up, or %w",
				either(beside...), errWhichColumn)
		}
		return pockets, beside[0], nil
	}
	if isTally {
		return nil, nil, errors.New("the log is no tally: put each pocket once in one column, and its count in another")
	}
	return nil, nil, nil
}

// couldBeIndex reports whether pockets in order beside small counts could be an
// index beside spins. Of 37 spins, more than 16 all but surely differ.
func couldBeIndex(pockets *field, small []*field, countsNamed bool) bool {
	const doubleZeros = 1<<doubleZero | 1<<tripleZero
	return pockets.countsRows() && pockets.labels()&doubleZeros == 0 && slices.ContainsFunc(small, func(f *field) bool {
		return f.namesSpins() || !countsNamed && (len(f.cells) < 25 || bits.OnesCount64(f.seen) > len(f.cells)/2-2)
	})
}

// isIndex reports whether the headings or further columns settle that doubt.
func isIndex(pockets *field, fields []*field) bool {
	if pockets.labels()&1 == 0 {
		return true // it starts at 1
	}
	if pockets.namesSpins() {
		return strings.Contains(strings.ToLower(pockets.name), "spin")
	}
	return len(fields) > 2 || slices.ContainsFunc(fields, func(f *field) bool {
		return f.namesSpins() || f.name != "" && pockets.name == ""
	})
}

var errTotals = fmt.Errorf("looks like totals, not spins: put each pocket once on a line with its count, or %w",
	errWhichColumn)

// couldHeadCounts reports whether a field has suspiciously many pockets without
// a repeat, beside one that is neither a time nor an index.
func couldHeadCounts(f *field, fields []*field) bool {
	trend := orderOf(fields, []*field{f}).Trend
	return bits.OnesCount64(f.labels()) >= 20 && len(fields) == 2 && trend != Rising && trend != Falling &&
		!slices.ContainsFunc(fields, func(f *field) bool { return f.countsRows() || f.holdsColours() })
}

func readTally(pockets, counts *field) (*Log, error) {
	log, total := newLog(pockets, counts), int64(0)
	for i, cell := range pockets.cells {
		line, text := pockets.lines[i], counts.cells[i]
		n, isCount := table.ParseCount(text)
		symbol, ok := parseLabel(cell)
		switch {
		case !ok && i > 0 && n == total: // a total that agrees
			log.Skipped++
			continue
		case !ok:
			return nil, log.noPocket(cell, line)
		case !isCount:
			return nil, log.Errorf(line, "%.30q is no count: give the whole number of times that %s came up", text, cell)
		case n > MaxSpins-total:
			return nil, log.Errorf(line, "the tally passes the limit of %d million spins", MaxSpins/1_000_000)
		}
		log.Padded = log.Padded || isPadded(cell)
		log.Counts[symbol], log.First[symbol] = n, line
		total += n
	}
	return log, nil
}
