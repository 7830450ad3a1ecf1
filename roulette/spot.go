package roulette

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Spot is a place to bet, in any letter case. It is one of:
//
//   - an outside bet: "red", "black", "odd", "even", "low", "high", "column1" to
//     "column3", and "dozen1" or "1st12" to "dozen3"
//   - a pocket: "17", "00"
//   - pockets that touch on the layout, joined by hyphens: "17-20", "1-2-4-5"
//   - the ends of a street, corner, six line, dozen or half: "13-15", "25-29",
//     "13-18", "1-12", "19-36". Two pockets that touch are always a split.
//   - "topline", which is 0-00-1-2-3 on the American wheel
//   - on the European wheel, "voisins", "tiers", "orphelins" or "jeuzero", which place
//     nine, six, five and four chips of the bet's amount
//   - a chip on each number that ends in a digit, "finale7", or on the splits of
//     two such digits, "finale4-7"
//   - a chip on a pocket and the two each side of it on the wheel, "neighbours17",
//     or so many each side, "neighbours17+3"
type Spot string

// The colours.
const (
	Red   Spot = "red"
	Black Spot = "black"
)

// Inside returns the spot that covers the pockets: a number, a split, a street,
// a corner or a six line. [Table.Place] checks that they touch.
func Inside(pockets ...Pocket) Spot {
	names := make([]string, len(pockets))
	for i, p := range pockets {
		names[i] = p.String()
	}
	if len(pockets) == 2 && !pockets[0].IsZero() && !pockets[1].IsZero() &&
		!numbersTouch(slices.Sorted(slices.Values(pockets))) {
		// With a hyphen, these might pass for the ends of a range.
		return Spot(names[0] + "+" + names[1])
	}
	return Spot(strings.Join(names, "-"))
}

// A chip is one stake on the layout.
type chip struct {
	covers []Pocket // rising
	kind   string
	name   string // of a pocket or an outside bet, which may have a payout of its own
}

func insideChip(covers ...Pocket) chip {
	c := chip{covers: covers, kind: insideKinds[len(covers)-1]}
	if len(covers) == 1 {
		c.name = covers[0].String()
	}
	return c
}

// outsideSpots give each spot's kind, and which of the numbers 1 to highest it covers.
var outsideSpots = map[Spot]struct {
	kind   string
	covers func(s *setup, n int) bool
}{
	Red:       {evenMoney, func(s *setup, n int) bool { return s.Colour(Numbered(n)) == "red" }},
	Black:     {evenMoney, func(s *setup, n int) bool { return s.Colour(Numbered(n)) == "black" }},
	"odd":     {evenMoney, func(_ *setup, n int) bool { return n%2 == 1 }},
	"even":    {evenMoney, func(_ *setup, n int) bool { return n%2 == 0 }},
	"low":     {evenMoney, func(s *setup, n int) bool { return s.highest%2 == 0 && n <= s.highest/2 }},
	"high":    {evenMoney, func(s *setup, n int) bool { return s.highest%2 == 0 && n > s.highest/2 }},
	"dozen1":  {dozen, inDozen(1)},
	"dozen2":  {dozen, inDozen(2)},
	"dozen3":  {dozen, inDozen(3)},
	"column1": {column, inColumn(1)},
	"column2": {column, inColumn(2)},
	"column3": {column, inColumn(3)},
}

func inDozen(which int) func(*setup, int) bool {
	return func(s *setup, n int) bool { return s.highest >= 12*which && (n+11)/12 == which }
}

func inColumn(which int) func(*setup, int) bool {
	return func(s *setup, n int) bool { return s.highest%3 == 0 && n%3 == which%3 }
}

// outside returns the chip on an outside spot. It covers nothing if the layout lacks the spot.
func (s *setup) outside(spot Spot) chip {
	c := chip{kind: outsideSpots[spot].kind, name: string(spot)}
	for n, covers := 1, outsideSpots[spot].covers; n <= s.highest; n++ {
		if covers(s, n) {
			c.covers = append(c.covers, Numbered(n))
		}
	}
	return c
}

// spellings turn the ways in which players write a spot into one, in this order.
var spellings = sync.OnceValue(func() (rules []spelling) {
	for pair := range slices.Chunk([]string{
		`(\d) *(?:[-–—−/]|to) *\b`, "$1-", `(\d)to(\d)`, "$1-$2",
		`([a-z])[-_ ]+|[-_ ]+([a-z])| *(\+) *`, "$1$2$3",
		`^first`, "1st", `^second`, "2nd", `^third`, "3rd",
		`^(\d)(?:st|nd|rd)(?:12|dozen)$`, "dozen$1", `^(\d)(?:st|nd|rd)col(?:umn)?$|^col(\d)$`, "column$1$2",
		`^finale?s?`, "finale", `^neighbou?rs?(?:of)?`, "neighbours", `^(\d+)andneighbou?rs$`, "neighbours$1",
	}, 2) {
		rules = append(rules, spelling{regexp.MustCompile(pair[0]), pair[1]})
	}
	return rules
})

type spelling struct {
	written *regexp.Regexp
	usual   string
}

func (s Spot) tidy() Spot {
	if _, isUsual := outsideSpots[s]; isUsual || strings.Trim(string(s), "0123456789-") == "" {
		return s
	}
	text := strings.ToLower(strings.TrimSpace(string(s)))
	for _, rule := range spellings() {
		text = rule.written.ReplaceAllString(text, rule.usual)
	}
	return Spot(text)
}

// chips returns those that a bet on the spot places.
func (s *setup) chips(written Spot) ([]chip, error) {
	spot := written.tidy()
	_, isOutside := outsideSpots[spot]
	switch {
	case isOutside:
		c := s.outside(spot)
		if len(c.covers) == 0 {
			return nil, fmt.Errorf("the %s layout, of 1 to %d, has no %s: bet on its numbers", s, s.highest, spot)
		}
		return []chip{c}, nil
	case spot.isCall():
		return s.callChips(spot)
	case spot == "topline" && (s.zeros != 2 || s.highest < 3):
		return nil, fmt.Errorf("the %s wheel has no top line (0-00-1-2-3): use the american wheel", s)
	case spot == "topline":
		spot = "0-00-1-2-3"
	case spot == "" || spot[0] < '0' || spot[0] > '9':
		return nil, fmt.Errorf("there is no spot %.40q: use a pocket (17), pockets that touch (17-20), a range (13-18), "+
			"red, black, odd, even, low, high, dozen1 to dozen3, column1 to column3, topline, voisins, tiers, orphelins, "+
			"jeuzero, finale7 or neighbours17", written)
	}
	c, err := s.byNumbers(spot)
	return []chip{c}, err
}
