package roulette

import (
	"fmt"
	"slices"
	"strings"
)

// A Spot is a place to bet: one of these names, a pocket ("17", "00"), or
// pockets that touch on the layout, joined by hyphens ("17-20", "1-2-4-5").
type Spot string

// The named spots. TopLine, 0-00-1-2-3, is for the American wheel.
const (
	Red     Spot = "red"
	Black   Spot = "black"
	Odd     Spot = "odd"
	Even    Spot = "even"
	Low     Spot = "low"
	High    Spot = "high"
	Dozen1  Spot = "dozen1"
	Dozen2  Spot = "dozen2"
	Dozen3  Spot = "dozen3"
	Column1 Spot = "column1"
	Column2 Spot = "column2"
	Column3 Spot = "column3"
	TopLine Spot = "topline"
)

// The call bets, for the European wheel. Each places several chips of the
// bet's amount: nine, six, five and four.
const (
	Voisins   Spot = "voisins"
	Tiers     Spot = "tiers"
	Orphelins Spot = "orphelins"
	JeuZero   Spot = "jeuzero"
)

// Inside returns the spot that covers the pockets: a number, a split, a street,
// a corner or a six line. [Table.Place] checks that they touch.
func Inside(pockets ...Pocket) Spot {
	names := make([]string, len(pockets))
	for i, p := range pockets {
		names[i] = p.String()
	}
	return Spot(strings.Join(names, "-"))
}

var (
	topLine = setOf(0, Pocket00, 1, 2, 3)

	outsideSpots = map[Spot]pockets{
		Red: reds, Black: every(1, 36, 1) &^ reds,
		Odd: every(1, 35, 2), Even: every(2, 36, 2),
		Low: every(1, 18, 1), High: every(19, 36, 1),
		Dozen1: every(1, 12, 1), Dozen2: every(13, 24, 1), Dozen3: every(25, 36, 1),
		Column1: every(1, 34, 3), Column2: every(2, 35, 3), Column3: every(3, 36, 3),
	}

	callBets = map[Spot][]pockets{
		Voisins: {
			setOf(0, 2, 3), setOf(0, 2, 3), setOf(4, 7), setOf(12, 15), setOf(18, 21),
			setOf(19, 22), setOf(25, 26, 28, 29), setOf(25, 26, 28, 29), setOf(32, 35),
		},
		Tiers:     {setOf(5, 8), setOf(10, 11), setOf(13, 16), setOf(23, 24), setOf(27, 30), setOf(33, 36)},
		Orphelins: {setOf(1), setOf(6, 9), setOf(14, 17), setOf(17, 20), setOf(31, 34)},
		JeuZero:   {setOf(0, 3), setOf(12, 15), setOf(26), setOf(32, 35)},
	}

	// Where the zeros touch each other and the first street.
	doubleZeroSpots = []pockets{
		setOf(0, 1), setOf(0, 2), setOf(Pocket00, 2), setOf(Pocket00, 3), setOf(0, Pocket00),
		setOf(0, 1, 2), setOf(Pocket00, 2, 3), setOf(0, Pocket00, 2),
	}
	zeroSpots = [][]pockets{
		European: {setOf(0, 1), setOf(0, 2), setOf(0, 3), setOf(0, 1, 2), setOf(0, 2, 3), setOf(0, 1, 2, 3)},
		American: append([]pockets{topLine}, doubleZeroSpots...),
		TripleZero: append([]pockets{
			setOf(0, Pocket000), setOf(Pocket00, Pocket000), zeros, zeros | topLine,
		}, doubleZeroSpots...),
	}
)

// chips returns the pockets under each chip that a bet on the spot places.
func (s Spot) chips(wheel Wheel) ([]pockets, error) {
	if covered, ok := outsideSpots[s]; ok {
		return []pockets{covered}, nil
	}
	if chips, ok := callBets[s]; ok {
		if wheel != European {
			return nil, fmt.Errorf("%s is a sector of the european wheel: use that wheel, or bet on the numbers", s)
		}
		return chips, nil
	}
	if s == TopLine {
		if wheel != American {
			return nil, fmt.Errorf("the %s wheel has no top line (0-00-1-2-3): use the american wheel", wheel)
		}
		return []pockets{topLine}, nil
	}
	covered, err := s.inside(wheel)
	return []pockets{covered}, err
}

func (s Spot) inside(wheel Wheel) (covered pockets, err error) {
	if s == "" || s[0] < '0' || s[0] > '9' {
		return 0, fmt.Errorf("there is no spot %.40q: use a pocket (17), pockets that touch (17-20), red, black, odd, even, low, high, dozen1 to dozen3, column1 to column3, topline, voisins, tiers, orphelins or jeuzero", s)
	}
	for name := range strings.SplitSeq(string(s), "-") {
		p, err := ParsePocket(name)
		switch {
		case err != nil:
			return 0, err
		case !wheel.Has(p):
			return 0, fmt.Errorf("the %s wheel has no pocket %s: use the %s wheel", wheel, p, Wheel(p-36))
		case covered.has(p):
			return 0, fmt.Errorf("spot %.40s names pocket %s twice: name each once", s, p)
		}
		covered |= setOf(p)
	}
	if !covered.touch(wheel) {
		return 0, fmt.Errorf("%s is no bet, as those numbers do not touch on the %s layout: name every number of a split (17-20), street (1-2-3), corner (1-2-4-5) or six line, or use low, high or a dozen", s, wheel)
	}
	return covered, nil
}

// touch reports whether one chip can cover just these pockets. The numbers
// lie in twelve streets of three.
func (s pockets) touch(wheel Wheel) bool {
	if s&zeros != 0 {
		return s.size() == 1 || slices.Contains(zeroSpots[wheel], s)
	}
	first := s.lowest()
	switch shape := s >> first; shape {
	case 0b1, 0b1001: // a number; a split across two streets
		return true
	case 0b11, 0b11011: // a split within a street; a corner
		return first%3 != 0
	case 0b111, 0b111111: // a street; a six line
		return first%3 == 1
	}
	return false
}
