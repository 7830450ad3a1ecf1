package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// constant has the methods that are alike in the values that scripts are given.
type constant struct{}

func (constant) Freeze()               {}
func (constant) Truth() starlark.Bool  { return true }
func (constant) Hash() (uint32, error) { return 0, nil }

type leave struct{ constant }

func (leave) String() string { return "LEAVE" }
func (leave) Type() string   { return "LEAVE" }

// table is the second argument of bets.
type table struct {
	constant
	*strategy.Table
}

func (table) String() string { return "table" }
func (table) Type() string   { return "table" }

func (table) AttrNames() []string {
	return []string{"bankroll", "start", "peak", "round", "min_bet", "max_bet", "target"}
}

func (t table) Attr(name string) (starlark.Value, error) {
	switch name {
	case "bankroll":
		return inUnits(t.Bankroll(), t.Unit), nil
	case "start":
		return inUnits(t.Start, t.Unit), nil
	case "peak":
		return inUnits(t.Peak(), t.Unit), nil
	case "round":
		return starlark.MakeInt64(t.Rounds()), nil
	case "min_bet":
		return inUnits(t.MinBet, t.Unit), nil
	case "max_bet":
		if t.MaxBet == 0 { // a number, so that min(stake, table.max_bet) always works
			return starlark.MakeInt64(int64(stats.MaxMoney / t.Unit)), nil
		}
		return inUnits(t.MaxBet, t.Unit), nil
	case "target":
		if t.Target == 0 {
			return starlark.None, nil
		}
		return inUnits(t.Target, t.Unit), nil
	}
	return nil, noField(t, name)
}

// spin is the second argument of after.
type spin struct {
	constant
	*strategy.Spin
	config *strategy.Config
}

func (spin) String() string { return "spin" }
func (spin) Type() string   { return "spin" }

func (s spin) AttrNames() []string {
	if board := s.config.Wager.Board; board != nil {
		return append(slices.Sorted(maps.Keys(board.Facts)), "hit", "net")
	}
	return []string{"multiplier", "name", "net", "outcome"}
}

func (s spin) Attr(name string) (starlark.Value, error) {
	var fact starlark.Value
	switch hasBoard := s.config.Wager.Board != nil; {
	case name == "net":
		return inUnits(s.Net(), s.config.Unit), nil
	case !hasBoard:
		fact = factOf(s.config, name, s.Outcome())
	case name == "hit":
		return builtin(name, s.hit), nil
	default:
		fact = valueOf(s.Fact(name))
	}
	if fact == nil {
		return nil, noField(s, name)
	}
	return fact, nil
}

// factOf returns a field that the outcome alone decides, or nil if the game has none such.
func factOf(c *strategy.Config, name string, outcome int) starlark.Value {
	switch wager := &c.Wager; {
	case wager.Board != nil:
		if facts := wager.Board.Facts[name]; facts != nil {
			return valueOf(facts[outcome])
		}
	case name == "outcome":
		return starlark.MakeInt(outcome)
	case name == "name":
		return starlark.String(wager.Outcomes[outcome].Name)
	case name == "multiplier":
		return inUnits(wager.Stake+wager.Outcomes[outcome].Net, wager.Stake)
	}
	return nil
}

func valueOf(fact any) starlark.Value {
	switch fact := fact.(type) {
	case string:
		return starlark.String(fact)
	case int:
		return starlark.MakeInt(fact)
	case float64:
		return starlark.Float(fact)
	case bool:
		return starlark.Bool(fact)
	}
	return nil
}

func (s spin) hit(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var spot starlark.Value
	if err := starlark.UnpackArgs("hit", args, kwargs, "spot", &spot); err != nil {
		return nil, err
	}
	name, err := spotName(spot)
	if err != nil {
		return nil, err
	}
	hit, err := s.Hit(name)
	return starlark.Bool(hit), err
}

func noField(v starlark.HasAttrs, name string) error {
	return fmt.Errorf("%s has no .%.40s in this game: use %s", v.Type(), name, strings.Join(v.AttrNames(), ", "))
}

// inUnits returns an int if the amount is whole.
func inUnits(amount, unit stats.Money) starlark.Value {
	if amount%unit == 0 {
		return starlark.MakeInt64(int64(amount / unit))
	}
	return starlark.Float(float64(amount) / float64(unit))
}
