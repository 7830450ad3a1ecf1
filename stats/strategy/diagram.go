package strategy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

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
	b, memories := a.machine.(*bettorMachine), []any{a.save()}
	if b.reads != 0 {
		return nil
	}
	var states []State
	for len(states) < len(memories) {
		memory := memories[len(states)]
		ask := func() stats.Money {
			a.restore(memory)
			return a.lab.withinLimits(b.name(situation{bankroll: stats.MaxMoney}))
		}
		stake := ask()
		s := State{Memory: b.interpreter.Describe(memory.(string)), Leaves: stake < 0}
		if !s.Leaves {
			s.Bets = b.placement.scaledTo(stake)
		}
		// Each outcome's verdict, and its place among the exits.
		verdicts, exits := map[int]Verdict{}, map[int]int{}
		for outcome, o := range l.config.Wager.Outcomes {
			if o.Probability == 0 || s.Leaves {
				continue
			}
			round, err := b.settle(ask(), outcome)
			if next := a.save(); !slices.Contains(memories, next) {
				memories = append(memories, next)
			}
			if err != nil || len(memories) > limits.DiagramStates || b.work() > mostTrialWork {
				return nil
			}
			exit := Exit{Verdict: Verdict(cmp.Compare(round.Net, 0)), To: slices.Index(memories, a.save())}
			i := slices.IndexFunc(s.Exits, func(e Exit) bool { return e.To == exit.To && e.Verdict == exit.Verdict })
			if i < 0 {
				i, s.Exits = len(s.Exits), append(s.Exits, exit)
			}
			s.Exits[i].Chance += o.Probability
			verdicts[outcome], exits[outcome] = exit.Verdict, i
		}
		for i := range s.Exits {
			s.Exits[i].When = l.describeExit(i, s.Exits[i].Verdict, stake > 0, verdicts, exits)
		}
		slices.SortStableFunc(s.Exits, func(a, b Exit) int {
			return cmp.Or(cmp.Compare(b.Verdict, a.Verdict), cmp.Compare(a.To, b.To))
		})
		states = append(states, s)
	}
	return states
}

// describeExit finds few words that tell an exit's outcomes from the others of their verdict.
func (l *Lab) describeExit(exit int, verdict Verdict, staked bool, verdicts map[int]Verdict, exits map[int]int) string {
	var taken, others []int
	for _, outcome := range slices.Sorted(maps.Keys(exits)) {
		if exits[outcome] == exit {
			taken = append(taken, outcome)
		} else if verdicts[outcome] == verdict {
			others = append(others, outcome)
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
		return verdict.String()
	case !staked:
		return words
	}
	return verdict.String() + " on " + words
}
