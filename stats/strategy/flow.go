package strategy

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/croupier/croupier/stats/strategy/internal/band"
)

// A flow is probability on its way through a chain.
type flow struct {
	*chain
	// mass is what has ended in each state or, at the round limit, stands there.
	mass                     []float64
	rounds, wagered, dropped float64
}

// Probability is dropped from a state that has so little, and from all once so
// little is left in them together.
const negligibleState, negligibleRest = 1e-20, 1e-15

// solve takes all the probability from the start to the ends, in the quickest
// way that the chain allows.
func (f *flow) solve() error {
	if f.lab.config.MaxRounds > 0 || f.states[0].ended() {
		return f.spread()
	}
	open, err := f.explore()
	switch {
	case err != nil:
		return err
	case open == nil:
		f.chain = f.lab.newChain(f.seat, f.budget) // the likely states may yet be few
		return f.spread()
	}
	f.mass = f.grown(nil)
	if solved, err := f.eliminate(open); solved || err != nil {
		return err
	}
	return f.sweep()
}

// grown returns s with an element for every state.
func (f *flow) grown(s []float64) []float64 {
	return append(s, make([]float64, len(f.states)-len(s))...)
}

// spread moves the probability on a round at a time, and makes states only as
// it reaches them. It suits a round limit, and a chain that has no end.
func (f *flow) spread() error {
	now, next, chances := f.grown([]float64{1}), f.grown(nil), chancesOf(f.lab.payouts)
	f.mass = f.grown(nil)
	// Taking states in the order of memory is faster than keeping a list of them.
	first, last := int32(0), int32(0)
	for round, live := int64(0), 1.0; round < f.lab.maxRounds && first <= last; round++ {
		threshold := negligibleState
		if live < negligibleRest {
			threshold = 1
		}
		nextFirst, nextLast, moved, wagered := int32(math.MaxInt32), int32(0), 0, 0.0
		live = 0
		for i := first; i <= last; i++ {
			mass := now[i]
			if mass == 0 {
				continue
			}
			now[i] = 0
			from := f.states[i]
			switch {
			case from.firstMove >= 0 && mass >= threshold:
			case from.ended():
				f.mass[i] += mass
				continue
			case mass < threshold:
				f.dropped += mass
				continue
			default:
				if err := f.expand(i); err != nil {
					return err
				}
				from, now, next, f.mass = f.states[i], f.grown(now), f.grown(next), f.grown(f.mass)
			}
			live += mass
			wagered += float64(mass * float64(from.stake))
			moved++
			for k, to := range f.moves[from.firstMove:][:len(chances)] {
				next[to] += float64(mass * chances[k])
				nextFirst, nextLast = min(nextFirst, to), max(nextLast, to)
			}
		}
		if err := f.spend(int64(last-first) + int64(moved*(len(chances)+1)) + 10); err != nil {
			return err
		}
		f.rounds, f.wagered = f.rounds+live, f.wagered+wagered
		now, next, first, last = next, now, nextFirst, nextLast
	}
	for i, mass := range now {
		f.mass[i] += mass
	}
	return nil
}

// spend charges double for steps on a chain that outgrows the processor's cache.
func (f *flow) spend(steps int64) error {
	if len(f.states) > 100_000 {
		steps *= 2
	}
	return f.budget.spend(steps)
}

// explore expands the whole chain and returns the states that have not ended,
// or nil if they are too many.
func (f *flow) explore() (open []int32, err error) {
	for i := int32(0); int(i) < len(f.states); i++ {
		if len(f.states) > f.lab.stateLimit() || f.budget.spent > f.budget.limit/3 {
			return nil, nil
		}
		if !f.states[i].ended() {
			if err := f.expand(i); err != nil {
				return nil, err
			}
			open = append(open, i)
		}
	}
	return open, nil
}

// eliminate finds directly how often each state is visited, if every move is
// short. That suits small, even stakes, which wander for very many rounds.
func (f *flow) eliminate(open []int32) (solved bool, err error) {
	slices.SortStableFunc(open, func(a, b int32) int { return cmp.Compare(f.states[a].bankroll, f.states[b].bankroll) })
	rank := make([]int, len(f.states))
	for r, i := range open {
		rank[i] = r
	}
	eachMove := func(visit func(from, to int32, chance float64)) {
		for _, from := range open {
			for k, to := range f.movesFrom(from) {
				visit(from, to, f.lab.payouts[k].chance)
			}
		}
	}
	below, above := 0, 0
	eachMove(func(from, to int32, _ float64) {
		if !f.states[to].ended() {
			below, above = max(below, rank[from]-rank[to]), max(above, rank[to]-rank[from])
		}
	})
	if !suitsBand(len(open), below, above) {
		return false, nil
	}

	matrix := band.New(len(open), below, above)
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended() {
			matrix.AddEnding(rank[from], chance)
		} else {
			matrix.AddMove(rank[from], rank[to], chance)
		}
	})
	if _, ends := matrix.Factor(); !ends {
		return false, errors.New("a session might never end: set a round limit")
	}
	visits := matrix.Visits(rank[0])
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended() {
			f.mass[to] += float64(visits[rank[from]] * chance)
		}
	})
	for r, i := range open {
		f.visit(i, visits[r])
	}
	return true, nil
}

// sweep pushes the probability through the states in an order in which most moves
// go forward, so that one pass covers many rounds. That suits a progression,
// which comes back to a state only after a setback.
func (f *flow) sweep() error {
	// The states are laid out afresh in that order, with the ended ones last.
	order, chances := f.forwardOrder(), chancesOf(f.lab.payouts)
	open := len(order)
	for i := range f.states {
		if f.states[i].ended() {
			order = append(order, int32(i))
		}
	}
	place := make([]int32, len(order))
	for at, i := range order {
		place[i] = int32(at)
	}
	var moves []int32
	for _, i := range order[:open] {
		for _, to := range f.movesFrom(i) {
			moves = append(moves, place[to])
		}
	}

	masses, visits := make([]float64, len(order)), make([]float64, open)
	masses[place[0]] = 1
	for live := 1.0; live >= negligibleRest; {
		if err := f.spend(int64(open + len(moves))); err != nil {
			return err
		}
		live = 0
		for at := range visits {
			if mass := masses[at]; mass >= negligibleState {
				masses[at], visits[at], live = 0, visits[at]+mass, live+mass
				for k, to := range moves[at*len(chances):][:len(chances)] {
					masses[to] += float64(mass * chances[k])
				}
			}
		}
	}
	for at, i := range order {
		if at < open {
			f.dropped += masses[at]
			f.visit(i, visits[at])
		} else {
			f.mass[i] = masses[at]
		}
	}
	return nil
}

// visit counts the rounds that are played from a state.
func (f *flow) visit(i int32, times float64) {
	f.rounds, f.wagered = f.rounds+times, f.wagered+float64(times*float64(f.states[i].stake))
}

// forwardOrder returns the states that have not ended in reverse postorder, in
// which only a move that closes a loop goes back.
func (f *flow) forwardOrder() (order []int32) {
	tried := make([]int32, len(f.states)) // moves, plus one once the state is met
	tried[0] = 1
	for path := []int32{0}; len(path) > 0; {
		i := path[len(path)-1]
		if moves := f.movesFrom(i); int(tried[i]) > len(moves) {
			order, path = append(order, i), path[:len(path)-1]
		} else if to := moves[tried[i]-1]; tried[to] == 0 && !f.states[to].ended() {
			tried[to], path = 1, append(path, to)
		} else {
			tried[i]++
		}
	}
	slices.Reverse(order)
	return order
}
