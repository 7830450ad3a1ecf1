package batch

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

const maxWorkers = 4096

// Options say how much to play, and how. The zero value plays the game's
// usual number of trials with seed 0 on every core. Its JSON holds only what
// decides the result.
type Options struct {
	// Trials is the number to play. With Precision it is the most to play,
	// and zero means 10^15.
	Trials    int64         `json:"trials,omitzero"`
	Seed      uint64        `json:"seed"`
	Generator rng.Generator `json:"rng"`
	// Workers is the number of goroutines; zero means one for each core.
	// It never changes the result.
	Workers int `json:"-"`

	// Confidence is the level of the result's intervals; zero means 95%.
	Confidence stats.Confidence `json:"confidence,omitzero"`
	// Precision, if positive, ends the run once neither end of the
	// interval lies farther than this from the estimate. If Trials is zero, a
	// precision that proves to need more than 10^15 is an error.
	Precision float64 `json:"precision,omitzero"`
	// Checkpoint names a file that is saved about once a second, and when the
	// run ends or is cancelled. If the file exists, the run resumes from it.
	Checkpoint string `json:"-"`
	// Part lets the runs of a series, played in turn, share one Checkpoint, and one
	// file for a Shard. Each gives its number, from 0, and has that line of the file.
	Part *int `json:"-"`
	// Shard plays one share of the run.
	Shard Shard `json:"-"`
	// Merge plays nothing, and puts the result together from these shards, in
	// any order. The game and the other options must be those that made them.
	Merge []*ShardFile `json:"-"`

	// Progress, if set, is called every few milliseconds with the trials done
	// and the trials planned, on the goroutine that started the run. With
	// Precision the second figure is a forecast.
	Progress func(done, planned int64) `json:"-"`
}

// A Shard is one of Count shares of a run. The zero value is the whole run.
type Shard struct {
	Index, Count int // Index counts from 0
	// Output is given the shard file once the share is complete.
	Output io.Writer
	// Note is any JSON of yours, to be kept in the file.
	Note json.RawMessage
}

// IsShard reports whether the run's only product is a shard file.
func (o Options) IsShard() bool { return o.Shard.Count != 0 }

// Unstored returns the options for a batch beside the main one, such as one for a
// chart. It has no checkpoint, shard, merge or progress.
func (o Options) Unstored() Options {
	o.Checkpoint, o.Shard, o.Merge, o.Progress = "", Shard{}, nil, nil
	return o
}

// RefuseStorage returns an error if there is a checkpoint or a shard, for work that
// does not come to just one batch. The fix completes its sentence.
func (o Options) RefuseStorage(fix string) error {
	if o.Checkpoint != "" || o.IsShard() {
		return setting.Errorf("checkpoint", "{checkpoint} and {shard} are for one simulated batch: %s", fix)
	}
	return nil
}

// withDefaults checks the options and fills in those left at zero.
func (o Options) withDefaults(usualTrials int64) (Options, error) {
	sharded := o.Shard.Count != 0 || o.Shard.Index != 0 || o.Shard.Output != nil
	switch {
	case o.Trials < 0 || o.Trials > limits.Trials:
		return o, fmt.Errorf("cannot play %d trials: use 1 to 1e15", o.Trials)
	case o.Workers < 0 || o.Workers > maxWorkers:
		return o, fmt.Errorf("cannot use %d workers: use 1 to %d", o.Workers, maxWorkers)
	case !(o.Precision >= 0) || math.IsInf(o.Precision, 0):
		return o, fmt.Errorf("a precision of %v is impossible: use a positive number, such as 0.001", o.Precision)
	case o.Confidence.Check() != nil:
		return o, o.Confidence.Check()
	case o.Part != nil && (*o.Part < 0 || *o.Part >= limits.Shards):
		return o, fmt.Errorf("a series has no part %d: they count from 0 to under %d", *o.Part, limits.Shards)
	case o.Merge != nil && (sharded || o.Checkpoint != ""):
		return o, errors.New("a merge plays nothing: leave out the shard and the checkpoint")
	}
	if sharded {
		if err := o.checkShard(); err != nil {
			return o, err
		}
	}
	if o.Trials == 0 {
		o.Trials = usualTrials
		if o.Precision > 0 {
			o.Trials = limits.Trials
		}
	}
	if o.Generator.Sequential() {
		o.Workers = 1
	} else if o.Workers == 0 {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	return o, nil
}

func (o Options) checkShard() error {
	switch shard := o.Shard; {
	case shard.Count < 1 || shard.Count > limits.Shards:
		return fmt.Errorf("cannot split a run into %d shards: use 1 to %d", shard.Count, limits.Shards)
	case shard.Index < 0 || shard.Index >= shard.Count:
		return fmt.Errorf("there is no shard %d of %d: they count from 0 to %d", shard.Index, shard.Count, shard.Count-1)
	case o.Generator.Sequential():
		return fmt.Errorf("the %s stream cannot be split into shards, since each number follows from the one before: "+
			"use the default generator, or a checkpoint", o.Generator)
	case o.Precision > 0:
		return errors.New("a shard cannot know when the whole run is precise enough: " +
			"give a number of trials instead of a precision")
	case shard.Output == nil:
		return errors.New("the shard has nowhere to go: set its Output")
	case shard.Note != nil && !json.Valid(shard.Note):
		return errors.New("the shard's note is not JSON")
	}
	return nil
}
