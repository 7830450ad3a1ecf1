package script

import (
	"fmt"
	"math"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats"
)

// place puts on the table what bets returned.
func (t *thread) place(result value) {
	switch result.typeName() {
	case "LEAVE":
		t.table.Leave()
	case "int", "float":
		t.check(t.table.Place("", money(min(t.centsOf(result, ""), float64(stats.MaxMoney)))))
	case "dict":
		t.placeAll(result.of.(*dict).entries)
	case "NoneType":
		t.failf("bets returned nothing: return the bets, {} to sit out, or LEAVE")
	default:
		t.failf(`bets returned a %s: return a dict such as {"red": 1}, a number on a game with one bet, or LEAVE`,
			result.typeName())
	}
}

func (t *thread) placeAll(bets []entry) {
	const usual, perBet = 32, 10 // so many need no allocation
	t.spend(perBet * len(bets))
	spots, cents, largest := make([]string, 0, usual), make([]float64, 0, usual), 0.0
	for _, bet := range bets {
		spot := t.spotName(bet.key)
		amount := t.centsOf(bet.value, spot)
		spots, cents, largest = append(spots, spot), append(cents, amount), max(largest, amount)
	}
	// A progression may name more than any table takes. Only the proportions matter then.
	scale := 1.0
	if _, excess := math.Frexp(largest / float64(stats.MaxMoney)); excess > 0 {
		scale = math.Ldexp(1, -excess)
	}
	for i, spot := range spots {
		t.check(t.table.Place(spot, money(float64(cents[i]*scale))))
	}
}

// spotName reads "17-20", 17 or (17, 20).
func (t *thread) spotName(v value) string {
	if name, isText := v.of.(*text); isText && name.string != "" {
		return name.string
	}
	parts := []value{v}
	if l, isList := v.of.(*list); isList && len(l.items) <= 64 {
		parts = l.items
	}
	t.buffer = t.buffer[:0]
	for i, part := range parts {
		if i > 0 {
			t.buffer = append(t.buffer, '-')
		}
		part = t.fixed(part)
		if word, isText := part.of.(*text); isText {
			t.buffer = append(t.buffer, word.string...)
		} else if part.isInt() {
			t.buffer = strconv.AppendInt(t.buffer, part.n, 10)
		} else {
			t.failf(`a spot cannot be a %s: write "red", "17-20" or 17`, part.typeName())
		}
	}
	if len(t.buffer) == 0 {
		t.failf(`a spot cannot be empty: write "red", "17-20" or 17`)
	}
	return t.bufferedText().of.(*text).string
}

// centsOf returns a bet on a spot, which is "" for a plain stake.
func (t *thread) centsOf(units value, spot string) float64 {
	n, isNumber := t.fixed(units).number()
	x := n.float()
	if large, isForeign := units.of.(foreign); isForeign {
		x, isNumber = starlark.AsFloat(large.Value)
	}
	if isNumber && x >= 0 {
		return min(float64(x*float64(t.table.Unit)), math.MaxFloat64)
	}
	what := "the stake"
	if spot != "" {
		what = fmt.Sprintf("the bet on %.40s", spot)
	}
	if !isNumber {
		t.failf("%s is a %s: use a number of units", what, units.typeName())
	}
	t.failf("%s is %.40s: an amount must be 0 or more", what, t.repr(units))
	return 0
}

// money rounds down to the cent, but not to nothing, nor by a whole cent where
// a float is a hair short, as 0.29 × 100 is.
func money(cents float64) stats.Money {
	if nearest := math.Round(cents); math.Abs(cents-nearest) < 1e-6+float64(1e-15*cents) {
		return stats.Money(nearest)
	}
	return max(stats.Cent, stats.Money(cents))
}
