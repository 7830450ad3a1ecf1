package script

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// place puts on the table what bets returned.
func place(t *strategy.Table, result starlark.Value) error {
	switch result := result.(type) {
	case leave:
		t.Leave()
		return nil
	case starlark.Int, starlark.Float:
		cents, err := centsOf(result, t.Unit)
		if err != nil {
			return fmt.Errorf("the stake %w", err)
		}
		return t.Place("", money(min(cents, float64(stats.MaxMoney))))
	case *starlark.Dict:
		return placeAll(t, result.Items())
	case starlark.NoneType:
		return errors.New("bets returned nothing: return the bets, {} to sit out, or LEAVE")
	}
	return fmt.Errorf(`bets returned a %s: return a dict such as {"red": 1}, a number on a game with one bet, or LEAVE`, result.Type())
}

func placeAll(t *strategy.Table, bets []starlark.Tuple) error {
	const usual = 16 // so many need no allocation
	spots, cents, largest := make([]string, 0, usual), make([]float64, 0, usual), 0.0
	for _, bet := range bets {
		spot, err := spotName(bet[0])
		if err != nil {
			return err
		}
		amount, err := centsOf(bet[1], t.Unit)
		if err != nil {
			return fmt.Errorf("the bet on %.40s %w", spot, err)
		}
		spots, cents, largest = append(spots, spot), append(cents, amount), max(largest, amount)
	}
	// A progression may name more than any table takes. Only the proportions matter then.
	_, excess := math.Frexp(largest / float64(stats.MaxMoney))
	for i, spot := range spots {
		if err := t.Place(spot, money(math.Ldexp(cents[i], -max(0, excess)))); err != nil {
			return err
		}
	}
	return nil
}

// spotName reads "17-20", 17 or (17, 20).
func spotName(v starlark.Value) (string, error) {
	if name, ok := v.(starlark.String); ok && name != "" {
		return string(name), nil
	}
	parts := starlark.Tuple{v}
	if list, ok := v.(starlark.Indexable); ok && (v.Type() == "tuple" || v.Type() == "list") && list.Len() <= 64 {
		parts = make(starlark.Tuple, list.Len())
		for i := range parts {
			parts[i] = list.Index(i)
		}
	}
	names := make([]string, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case starlark.String:
			names[i] = string(part)
		case starlark.Int:
			names[i] = part.String()
		default:
			return "", fmt.Errorf(`a spot cannot be a %s: write "red", "17-20" or 17`, part.Type())
		}
	}
	if name := strings.Join(names, "-"); name != "" {
		return name, nil
	}
	return "", errors.New(`a spot cannot be empty: write "red", "17-20" or 17`)
}

func centsOf(units starlark.Value, unit stats.Money) (float64, error) {
	x, ok := starlark.AsFloat(units)
	switch {
	case !ok:
		return 0, fmt.Errorf("is a %s: use a number of units", units.Type())
	case !(x >= 0):
		return 0, fmt.Errorf("is %.40s: an amount must be 0 or more", units.String())
	}
	return min(float64(x*float64(unit)), math.MaxFloat64), nil
}

// money rounds down to the cent, but not to nothing, nor by a whole cent where
// a float is a hair short, as 0.29 × 100 is.
func money(cents float64) stats.Money {
	if nearest := math.Round(cents); math.Abs(cents-nearest) < 1e-6+float64(1e-15*cents) {
		return stats.Money(nearest)
	}
	return max(stats.Cent, stats.Money(cents))
}
