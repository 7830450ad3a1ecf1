package markov

import (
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
		if err := drain.pass(f.cost(steps), func() float64 { return live }); err != nil &&
			float64(limit)*float64(f.cost(steps)) > 4*float64(f.budget.steps) {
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

// visit counts the moves that are made from a state.
func (f *flow) visit(i int32, times float64) {
	f.moved, f.reward = f.moved+times, f.reward+float64(times*f.states[i].reward)
}
