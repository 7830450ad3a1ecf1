// Package branching solves a round in which each play pays something and awards more
// plays, all independent of each other. It knows nothing of what they mean.
//
// Every figure is the least solution of some equations whose terms are all positive.
// Nothing small is ever subtracted, so even a tiny chance comes out to full precision.
package branching

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/stats"
)

// A Process holds the branches of each kind of play. A round is one play of kind 0, which nothing awards.
type Process [][]Branch

// A Branch is the outcomes of a play that award the same plays.
type Branch struct {
	Awards   []Award
	Chance   float64
	Outcomes []Outcome
}

// An Award is so many plays of one kind.
type Award struct {
	Kind  int
	Plays int64
}

// An Outcome is what a play, or a whole round, pays and wagers.
type Outcome struct {
	Paid, Wagered int64
	Chance        float64
}

// MostPlays is the most that any one may lead to on average.
const MostPlays = 100_000

// An EndlessError is that of a process whose rounds may not end.
type EndlessError struct {
	// Kind is one in the loop, and Awards the plays that it awards on average.
	Kind   int
	Awards float64
}

func (*EndlessError) Error() string { return "a round may not end" }

var errSlow = fmt.Errorf("the game is %w, as its features loop too long among too many states: "+
	"keep less in the state, or simulate it", stats.ErrTooLarge)

// A Solver answers for a process whose rounds end.
type Solver struct {
	Process
	ctx   context.Context
	size  int64 // the terms of one pass over the process
	spent int64
	// Plays holds the mean number of each kind in a round.
	Plays []float64
}

// NewSolver returns an [EndlessError] if a play can lead to over [MostPlays] on average.
func NewSolver(ctx context.Context, p Process) (*Solver, error) {
	type source struct {
		kind  int
		plays float64
	}
	s := &Solver{Process: p, ctx: ctx}
	sources, awarded := make([][]source, len(p)), make([]float64, len(p))
	for kind, branches := range p {
		for _, b := range branches {
			s.size += int64(1 + len(b.Awards))
			for _, a := range b.Awards {
				plays := float64(b.Chance * float64(a.Plays))
				sources[a.Kind] = append(sources[a.Kind], source{kind, plays})
				awarded[kind] += plays
			}
		}
	}
	sizes, err := s.totals(slices.Repeat([]float64{1}, len(p)), MostPlays)
	if err != nil {
		return nil, err
	}
	if largest := slices.Max(sizes); largest > MostPlays {
		endless := new(EndlessError)
		for kind, size := range sizes {
			if (kind > 0 || len(p) == 1) && size > largest/1000 && awarded[kind] > endless.Awards {
				endless.Kind, endless.Awards = kind, awarded[kind]
			}
		}
		return nil, endless
	}
	// Plays flow the other way, so the kinds are taken in the other order.
	s.Plays, err = s.least(math.Inf(1), func(place int, plays []float64) (sum float64) {
		if place == len(p)-1 {
			return 1
		}
		for _, from := range sources[len(p)-1-place] {
			sum += float64(from.plays * plays[len(p)-1-from.kind])
		}
		return sum
	})
	slices.Reverse(s.Plays)
	return s, err
}

// least raises a value for each kind, from 0, until none changes or one passes a ceiling.
// It takes the last kind first, as plays mostly award later kinds.
func (s *Solver) least(ceiling float64, next func(kind int, values []float64) float64) ([]float64, error) {
	const budget = 2_000_000_000
	values := make([]float64, len(s.Process))
	for rose := true; rose; {
		rose = false
		for kind := len(values) - 1; kind >= 0; kind-- {
			if value := next(kind, values); value > values[kind] {
				values[kind], rose = value, true
			}
			if values[kind] > ceiling {
				return values, nil
			}
		}
		if s.spent += s.size; s.spent > budget {
			return nil, errSlow
		}
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// totals returns, for each kind, the mean of a figure over a play and all that it leads to.
func (s *Solver) totals(own []float64, ceiling float64) ([]float64, error) {
	return s.least(ceiling, func(kind int, totals []float64) float64 {
		total := own[kind]
		for _, b := range s.Process[kind] {
			total += float64(b.Chance * b.sum(totals))
		}
		return total
	})
}

// sum adds up a figure over the plays that the branch awards.
func (b *Branch) sum(byKind []float64) (sum float64) {
	for _, a := range b.Awards {
		sum += float64(float64(a.Plays) * byKind[a.Kind])
	}
	return sum
}

func paid(o Outcome) int64 { return o.Paid }

func wagered(o Outcome) int64 { return o.Wagered }

func (s *Solver) means(amount func(Outcome) int64) ([]float64, error) {
	own := make([]float64, len(s.Process))
	for kind, branches := range s.Process {
		for _, b := range branches {
			for _, o := range b.Outcomes {
				own[kind] += float64(o.Chance * float64(amount(o)))
			}
		}
	}
	return s.totals(own, math.Inf(1))
}

// Moments are those of a round.
type Moments struct {
	Paid, Wagered float64 // means
	Variance      float64 // of the one less the other
}

// Moments finds the variance from the plays: each adds that of its own gain plus the mean
// gain of the plays that it awards.
func (s *Solver) Moments() (Moments, error) {
	gains, err := s.means(paid)
	if err != nil {
		return Moments{}, err
	}
	wagers, err := s.means(wagered)
	if err != nil {
		return Moments{}, err
	}
	m := Moments{Paid: gains[0], Wagered: wagers[0]}
	for kind := range gains {
		gains[kind] -= wagers[kind]
	}
	for kind, branches := range s.Process {
		for _, b := range branches {
			ahead := b.sum(gains) - gains[kind]
			for _, o := range b.Outcomes {
				distance := float64(o.Paid-o.Wagered) + ahead
				m.Variance += float64(s.Plays[kind] * o.Chance * distance * distance)
			}
		}
	}
	return m, nil
}

// Chance returns that of something happening at least once in a round. Within gives the
// chance that a play takes a branch and it happens there.
func (s *Solver) Chance(within func(kind, branch int) float64) (float64, error) {
	own := make([][]float64, len(s.Process))
	for kind, branches := range s.Process {
		for branch := range branches {
			own[kind] = append(own[kind], within(kind, branch))
		}
	}
	chances, err := s.least(math.Inf(1), func(kind int, chances []float64) (chance float64) {
		for i, b := range s.Process[kind] {
			later := 0.0
			for _, a := range b.Awards {
				later = either(later, anyOf(a.Plays, chances[a.Kind]))
			}
			chance += own[kind][i] + float64(max(0, b.Chance-own[kind][i])*later)
		}
		return min(chance, 1)
	})
	if err != nil {
		return 0, err
	}
	return chances[0], nil
}

func either(a, b float64) float64 { return a + float64(b*(1-a)) }

// anyOf returns the chance of at least one success in n tries.
func anyOf(n int64, chance float64) (total float64) {
	for ; n > 0; n, chance = n/2, either(chance, chance) {
		if n%2 == 1 {
			total = either(total, chance)
		}
	}
	return total
}

// most returns the largest total of an amount in a round, and in what its first play
// awards. Both are +Inf if a loop can add to it.
func (s *Solver) most(amount func(Outcome) int64) (round, awarded float64, err error) {
	own := make([][]float64, len(s.Process))
	for kind, branches := range s.Process {
		for _, b := range branches {
			top := slices.MaxFunc(b.Outcomes, func(x, y Outcome) int { return cmp.Compare(amount(x), amount(y)) })
			own[kind] = append(own[kind], float64(amount(top)))
		}
	}
	// Without such a loop, each pass settles at least one more kind.
	passes := 0
	totals, err := s.least(math.MaxFloat64, func(kind int, totals []float64) (most float64) {
		if kind == 0 {
			passes++
		}
		for i, b := range s.Process[kind] {
			most = max(most, own[kind][i]+b.sum(totals))
		}
		if passes > len(totals) && most > totals[kind] {
			return math.Inf(1)
		}
		return most
	})
	if err != nil || math.IsInf(slices.Max(totals), 1) {
		return math.Inf(1), math.Inf(1), err
	}
	for _, b := range s.Process[0] {
		awarded = max(awarded, b.sum(totals))
	}
	return totals[0], awarded, nil
}
