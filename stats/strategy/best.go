package strategy

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/band"
)

// An Optimum is the most that any play can do to reach the target.
type Optimum struct {
	// PTarget is the highest chance from the lab's bankroll, and Stake the first
	// stake that gives it, which is 0 if no round is to be played.
	PTarget float64     `json:"p_target"`
	Stake   stats.Money `json:"stake"`
	// Plan holds the same for each bankroll that can still play, from the lowest
	// up. Under a round limit it is the plan for when all the rounds are left.
	Plan []Advice `json:"plan"`
}

// Advice is the best stake for a bankroll, and its chance of the target.
type Advice struct {
	Bankroll stats.Money `json:"bankroll"`
	Stake    stats.Money `json:"stake"`
	PTarget  float64     `json:"p_target"`
}

// Best finds the highest chance of reaching the target that any stakes in whole
// chips can give, under the lab's limits. Where several stakes are equally good
// it prefers the boldest. Its budget is that of [Lab.Odds], a state being a bankroll.
func (l *Lab) Best(ctx context.Context) (*Optimum, error) {
	if l.deck == nil {
		return nil, errEmptyLab
	}
	if l.config.Target == 0 {
		return nil, errors.New("the best play is that most likely to reach a target, and there is none: set a target")
	}
	p, err := l.plan(ctx)
	if errors.Is(err, stats.ErrTooLarge) {
		err = fmt.Errorf("the best play is %w; use a larger chip, or more effort", err)
	}
	if err != nil {
		return nil, err
	}
	o := &Optimum{Plan: make([]Advice, len(p.choices))}
	if l.config.Bankroll >= l.target {
		o.PTarget = 1
	}
	for i, choice := range p.choices {
		o.Plan[i] = Advice{p.bankroll(i), p.stake(choice), min(*p.value(i), 1)}
		if p.bankroll(i) == l.config.Bankroll {
			o.PTarget, o.Stake = o.Plan[i].PTarget, o.Plan[i].Stake
		}
	}
	return o, nil
}

// plan returns a planner that holds the best choices and their values.
func (l *Lab) plan(ctx context.Context) (*planner, error) {
	p, err := l.newPlanner(ctx)
	switch {
	case err != nil:
		return nil, err
	case l.config.MaxRounds > 0:
		return p, p.planBackwards()
	}
	return p, p.improveUntilBest()
}

// improveUntilBest is policy iteration: find what a plan is worth, take the best
// stake at each bankroll given those values, and repeat until none changes.
func (p *planner) improveUntilBest() error {
	// While the plan is still changing, values that are only near will do.
	const roughSweeps = 32
	if len(p.choices) == 0 || p.lab.payouts[0].verdict != Win {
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

// planBackwards finds the best with one round left, then two, and so on.
func (p *planner) planBackwards() error {
	next := slices.Clone(p.values)
	for range p.lab.config.MaxRounds {
		if _, err := p.improve(next); err != nil {
			return err
		}
		p.values, next = next, p.values
		if slices.EqualFunc(p.values[p.margin:2*p.margin], next[p.margin:2*p.margin], hasSettled) {
			break // more rounds are of no more use
		}
	}
	return nil
}

// hasSettled reports whether a value that can only rise has all but stopped.
func hasSettled(now, before float64) bool { return now-before <= 1e-15*now }

// evaluate brings the values toward those of the present choices, for at most
// the work of so many sweeps, and reports whether they got there.
func (p *planner) evaluate(sweeps int) (settled bool, err error) {
	states, below, above := len(p.choices), 0, 0
	for i, choice := range p.choices {
		for _, move := range p.movesOf(choice) {
			if to := i + int(move); to >= 0 && to < states {
				below, above = max(below, i-to), max(above, to-i)
			}
		}
	}
	// Short moves suit elimination, and long ones end sessions in a few sweeps.
	const stepsPerSweep = 8 // for each state
	work, _ := band.Cost(states, below, above)
	workInSweeps := work / stepsPerSweep / float64(states)
	if suitsBand(states, below, above) && workInSweeps < 4*float64(sweeps) {
		return true, p.eliminate(below, above)
	}
	for ; sweeps > 0 && !settled && err == nil; sweeps -= 2 {
		settled = p.sweep(states-1, -1)
		settled = p.sweep(0, 1) && settled
		err = p.budget.spend(int64(2 * states * (len(p.chances) + 1)))
	}
	return settled, err
}

func (p *planner) eliminate(below, above int) error {
	states := len(p.choices)
	matrix, rewards := band.New(states, below, above), make([]float64, states)
	for i, choice := range p.choices {
		for k, move := range p.movesOf(choice) {
			switch to := i + int(move); {
			case to >= states:
				rewards[i] += p.chances[k]
				fallthrough
			case to < 0:
				matrix.AddEnding(i, p.chances[k])
			default:
				matrix.AddMove(i, to, p.chances[k])
			}
		}
	}
	steps, ends := matrix.Factor()
	if !ends {
		return errors.New("the smallest stake can neither win nor lose a cent, so a session might never end: raise the minimum bet")
	}
	matrix.Values(rewards)
	for i, value := range rewards {
		*p.value(i) = flushed(value)
	}
	return p.budget.spend(steps / 2)
}

// sweep updates each value in turn from the latest of the others.
func (p *planner) sweep(first, direction int) (settled bool) {
	settled = true
	values, chances, moves := p.values, p.chances, p.moves
	for i := first; uint(i) < uint(len(p.choices)); i += direction {
		at, value := p.margin+i, 0.0
		for k, move := range moves[int(p.choices[i])*len(chances):][:len(chances)] {
			value += float64(chances[k] * values[at+int(move)])
		}
		value = flushed(value)
		if !hasSettled(value, values[at]) {
			settled = false
		}
		values[at] = value
	}
	return settled
}
