package stats

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/markov"
)

// Steps are a small game that can loop, written as a step from one state to the next.
// A round's value is the total of its steps' gains. For free spins, use game.Rules.
type Steps[S comparable, V Value] struct {
	Start S
	// Step draws as for [Enumerate], and depends only on its state and its draws.
	// The next state is ignored once the round is done.
	Step func(src rand.Source, state S) (next S, gain V, done bool)
}

// Play plays one round. It panics if Step is nil.
func (g Steps[S, V]) Play(src rand.Source) (value V) {
	for state, done := g.Start, false; !done; {
		var gain V
		state, gain, done = g.Step(src, state)
		value += gain
	}
	return value
}

// A stage is a state with what has been gained: by one step, or by all so far.
type stage[S comparable, V Value] struct {
	state S
	gain  V
	done  bool
}

// Enumerate returns the exact distribution of a round. It walks each state's step, with the
// checks of [Enumerate], and solves the chain of states. If that has no last state, as when
// free spins can win more, it leaves out rounds whose chances total about 1e-15.
//
// A game that might never end is an error. About two million pairs of a state and
// a total so far, or a hundred million paths in all, give [ErrTooLarge].
func (g Steps[S, V]) Enumerate(ctx context.Context) (Distribution[V], error) {
	if g.Step == nil {
		return Distribution[V]{}, errors.New("there is no game to enumerate: give it a Step")
	}
	const effort, mostPaths = 5, 100_000_000
	var (
		w       = walk[stage[S, V]]{most: mostPaths}
		known   = map[S][]end[stage[S, V]]{}
		walked  []S
		held    int64
		walkErr error
		to      []stage[S, V]
		chances []float64
	)
	process := markov.Process[stage[S, V]]{
		Start:    stage[S, V]{state: g.Start},
		Describe: func(s stage[S, V]) (bool, float64, error) { return s.done, 0, nil },
		Used:     func() (bytes, steps int64) { return held, 0 },
		Moves: func(from stage[S, V]) ([]stage[S, V], []float64, error) {
			if known[from.state] == nil {
				if walkErr = w.run(ctx, g.stepFrom(from.state), len(known) == 0); walkErr != nil {
					return nil, nil, walkErr
				}
				known[from.state], held = w.ends, held+80*int64(1+len(w.ends))
				walked = append(walked, from.state)
			}
			to, chances = to[:0], chances[:0]
			for _, e := range known[from.state] {
				if !fits[V](float64(from.gain) + float64(e.value.gain)) {
					return nil, nil, errors.New("a round's total overflows: use smaller gains, or end the round at a top prize")
				}
				e.value.gain += from.gain
				to, chances = append(to, e.value), append(chances, e.chance.Value())
			}
			return to, chances, nil
		},
	}
	// The solver lists every state before it tries following just the likely
	// ones, unless there is a limit. Each way gets a short turn first.
	var solution *markov.Solution[stage[S, V]]
	err := ErrTooLarge
	for _, try := range []struct{ limit, steps int64 }{{0, 1e7}, {math.MaxInt64, 2e8}, {0, math.MaxInt64}} {
		if errors.Is(err, ErrTooLarge) && walkErr == nil {
			budget := markov.NewBudget(ctx, effort)
			budget.Cut(try.steps)
			process.Limit = try.limit
			solution, err = markov.Solve(process, budget)
		}
	}
	switch {
	case errors.Is(err, markov.ErrEndless):
		return Distribution[V]{}, errors.New("a round might never end: give every state a way to be done")
	case errors.Is(err, ErrTooLarge):
		return Distribution[V]{}, fmt.Errorf("the game is %w, or might never end: keep less in its state, "+
			"write it as game.Rules, or simulate it", ErrTooLarge)
	case err != nil:
		return Distribution[V]{}, err
	}
	for _, state := range walked {
		if err := w.confirm(ctx, g.stepFrom(state), known[state]); err != nil {
			return Distribution[V]{}, err
		}
	}
	var outcomes []Outcome[V]
	for _, stop := range solution.Stops {
		outcomes = append(outcomes, Outcome[V]{stop.State.gain, stop.Chance})
	}
	return NewDistribution(outcomes)
}

func (g Steps[S, V]) stepFrom(state S) func(rand.Source) stage[S, V] {
	return func(src rand.Source) stage[S, V] {
		next, gain, done := g.Step(src, state)
		if done {
			return stage[S, V]{gain: gain, done: true}
		}
		return stage[S, V]{state: next, gain: gain}
	}
}
