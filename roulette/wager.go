package roulette

import (
	"iter"
	"math/rand/v2"

	"github.com/croupier/croupier/stats/strategy"
)

// Wager returns the layout as the game of a betting system, whose stake is
// spread over the bets in their present proportions. Outcome p is pocket p, and
// any rounds of two spins, en prison, come after the pockets.
//
// Where la partage would round a half cent down, the wager is for twice the bets,
// so that only the stake really placed is rounded. A system's Unit is then best given.
func (l *Layout) Wager() strategy.Wager {
	outcomes, ways := l.outcomes(), 0
	for _, o := range outcomes {
		ways += o.ways
	}
	scale := min(1+l.halfCents, 2)
	w := strategy.Wager{Stake: scale * l.stake, Draw: func(src rand.Source) int { return l.outcomeIndex(l.Play(src)) }}
	for _, o := range outcomes {
		name := o.Pocket.String()
		if o.Imprisoned {
			name += " then " + o.Second.String()
		}
		net := scale * o.Net
		if o.Pocket.IsZero() {
			net += l.halfCents
		}
		w.Outcomes = append(w.Outcomes, strategy.Outcome{Name: name, Probability: float64(o.ways) / float64(ways), Net: net})
	}
	return w
}

// OutcomesOf turns spins into the outcomes of [Layout.Wager], for a backtest. A
// last round that is still in prison is left out. A pocket that the wheel lacks
// gives −1, which a backtest refuses.
func (l *Layout) OutcomesOf(spins iter.Seq[Pocket]) iter.Seq[int] {
	return func(yield func(int) bool) {
		var round Round
		for p := range spins {
			if round.Imprisoned {
				round.Second = p
			} else {
				round = Round{Pocket: p, Imprisoned: l.Imprisons(p)}
				if round.Imprisoned {
					continue
				}
			}
			outcome := -1
			if l.table.Wheel.Has(p) {
				outcome = l.outcomeIndex(round)
			}
			round = Round{}
			if !yield(outcome) {
				return
			}
		}
	}
}
