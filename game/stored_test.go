package game_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// The files in testdata/stored are of this game and these options, so neither may change.
var (
	storedOptions = batch.Options{Trials: 200_000, Seed: 3}
	storedRules   = game.Rules{
		Name: "sixes", Stake: stats.Dollar, Cap: 8 * stats.Dollar,
		Features: map[string]game.Feature{"again": {Play: rollForSix, Multiplier: 2}},
		Play: func(src rand.Source, r *game.Round) {
			if rng.Chance(src, 1, 4) {
				r.Wager(stats.Dollar)
				r.Count("raises")
			}
			rollForSix(src, r)
		},
	}
)

func rollForSix(src rand.Source, r *game.Round) {
	if rng.IntN(src, 6) == 5 {
		r.Pay("six", 3*stats.Dollar)
		r.Award("again", 1)
	}
}

func TestGoldenStoredFilesOfRules(t *testing.T) {
	exact := must(storedRules.Solve(t.Context()))
	merge, resume := storedOptions, storedOptions
	for _, name := range []string{"0.shard", "1.shard"} {
		stored := must(os.ReadFile("testdata/stored/" + name))
		merge.Merge = append(merge.Merge, must(batch.ReadShard(name, bytes.NewReader(stored))))
	}
	resume.Checkpoint = filepath.Join(t.TempDir(), "run")
	if err := os.WriteFile(resume.Checkpoint, must(os.ReadFile("testdata/stored/run.checkpoint")), 0o666); err != nil {
		t.Fatal(err)
	}
	whole := must(json.Marshal(must(exact.Simulate(t.Context(), storedOptions))))
	for name, opts := range map[string]batch.Options{"shards": merge, "checkpoint": resume} {
		if got := must(json.Marshal(must(exact.Simulate(t.Context(), opts)))); !bytes.Equal(got, whole) {
			t.Errorf("the %s gave %s, want %s", name, got, whole)
		}
	}
}
