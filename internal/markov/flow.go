package markov

import (
	"cmp"
	"math"
	"slices"
)

// A flow is probability on its way through a chain.
type flow struct {
	*chain
	wanders bool
	// mass is what has ended in each state or, after the last move, stands there.
	mass                   []float64
	moved, reward, dropped float64
}

// Probability is dropped from a state that has so little, and from all once so
// little is left in them together.
const negligibleState, negligibleRest = 1e-20, 1e-15

// mostForeseen is the moves within which a path of even chances is not negligible.
const mostForeseen = 64

// grown returns s with an element for every state.
func (f *flow) grown(s []float64) []float64 {
	return append(s, make([]float64, len(f.states)-len(s))...)
}

// spread moves the probability on a move at a time, and makes states only as it
// reaches them. It suits a limit on the moves, and a chain that has no end.
func (f *flow) spread(limit int64) error {
	now, next := f.grown([]float64{1}), f.grown(nil)
	f.mass = f.grown(nil)
	// Taking states in the order of memory is faster than keeping a list of them.
	first, last := int32(0), int32(0)
	drain, totals := forecast{budget: f.budget, wanders: f.wanders}, []int(nil)
	for live := 1.0; limit > 0 && first <= last; limit-- {
		threshold := negligibleState
		if live < negligibleRest {
			threshold = 1
		}
		nextFirst, nextLast, steps, reward := int32(math.MaxInt32), int32(0), int64(last-first)+10, 0.0
		live = 0
		for i := first; i <= last; i++ {
			mass := now[i]
			if mass == 0 {
				continue
			}
			now[i] = 0
			from := &f.states[i]
			switch {
			case from.moves > 0 && mass >= threshold:
			case from.ended:
				f.mass[i] += mass
				continue
			case mass < threshold:
				f.dropped += mass
				continue
			default:
				if err := f.expand(i); err != nil {
					return err
				}
				from, now, next, f.mass = &f.states[i], f.grown(now), f.grown(next), f.grown(f.mass)
			}
			live += mass
			reward += float64(mass * from.reward)
			steps += int64(from.moves) + 1
			moves, chances := f.movesFrom(i)
			for k, to := range moves {
				next[to] += float64(mass * chances[k])
				nextFirst, nextLast = min(nextFirst, to), max(nextLast, to)
			}
		}
		if err := f.budget.spend(f.cost(steps)); err != nil {
			return err
		}
		// It need not drain if the limit may come first.
		if err := drain.pass(f.cost(steps), func() float64 { return live }); err != nil && float64(limit)*float64(f.cost(steps)) > 4*float64(f.budget.steps) {
			return err
		}
		if len(totals) < mostForeseen {
			totals = append(totals, len(f.states))
			if err := f.outgrows(totals, min(limit-1, mostForeseen-int64(len(totals)))); err != nil {
				return err
			}
		}
		f.moved, f.reward = f.moved+live, f.reward+reward
		now, next, first, last = next, now, nextFirst, nextLast
	}
	for i, mass := range now {
		f.mass[i] += mass
	}
	return nil
}

// cost charges double for steps on a chain that outgrows the processor's cache.
func (f *flow) cost(steps int64) int64 {
	if len(f.states) > 100_000 {
		return 2 * steps
	}
	return steps
}

// explore expands the whole chain and returns the states that have not ended,
// or nil if they are too many.
func (f *flow) explore() (open []int32, err error) {
	totals, leastPath := []int{1}, 1.0
	for i := int32(0); int(i) < len(f.states); i++ {
		if int(i) == totals[len(totals)-1] { // these states are one more move from the start
			totals = append(totals, len(f.states))
			// While no path is negligible, spreading would only come this far again and give up.
			if left := mostForeseen - (len(totals) - 1); left > 0 {
				leastPath *= slices.Min(f.chances)
				if err := f.outgrows(totals[1:], int64(left)); err != nil && leastPath >= negligibleRest {
					return nil, err
				}
			}
			if f.outgrows(totals, math.MaxInt64) != nil {
				return nil, nil
			}
		}
		if f.budget.overflow(len(f.states), f.bytes()) != nil || f.budget.spent > f.budget.steps/3 {
			return nil, nil
		}
		if !f.states[i].ended {
			if err := f.expand(i); err != nil {
				return nil, err
			}
			open = append(open, i)
		}
	}
	return open, nil
}

// eliminate finds directly how often each state is visited, if every move is
// short. That suits small, even stakes, which wander for very many moves.
func (f *flow) eliminate(open []int32) (solved bool, err error) {
	levels := make([]int64, len(f.states))
	for _, i := range open {
		levels[i] = f.level(i)
	}
	if below, above := f.leastBand(open, levels); !suitsBand(len(open), below, above) {
		return false, nil
	}
	slices.SortFunc(open, func(a, b int32) int {
		if levels[a] != levels[b] {
			return cmp.Compare(levels[a], levels[b])
		}
		return int(a - b)
	})
	rank := make([]int, len(f.states))
	for r, i := range open {
		rank[i] = r
	}
	eachMove := func(visit func(from, to int32, chance float64)) {
		for _, from := range open {
			moves, chances := f.movesFrom(from)
			for k, to := range moves {
				visit(from, to, chances[k])
			}
		}
	}
	below, above := 0, 0
	eachMove(func(from, to int32, _ float64) {
		if !f.states[to].ended {
			below, above = max(below, rank[from]-rank[to]), max(above, rank[to]-rank[from])
		}
	})
	if !suitsBand(len(open), below, above) {
		return false, nil
	}

	matrix := newBand(len(open), below, above)
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended {
			matrix.addEnding(rank[from], chance)
		} else {
			matrix.addMove(rank[from], rank[to], chance)
		}
	})
	if _, ends := matrix.factor(); !ends {
		return false, ErrEndless
	}
	visits := matrix.visits(rank[0])
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended {
			f.mass[to] += float64(visits[rank[from]] * chance)
		}
	})
	for r, i := range open {
		f.visit(i, visits[r])
	}
	return true, nil
}

// leastBand returns how many states lie between the levels of the longest move down,
// and of the longest up. That is far quicker to find than the band, which is no narrower.
func (f *flow) leastBand(open []int32, levels []int64) (below, above int) {
	type span struct{ low, high int64 }
	var down, up span
	for _, from := range open {
		moves, _ := f.movesFrom(from)
		for _, to := range moves {
			switch rise := levels[to] - levels[from]; {
			case f.states[to].ended:
			case rise > up.high-up.low:
				up = span{levels[from], levels[to]}
			case -rise > down.high-down.low:
				down = span{levels[to], levels[from]}
			}
		}
	}
	for _, i := range open {
		if down.low < levels[i] && levels[i] < down.high {
			below++
		}
		if up.low < levels[i] && levels[i] < up.high {
			above++
		}
	}
	return below, above
}

// sweep pushes the probability through the states in an order in which most moves
// go forward, so that one pass covers many moves. That suits a progression,
// which comes back to a state only after a setback.
func (f *flow) sweep() error {
	// The states are laid out afresh in that order, with the ended ones last.
	order := f.forwardOrder()
	open := len(order)
	for i := range f.states {
		if f.states[i].ended {
			order = append(order, int32(i))
		}
	}
	place := make([]int32, len(order))
	for at, i := range order {
		place[i] = int32(at)
	}
	moves, rows := make([]int32, 0, len(f.moves)), make([]struct{ firstChance, moves int32 }, open)
	for at, i := range order[:open] {
		rows[at].firstChance, rows[at].moves = f.states[i].firstChance, f.states[i].moves
		onward, _ := f.movesFrom(i)
		for _, to := range onward {
			moves = append(moves, place[to])
		}
	}

	masses, visits := make([]float64, len(order)), make([]float64, open)
	masses[place[0]] = 1
	drain, left := forecast{budget: f.budget, wanders: f.wanders}, func() (sum float64) {
		for _, mass := range masses[:open] {
			sum += mass
		}
		return sum
	}
	for live, steps := 1.0, f.cost(int64(open+len(moves))); live >= negligibleRest; {
		if err := cmp.Or(f.budget.spend(steps), drain.pass(steps, left)); err != nil {
			return err
		}
		live = 0
		move, allChances := int32(0), f.chances
		for at, row := range rows {
			if mass := masses[at]; mass >= negligibleState {
				masses[at], visits[at], live = 0, visits[at]+mass, live+mass
				chances := allChances[row.firstChance:][:row.moves]
				for k, to := range moves[move:][:len(chances)] {
					masses[to] += float64(mass * chances[k])
				}
			}
			move += row.moves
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

// visit counts the moves that are made from a state.
func (f *flow) visit(i int32, times float64) {
	f.moved, f.reward = f.moved+times, f.reward+float64(times*f.states[i].reward)
}

// forwardOrder returns the states that have not ended in reverse postorder, in
// which only a move that closes a loop goes back.
func (f *flow) forwardOrder() (order []int32) {
	tried := make([]int32, len(f.states)) // moves, plus one once the state is met
	tried[0] = 1
	for path := []int32{0}; len(path) > 0; {
		i := path[len(path)-1]
		if moves, _ := f.movesFrom(i); int(tried[i]) > len(moves) {
			order, path = append(order, i), path[:len(path)-1]
		} else if to := moves[tried[i]-1]; tried[to] == 0 && !f.states[to].ended {
			tried[to], path = 1, append(path, to)
		} else {
			tried[i]++
		}
	}
	slices.Reverse(order)
	return order
}
