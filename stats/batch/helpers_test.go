package batch_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// die is played a trial at a time.
var die = batch.Game[int]{
	Name: "die", Settings: map[string]int{"faces": 6}, Min: 1, Max: 6,
	Play: func(src rand.Source) int { return 1 + rng.IntN(src, 6) },
}

// coin is played in bulk.
var coin = batch.Game[int]{
	Name: "coin", Values: []int{-1, 1}, BlockSize: 2048,
	Count: func(src rand.Source, trials int64, counts []int64) {
		for range trials {
			counts[rng.IntN(src, 2)]++
		}
	},
}

// wide has so many values that its histogram rounds them.
var wide = batch.Game[int]{Name: "wide", Play: func(src rand.Source) int { return rng.IntN(src, 1e6) - 1e5 }}

var games = []batch.Game[int]{die, coin, wide}

// A span is a tally that only consecutive trials, in order, keep whole.
type span struct {
	First, End int64
	Broken     bool
}

func (s *span) join(next *span) {
	if s.First == s.End {
		*s = *next
	} else if next.First != next.End {
		s.End, s.Broken = next.End, s.Broken || next.Broken || next.First != s.End
	}
}

var spans = batch.Job[span]{
	Name: "spans", Merge: (*span).join,
	Play: func(block batch.Block, s *span) error {
		s.join(&span{block.First, block.First + block.Trials, block.Trials < 1})
		return nil
	},
}

func simulate(t rapid.TB, game batch.Game[int], opts batch.Options) *batch.Result[int] {
	t.Helper()
	result, err := batch.Simulate(context.Background(), game, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// interrupt cancels a run once it has passed so many trials. It may finish first.
func interrupt(t rapid.TB, game batch.Game[int], opts batch.Options, after int64) *batch.Result[int] {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	opts.Progress = func(done, _ int64) {
		if done >= after {
			cancel()
		}
	}
	result, err := batch.Simulate(ctx, game, opts)
	if err != nil && !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	return result
}

func asJSON(t rapid.TB, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantSame(t rapid.TB, what string, got, want *batch.Result[int]) {
	t.Helper()
	if asJSON(t, got) != asJSON(t, want) {
		t.Errorf("%s: %+v %+v differs from %+v %+v", what, got.Status, got.Estimate, want.Status, want.Estimate)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("error %v, want one with %q", err, words)
	}
}

func wantRefusal(t *testing.T, game batch.Game[int], opts batch.Options, words string) {
	t.Helper()
	result, err := batch.Simulate(t.Context(), game, opts)
	if wantError(t, err, words); result != nil {
		t.Errorf("a result came with the error %v", err)
	}
}

func shardBytes(t rapid.TB, game batch.Game[int], opts batch.Options, index, count int) []byte {
	t.Helper()
	var file bytes.Buffer
	opts.Shard = batch.Shard{Index: index, Count: count, Output: &file}
	simulate(t, game, opts)
	return file.Bytes()
}

// shardFiles plays every shard, and names each after its game and index.
func shardFiles(t rapid.TB, game batch.Game[int], opts batch.Options, count int) (files []*batch.ShardFile) {
	t.Helper()
	for index := range count {
		file, err := batch.ReadShard(game.Name+strconv.Itoa(index), bytes.NewReader(shardBytes(t, game, opts, index, count)))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}
