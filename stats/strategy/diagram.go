package strategy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// A State is one thing that a script can remember, and what it then does.
type State struct {
	Memory []Variable `json:"memory"`
	// Bets are none if it sits out, or leaves.
	Bets   Bets   `json:"bets"`
	Leaves bool   `json:"leaves"`
	Exits  []Exit `json:"exits"`
}

// An Exit is a way out of a [State].
type Exit struct {
	When    string  `json:"when"` // in words, such as "loss on black"
	Verdict Verdict `json:"verdict"`
	Chance  float64 `json:"chance"`
	To      int     `json:"to"` // an index of the states
}

// States lists a script's states, the first one first, as they are while the
// bankroll covers its bets. It returns nil for any other system, and for a script
// that has a fault, has over 24, or has any [Reads].
func (l *Lab) States(system System) []State {
	a, err := l.newAgent(system)
	if err != nil || system.kind != scriptKind {
		return nil
	}
	b := a.machine.(*bettorMachine)
	if b.reads != 0 {
		return nil
	}
	var memories intern.Set[any]
	memories.Number(a.save())
	var states []State
	for len(states) < len(memories.Values) {
		memory := memories.Values[len(states)]
		ask := func() stats.Money {
			a.restore(memory)
			return a.lab.withinLimits(b.name(situation{bankroll: stats.MaxMoney}))
		}
		stake := ask()
		s := State{Memory: b.interpreter.Describe(memory.(string)), Leaves: stake < 0}
		if s.Leaves {
			states = append(states, s)
			continue
		}
		s.Bets = b.placement.scaledTo(stake)
		outcomes, chances := map[Exit][]int{}, map[Exit]float64{}
		for outcome, chance := range l.config.Wager.possible {
			round, err := b.settle(ask(), outcome)
			to, _ := memories.Number(a.save())
			if err != nil || to >= limits.DiagramStates || b.work() > mostTrialWork {
				return nil
			}
			exit := Exit{Verdict: Verdict(cmp.Compare(round.Net, 0)), To: int(to)}
			outcomes[exit] = append(outcomes[exit], outcome)
			chances[exit] += chance
		}
		for exit, chance := range chances {
			exit.When = l.describeExit(exit, outcomes, stake > 0)
			exit.Chance = chance
			s.Exits = append(s.Exits, exit)
		}
		slices.SortFunc(s.Exits, func(a, b Exit) int {
			return cmp.Or(cmp.Compare(b.Verdict, a.Verdict), cmp.Compare(a.To, b.To))
		})
		states = append(states, s)
	}
	return states
}

// describeExit finds few words that tell an exit's outcomes from the others of their verdict.
func (l *Lab) describeExit(exit Exit, outcomes map[Exit][]int, staked bool) string {
	taken := outcomes[exit]
	var others []int
	for other, theirs := range outcomes {
		if other != exit && other.Verdict == exit.Verdict {
			others = append(others, theirs...)
		}
	}
	values := func(outcomes []int, of func(int) string) (distinct []string) {
		for _, outcome := range outcomes {
			distinct = append(distinct, of(outcome))
		}
		return slices.Compact(slices.Sorted(slices.Values(distinct)))
	}
	const mostNamed = 3
	words, fewest := numbers.Counted(len(taken), "outcome"), mostNamed+1
	try := func(name string, of func(int) string) {
		mine, theirs := values(taken, of), values(others, of)
		if len(mine) < fewest && !slices.ContainsFunc(mine, func(v string) bool { return slices.Contains(theirs, v) }) {
			words, fewest = strings.TrimSpace(name+" "+strings.Join(mine, "/")), len(mine)
		}
	}
	try("", l.outcomeName)
	if board := l.config.Wager.Board; board != nil {
		for _, name := range slices.Sorted(maps.Keys(board.Facts)) {
			label := name
			if _, isWord := board.Facts[name][0].(string); isWord {
				label = "" // "red" speaks for itself
			}
			try(label, func(outcome int) string { return fmt.Sprint(board.Facts[name][outcome]) })
		}
	}
	switch {
	case others == nil && !staked:
		return "any"
	case others == nil:
		return exit.Verdict.String()
	case !staked:
		return words
	}
	return exit.Verdict.String() + " on " + words
}
