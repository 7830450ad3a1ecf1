package stats_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/stats"
)

func TestStdDevIntervalCoversTheTruth(t *testing.T) {
	const runs, trials = 1000, 500
	for name, c := range map[string]struct {
		draw         func(*rand.Rand) int
		high         int
		truth, width float64 // width bounds the mean interval
	}{
		"die":     {func(r *rand.Rand) int { return r.IntN(6) }, 5, math.Sqrt(35.0 / 12), 0.16},
		"coin":    {func(r *rand.Rand) int { return r.IntN(2) }, 1, 0.5, 0.02},
		"jackpot": {func(r *rand.Rand) int { return r.IntN(1000) / 999 * 100 }, 100, math.Sqrt(9.99), 12},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		covered, width := 0, 0.0
		for range runs {
			var tally stats.Tally[int]
			for range trials {
				tally.Add(c.draw(random))
			}
			e := tally.EstimateStdDev(0, 0, c.high)
			if width += (e.High - e.Low) / runs; e.Contains(c.truth) {
				covered++
			}
		}
		// 935 is two standard errors below 95%.
		if covered < 935 || width > c.width {
			t.Errorf("%s: %d of %d intervals hold the truth, at a mean width of %v", name, covered, runs, width)
		}
	}
}

func TestStdDevOfNoValuesCouldBeAnything(t *testing.T) {
	if got, want := new(stats.Tally[int]).EstimateStdDev(0, 2, 10), (stats.Estimate{High: 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
