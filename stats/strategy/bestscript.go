package strategy

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/stats"
)

// Script writes the play that [Lab.BestOnTable] found as a script, which counts in units of
// $1. It holds the whole plan if there is no round limit and that fits, and otherwise just
// the bankrolls that the session can meet. If those are too many, it gives [stats.ErrTooLarge].
func (o *Optimum) Script() (string, error) {
	p := o.planner
	if p == nil || len(p.layouts) == 0 || p.layouts[0].spots == nil {
		return "", errors.New("only the best play on the whole table, where it has bets to make, can be a script")
	}
	const mostTurns = limits.ScriptBytes / 10
	c := &p.lab.config
	if c.MaxRounds == 0 && len(o.Plan) < mostTurns {
		var all []markov.Turn
		for state, choice := range p.plan.Choices {
			all = append(all, markov.Turn{State: state, Choice: choice})
		}
		if text := p.script(all); len(text) <= limits.ScriptBytes {
			return text, nil
		}
	}
	turns, isWhole := p.plan.Course(int((c.Bankroll-p.lowest)/p.step), mostTurns)
	if text := p.script(turns); isWhole && len(text) <= limits.ScriptBytes {
		return text, nil
	}
	return "", fmt.Errorf("the plan is too long for a script: use a larger chip, or no round limit%.0w", stats.ErrTooLarge)
}

const scriptForm = `# The best play found from %v to %v. Give it the same table and limits, and a unit of $1.
name = "best play"

LAYOUTS = [
%s]

# By %s: a layout, and the chip for each of its spots. None is no bet.
PLAN = {%s
}

def bets(state, table):
    key = %s
    if key not in PLAN:
        fail("the plan has nothing for", key, "so it was made for other money or limits")
    if PLAN[key] == None:
        return LEAVE
    layout, chip = PLAN[key]
    return {spot: chip for spot in LAYOUTS[layout]}
`

func (p *planner) script(turns []markov.Turn) string {
	const perLine = 5
	c := &p.lab.config
	dollars := func(amount stats.Money) string { return strconv.FormatFloat(amount.Dollars(), 'f', -1, 64) }
	var layouts, plan strings.Builder
	var used intern.Set[int32]
	for i, turn := range turns {
		key, advice := dollars(p.bankroll(turn.State)), "None"
		if c.MaxRounds > 0 {
			key = fmt.Sprintf("(%d, %s)", turn.Move, key)
		}
		if int(turn.Kind) < len(p.layouts) {
			on := &p.layouts[turn.Kind]
			number, isNew := used.Number(turn.Kind)
			if isNew {
				fmt.Fprintf(&layouts, "    %s,\n", strings.ReplaceAll(fmt.Sprintf("%q", on.spots), `" "`, `", "`))
			}
			advice = fmt.Sprintf("(%d, %s)", number, dollars(on.bets(turn.Size)[0].Amount))
		}
		if i%perLine == 0 {
			plan.WriteString("\n   ")
		}
		fmt.Fprintf(&plan, " %s: %s,", key, advice)
	}
	by, key := "bankroll", "table.bankroll"
	if c.MaxRounds > 0 {
		by, key = "rounds played and bankroll", "(table.round, table.bankroll)"
	}
	return fmt.Sprintf(scriptForm, c.Bankroll, c.Target, &layouts, by, &plan, key)
}
