package fpga

import (
	"github.com/croupier/croupier/internal/kernel/stencil"
	"github.com/croupier/croupier/stats"
)

// A move is a net gain in dollars, and its chance.
type move struct {
	gain   int
	chance float64
}

// movesOf returns the moves of a spin, from the worst up.
func movesOf(switches Switches) (moves []move) {
	for _, o := range switches.Odds().Net().Outcomes() {
		moves = append(moves, move{int(o.Value / stats.Dollar), o.Probability})
	}
	return moves
}

// negligible is the chance below which the edges of a walk are dropped. All
// that the longest session can lose so is under 1e-22.
const negligible = 1e-30

// margin is the widest that the gains of a spin can lie apart.
const margin = (36 + 2 + 3) * amountMask

// A walk holds the chance of each balance, spin after spin.
type walk struct {
	// moves has room for all: the number wins or, failing that, the colour and
	// the dozen each win or lose. The spare ones have no chance.
	moves       [5]move
	worst, best int       // of their gains
	at, next    []float64 // of the sessions still playing, at margin + balance
	low, high   int       // the balances beyond which at holds nothing of use
	ruined      []float64 // of each balance below the stake
}

func newWalk(switches Switches, balance int) *walk {
	const room = margin + maxBalance + 1 + margin
	moves := movesOf(switches)
	w := &walk{
		worst: moves[0].gain, best: moves[len(moves)-1].gain,
		at: make([]float64, room), next: make([]float64, room),
		low: balance, high: balance, ruined: make([]float64, switches.stake()),
	}
	for i := copy(w.moves[:], moves); i < len(w.moves); i++ {
		w.moves[i].gain = w.best
	}
	w.at[margin+balance] = 1
	return w
}

func (w *walk) chance(balance int) float64 { return w.at[margin+balance] }

// retire takes out the sessions that cannot cover the bets, and returns their chance.
func (w *walk) retire() (ruin float64) {
	for ; w.low < len(w.ruined) && w.low <= w.high; w.low++ {
		ruin += w.chance(w.low)
		w.ruined[w.low] += w.chance(w.low)
	}
	return ruin
}

// spin moves every session on by one spin. Each must be able to cover the bets.
func (w *walk) spin() {
	clear(w.at[w.low:][:margin])
	clear(w.at[margin+w.high+1:][:margin])
	w.low, w.high = w.low+w.worst, w.high+w.best

	// One pass that gathers all five moves is over twice as fast as one for each.
	var rows [5][]float64
	var chances [5]float64
	for i, m := range w.moves {
		rows[i], chances[i] = w.at[margin+w.low-m.gain:], m.chance
	}
	stencil.Sum(w.next[margin+w.low:margin+w.high+1], &rows, &chances)
	w.at, w.next = w.next, w.at

	if w.high > maxBalance {
		w.at[margin+maxBalance] = sum(w.at[margin+maxBalance : margin+w.high+1])
		w.high = maxBalance
	}
	for w.low <= w.high && w.chance(w.low) < negligible {
		w.low++
	}
	for w.low <= w.high && w.chance(w.high) < negligible {
		w.high--
	}
}

// addScaled adds factor × from to the start of to. Like sum, it stands in for
// gonum's, whose assembly rounds differently from one machine to the next.
func addScaled(to, from []float64, factor float64) {
	to = to[:len(from)]
	for i, x := range from {
		to[i] += float64(factor * x)
	}
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}
