package fpga

import "github.com/croupier/croupier/stats"

// A move is a net gain in dollars, and its chance.
type move struct {
	gain   int
	chance float64
}

// movesOf returns the moves of a spin, from the worst up.
func movesOf(switches Switches) (moves []move) {
	for _, o := range switches.Odds().Outcomes() {
		moves = append(moves, move{int(o.Value / stats.Dollar), o.Probability})
	}
	return moves
}

// negligible is the chance below which the edges of a walk are dropped. All
// that the longest session can lose so is under 1e-22.
const negligible = 1e-30

// A walk holds the chance of each balance, spin after spin.
type walk struct {
	moves     []move
	at, next  []float64 // of the sessions still playing
	low, high int       // the balances beyond which at is zero
	ruined    []float64 // of each balance below the stake
}

func newWalk(switches Switches, balance int) *walk {
	w := &walk{moves: movesOf(switches), low: balance, high: balance, ruined: make([]float64, switches.stake())}
	room := maxBalance + 1 + max(0, w.moves[len(w.moves)-1].gain)
	w.at, w.next = make([]float64, room), make([]float64, room)
	w.at[balance] = 1
	return w
}

// retire takes out the sessions that cannot cover the bets, and returns their chance.
func (w *walk) retire() (ruin float64) {
	for ; w.low < len(w.ruined) && w.low <= w.high; w.low++ {
		ruin += w.at[w.low]
		w.ruined[w.low] += w.at[w.low]
	}
	return ruin
}

// spin moves every session on by one spin. Each must be able to cover the bets.
func (w *walk) spin() {
	playing := w.at[w.low : w.high+1]
	low, high := w.low+w.moves[0].gain, w.high+w.moves[len(w.moves)-1].gain
	clear(w.next[low : high+1])
	for _, m := range w.moves {
		addScaled(w.next[w.low+m.gain:], playing, m.chance)
	}
	if high > maxBalance {
		w.next[maxBalance] = sum(w.next[maxBalance : high+1])
		high = maxBalance
	}
	for low <= high && w.next[low] < negligible {
		low++
	}
	for low <= high && w.next[high] < negligible {
		high--
	}
	w.at, w.next, w.low, w.high = w.next, w.at, low, high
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
