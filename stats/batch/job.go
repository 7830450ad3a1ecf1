package batch

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/limits"
)

// A Job is work whose trials are counted in a tally of type T. The zero T
// must be an empty tally. For checkpoints and shards, T must come through
// encoding/json unchanged, as integers and the tallies of package stats do; a
// run that would lose a field is refused, unless its tag is `json:"-"`.
type Job[T any] struct {
	// Name and Settings tell this job's checkpoints and shards from another's.
	// Settings is stored as JSON, and should hold all that affects a trial.
	// If it has a method Changed(stored json.RawMessage) string, whatever that
	// returns is given as the reason why a file's settings are not these.
	Name     string
	Settings any

	// Trials is the number to play if the options give none; zero is a million.
	Trials int64
	// Grain and BlockSize are the trials in the smallest and the largest
	// block; zero means 16 and 4096. Every block but the run's last is a
	// multiple of Grain. Changing either changes which numbers a trial draws.
	Grain, BlockSize int64

	// Play plays every trial of a block, and adds them to the tally. It is
	// called from many goroutines, each with a tally of its own. If a block
	// can take over a few milliseconds, Play should watch [Block.Err].
	Play func(block Block, tally *T) error
	// Merge adds to a tally the one of the trials that come next. It must be
	// exact, so that the way in which blocks are grouped cannot matter.
	Merge func(tally, next *T)
	// Margin returns the half-width of the interval that Options.Precision
	// applies to, at Options.Confidence. If it is nil, the job refuses a precision.
	Margin func(tally *T) float64
	// Check, if set, vets a tally of so many trials that was read from a file.
	Check func(tally *T, trials int64) error
}

func (j Job[T]) withDefaults() (Job[T], error) {
	j.Name = cmp.Or(j.Name, "the job")
	j.Trials, j.Grain, j.BlockSize = cmp.Or(j.Trials, 1e6), cmp.Or(j.Grain, 16), cmp.Or(j.BlockSize, 4096)
	if j.Play == nil || j.Merge == nil {
		return j, errors.New("a job needs both Play and Merge")
	}
	if min(j.Trials, j.Grain, j.BlockSize) < 0 || max(j.Trials, j.Grain, j.BlockSize) > limits.Trials {
		return j, errors.New("a job's Trials, Grain and BlockSize must be from 0 to 1e15")
	}
	return j, nil
}

// A Block is a run of consecutive trials with the source that they draw from.
type Block struct {
	First  int64 // the index of its first trial
	Trials int64
	// Source is the block's own stream or, for a sequential generator, the
	// run's one stream.
	Source rand.Source

	ctx       context.Context
	milestone bool // whether the block ends at one
}

// Err returns an error once the run is cancelled, for Play to return.
// It takes a nanosecond or two.
func (b Block) Err() error {
	if b.ctx == nil {
		return nil
	}
	return b.ctx.Err()
}

// Status says how much of a run a result covers.
type Status struct {
	Trials int64 `json:"trials"`
	// Partial says that the run was cancelled, or is one shard of several.
	Partial bool `json:"partial"`
}
