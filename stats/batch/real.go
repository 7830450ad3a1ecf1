package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/croupier/croupier/stats"
)

// A RealGame is a trial whose value need not be whole, such as an option's
// payoff. It needs either Play or Weighted, which are called from many goroutines.
type RealGame struct {
	// Name and Settings are as for a [Game].
	Name     string
	Settings any

	Play func(src rand.Source) float64
	// Weighted is for importance sampling. It plays a trial with other chances
	// than the true ones, so that rare values come often. The weight is the true
	// chance of its draws over the one that they were given, and the trial counts
	// as value × weight.
	Weighted func(src rand.Source) (value, weight float64)

	// Min and Max bound what a trial counts as. Without them the interval allows
	// only for what was seen, and Options.Precision is refused.
	Min, Max float64
}

// A RealResult is what a batch of a [RealGame] came to.
type RealResult struct {
	Status
	// Estimate is the mean of a trial, with its interval.
	stats.Estimate
	// Tally holds what every trial counted as.
	Tally stats.Reals `json:"tally"`
}

// SimulateReal is [Simulate] for a [RealGame]. Its result too has the same bytes
// for any workers or shards.
func SimulateReal(ctx context.Context, game RealGame, opts Options) (*RealResult, error) {
	if (game.Play == nil) == (game.Weighted == nil) {
		return nil, errors.New("a game needs either Play or Weighted")
	}
	if !(game.Min <= game.Max) {
		return nil, fmt.Errorf("a game's Min, %v, must be a number no higher than its Max, %v", game.Min, game.Max)
	}
	job := Job[stats.Reals]{
		Name: cmp.Or(game.Name, "the game"), Settings: game.Settings, BlockSize: realBlock,
		Play: game.playBlock, Merge: func(t, next *stats.Reals) { t.Merge(*next) },
		Check: func(t *stats.Reals, trials int64) error {
			if t.Count() != trials {
				return errors.New("its tally does not match its trials")
			}
			return game.checkBounds(t)
		},
	}
	estimate := func(t *stats.Reals) stats.Estimate { return t.Estimate(opts.Confidence, t.Min(), t.Max()) }
	if game.Min < game.Max {
		estimate = func(t *stats.Reals) stats.Estimate { return t.Estimate(opts.Confidence, game.Min, game.Max) }
		job.Margin = func(t *stats.Reals) float64 { return estimate(t).Margin() }
	}
	t, status, err := Run(ctx, job, opts)
	if t == nil {
		return nil, err
	}
	return &RealResult{status, estimate(t), *t}, err
}

const realBlock = 4096

// playBlock adds a block in one call. Its bounds are fixed, so its rounding is too.
func (g RealGame) playBlock(block Block, t *stats.Reals) error {
	var room [realBlock]float64
	values := room[:block.Trials]
	for i := range values {
		if err := block.Err(); err != nil {
			return err
		}
		if g.Play != nil {
			values[i] = g.Play(block.Source)
			continue
		}
		value, weight := g.Weighted(block.Source)
		if !(weight >= 0) {
			return fmt.Errorf("a trial has a weight of %v: it must be 0 or more", weight)
		}
		values[i] = value * weight
	}
	if err := t.AddAll(values); err != nil {
		return err
	}
	return g.checkBounds(t)
}

func (g RealGame) checkBounds(t *stats.Reals) error {
	if g.Min < g.Max && t.Count() > 0 && (t.Min() < g.Min || t.Max() > g.Max) {
		return fmt.Errorf("trials came to %v to %v, outside the game's Min and Max of %v and %v: correct them, or the game",
			t.Min(), t.Max(), g.Min, g.Max)
	}
	return nil
}
