package roulette

import (
	"iter"

	"github.com/croupier/croupier/stats/strategy"
)

// Wager returns the layout as the game of a betting system, whose stake is
// spread over the bets in their present proportions. Outcome p is pocket p, and
// any rounds of two spins, en prison, or with a bonus come after the pockets.
// Its board offers a script, or a [strategy.Bettor], every other spot at the table.
//
// Where la partage or a payout would round part of a cent down, the wager is for a
// multiple of the bets, so that only the stake really placed is rounded. A system's
// Unit is then best given.
func (l *Layout) Wager() strategy.Wager {
	exact := l.unrounded()
	outcomes := exact.outcomes()
	w := strategy.Wager{Stake: exact.stake, Draw: l.draw, Board: l.board(outcomes)}
	for _, o := range outcomes {
		w.Outcomes = append(w.Outcomes, strategy.Outcome{Name: o.name(), Probability: o.ways / l.allWays(), Net: o.Net})
	}
	return w
}

// OutcomesOf turns spins into the outcomes of [Layout.Wager], for a backtest. A
// last round that is still in prison is left out. A pocket that the wheel lacks
// gives −1, which a backtest refuses. Spins do not tell of a [Bonus], so none is won.
// For a [Log], use [Log.Outcomes], which also serves one of colours alone.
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
			if l.setup().has(p) {
				outcome = l.outcomeIndex(round, 0)
			}
			round = Round{}
			if !yield(outcome) {
				return
			}
		}
	}
}
