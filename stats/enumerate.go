package stats

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/internal/paths"
)

// maxPaths is the most that [Enumerate] walks, which takes a few minutes.
const maxPaths = 1 << 31

var errTooManyPaths = fmt.Errorf("the game is %w, as it has too many paths, over two billion: "+
	"join equal results with rng.Weighted, write it as game.Rules, or simulate it", ErrTooLarge)

// Enumerate returns the exact distribution of a round, by calling play for every
// way in which its draws can fall. It makes the calls one at a time. As a check it
// goes through them all twice, and repeats many of them on the spot.
//
// Play must draw only with IntN, Chance, Weighted, Shoe, Shuffle and Deal of package rng, a
// [Distribution.Sampler], or the single rounds of the games, and must depend on
// nothing else. It is an error if it is seen to do otherwise, or to loop: see
// game.Rules. More than two billion paths or four million values give [ErrTooLarge],
// as soon as a sample of the paths shows it. A panic in play is passed on.
func Enumerate[V Value](ctx context.Context, play func(src rand.Source) V) (Distribution[V], error) {
	if play == nil {
		return Distribution[V]{}, errors.New("there is no game to enumerate: give a function that plays a round")
	}
	w := walk[V]{most: maxPaths}
	err := w.run(ctx, play, true)
	if err == nil {
		err = w.confirm(ctx, play, w.ends)
	}
	if err != nil {
		return Distribution[V]{}, err
	}
	outcomes := make([]Outcome[V], len(w.ends))
	for i, end := range w.ends {
		outcomes[i] = Outcome[V]{end.value, end.chance.Value()}
	}
	return Distribution[V]{combine(outcomes)}, nil
}

// A walk finds the chance of each result of a function.
type walk[R comparable] struct {
	walker paths.Walker
	most   int64 // paths
	ends   []end[R]
	// paths and results count those of every run so far.
	paths, results int64
	confirming     bool // so that it makes no checks of its own
}

// An end is a result with its chance.
type end[R any] struct {
	value  R
	chance paths.Sum
}

// run fills w.ends, in the order in which they are met. It looks ahead at once
// if it is the first run, and in any case once the walk has gone on for a while.
func (w *walk[R]) run(ctx context.Context, play func(rand.Source) R, first bool) error {
	w.ends = nil
	index := map[R]int{}
	return w.walker.Guard(func() error {
		at := -1
		for count, more := int64(0), true; more; count, more = count+1, w.walker.Next() {
			if count&(count-1) == 0 && !w.confirming && (count >= 1<<16 || count == 0 && first) {
				if err := w.lookAhead(play); err != nil {
					return err
				}
			}
			result := play(&w.walker)
			ways, outOf := w.walker.Finish()
			known := at >= 0 && w.ends[at].value == result
			if !known {
				at, known = index[result]
			}
			if !known {
				at, w.results = len(w.ends), w.results+1
				index[result], w.ends = at, append(w.ends, end[R]{value: result})
			}
			w.ends[at].chance.Add(ways, outOf)
			switch w.paths++; {
			case at >= maxSumValues:
				return fmt.Errorf("the game is %w, as it has over four million different results: simulate it",
					ErrTooLarge)
			case w.paths > w.most:
				return errTooManyPaths
			case count%64 == 0 && ctx.Err() != nil:
				return ctx.Err()
			case w.confirming:
				continue
			}
			chance := 0.0 // only the first run's chances are those of a whole round
			if first {
				chance = ways / outOf
			}
			for range w.repeats(!known, chance) {
				if err := w.repeat(play, result); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// repeats returns how often to play a path again on the spot. A path that tosses a
// coin of its own passes each check half the time, so it takes many. A million or so
// go to new results, likely paths and the first paths. The rest are sampled.
func (w *walk[R]) repeats(isNew bool, chance float64) int {
	const most, budget = 20, 1 << 18
	switch {
	case isNew && w.results < budget/most:
		return most
	case w.paths <= budget || chance >= 1.0/budget:
		return int(min(most, max(budget*chance, budget/float64(w.paths))))
	case w.paths%61 == 0:
		return 1
	}
	return 0
}

// confirm walks every path again, and checks that they come to the same ends. That
// shows up what one path keeps for another, such as a pot.
func (w *walk[R]) confirm(ctx context.Context, play func(rand.Source) R, want []end[R]) error {
	again := walk[R]{most: w.most, confirming: true}
	err := again.run(ctx, play, false)
	if err == nil && !slices.Equal(again.ends, want) {
		return paths.ErrImpure
	}
	return err
}

// repeat plays the same path again.
func (w *walk[R]) repeat(play func(rand.Source) R, want R) error {
	drawn := w.walker.Len()
	got := play(&w.walker)
	if w.walker.Finish(); got != want || w.walker.Len() != drawn {
		return paths.ErrImpure
	}
	return nil
}

// lookAhead tries random paths, to learn now what the walk would learn late. It
// branches off along the present path too, which may be deep in a rare bonus.
func (w *walk[R]) lookAhead(play func(rand.Source) R) (err error) {
	dice := rand.New(rand.NewPCG(1, 2))
	counts := make([]float64, 128)
	for shared := 0; shared <= w.walker.Len() && err == nil; shared += 1 + shared/4 {
		mean := 0.0
		for i := 0; i < len(counts) && err == nil; i++ {
			counts[i] = w.walker.Probe(shared, dice, func() {
				result := play(&w.walker)
				w.walker.Finish()
				err = w.repeat(play, result)
			})
			mean += float64(counts[i] / float64(len(counts)))
		}
		// A few deep paths can make the mean far too high, so it is given room.
		if slices.Sort(counts); err == nil && (counts[len(counts)/2] > maxPaths || mean > 20*maxPaths) {
			err = errTooManyPaths
		}
	}
	return err
}
