package roulette

import (
	"fmt"
	"slices"
	"strings"
)

// zeroSpots are where the zeros touch each other and the first street, by the number of zeros.
var zeroSpots = func() [][][]Pocket {
	two := [][]Pocket{
		{0, 1}, {0, 2}, {2, Pocket00}, {3, Pocket00}, {0, Pocket00},
		{0, 1, 2}, {2, 3, Pocket00}, {0, 2, Pocket00},
	}
	return [][][]Pocket{
		1: {{0, 1}, {0, 2}, {0, 3}, {0, 1, 2}, {0, 2, 3}, {0, 1, 2, 3}},
		2: append([][]Pocket{{0, 1, 2, 3, Pocket00}}, two...),
		3: append([][]Pocket{
			{0, Pocket000}, {Pocket00, Pocket000}, {0, Pocket00, Pocket000}, {0, 1, 2, 3, Pocket00, Pocket000},
		}, two...),
	}
}()

// touch reports whether one chip can cover just these pockets, which rise.
func (s *setup) touch(covers []Pocket) bool {
	switch {
	case len(covers) == 0 || slices.ContainsFunc(covers, func(p Pocket) bool { return !s.has(p) }):
		return false
	case len(covers) > 1 && slices.ContainsFunc(covers, Pocket.IsZero):
		return slices.ContainsFunc(zeroSpots[s.zeros], func(spot []Pocket) bool { return slices.Equal(spot, covers) })
	}
	return numbersTouch(covers)
}

// numbersTouch is touch for numbers, which lie in streets of three.
func numbersTouch(covers []Pocket) bool {
	first, shape := covers[0].Number(), 0
	for _, p := range covers {
		shape |= 1 << min(uint(p.Number()-first), 6)
	}
	switch shape {
	case 0b1, 0b1001: // a number; a split across two streets
		return true
	case 0b11, 0b11011: // a split within a street; a corner
		return first%3 != 0
	case 0b111, 0b111111: // a street; a six line
		return first%3 == 1
	}
	return false
}

// byNumbers reads a spot that names every pocket under the chip, or the two ends.
func (s *setup) byNumbers(spot Spot) (chip, error) {
	var covers []Pocket
	for name := range strings.SplitSeq(strings.ReplaceAll(string(spot), "+", "-"), "-") {
		p, err := s.pocket(name)
		if err != nil {
			return chip{}, err
		}
		if slices.Contains(covers, p) {
			return chip{}, fmt.Errorf("spot %.40s names pocket %s twice: name each once", spot, p)
		}
		covers = append(covers, p)
	}
	slices.Sort(covers)
	var readings []chip
	if s.touch(covers) {
		readings = append(readings, insideChip(covers...))
	}
	if len(covers) == 2 && !slices.ContainsFunc(covers, Pocket.IsZero) && !strings.Contains(string(spot), "+") {
		readings = append(readings, s.between(covers[0].Number(), covers[1].Number())...)
	}
	if len(readings) == 0 {
		return chip{}, fmt.Errorf("%.60s is no bet, as those numbers do not touch on the %s layout: "+
			"name a split (17-20), or the ends of a street (13-15), corner (25-29), six line (13-18), dozen (1-12) or half "+
			"(19-36); the columns are column1 to column3", spot, s)
	}
	// Only a small wheel has two readings: on one of 0 to 8, 1-4 is a split and a half.
	if first, last := readings[0], readings[len(readings)-1]; !slices.Equal(first.covers, last.covers) {
		return chip{}, fmt.Errorf("on the %s layout %s could be a %s or %s: write %s or %[4]s",
			s, spot, first.kind, last.name, strings.ReplaceAll(string(Inside(first.covers...)), "-", "+"))
	}
	return readings[len(readings)-1], nil
}

// between returns the bets that run from one number to another, inside bets first.
func (s *setup) between(first, last int) (found []chip) {
	run := numberedFrom(first, last)
	corner := slices.Concat(numberedFrom(first, first+1), numberedFrom(last-1, last))
	if len(run) == 5 && s.touch(corner) {
		found = append(found, insideChip(corner...))
	}
	if s.touch(run) {
		found = append(found, insideChip(run...))
	}
	for _, spot := range []Spot{"dozen1", "dozen2", "dozen3", "low", "high"} {
		if c := s.outside(spot); slices.Equal(c.covers, run) {
			found = append(found, c)
		}
	}
	return found
}
