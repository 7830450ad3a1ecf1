package stats_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/croupier/croupier/stats"
)

// Newcombe's closed form of Wilson's interval with continuity correction.
func wilson(hits, n float64) (low, high float64) {
	z, p := distuv.UnitNormal.Quantile(0.975), hits/n
	low, high = 0, 1
	if hits > 0 {
		low = (2*hits + z*z - 1 - z*math.Sqrt(z*z-2-1/n+4*p*(n-hits+1))) / (2 * (n + z*z))
	}
	if hits < n {
		high = (2*hits + z*z + 1 + z*math.Sqrt(z*z+2-1/n+4*p*(n-hits-1))) / (2 * (n + z*z))
	}
	return low, high
}

func TestProportionIsWilsons(t *testing.T) {
	for _, c := range [][2]int64{{81, 263}, {15, 148}, {0, 20}, {1, 29}, {29, 29}, {0, 1}, {1, 2}, {0, 1e15}, {3, 1e12}} {
		got := stats.Confidence(0).Proportion(c[0], c[1])
		low, high := wilson(float64(c[0]), float64(c[1]))
		near(t, "low", got.Low, low, 1e-9*low)
		near(t, "high", got.High, high, 1e-9*high)
	}
	for _, got := range []stats.Estimate{stats.Confidence(0).Proportion(0, 0), stats.Confidence(0).Proportion(5, -1)} {
		if got != (stats.Estimate{High: 1}) {
			t.Errorf("without trials: %+v", got)
		}
	}
}

// Coverage here is summed over every count of hits, so it has no sampling error.
func TestProportionCoversRareAndCommonChances(t *testing.T) {
	for _, n := range []float64{10, 1000, 1e6} {
		for expected := 0.01; expected <= min(n/2, 300); expected *= 1.3 {
			hits, coverage := distuv.Binomial{N: n, P: expected / n}, 0.0
			for k := 0.0; k <= min(n, 2*expected+20); k++ {
				if stats.Confidence(0).Proportion(int64(k), int64(n)).Contains(hits.P) {
					coverage += hits.Prob(k)
				}
			}
			if coverage < 0.945 || expected > 100 && coverage > 0.965 {
				t.Errorf("%.3g hits expected in %v: coverage %.4f", expected, n, coverage)
			}
		}
	}
}

// sample returns the moments of n draws, made as a chain of binomials.
func sample(d stats.Distribution[int], n int64, src rand.Source) (m stats.Moments[int]) {
	for _, o := range d.Outcomes() {
		count := n - m.Count()
		if o.Value != d.Max() && count > 0 {
			count = int64(distuv.Binomial{N: float64(count), P: o.Probability / d.AtLeast(o.Value), Src: src}.Rand())
		}
		m.AddN(o.Value, count)
	}
	return m
}

func TestIntervalsCoverTheMean(t *testing.T) {
	die := stats.EquallyLikely(1, 2, 3, 4, 5, 6)
	slot := distribution(t, map[int]float64{0: 0.7, 2: 0.29, 20: 0.00999, 10_000: 0.00001})
	// 10,000 samples measure 95% with a standard error of 0.22%.
	const samples, least = 10_000, 0.943
	for _, c := range []struct {
		name string
		d    stats.Distribution[int]
		n    int64
		most float64 // few or rare values force an interval to be cautious
	}{
		{"a die, 10 throws", die, 10, 1},
		{"a die, 10,000 throws", die, 1e4, 0.96},
		{"a jackpot seldom seen", slot, 1e4, 1},
		{"a jackpot seen a few times", slot, 3e5, 1},
		{"a jackpot seen often", slot, 1e8, 0.96},
	} {
		src, covered := rand.NewPCG(7, 7), 0.0
		for range samples {
			if sample(c.d, c.n, src).Estimate(0, c.d.Min(), c.d.Max()).Contains(c.d.Mean()) {
				covered++
			}
		}
		t.Logf("%s: %.4f", c.name, covered/samples)
		if coverage := covered / samples; coverage < least || coverage > c.most {
			t.Errorf("%s: coverage %.4f, want %v to %v", c.name, coverage, least, c.most)
		}
	}
}

func TestQuantileIntervalsCover(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const samples = 1000 // a standard error of 0.7%
	covered := 0.0
	for range samples {
		var tally stats.Tally[int]
		for range 400 {
			tally.Add(1 + random.IntN(1e6))
		}
		if low, high := tally.QuantileInterval(0, 0.25); low <= 250_000 && 250_000 <= high {
			covered++
		}
	}
	near(t, "coverage", covered/samples, 0.96, 0.02)
}
