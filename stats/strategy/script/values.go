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
	switch wager := &s.config.Wager; {
	case name == "net":
		return inUnits(s.Net(), s.config.Unit), nil
	case wager.Board == nil && name == "outcome":
		return starlark.MakeInt(s.Outcome()), nil
	case wager.Board == nil && name == "name":
		return starlark.String(wager.Outcomes[s.Outcome()].Name), nil
	case wager.Board == nil && name == "multiplier":
		return inUnits(wager.Stake+wager.Outcomes[s.Outcome()].Net, wager.Stake), nil
	case wager.Board != nil && name == "hit":
		return builtin(name, s.hit), nil
	}
	switch fact := s.Fact(name).(type) {
	case string:
		return starlark.String(fact), nil
	case int:
		return starlark.MakeInt(fact), nil
	case float64:
		return starlark.Float(fact), nil
	case bool:
		return starlark.Bool(fact), nil
	}
	return nil, noField(s, name)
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
