// Package markov solves absorbing Markov chains, and knows nothing of what their
// states mean. [Solve] follows a [Process] from its start to its ends, and
// [Decision.Solve] finds the best choices along a line of states.
//
// Both work within a [Budget], and give the same bits on every machine.
package markov

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/intern"
)

// ErrEndless is the error of a chain that has a loop with no way out.
var ErrEndless = errors.New("it might never end")

// A Process is a chain whose states are the values of S. It may have no last
// state, since those too unlikely to matter need never be made.
type Process[S comparable] struct {
	Start S
	// Describe says whether a state is an end and, if not, what a move from it earns.
	Describe func(S) (ended bool, reward float64, err error)
	// Moves returns the states that can follow one that is not an end, with chances
	// that add up to 1. There must be one. It may reuse both slices.
	Moves func(S) (to []S, chances []float64, err error)
	// Limit is the most moves that are made. Zero is no limit.
	Limit int64
	// Level, if set, puts states that lead to each other near each other, as an
	// amount of money does. Otherwise they stay in the order in which they were met.
	Level func(S) int64
	// Wanders says that it is a random walk, whose ends come gradually and not all at
	// once. The solver can then foresee that it will run out of steps.
	Wanders bool
	// Used, if set, returns the bytes that the functions above have come to hold, and
	// all the steps that they have taken. Both count against the budget.
	Used func() (bytes, steps int64)
}

// A Solution is where a process stops.
type Solution[S comparable] struct {
	// Stops are the ends and, under a limit, the states that the last move can leave it in.
	Stops []Stop[S]
	// Moves and Reward are the means of their totals.
	Moves, Reward float64
	// Dropped is the chance of the paths that were too unlikely to follow.
	Dropped float64
}

// A Stop is a state, with the chance of stopping there.
type Stop[S comparable] struct {
	State  S
	Chance float64
}

// Solve takes all the probability from the start to the stops, in the quickest
// way that the chain allows.
func Solve[S comparable](p Process[S], b *Budget) (*Solution[S], error) {
	defer b.release()
	n, err := newNumbering(&p, b)
	if err != nil {
		return nil, err
	}
	f, solved := &flow{chain: &n.chain, wanders: p.Wanders}, false
	if p.Limit == 0 && !f.states[0].ended {
		if solved, err = f.solveWhole(); err == nil && !solved {
			err = n.restart() // the likely states may yet be few
		}
	}
	if err == nil && !solved {
		err = f.spread(cmp.Or(p.Limit, math.MaxInt64))
	}
	if err != nil {
		return nil, err
	}
	s := &Solution[S]{Moves: f.moved, Reward: f.reward, Dropped: f.dropped}
	for i, mass := range f.mass {
		if mass > 0 {
			s.Stops = append(s.Stops, Stop[S]{State: n.met.Values[i], Chance: mass})
		}
	}
	return s, nil
}

// solveWhole solves a chain whose states can all be listed.
func (f *flow) solveWhole() (solved bool, err error) {
	open, err := f.explore()
	if open == nil {
		return false, err
	}
	f.mass = f.grown(nil)
	if solved, err := f.eliminate(open); solved || err != nil {
		return true, err
	}
	return true, f.sweep()
}

// A numbering makes a process into a chain, by numbering its states as it meets them.
type numbering[S comparable] struct {
	chain
	process *Process[S]
	met     intern.Set[S]
}

func newNumbering[S comparable](p *Process[S], b *Budget) (*numbering[S], error) {
	n := &numbering[S]{process: p}
	n.chain = chain{source: n, budget: b}
	return n, n.restart()
}

// restart forgets every state but the start, which is state 0.
func (n *numbering[S]) restart() error {
	n.met, n.states, n.moves, n.chances = intern.Set[S]{Values: n.met.Values[:0]}, n.states[:0], n.moves[:0], n.chances[:0]
	_, err := n.number(n.process.Start)
	return err
}

func (n *numbering[S]) number(value S) (int32, error) {
	i, isNew := n.met.Number(value)
	if !isNew {
		return i, nil
	}
	ended, reward, err := n.process.Describe(value)
	n.states = append(n.states, state{reward: reward, ended: ended})
	return i, err
}

func (n *numbering[S]) addMoves(i int32) error {
	to, chances, err := n.process.Moves(n.met.Values[i])
	if err != nil {
		return err
	}
	// Most often every state has the same chances, which are then stored once.
	if !slices.Equal(chances, n.chances[max(0, len(n.chances)-len(chances)):]) {
		n.chances = append(n.chances, chances...)
	}
	s := &n.states[i]
	s.firstMove, s.firstChance, s.moves = int32(len(n.moves)), int32(len(n.chances)-len(chances)), int32(len(to))
	for _, value := range to {
		next, err := n.number(value)
		if err != nil {
			return err
		}
		n.moves = append(n.moves, next)
	}
	return nil
}

func (n *numbering[S]) level(i int32) int64 {
	if n.process.Level == nil {
		return 0
	}
	return n.process.Level(n.met.Values[i])
}

func (n *numbering[S]) used() (bytes, steps int64) {
	if n.process.Used == nil {
		return 0, 0
	}
	return n.process.Used()
}
