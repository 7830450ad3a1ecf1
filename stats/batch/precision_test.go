package batch_test

import (
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func TestPrecisionStopsAtTheFirstMilestoneThatMeetsIt(t *testing.T) {
	for _, generator := range []rng.Generator{{}, generatorNamed("glibc")} {
		opts := batch.Options{Precision: 0.01, Seed: 5, Generator: generator, Workers: 1}
		want := simulate(t, die, opts)
		// (1.96 × 1.708 / 0.01)² is 112,000, and milestones are at most 1/16 apart.
		if want.Margin() > 0.01 || want.Partial || want.Trials < 110_000 || want.Trials > 122_000 {
			t.Errorf("%+v with a margin of %v", want.Status, want.Margin())
		}
		for _, mark := range want.Trace[:len(want.Trace)-1] {
			if mark.Estimate(0, 1, 6).Margin() <= 0.01 {
				t.Errorf("it could have stopped at %d trials", mark.Count())
			}
		}
		for _, opts.Workers = range []int{2, 7, 64} {
			wantSame(t, "more workers", simulate(t, die, opts), want)
		}
		wantSame(t, "as many trials", simulate(t, die, batch.Options{Trials: want.Trials, Seed: 5, Generator: generator}), want)
	}
}

func TestPrecisionWaitsForARarePrize(t *testing.T) {
	// The ticket is worth 1, yet the first thousands of trials are nearly always blanks.
	const odds, runs = 5000, 200
	lottery := batch.Game[int]{Values: []int{0, odds}, Count: func(src rand.Source, trials int64, counts []int64) {
		for range trials {
			counts[1-min(1, rng.IntN(src, odds))]++
		}
	}}
	covered := 0
	for seed := range uint64(runs) {
		result := simulate(t, lottery, batch.Options{Precision: 0.8, Seed: seed})
		if result.Trials < 3*odds {
			t.Fatalf("seed %d stopped after %d trials", seed, result.Trials)
		}
		if result.Contains(1) {
			covered++
		}
	}
	if covered < 0.92*runs { // two standard errors below 95%
		t.Errorf("%d of %d intervals hold the true mean", covered, runs)
	}
}

func TestTrialsCapAPrecision(t *testing.T) {
	if got := simulate(t, die, batch.Options{Precision: 1e-14, Trials: 1001}); got.Status != (batch.Status{Trials: 1001}) {
		t.Errorf("%+v", got.Status)
	}
}

func TestPrecisionNeedsBounds(t *testing.T) {
	wantRefusal(t, wide, batch.Options{Precision: 1}, "nothing bounds a prize")
}

func TestProgressForecastsTheStop(t *testing.T) {
	var halfway, last int64
	got := simulate(t, die, batch.Options{Precision: 0.01, Progress: func(done, planned int64) {
		if last = planned; done < 60_000 {
			halfway = planned
		}
	}})
	if last != got.Trials || halfway < got.Trials*9/10 || halfway > got.Trials*11/10 {
		t.Errorf("forecast %d halfway and %d at the end, for %d trials", halfway, last, got.Trials)
	}
}
