package script

import (
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// A host is the game, as the call under way sees it.
type host struct {
	config *strategy.Config // nil while the script is only being checked
	table  *strategy.Table
	spin   *strategy.Spin

	// drawn holds the draws of the call under way, of which it has used so many.
	drawn []int
	draws int

	isWatched bool
	printer   starlark.Thread
	classes   map[string][]int32 // by fact
	inputs    map[string]*input
}

// input returns a figure that changes from call to call.
func (t *thread) input(name string, load func(*thread) number) value {
	if t.record == nil {
		return load(t).value()
	}
	if t.inputs[name] == nil {
		t.inputs[name] = &input{load}
	}
	return t.record.load(t.inputs[name], load(t))
}

// inUnits returns an int if the amount is whole.
func inUnits(amount, unit stats.Money) number {
	if unit == stats.Dollar && amount%stats.Dollar == 0 { // which needs no division
		return number{n: int64(amount / stats.Dollar)}
	}
	if units := amount / unit; units*unit == amount {
		return number{n: int64(units)}
	}
	return fraction(float64(amount) / float64(unit))
}

var tableFields = []string{"bankroll", "start", "peak", "round", "min_bet", "max_bet", "target"}

// tableField returns table.name, or the zero value if there is no such field.
func (t *thread) tableField(name string) value {
	switch table := t.table; name {
	case "bankroll":
		return t.input(name, func(t *thread) number { return inUnits(t.table.Bankroll(), t.table.Unit) })
	case "peak":
		return t.input(name, func(t *thread) number { return inUnits(t.table.Peak(), t.table.Unit) })
	case "round":
		return t.input(name, func(t *thread) number { return number{n: t.table.Rounds()} })
	case "start":
		return inUnits(table.Start, table.Unit).value()
	case "min_bet":
		return inUnits(table.MinBet, table.Unit).value()
	case "max_bet":
		if table.MaxBet == 0 { // a number, so that min(stake, table.max_bet) always works
			return whole(int64(stats.MaxMoney / table.Unit))
		}
		return inUnits(table.MaxBet, table.Unit).value()
	case "target":
		if table.Target == 0 {
			return nothing
		}
		return inUnits(table.Target, table.Unit).value()
	}
	return value{}
}

func spinFields(c *strategy.Config) []string {
	if board := c.Wager.Board; board != nil {
		return append(slices.Sorted(maps.Keys(board.Facts)), "hit", "net")
	}
	return []string{"multiplier", "name", "net", "outcome"}
}

// factOf returns a field that the outcome alone decides, or nil if the game has none such.
func factOf(c *strategy.Config, name string, outcome int) any {
	switch wager := &c.Wager; {
	case wager.Board != nil:
		if facts := wager.Board.Facts[name]; facts != nil {
			return facts[outcome]
		}
	case name == "outcome":
		return outcome
	case name == "name":
		return wager.Outcomes[outcome].Name
	case name == "multiplier":
		multiplier := inUnits(wager.Stake+wager.Outcomes[outcome].Net, wager.Stake)
		if multiplier.isFloat {
			return multiplier.float()
		}
		return int(multiplier.n)
	}
	return nil
}

func (t *thread) valueOf(fact any) value {
	switch fact := fact.(type) {
	case string:
		return t.text(fact)
	case int:
		return whole(fact)
	case float64:
		return fraction(fact).value()
	case bool:
		return boolean(fact)
	}
	return value{}
}

// spinField returns spin.name, or the zero value if there is no such field.
func (t *thread) spinField(name string) value {
	switch hasBoard := t.config.Wager.Board != nil; {
	case name == "net":
		return t.input(name, func(t *thread) number { return inUnits(t.spin.Net(), t.config.Unit) })
	case name == "hit" && hasBoard:
		return value{of: hitMethod}
	case t.record != nil:
		return t.recordFact(name)
	case hasBoard:
		return t.valueOf(t.spin.Fact(name))
	}
	return t.valueOf(factOf(t.config, name, t.spin.Outcome()))
}

// recordFact is spinField for a fact, in a call that is being recorded.
func (t *thread) recordFact(name string) value {
	fact, board := t.valueOf(factOf(t.config, name, t.spin.Outcome())), t.config.Wager.Board
	switch {
	case !fact.isSet():
	case board == nil:
		t.fixed(t.input("outcome", func(t *thread) number { return number{n: int64(t.spin.Outcome())} }))
	case t.classesOf(name) == nil:
		facts := board.Facts[name]
		return t.input(name, func(t *thread) number { return number{n: int64(facts[t.spin.Outcome()].(int))} })
	default:
		classes := t.classesOf(name)
		t.fixed(t.input(name, func(t *thread) number { return number{n: int64(classes[t.spin.Outcome()])} }))
	}
	return fact
}

// classesOf numbers a fact's values, and returns each outcome's number. It returns nil for
// one that is left open, which is an int that takes many values.
func (t *thread) classesOf(name string) []int32 {
	const few = 8
	classes, known := t.classes[name]
	if known {
		return classes
	}
	numbers, areInts := map[any]int32{}, true
	for _, fact := range t.config.Wager.Board.Facts[name] {
		if _, known := numbers[fact]; !known {
			numbers[fact] = int32(len(numbers))
		}
		classes = append(classes, numbers[fact])
		areInts = areInts && t.valueOf(fact).isInt()
	}
	if areInts && len(numbers) > few {
		classes = nil
	}
	t.classes[name] = classes
	return classes
}

var hitMethod = &bound{builtin: &builtin{"hit", 1, 1, []string{"spot"}, func(t *thread, c call) value {
	spot := t.spotName(c.args[0])
	isHit, err := t.spin.Hit(spot)
	t.check(err)
	if t.record != nil {
		t.fixed(t.input("hit "+spot, func(t *thread) number {
			isHit, _ := t.spin.Hit(spot) // the spot has been found before
			return number{n: boolean(isHit).n}
		}))
	}
	return boolean(isHit)
}}}

func wheelBuiltins() []*builtin {
	names := []string{"pocket", "n"}
	return []*builtin{
		{"pockets", 0, 0, nil, func(t *thread, _ call) value { return t.textsOf(t.ring()) }},
		{"neighbours", 1, 2, names, (*thread).neighbours},
		{"neighbors", 1, 2, names, (*thread).neighbours},
	}
}

// ring returns the game's pockets in their order on the wheel.
func (t *thread) ring() []string {
	if t.config == nil {
		t.check(errNoGame)
	}
	board := t.config.Wager.Board
	if board == nil || len(board.Ring) == 0 {
		t.failf("this game has no wheel")
	}
	return board.Ring
}

func (t *thread) neighbours(c call) value {
	ring, each := t.ring(), t.integer(c.argOr(1, whole(2)), "neighbours")
	at := slices.Index(ring, strings.TrimSpace(t.spotName(c.args[0])))
	switch most := (len(ring) - 1) / 2; {
	case at < 0:
		t.failf("neighbours: the wheel has no pocket %.20s", t.repr(c.args[0]))
	case each < 0 || each > most:
		t.failf("neighbours: cannot take %d on each side: use 0 to %d", each, most)
	}
	t.spend(len(ring))
	pockets := t.newList(false, 2*each+1)
	for i := at - each; i <= at+each; i++ {
		pockets.items = append(pockets.items, t.text(ring[(i+len(ring))%len(ring)]))
	}
	return value{of: pockets}
}
