package stats_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/croupier/croupier/stats"
)

func TestGoodnessOfFitByHand(t *testing.T) {
	for name, c := range map[string]struct {
		counts        []int64
		probabilities []float64
		want          stats.Fit
	}{
		// The tail is erfc(√(χ²/2)) for one degree of freedom, and exp(−χ²/2) for two.
		"a coin":       {[]int64{60, 40}, []float64{0.5, 0.5}, stats.Fit{ChiSquare: 4, Freedom: 1, PValue: math.Erfc(math.Sqrt2)}},
		"three bins":   {[]int64{30, 45, 25}, []float64{0.25, 0.5, 0.25}, stats.Fit{ChiSquare: 1.5, Freedom: 2, PValue: math.Exp(-0.75)}},
		"the far tail": {[]int64{600, 200, 200}, []float64{0.25, 0.5, 0.25}, stats.Fit{ChiSquare: 680, Freedom: 2, PValue: math.Exp(-340)}},
		"perfect":      {[]int64{50, 0, 50}, []float64{0.5, 0, 0.5}, stats.Fit{ChiSquare: 0, Freedom: 1, PValue: 1}},
		"thin ends":    {[]int64{4, 6, 44, 44, 2}, []float64{0.03, 0.02, 0.45, 0.49, 0.01}, stats.Fit{ChiSquare: 5 + 1.0/45 + 0.32, Freedom: 2, PValue: math.Exp(-(5 + 1.0/45 + 0.32) / 2)}},
		"too few":      {[]int64{6, 0}, []float64{0.5, 0.5}, stats.Fit{ChiSquare: 0, Freedom: 0, PValue: 1}},
		"none":         {[]int64{0, 0}, []float64{0.5, 0.5}, stats.Fit{ChiSquare: 0, Freedom: 0, PValue: 1}},
	} {
		got, err := stats.GoodnessOfFit(c.counts, c.probabilities)
		if err != nil || got.Freedom != c.want.Freedom {
			t.Errorf("%s: %+v, %v; want %+v", name, got, err, c.want)
		}
		near(t, name+": chi-square", got.ChiSquare, c.want.ChiSquare, 1e-9)
		near(t, name+": p-value", got.PValue, c.want.PValue, 1e-5*c.want.PValue)
	}
}

func TestFitRefuses(t *testing.T) {
	_, err := stats.GoodnessOfFit([]int64{1}, []float64{0.5, 0.5})
	wantError(t, err, "one of each")
	_, err = stats.GoodnessOfFit([]int64{1, 1}, []float64{0, 1})
	wantError(t, err, "bin 0")
	_, err = stats.GoodnessOfFit([]int64{1, -1}, []float64{0.5, 0.5})
	wantError(t, err, "bin 1")
	_, err = stats.GoodnessOfFit(nil, nil)
	wantError(t, err, "add up to 0")
	_, err = tallyOf(1, 7).Fit(stats.EquallyLikely(1, 2))
	wantError(t, err, "7 came up")
	_, err = tallyOf(1).Fit(stats.Distribution[int]{})
	wantError(t, err, "no distribution")
}

func TestFitRejectsOneFairSampleInTwenty(t *testing.T) {
	heads, _ := stats.EquallyLikely(0, 1).Sum(16) // its tails are thin
	random := rand.New(rand.NewPCG(5, 6))
	rejected := func(chanceOfHeads float64) (share float64) {
		const samples = 600 // a standard error of 0.9% at 5%
		for range samples {
			var tally stats.Tally[int]
			for range 200 {
				count := 0
				for range 16 {
					if random.Float64() < chanceOfHeads {
						count++
					}
				}
				tally.Add(count)
			}
			if fit, err := tally.Fit(heads); err != nil || fit.PValue < 0.05 {
				share += 1.0 / samples
			}
		}
		return share
	}
	near(t, "fair samples rejected", rejected(0.5), 0.05, 0.025)
	near(t, "biased samples rejected", rejected(0.55), 1, 0.05)
}

func TestFitOfARoundedTally(t *testing.T) {
	values := make([]int, 10_000)
	for i := range values {
		values[i] = i - 3000
	}
	tally := tallyOf(slices.Repeat(values, 5)...)
	fit, err := tally.Fit(stats.EquallyLikely(values...))
	if err != nil || !tally.Rounded() || fit.Freedom < 1000 || fit.ChiSquare > 1e-9 {
		t.Errorf("a perfect sample gives %+v, %v", fit, err)
	}
}
