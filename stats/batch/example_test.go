package batch_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// A $1 bet on seven with two dice, which pays 4 to 1.
var anySeven = batch.Game[stats.Money]{
	Name: "any seven",
	Min:  -stats.Dollar,
	Max:  4 * stats.Dollar,
	Play: func(src rand.Source) stats.Money {
		if first, second := 1+rng.IntN(src, 6), 1+rng.IntN(src, 6); first+second == 7 {
			return 4 * stats.Dollar
		}
		return -stats.Dollar
	},
}

func Example() {
	result, err := batch.Simulate(context.Background(), anySeven, batch.Options{Precision: 0.005, Seed: 42})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4f to %.4f after %d throws; exactly %.4f\n", result.Low, result.High, result.Trials, -1.0/6)
	// Output: -0.1699 to -0.1601 after 557056 throws; exactly -0.1667
}

// Each shard could be played on another machine.
func ExampleReadShard() {
	ctx, opts := context.Background(), batch.Options{Trials: 100_000, Seed: 42}
	var shards []*batch.ShardFile
	for index := range 3 {
		var file bytes.Buffer
		share := opts
		share.Shard = batch.Shard{Index: index, Count: 3, Output: &file}
		if _, err := batch.Simulate(ctx, anySeven, share); err != nil {
			log.Fatal(err)
		}
		shard, err := batch.ReadShard(fmt.Sprint("shard ", index), &file)
		if err != nil {
			log.Fatal(err)
		}
		shards = append(shards, shard)
	}
	whole, err := batch.Simulate(ctx, anySeven, opts)
	if err != nil {
		log.Fatal(err)
	}
	opts.Merge = shards
	merged, err := batch.Simulate(ctx, anySeven, opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(merged.Estimate == whole.Estimate)
	// Output: true
}

// A job can count anything: here, how often 23 people share a birthday.
func ExampleRun() {
	type rooms struct{ WithAPair int64 }
	birthdays := batch.Job[rooms]{
		Name: "birthdays",
		Play: func(block batch.Block, tally *rooms) error {
			for range block.Trials {
				var taken [365]bool
				for range 23 {
					day := rng.IntN(block.Source, len(taken))
					if taken[day] {
						tally.WithAPair++
						break
					}
					taken[day] = true
				}
			}
			return nil
		},
		Merge: func(tally, next *rooms) { tally.WithAPair += next.WithAPair },
	}
	tally, status, err := batch.Run(context.Background(), birthdays, batch.Options{Trials: 100_000, Seed: 42})
	if err != nil {
		log.Fatal(err)
	}
	chance := stats.Confidence(0).Proportion(tally.WithAPair, status.Trials)
	fmt.Printf("%.3f to %.3f\n", chance.Low, chance.High)
	// Output: 0.506 to 0.512
}
