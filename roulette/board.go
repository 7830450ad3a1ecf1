package roulette

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// board offers every spot at the layout's table, on the layout's outcomes.
func (l *Layout) board(outcomes []outcome) *strategy.Board {
	s := l.setup()
	rules, _ := json.Marshal(l.Variant()) // it is plain data
	b := &strategy.Board{
		Rules: string(rules),
		Spot:  func(name string) (strategy.Spot, error) { return l.price(Spot(name), outcomes) },
		Spots: s.spotsByKind(),
		Facts: map[string][]any{},
		Pairs: map[int][2]int{},
	}
	for _, bet := range l.bets {
		b.Bets = append(b.Bets, strategy.Bet{Spot: string(bet.Spot), Amount: bet.Amount})
	}
	for _, p := range s.Order() {
		b.Ring = append(b.Ring, p.String())
	}
	b.Extremes = []string{s.sorted[0].String(), "topline"}
	for i, o := range outcomes {
		colour := s.Colour(o.Pocket)
		for name, fact := range map[string]any{
			"pocket": o.Pocket.String(), "number": o.Pocket.Number(), "colour": colour, "color": colour,
			"dozen": s.whichOfThree("dozen", o.Pocket), "column": s.whichOfThree("column", o.Pocket),
		} {
			b.Facts[name] = append(b.Facts[name], fact)
		}
		if o.Imprisoned {
			b.Pairs[i] = [2]int{int(o.Pocket), int(o.Second)}
		}
	}
	return b
}

var kindsInWords = map[string]string{
	straight: "number", topLine: "top line", sixLine: "six line", evenMoney: "even-money bet",
}

// spotsByKind names every place for one chip. Those with a zero come last, as
// they would stand in the way of more than they cover.
func (s *setup) spotsByKind() map[string][]string {
	spots := map[string][]string{}
	add := func(kind string, spot Spot) {
		kind = cmp.Or(kindsInWords[kind], kind)
		spots[kind] = append(spots[kind], string(spot))
	}
	var inside [][]Pocket
	for first := 1; first <= s.highest; first++ {
		for _, shape := range [][]int{{0}, {0, 1}, {0, 3}, {0, 1, 2}, {0, 1, 3, 4}, {0, 1, 2, 3, 4, 5}} {
			var covers []Pocket
			for _, offset := range shape {
				covers = append(covers, Numbered(first+offset))
			}
			inside = append(inside, covers)
		}
	}
	for _, p := range s.sorted {
		if p.IsZero() {
			inside = append(inside, []Pocket{p})
		}
	}
	for _, covers := range append(inside, zeroSpots[s.zeros]...) {
		if s.touch(covers) {
			add(insideKinds[len(covers)-1], Inside(covers...))
		}
	}
	for _, spot := range []Spot{
		Red, Black, "odd", "even", "low", "high", "dozen1", "dozen2", "dozen3", "column1", "column2", "column3",
	} {
		add(outsideSpots[spot].kind, spot)
	}
	return spots
}

// whichOfThree returns a pocket's dozen or column, or 0 if it is in none.
func (s *setup) whichOfThree(kind string, p Pocket) int {
	for which := 1; which <= 3 && p.Number() > 0; which++ {
		if outsideSpots[Spot(kind+strconv.Itoa(which))].covers(s, p.Number()) {
			return which
		}
	}
	return 0
}

// price works out $1 on a spot, on the layout's outcomes.
func (l *Layout) price(spot Spot, outcomes []outcome) (strategy.Spot, error) {
	bet, err := l.setup().place([]Bet{{Spot: spot, Amount: stats.Dollar}})
	if err != nil {
		return strategy.Spot{}, err
	}
	if bet.imprisons && !l.imprisons {
		return strategy.Spot{}, fmt.Errorf("%.40s can go to prison, and rounds of the table's own bets have no second "+
			"spin: make one of those an even-money bet, such as red", spot)
	}
	chips, _ := l.setup().chips(spot) // as when it was placed
	priced := strategy.Spot{Chips: len(chips), Waits: bet.imprisons}
	_, priced.Outside = outsideSpots[Spot(chips[0].name)]
	for _, o := range outcomes {
		priced.Returns = append(priced.Returns, bet.stake+bet.gain(o))
		priced.Covers = append(priced.Covers, bet.Covers(o.Pocket))
	}
	return priced, nil
}
