package roulette

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/stats/rng"
)

// A Table is a wheel and a rule, with any pockets, colours, payouts or bonus of a
// casino's own. The zero value is standard European roulette.
type Table struct {
	// Name is for headings only.
	Name  string `json:"name,omitempty"`
	Wheel Wheel  `json:"wheel"`
	Rule  Rule   `json:"rule"`
	// Pockets, if any, take the place of Wheel, which then reads "custom". They go
	// clockwise, and are every number from 1 to the highest, and up to three zeros.
	// Name those above 36 with [Numbered].
	Pockets []Pocket `json:"order,omitempty"`
	// Red, if any, are the red numbers. Otherwise they are the usual ones, and
	// the odd numbers above 36.
	Red []Pocket `json:"red,omitempty"`
	// Pays says what bets pay, to 1, from 0.01 to 9,999 in hundredths. A key is a
	// kind of bet (straight, split, street, corner, topline, sixline, dozen, column
	// or even-money), or else one pocket or outside bet ("0", "red"), which comes
	// first. A chip on any other returns the wheel's highest number over the
	// pockets that it covers, rounded down: 36 for a straight-up bet.
	Pays  map[string]float64 `json:"pays,omitempty"`
	Bonus *Bonus             `json:"bonus,omitempty"`
}

// ParseTable returns the table of a wheel: "european", "american", "triple-zero",
// "mini", or a plain range from "0-2" to "0-100".
func ParseTable(name string) (Table, error) {
	highest, isPlain := plainHighest(name)
	switch {
	case isPlain && (highest < 2 || highest > maxNumber):
		return Table{}, fmt.Errorf("there is no wheel 0-%d: use 0-2 to 0-%d", highest, maxNumber)
	case isPlain && highest > 36:
		return Table{Name: fmt.Sprintf("0-%d", highest), Wheel: ownPockets, Pockets: numberedFrom(0, highest)}, nil
	}
	wheel, err := parseWheel(name)
	return Table{Wheel: wheel}, err
}

// String returns the table's Name, or else its wheel's.
func (t Table) String() string {
	if len(t.Pockets) > 0 {
		return cmp.Or(t.Name, fmt.Sprintf("%d-pocket", len(t.Pockets)))
	}
	return cmp.Or(t.Name, t.Wheel.String())
}

// Order returns the pockets as they lie on the wheel, clockwise.
func (t Table) Order() []Pocket {
	if len(t.Pockets) > 0 {
		return slices.Clone(t.Pockets)
	}
	return t.Wheel.Order()
}

// Colour returns "red", "black" or "green".
func (t Table) Colour(p Pocket) string {
	switch {
	case p.IsZero():
		return "green"
	case slices.Contains(t.Red, p), len(t.Red) == 0 && (p.IsRed() || p > 36 && p.Number()%2 == 1):
		return "red"
	}
	return "black"
}

// Place checks the table and the bets, and works out what they pay on each pocket.
func (t Table) Place(bets ...Bet) (*Layout, error) {
	s, err := t.setUp()
	if err != nil {
		return nil, err
	}
	return s.place(bets)
}

func (t Table) clone() Table {
	t.Pockets, t.Red, t.Pays = slices.Clone(t.Pockets), slices.Clone(t.Red), maps.Clone(t.Pays)
	if b := t.Bonus; b != nil {
		t.Bonus = &Bonus{b.Numbers, slices.Clone(b.Multipliers), slices.Clone(b.Weights)}
	}
	return t
}

// A setup is a table that has been checked, ready for look-up. It never changes.
type setup struct {
	Table
	sorted         []Pocket // a spin draws an index into these
	present        [maxPockets]bool
	highest, zeros int
	returns        map[string]int64 // Pays with the stake, in hundredths

	lucky, multiplier *rng.Weighted // the draws of a bonus
}

var european, _ = Table{}.setUp()

// A fieldError is a mistake in one field of a table, named as in a file.
type fieldError struct {
	error
	path []any
}

// wrong blames an error, if there is one, on the field at a path.
func wrong(err error, path ...any) error {
	if err == nil {
		return nil
	}
	return fieldError{err, path}
}

func (t Table) setUp() (*setup, error) {
	if len(t.Pockets) > 0 && t.Wheel == European {
		t.Wheel = ownPockets
	}
	if !t.Wheel.exists() && (t.Wheel != ownPockets || len(t.Pockets) == 0) || !t.Rule.exists() {
		return nil, fmt.Errorf("there is no table with %v and %v: use this package's constants", t.Wheel, t.Rule)
	}
	s := &setup{Table: t.clone(), sorted: slices.Sorted(slices.Values(t.Order()))}
	if err := wrong(s.countPockets(), "pockets"); err != nil {
		return nil, err
	}
	return s, cmp.Or(wrong(s.checkRed(), "red"), s.setReturns(), s.setBonus())
}

func (s *setup) countPockets() error {
	if len(s.Pockets) > 0 && s.Wheel != ownPockets {
		return fmt.Errorf("there are both pockets and the %s wheel: keep one", s.Wheel)
	}
	for _, p := range s.sorted {
		switch {
		case uint(p) >= maxPockets:
			return fmt.Errorf("there is no pocket %d: use 0 to %d, 00 or 000", int(p), maxNumber)
		case s.present[p]:
			return fmt.Errorf(`pocket %s is on the wheel twice: list each once, with "00" and "000" in quotes`, p)
		case p.IsZero():
			s.zeros++
		}
		s.present[p], s.highest = true, max(s.highest, p.Number())
	}
	for _, p := range append(numberedFrom(1, max(s.highest, 2)), []Pocket{0, Pocket00, Pocket000}[:s.zeros]...) {
		if !s.present[p] {
			return fmt.Errorf("the wheel lacks pocket %s: list every number from 1 to the highest, and its zeros from 0 on", p)
		}
	}
	return nil
}

func (s *setup) checkRed() error {
	for i, p := range s.Red {
		switch {
		case !s.has(p) || p.IsZero():
			return fmt.Errorf("%s cannot be red: use numbers from 1 to %d", p, s.highest)
		case slices.Contains(s.Red[:i], p):
			return fmt.Errorf("%s is red twice: list each once", p)
		}
	}
	if len(s.Red) == s.highest {
		return errors.New("every number is red: leave some black")
	}
	return nil
}

func (s *setup) has(p Pocket) bool { return uint(p) < maxPockets && s.present[p] }

// span is the length of a list that has a place for each pocket.
func (s *setup) span() int { return int(s.sorted[len(s.sorted)-1]) + 1 }

func (s *setup) spin(src rand.Source) Pocket { return s.sorted[rng.IntN(src, len(s.sorted))] }

// pocket reads the name of one of the wheel's pockets.
func (s *setup) pocket(name string) (Pocket, error) {
	p, err := parsePocket(name, max(s.highest, 36))
	switch {
	case err != nil || s.has(p):
		return p, err
	case p > 36 && s.highest == 36 && s.zeros > 0:
		return 0, fmt.Errorf("the %s wheel has no pocket %s: use the %s wheel", s, p, p.firstWheel())
	}
	return 0, fmt.Errorf("the %s wheel has no pocket %s: use one of its own, up to %d", s, p, s.highest)
}
