package markov

import (
	"math"
	"slices"
)

// improveUntilBest is policy iteration: find what a plan is worth, take the best
// choice in each state given those values, and repeat until none changes.
func (p *planner) improveUntilBest() error {
	// While the plan is still changing, values that are only near will do.
	const roughSweeps = 32
	if len(p.choices) == 0 {
		return nil
	}
	for sweeps := math.MaxInt; ; {
		settled, err := p.evaluate(sweeps)
		if err != nil {
			return err
		}
		changed, err := p.improve(nil)
		if err != nil || settled && !changed {
			return err
		}
		sweeps = math.MaxInt
		if changed {
			sweeps = roughSweeps
		}
	}
}

// planBackwards finds the best with one move left, then two, and so on.
func (p *planner) planBackwards() error {
	const mostKept = 4 << 20 // choices
	next := slices.Clone(p.values)
	for left := range p.limit {
		if _, err := p.improve(next); err != nil {
			return err
		}
		if left*int64(len(p.choices)+1) < mostKept {
			p.earlier = append(p.earlier, slices.Clone(p.choices))
		} else {
			p.earlier = nil
		}
		p.values, next = next, p.values
		if slices.EqualFunc(p.values[p.margin:2*p.margin], next[p.margin:2*p.margin], hasSettled) {
			break // more moves are of no more use
		}
	}
	return nil
}

// hasSettled reports whether a value that can only rise has all but stopped.
func hasSettled(now, before float64) bool { return now-before <= 1e-15*now }

// evaluate brings the values toward those of the present choices, for at most
// the work of so many sweeps, and reports whether they got there.
func (p *planner) evaluate(sweeps int) (settled bool, err error) {
	states, below, above, moves := len(p.choices), 0, 0, 0
	for i, choice := range p.choices {
		moves += len(p.kinds[choice.Kind].chances)
		for _, move := range p.kinds[choice.Kind].movesOf(choice.Size) {
			if to := i + int(move); to >= 0 && to < states {
				below, above = max(below, i-to), max(above, to-i)
			}
		}
	}
	// Short moves suit elimination, and long ones reach an end in a few sweeps.
	const stepsPerSweep = 8 // for each state
	work, _ := bandCost(states, below, above)
	workInSweeps := work / stepsPerSweep / float64(states)
	if suitsBand(states, below, above) && workInSweeps < 4*float64(sweeps) {
		return true, p.eliminate(below, above)
	}
	for ; sweeps > 0 && !settled && err == nil; sweeps -= 2 {
		settled = p.sweep(states-1, -1)
		settled = p.sweep(0, 1) && settled
		err = p.budget.spend(int64(2 * (moves + states)))
	}
	return settled, err
}

func (p *planner) eliminate(below, above int) error {
	states := len(p.choices)
	matrix, rewards := newBand(states, below, above), make([]float64, states)
	for i, choice := range p.choices {
		kind := &p.kinds[choice.Kind]
		for k, move := range kind.movesOf(choice.Size) {
			switch to := i + int(move); {
			case to >= states:
				rewards[i] += kind.chances[k]
				fallthrough
			case to < 0:
				matrix.addEnding(i, kind.chances[k])
			default:
				matrix.addMove(i, to, kind.chances[k])
			}
		}
	}
	steps, ends := matrix.factor()
	if !ends {
		return ErrEndless
	}
	matrix.values(rewards)
	for i, value := range rewards {
		*p.value(i) = flushed(value)
	}
	return p.budget.spend(steps / 2)
}

// sweep updates each value in turn from the latest of the others.
func (p *planner) sweep(first, direction int) (settled bool) {
	settled = true
	for i := first; uint(i) < uint(len(p.choices)); i += direction {
		value := flushed(p.worth(i, p.choices[i]))
		if !hasSettled(value, *p.value(i)) {
			settled = false
		}
		*p.value(i) = value
	}
	return settled
}
