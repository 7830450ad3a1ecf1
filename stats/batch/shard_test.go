package batch_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/batch"
)

func TestShardsInAnyOrderMergeToTheWholeRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := games[rapid.IntRange(0, len(games)-1).Draw(t, "game")]
		opts := batch.Options{Trials: rapid.Int64Range(1, 12_000).Draw(t, "trials"), Seed: rapid.Uint64().Draw(t, "seed")}
		want := simulate(t, game, opts)
		opts.Merge = rapid.Permutation(shardFiles(t, game, opts, rapid.IntRange(1, 12).Draw(t, "shards"))).Draw(t, "order")
		wantSame(t, "merged", simulate(t, game, opts), want)
	})
}

func TestShardsShareTheLongestRunEvenly(t *testing.T) {
	const count = limits.Shards - 1
	job := spans
	job.BlockSize = 1 << 20
	for _, index := range []int{0, count / 2, count - 1} {
		opts := batch.Options{Trials: limits.Trials, Shard: batch.Shard{Index: index, Count: count, Output: new(bytes.Buffer)}}
		got, status, err := batch.Run(context.Background(), job, opts)
		if err != nil {
			t.Fatal(err)
		}
		if excess := status.Trials - limits.Trials/count; got.Broken || !status.Partial || max(excess, -excess) > job.BlockSize {
			t.Errorf("shard %d: %+v, %+v", index, got, status)
		}
	}
}

func TestAnIncompleteSetOfShardsIsRefused(t *testing.T) {
	opts := batch.Options{Trials: 5000}
	s := shardFiles(t, die, opts, 3)
	many := shardFiles(t, die, opts, 20)
	reseeded := shardFiles(t, die, batch.Options{Trials: 5000, Seed: 1}, 3)
	moved, err := batch.ReadShard("moved", bytes.NewReader(resealed(t, shardBytes(t, die, opts, 2, 3), `"shard":2`, `"shard":1`)))
	if err != nil {
		t.Fatal(err)
	}
	for words, files := range map[string][]*batch.ShardFile{
		"shard 1/3 is missing":                                {s[2], s[0]},
		"shards 0/3, 2/3 are missing":                         {s[1]},
		"10/20, and 9 more are missing":                       {many[0]},
		"shard 1/3 is repeated, in die1 and die1":             {s[0], s[1], s[2], s[1]},
		"die2 is a shard of another job (its seed is 1, not ": {s[0], s[1], reseeded[2]},
		"coin0 is a shard of another job (its game is coin":   {shardFiles(t, coin, opts, 3)[0], s[1], s[2]},
		"die7 is one of 20 shards, but die0 is one of 3":      {s[0], many[7]},
		"moved: it does not hold the trials of shard 1":       {s[0], moved, s[2]},
	} {
		opts.Merge = files
		wantRefusal(t, die, opts, words)
		if _, err := batch.Simulate(t.Context(), die, opts); errors.Is(err, batch.ErrOtherJob) != strings.Contains(words, "another job") {
			t.Errorf("%v: ErrOtherJob is wrongly in it, or missing", err)
		}
	}
}

func TestAShardResumesFromItsCheckpoint(t *testing.T) {
	opts := batch.Options{Trials: 600_000}
	want := shardBytes(t, die, opts, 1, 3)
	var early bytes.Buffer
	opts.Checkpoint, opts.Shard = scratch(t), batch.Shard{Index: 1, Count: 3, Output: &early}
	if interrupt(t, die, opts, 1); early.Len() > 0 {
		t.Error("an unfinished shard was written")
	}
	for range 2 { // to finish it, and when it is finished
		if got := shardBytes(t, die, opts, 1, 3); !bytes.Equal(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAShardKeepsItsNote(t *testing.T) {
	var data bytes.Buffer
	simulate(t, die, batch.Options{Trials: 1, Shard: batch.Shard{Count: 1, Output: &data, Note: []byte("{\n\"café\": [1, 2]}")}})
	file, err := batch.ReadShard("noted", &data)
	if err != nil || string(file.Note()) != `{"café":[1,2]}` {
		t.Errorf("%v, error %v", file, err)
	}
}

func TestAShardThatCannotBeWrittenIsAnError(t *testing.T) {
	file, err := os.Create(scratch(t))
	if err != nil || file.Close() != nil {
		t.Fatal(err)
	}
	wantRefusal(t, die, batch.Options{Trials: 1, Shard: batch.Shard{Count: 1, Output: file}}, "cannot write the shard")
}
