package stats_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/stats"
)

func near(t rapid.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("error %v, want one with %q", err, words)
	}
}

func distribution[V stats.Value](t rapid.TB, chances map[V]float64) stats.Distribution[V] {
	t.Helper()
	var outcomes []stats.Outcome[V]
	for v, p := range chances {
		outcomes = append(outcomes, stats.Outcome[V]{Value: v, Probability: p})
	}
	d, err := stats.NewDistribution(outcomes)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestDieByHand(t *testing.T) {
	die := stats.EquallyLikely(6, 5, 4, 3, 2, 1)
	near(t, "mean", die.Mean(), 3.5, 1e-15)
	near(t, "variance", die.Variance(), 35.0/12, 1e-15)
	near(t, "P(4)", die.Probability(4), 1.0/6, 0)
	near(t, "P(7)", die.Probability(7), 0, 0)
	near(t, "P(≤2)", die.AtMost(2), 1.0/3, 1e-15)
	near(t, "P(≤0)", die.AtMost(0), 0, 0)
	near(t, "P(≥5)", die.AtLeast(5), 1.0/3, 1e-15)
	near(t, "P(≥7)", die.AtLeast(7), 0, 0)
	for p, want := range map[float64]int{-1: 1, 0: 1, 1.0 / 6: 1, 0.17: 2, 0.5: 3, 5.0 / 6: 5, 0.84: 6, 1: 6, 2: 6} {
		if got := die.Quantile(p); got != want {
			t.Errorf("Quantile(%v) = %d, want %d", p, got, want)
		}
	}
}

func TestDistributionAgreesWithGonum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.IntRange(-1000, 1000), 1, 60).Draw(t, "values")
		d := stats.EquallyLikely(values...)
		var floats []float64
		for _, v := range slices.Sorted(slices.Values(values)) {
			floats = append(floats, float64(v))
		}
		near(t, "mean", d.Mean(), stat.Mean(floats, nil), 1e-9)
		near(t, "standard deviation", d.StdDev(), stat.PopStdDev(floats, nil), 1e-9)
		x := rapid.IntRange(-1001, 1001).Draw(t, "x")
		near(t, "AtMost", d.AtMost(x), stat.CDF(float64(x), stat.Empirical, floats, nil), 1e-12)
		near(t, "both tails", d.AtMost(x)+d.AtLeast(x+1), 1, 1e-12)
		p := float64(rapid.IntRange(0, 64).Draw(t, "64ths")) / 64
		near(t, "quantile", float64(d.Quantile(p)), stat.Quantile(p, stat.Empirical, floats, nil), 0)
	})
}

func TestNewDistributionTidiesACopy(t *testing.T) {
	given := []stats.Outcome[int]{{3, 0.25}, {9, 0}, {1, 0.5}, {3, 0.25}}
	d, err := stats.NewDistribution(given)
	if err != nil {
		t.Fatal(err)
	}
	d.Outcomes()[0].Value = 7
	if want := []stats.Outcome[int]{{1, 0.5}, {3, 0.5}}; !slices.Equal(d.Outcomes(), want) || given[0].Value != 3 {
		t.Errorf("outcomes %v from %v, want %v and the argument unchanged", d.Outcomes(), given, want)
	}
}

func TestNewDistributionRefuses(t *testing.T) {
	for words, outcomes := range map[string][]stats.Outcome[int]{
		"at least one":  nil,
		"add up to 0.9": {{1, 0.9}},
		"is -0.5":       {{1, 1.5}, {2, -0.5}},
		"is NaN":        {{1, math.NaN()}},
		"+Inf":          {{1, math.Inf(1)}},
	} {
		_, err := stats.NewDistribution(outcomes)
		wantError(t, err, words)
	}
}

func TestZeroValuesGiveZeros(t *testing.T) {
	var odds stats.Odds
	var tally stats.Tally[stats.Money]
	net := odds.Net()
	low, high := tally.QuantileInterval(0, 0.5)
	for i, figure := range []float64{
		net.Mean(), net.StdDev(), net.AtMost(1), net.AtLeast(0), odds.HitRate(), odds.WinRate(),
		net.Min().Dollars(), net.Quantile(math.NaN()).Dollars(), tally.Mean(), tally.StdDev(), tally.Estimate(0, 0, 0).Margin(),
		tally.Quantile(0.5).Dollars(), low.Dollars(), high.Dollars(), float64(len(tally.Bins())),
	} {
		if figure != 0 {
			t.Errorf("figure %d is %v", i, figure)
		}
	}
}

func TestOddsAreTheSameAsPrizesOrNetGains(t *testing.T) {
	// A $2 ticket pays $0, $1, $2 or $10, and so returns $1.40.
	for _, odds := range []stats.Odds{
		must(stats.NewOdds(distribution(t, map[stats.Money]float64{0: 0.6, 100: 0.2, 200: 0.1, 1000: 0.1}), 200)),
		must(stats.NewNetOdds(distribution(t, map[stats.Money]float64{-200: 0.6, -100: 0.2, 0: 0.1, 800: 0.1}), 200)),
	} {
		near(t, "house edge", odds.HouseEdge(), 0.3, 1e-15)
		near(t, "return", odds.ReturnToPlayer(), 0.7, 1e-15)
		near(t, "hit rate", odds.HitRate(), 0.4, 1e-15)
		near(t, "win rate", odds.WinRate(), 0.1, 1e-15)
		near(t, "mean prize", odds.Prizes().Mean(), 1.4, 1e-15)
		near(t, "mean net gain", odds.Net().Mean(), -0.6, 1e-15)
	}
}
