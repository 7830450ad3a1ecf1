package main

import (
	"errors"

	"github.com/croupier/croupier/stats/batch"
)

// batchFlags are for every command that plays a batch.
type batchFlags struct {
	randomFlags
	Trials     count    `placeholder:"N" group:"Simulation" help:"How many to play, such as 1e9; with --precision, the most."`
	Workers    count    `placeholder:"N" group:"Simulation" help:"How many cores to use (default all). It never changes the result."`
	Precision  positive `placeholder:"E" group:"Simulation" help:"Stop once the 95% interval reaches no farther than E from the estimate."`
	Checkpoint string   `placeholder:"FILE" group:"Simulation" help:"Save to this file every second, and resume from it."`
	Shard      string   `placeholder:"I/N" group:"Simulation" help:"Play share I, from 0, of N, and print a shard file for merge. \"auto\" takes the place in a Slurm array or a Kubernetes indexed job."`
}

// options returns the options of a command's one main batch, with its progress
// bar, checkpoint and shard. Read the command's input files first.
func (f *batchFlags) options(e *env) (batch.Options, error) {
	opts := f.sideOptions()
	opts.Checkpoint, opts.Merge = f.Checkpoint, e.shards
	if e.shards == nil {
		opts.Progress = e.startMeter()
	}
	if f.Shard == "" {
		return opts, nil
	}
	var err error
	opts.Shard, err = e.shard(f.Shard)
	return opts, err
}

// sideOptions returns the options of any other batch, such as one for a chart.
func (f *batchFlags) sideOptions() batch.Options {
	return batch.Options{
		Trials:    int64(f.Trials),
		Seed:      uint64(f.Seed),
		Generator: f.RNG,
		Workers:   f.Workers.asInt(),
		Precision: float64(f.Precision),
	}
}

// refuseStorage is for a command line that does not come to just one batch,
// which is all that a checkpoint or a shard can hold. The fix completes a sentence.
func (f *batchFlags) refuseStorage(fix string) error {
	if f.Checkpoint != "" || f.Shard != "" {
		return errors.New("--checkpoint and --shard are for one simulated batch: " + fix)
	}
	return nil
}
