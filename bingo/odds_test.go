package bingo_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

func TestMeanCalls(t *testing.T) {
	for _, c := range []struct {
		variant         bingo.Variant
		pattern         string
		cards           int
		want, tolerance float64
	}{
		{bingo.Ball75, "line", 1, 41.368574, 5e-7},
		{bingo.Ball75, "corners", 1, 60.8, 1e-12},
		{bingo.Ball75, "x", 1, 76.0 * 8 / 9, 1e-12},
		{bingo.Ball75, "coverall", 1, 72.96, 1e-12},
		{bingo.Ball75, "line", 2, 35.8234, 5e-5},
		{bingo.Ball75, "line", 10, 25.6107, 5e-5},
		{bingo.Ball75, "line", 100, 16.1519, 5e-5},
		{bingo.Ball75, "line", 1000, 10.8201, 5e-5},
		{bingo.Ball75, "stamp", 1, 46.952640, 5e-7},
		{bingo.Ball75, "kite", 1, 57.048854, 5e-7},
		{bingo.Ball75, "hardway", 1, 46.489916, 5e-7},
		{bingo.Ball75, "two-lines", 1, 49.770690, 5e-7},
		{bingo.Ball75, "frame", 1, 76.0 * 16 / 17, 1e-12},
		{bingo.Ball75, "blackout", 1, 72.96, 1e-12},
		{bingo.Ball90, "early-five", 1, 28.4375, 1e-12},
		{bingo.Ball90, "corners", 1, 91.0 * 4 / 5, 1e-12},
		{bingo.Ball90, "bottom-line", 1, 91.0 * 5 / 6, 1e-12},
		{bingo.Ball90, "line", 1, 64.6307, 5e-5},
		{bingo.Ball90, "two-lines", 1, 77.5568, 5e-5},
		{bingo.Ball90, "full-house", 1, 85.3125, 1e-12},
	} {
		got := odds(t, bingo.Config{Pattern: named(t, c.variant, c.pattern), Cards: c.cards}).Mean()
		near(t, fmt.Sprintf("%v %s among %d", c.variant, c.pattern, c.cards), got, c.want, c.tolerance)
	}
}

func TestOneCardsLine(t *testing.T) {
	line := must(new(bingo.Hall).Odds())(t)
	near(t, "within 20", line.AtMost(20), 0.022874, 5e-7)
	near(t, "within 25", line.AtMost(25), 0.063961, 5e-7)
	near(t, "on call 4", line.Probability(4), 4.0/1215450, 1e-20) // four lines cross the centre
	if line.Min() != 4 || line.Max() != 71 || line.Winners.Probability(1) != 1 {
		t.Errorf("calls from %d to %d, with winners %v", line.Min(), line.Max(), line.Winners.Outcomes())
	}
}

// With one cell to cover, each card is a random B, and the first B to be called
// has Binomial(cards, 1/15) winners. Otherwise the next B has 1/14, and so on.
func TestOneCellByHand(t *testing.T) {
	const cards = 7
	got := odds(t, bingo.Config{Pattern: drawn(t, "X....\n.....\n.....\n.....\n....."), Cards: cards})
	mean, winners := 0.0, make([]float64, cards+1)
	for b := 1.0; b <= 15; b++ {
		mean += 76.0 / 16 * math.Pow((16-b)/15, cards)
		choices := 1.0
		for w := 1.0; w <= cards; w++ {
			choices *= (cards + 1 - w) / w
			winners[int(w)] += choices * math.Pow(1.0/15, w) * math.Pow((15-b)/15, cards-w)
		}
	}
	near(t, "mean calls", got.Mean(), mean, 1e-9)
	for w, want := range winners {
		near(t, fmt.Sprint(w, " winners"), got.Winners.Probability(w), want, 1e-10)
	}
}

func TestNthCard(t *testing.T) {
	corners := odds(t, bingo.Config{Pattern: named(t, bingo.Ball75, "corners"), Cards: 6, Nth: 2})
	near(t, "corners on two of six", corners.Mean(), 54.274057, 5e-7)

	// The last ticket of a strip is full on the last ball. And the six calls on
	// which they fill add up to six times one ticket's.
	strip, total := bingo.Config{Pattern: named(t, bingo.Ball90, "full-house"), Cards: 6, Strips: true}, 0.0
	for strip.Nth = 1; strip.Nth <= 6; strip.Nth++ {
		o := odds(t, strip)
		if total += o.Mean(); o.Winners.Probability(strip.Nth) != 1 || strip.Nth == 6 && o.Min() != 90 {
			t.Errorf("ticket %d: from call %d, with winners %v", strip.Nth, o.Min(), o.Winners.Outcomes())
		}
	}
	near(t, "the calls of all six", total, 6*85.3125, 1e-10)

	// Each card is a random B, so after b of them the winners are Binomial(cards, b/15).
	crowd := odds(t, bingo.Config{Pattern: drawn(t, oneCell), Cards: 7400, Nth: 1000})
	mean := 0.0
	for b := 0.0; b < 15; b++ {
		mean += 76.0 / 16 * distuv.Binomial{N: 7400, P: b / 15}.CDF(1000-1)
	}
	near(t, "the thousandth card", crowd.Mean(), mean, 1e-8)
}

// A long shot keeps its relative accuracy, since jackpots are priced on it.
func TestLongShot(t *testing.T) {
	coverall := named(t, bingo.Ball75, "coverall")
	one, hall := odds(t, bingo.Config{Pattern: coverall}), odds(t, bingo.Config{Pattern: coverall, Cards: 100})
	for _, calls := range []int{24, 30} {
		near(t, fmt.Sprint("100 cards over one, within ", calls), hall.AtMost(calls)/one.AtMost(calls), 100, 1e-5)
	}
}

func TestMirroredPatternsHaveTheSameOdds(t *testing.T) {
	left := odds(t, bingo.Config{Pattern: drawn(t, "XX...\nX....\nX..X.\n.....\n....."), Cards: 5000})
	right := odds(t, bingo.Config{Pattern: drawn(t, "...XX\n....X\n.X..X\n.....\n....."), Cards: 5000})
	near(t, "mean calls", left.Mean(), right.Mean(), 1e-9)
	near(t, "mean winners", left.Winners.Mean(), right.Winners.Mean(), 1e-8)
}

func TestCardValue(t *testing.T) {
	c := bingo.Config{Cards: 3, Price: 2 * stats.Dollar, Prize: 6 * stats.Dollar}
	near(t, "a prize that always divides", odds(t, c).CardValue, 0, 1e-12)

	c.Jackpot, c.JackpotCalls = 600*stats.Dollar, 15
	o := odds(t, c)
	near(t, "with a jackpot", o.CardValue, 200*o.AtMost(15), 1e-9)

	c = bingo.Config{Cards: 3, Prize: stats.Cent}
	o = odds(t, c)
	near(t, "a cent that cannot be split", o.CardValue, 0.01*o.Winners.Probability(1)/3, 1e-15)
	c.PayEach = true
	near(t, "a cent each", odds(t, c).CardValue, 0.01*o.Winners.Mean()/3, 1e-15)
}

func TestCardOdds(t *testing.T) {
	// Two cards with one cell each tie one time in fifteen.
	two := must(newHall(t, bingo.Config{Pattern: drawn(t, oneCell), Cards: 2, Prize: 101}).CardOdds())(t)
	for paid, want := range map[stats.Money]float64{0: 7.0 / 15, 50: 1.0 / 15, 101: 7.0 / 15} {
		near(t, fmt.Sprint("paid ", paid), two.Prizes().Probability(paid), want, 1e-10)
	}
	c := withMoney(bingo.Config{Cards: 200, Pattern: named(t, bingo.Ball75, "corners")})
	near(t, "with a jackpot", -must(newHall(t, c).CardOdds())(t).HouseEdge(), odds(t, c).CardValue, 1e-9)
}

func TestStripOdds(t *testing.T) {
	c := bingo.Config{Pattern: named(t, bingo.Ball90, "full-house"), Cards: 6, Strips: true}
	// Holding back one number from each ticket leaves 84 balls.
	if o := odds(t, c); o.Min() != 15 || o.Max() != 85 || o.Winners.Max() != 1 {
		t.Errorf("calls from %d to %d, with up to %d winners", o.Min(), o.Max(), o.Winners.Max())
	}
	for _, c := range []bingo.Config{{Pattern: c.Pattern, Cards: 7, Strips: true}, {Pattern: c.Pattern, Cards: 2}, {Pattern: drawnTicket(t, "X........\nX........\nX........")}} {
		if _, err := newHall(t, c).Odds(); !errors.Is(err, stats.ErrTooLarge) {
			t.Errorf("%d tickets: got %v", c.Cards, err)
		}
	}
}

func TestNewHallRefuses(t *testing.T) {
	for want, c := range map[string]bingo.Config{
		"cannot have -1 cards":     {Cards: -1},
		"cannot have 100001 cards": {Cards: limits.Cards + 1},
		"cannot wait for 3 cards":  {Cards: 2, Nth: 3},
		"only 90-ball":             {Strips: true},
		"cannot cost":              {Price: -1},
		"the prize cannot":         {Prize: (10_000_000 * stats.Dollar) + 1},
		"the jackpot cannot":       {Jackpot: -1},
		"at 76 calls":              {JackpotCalls: 76},
		"needs the number":         {Jackpot: 1},
	} {
		_, err := bingo.NewHall(c)
		wantError(t, err, want)
	}
}

// The same bits on every machine, which fused arithmetic would break.
func TestGoldenOdds(t *testing.T) {
	o := odds(t, withMoney(bingo.Config{Cards: 1000}))
	if got := digest(o.Outcomes(), o.Winners.Outcomes(), o.CardValue); got != "78ab063e1483d24e" {
		t.Errorf("odds digest %s", got)
	}
}

func TestEnumerateSeesThatDealsAreTooMany(t *testing.T) {
	_, err := stats.Enumerate(t.Context(), func(src rand.Source) int { return bingo.Ball75.Deal(src).Number(0, 0) })
	if !errors.Is(err, stats.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
