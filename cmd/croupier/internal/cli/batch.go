package cli

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// BatchFlags are for every command that plays a batch.
type BatchFlags struct {
	RandomFlags
	Trials     Count      `placeholder:"N" group:"Simulation" help:"How many to play, such as 1e9; with --precision, the most."`
	Workers    Count      `placeholder:"N" group:"Simulation" help:"How many cores to use (default all). It never changes the result."`
	Confidence Confidence `placeholder:"LEVEL" group:"Simulation" help:"The level of every interval, such as 99% (default 95%)."`
	Precision  Positive   `placeholder:"E" group:"Simulation" help:"Stop once the interval reaches no farther than E from the estimate."`
	Checkpoint string     `placeholder:"FILE" group:"Simulation" help:"Save to this file every second, and resume from it."`
	Shard      string     `placeholder:"I/N" group:"Simulation" help:"Play share I, from 0, of N, and print a shard file for merge. \"auto\" takes the place in a Slurm array or a Kubernetes indexed job."`
}

// Options returns the options that the flags give, but for the shard and the progress bar.
func (f *BatchFlags) Options() batch.Options {
	return batch.Options{
		Trials: int64(f.Trials), Seed: uint64(f.Seed), Generator: f.RNG, Workers: f.Workers.Int(),
		Confidence: stats.Confidence(f.Confidence), Precision: float64(f.Precision), Checkpoint: f.Checkpoint,
	}
}

// A Batch is an analysis that can be split into shards. Each holds the name of the
// analysis and its request, which is all that a merge needs.
type Batch[Request any] struct {
	// Name is stored in shards, so it must never change.
	Name    string
	Analyze func(context.Context, Request) (*report.Report, error)
	// Prepare fills in what a request's JSON leaves out, and returns its options.
	Prepare func(*Env, *Request) *batch.Options
}

// mergers holds, by name, how each batch is run from a stored request.
var mergers = map[string]func(*Env, json.RawMessage) (*report.Report, error){}

// Register makes a batch known to the merge command, and returns it.
func Register[Request any](b Batch[Request]) Batch[Request] {
	mergers[b.Name] = func(e *Env, stored json.RawMessage) (*report.Report, error) {
		var request Request
		opts := b.Prepare(e, &request)
		if err := json.Unmarshal(stored, &request); err != nil {
			return nil, fmt.Errorf("this release cannot read the shards' request (%w): "+
				"merge them with the release that made them", err)
		}
		opts.Merge = e.shards
		return b.Analyze(e.Ctx, request)
	}
	return b
}

// RegisterSim is [Register] for the simulation of a game of type G.
func RegisterSim[G gamereport.Game](name string) Batch[gamereport.SimRequest] {
	return Register(Batch[gamereport.SimRequest]{
		Name: name, Analyze: gamereport.Sim,
		Prepare: func(e *Env, r *gamereport.SimRequest) *batch.Options {
			r.Game, r.Detail = orNew[G](r.Game), e.Detail
			return &r.Options
		},
	})
}

// orNew returns a game or, if there is none, one of type G for JSON to be read into.
func orNew[G gamereport.Game](game gamereport.Game) gamereport.Game {
	if game == nil {
		return any(new(G)).(gamereport.Game)
	}
	return game
}

// Run makes the analysis with the options that the flags give.
func (b Batch[Request]) Run(e *Env, flags *BatchFlags, request Request) (*report.Report, error) {
	opts := b.Prepare(e, &request)
	*opts = flags.Options()
	opts.Merge = e.shards
	if e.shards == nil {
		opts.Progress = e.Progress()
	}
	if flags.Shard != "" {
		stored, err := json.Marshal(request)
		if err != nil {
			return nil, Failure{err}
		}
		if opts.Shard, err = e.shard(flags.Shard, shardNote{Analysis: b.Name, Request: stored}); err != nil {
			return nil, err
		}
	}
	return b.Analyze(e.Ctx, request)
}
