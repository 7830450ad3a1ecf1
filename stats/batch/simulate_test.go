package batch_test

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func TestAnImpossibleValueIsAnError(t *testing.T) {
	fromZero := func(src rand.Source) int { return rng.IntN(src, 6) }
	var evens []int // too many for the histogram to keep apart
	for v := range 10_000 {
		evens = append(evens, 2*v)
	}
	for want, game := range map[string]batch.Game[int]{
		"came to 0, which the game's Exact": {Play: fromZero, Exact: stats.EquallyLikely(1, 2, 3, 4, 5, 6)},
		"came to 3, which the game's Exact": {Play: fromZero, Exact: stats.EquallyLikely(0, 1, 2, 4, 5)},
		"came to 5, outside the game's Min": {Play: fromZero, Max: 4},
		"came to 9, which the game's Exact": {
			Values: []int{1, 9}, Exact: stats.EquallyLikely(1, 2),
			Count: func(_ rand.Source, n int64, counts []int64) { counts[1] = n },
		},
		"came to 19997, which": {Exact: stats.EquallyLikely(evens...), Play: func(src rand.Source) int {
			if rng.IntN(src, 30_000) == 0 {
				return 19_997
			}
			return evens[rng.IntN(src, len(evens))]
		}},
	} {
		if result, err := batch.Simulate(t.Context(), game, batch.Options{}); result != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPrecisionIsHeldAtTheConfidence(t *testing.T) {
	game := batch.Game[int]{Play: func(src rand.Source) int { return rng.IntN(src, 2) }, Max: 1}
	opts := batch.Options{Precision: 0.01, Confidence: 0.99, Checkpoint: filepath.Join(t.TempDir(), "run")}
	result, err := batch.Simulate(t.Context(), game, opts)
	// (2.576 × 0.5 / 0.01)² is 16,587, and milestones there are 1,024 apart.
	if err != nil || result.Trials != 17_408 || result.Margin() > 0.01 || result.At95() != result.Tally.Estimate(0, 0, 1) {
		t.Fatalf("got %v, %v", result, err)
	}
	opts.Confidence = 0
	if _, err := batch.Simulate(t.Context(), game, opts); err == nil || !strings.Contains(err.Error(), "its confidence is 99%, not 95%") {
		t.Errorf("resuming at another level gave %v", err)
	}
	if _, err := batch.Simulate(t.Context(), game, batch.Options{Confidence: 99}); err == nil {
		t.Error("a confidence of 99 was taken")
	}
}
