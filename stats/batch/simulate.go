package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/stats"
)

// A Game is a trial that comes to one value, such as a round's net gain.
// It needs Play, or Fill, or else Values and Count.
type Game[V stats.Value] struct {
	// Name and Settings tell this game's checkpoints and shards from another's.
	// Settings is stored as JSON, and should hold all that affects a trial.
	Name     string
	Settings any

	// Play plays one trial. It is called from many goroutines.
	Play func(src rand.Source) V

	// Fill plays a block's trials and adds them to a tally, and is trusted to keep them within
	// their bounds. It may add any other figures to measures, by name. It should watch [Block.Err].
	Fill func(block Block, values *stats.Tally[V], measures map[string]stats.Moments[int64]) error

	// Values and Count are for a game with few outcomes that can be played in
	// bulk. Count plays so many trials, and adds to counts[i], which starts at
	// zero, those that end in outcome i, which is worth Values[i].
	Values []V
	Count  func(src rand.Source, trials int64, counts []int64)
	// BlockSize is the most trials that share a stream, as in [Job]; zero means
	// 4096 for Play and Fill, and 2^20 for Count. Cancellation waits for a call of Count,
	// so lower it if that takes over a few milliseconds.
	BlockSize int64

	// Exact is the distribution of a trial, if you know it. The simulation
	// never draws from it, and fails on a value that it holds impossible.
	Exact stats.Distribution[V]
	// Min and Max bound a trial's value, and are needed only without Exact or
	// Values. Bounds let the interval allow for a prize that has not come up,
	// so a game without any refuses Options.Precision. A value beyond them is
	// an error.
	Min, Max V
}

// A Result is what a batch of a [Game] came to.
type Result[V stats.Value] struct {
	Status
	// Estimate is the mean of a trial, with its interval.
	stats.Estimate
	// Tally holds the value of every trial.
	Tally stats.Tally[V] `json:"tally"`
	// Counts holds the trials by outcome, for a game that has Values.
	Counts []int64 `json:"counts"`
	// Measures holds those of a game that has Fill.
	Measures map[string]stats.Moments[int64] `json:"measures,omitzero"`
	// Trace holds the run as it stood at about sixteen points in each doubling
	// of the trials, and at its end.
	Trace []stats.Moments[V] `json:"trace"`
	// Exact is the game's exact distribution, which is empty if it has none.
	Exact stats.Distribution[V] `json:"exact"`
}

// Share estimates the chance that a trial comes to a value from low to high,
// which may be the same, at the result's level of confidence.
func (r *Result[V]) Share(low, high V) stats.Estimate {
	return r.Tally.Share(r.Confidence, low, high)
}

// Simulate plays a game, a million times unless opts say otherwise.
//
// If ctx ends first, Simulate returns its error together with the result so
// far. The result is nil if no trial has ended, and after any other error. A panic
// in the game is passed on as in [Run].
func Simulate[V stats.Value](ctx context.Context, game Game[V], opts Options) (*Result[V], error) {
	job := Job[gameTally[V]]{Name: cmp.Or(game.Name, "the game"), Settings: game.Settings, BlockSize: game.BlockSize}
	job.Merge, job.Check = (*gameTally[V]).merge, game.check
	switch {
	case game.Play != nil && game.Fill == nil && game.Count == nil:
		job.Play = game.playEach
	case game.Play == nil && game.Fill != nil && game.Count == nil:
		job.Play = game.playFilling
	case game.Play == nil && game.Fill == nil && game.Count != nil && len(game.Values) > 0:
		job.Play, job.Grain, job.BlockSize = game.playInBulk, 256, cmp.Or(game.BlockSize, 1<<20)
	default:
		return nil, errors.New("a game needs either Play, or Fill, or else Values and Count")
	}
	if game.Min > game.Max {
		return nil, fmt.Errorf("a game's Min, %v, is above its Max, %v: swap them", game.Min, game.Max)
	}
	low, high, bounded := game.bounds()
	estimate := func(t *gameTally[V]) stats.Estimate {
		return t.Values.Estimate(opts.Confidence, t.Values.Min(), t.Values.Max())
	}
	if bounded {
		estimate = func(t *gameTally[V]) stats.Estimate { return t.Values.Estimate(opts.Confidence, low, high) }
		job.Margin = func(t *gameTally[V]) float64 { return estimate(t).Margin() }
	}

	t, status, err := Run(ctx, job, opts)
	if t == nil {
		return nil, err
	}
	if last := len(t.Trace) - 1; status.Trials > 0 && (last < 0 || t.Trace[last].Count() < status.Trials) {
		t.Trace = append(t.Trace, t.Values.Moments)
	}
	if t.Counts == nil && game.Count != nil {
		t.Counts = make([]int64, len(game.Values))
	}
	return &Result[V]{status, estimate(t), t.Values, t.Counts, t.Measures, t.Trace, game.Exact}, err
}

func (g Game[V]) bounds() (low, high V, known bool) {
	switch {
	case g.Min < g.Max:
		return g.Min, g.Max, true
	case g.Exact.Len() > 0:
		return g.Exact.Min(), g.Exact.Max(), true
	case len(g.Values) > 0:
		return slices.Min(g.Values), slices.Max(g.Values), true
	}
	return 0, 0, false
}

// checkValue refuses a trial's value that the game says cannot occur.
func (g *Game[V]) checkValue(v V) error {
	switch {
	case g.Min < g.Max && (v < g.Min || v > g.Max):
		return fmt.Errorf("a trial came to %v, outside the game's Min and Max of %v and %v: correct them, or the game",
			v, g.Min, g.Max)
	case g.Exact.Len() > 0 && g.Exact.Probability(v) == 0:
		return fmt.Errorf("a trial came to %v, which the game's Exact says cannot occur: correct it, or the game", v)
	}
	return nil
}

func (g Game[V]) playEach(block Block, t *gameTally[V]) error {
	// Values that have passed are kept by their hash, to spare most trials a search.
	var passed [256]struct {
		value V
		set   bool
	}
	for range block.Trials {
		if err := block.Err(); err != nil {
			return err
		}
		v := g.Play(block.Source)
		if slot := &passed[uint64(v)*0x9e3779b97f4a7c15>>56]; slot.value != v || !slot.set {
			if err := g.checkValue(v); err != nil {
				return err
			}
			slot.value, slot.set = v, true
		}
		t.Values.Add(v)
	}
	t.mark(block)
	return nil
}

func (g Game[V]) playFilling(block Block, t *gameTally[V]) error {
	if t.Measures == nil {
		t.Measures = map[string]stats.Moments[int64]{}
	}
	before := t.Values.Count()
	if err := g.Fill(block, &t.Values, t.Measures); err != nil {
		return err
	}
	if t.Values.Count()-before != block.Trials {
		return errors.New("the game's Fill did not add each trial once")
	}
	t.mark(block)
	return nil
}

func (g Game[V]) playInBulk(block Block, t *gameTally[V]) error {
	if t.Scratch == nil {
		t.Scratch = make([]int64, len(g.Values))
	}
	counts := t.Scratch
	clear(counts)
	g.Count(block.Source, block.Trials, counts)
	before := t.Values.Count()
	for i, n := range counts {
		if n > 0 && (t.Counts == nil || t.Counts[i] == 0) {
			if err := g.checkValue(g.Values[i]); err != nil {
				return err
			}
		}
		t.Values.AddN(g.Values[i], n)
	}
	if t.Values.Count()-before != block.Trials {
		return errors.New("the game's Count did not count each trial once")
	}
	t.addCounts(counts)
	t.mark(block)
	return nil
}

func (g Game[V]) check(t *gameTally[V], trials int64) error {
	if t.Values.Count() != trials {
		return errors.New("its tally does not match its trials")
	}
	if !t.Values.Rounded() && g.Fill == nil {
		for _, bin := range t.Values.Bins() {
			if err := g.checkValue(bin.Value); err != nil {
				return err
			}
		}
	}
	if g.Count == nil || trials == 0 && t.Counts == nil {
		return nil
	}
	// This also catches a changed pay table that Settings does not mention.
	var recounted stats.Moments[V]
	for i := range min(len(t.Counts), len(g.Values)) {
		recounted.AddN(g.Values[i], t.Counts[i])
	}
	if len(t.Counts) != len(g.Values) || recounted != t.Values.Moments {
		return errors.New("its tally does not match the game's values")
	}
	return nil
}

type gameTally[V stats.Value] struct {
	Values   stats.Tally[V]                  `json:"values"`
	Counts   []int64                         `json:"counts,omitempty"`
	Measures map[string]stats.Moments[int64] `json:"measures,omitempty"`
	Trace    []stats.Moments[V]              `json:"trace"` // Values, as of each milestone

	Scratch []int64 `json:"-"` // one block's counts, kept so that blocks leave no garbage
}

func (t *gameTally[V]) mark(block Block) {
	if block.milestone {
		t.Trace = append(t.Trace, t.Values.Moments)
	}
}

func (t *gameTally[V]) addCounts(counts []int64) {
	t.Counts = append(t.Counts, make([]int64, max(0, len(counts)-len(t.Counts)))...)
	for i, n := range counts {
		t.Counts[i] += n
	}
}

func (t *gameTally[V]) merge(next *gameTally[V]) {
	for _, mark := range next.Trace {
		mark.Merge(t.Values.Moments)
		t.Trace = append(t.Trace, mark)
	}
	t.Values.Merge(next.Values)
	t.addCounts(next.Counts)
	for name, m := range next.Measures {
		if t.Measures == nil {
			t.Measures = map[string]stats.Moments[int64]{}
		}
		m.Merge(t.Measures[name])
		t.Measures[name] = m
	}
}
