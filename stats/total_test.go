package stats_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
)

// chip is the net gain of a $1 chip on the 16-row high Plinko table.
var chip, _ = stats.FromWeights(map[stats.Money]float64{
	-80: 12870 + 2*11440 + 2*8008, 100: 2 * 4368, 300: 2 * 1820, 800: 2 * 560, 2500: 2 * 120, 12900: 2 * 16, 99900: 2,
})

func ExampleTotal() {
	ctx := context.Background()
	tenDollars, _ := chip.Scale(10, 1)
	day := chip.Total(1_000_000).Add(tenDollars.Total(50_000))

	loses, _ := day.AtLeast(ctx, stats.Cent)
	reserve, exact, _ := day.Reserve(ctx, 0.001)
	fmt.Printf("The house loses on %.2f%% of days. A reserve of %v (exact: %v) lasts 999 in 1,000.\n", 100*loses, reserve, exact)
	// Output:
	// The house loses on 16.72% of days. A reserve of $65,743.40 (exact: false) lasts 999 in 1,000.
}

func TestPlinkoTotalsMatchTheReference(t *testing.T) {
	for n, want := range map[int]float64{100: 0.31646290, 10_000: 0.34845675, 1_000_000: 0.06246640} {
		ahead, err := chip.Total(int64(n)).AtLeast(t.Context(), stats.Cent)
		listed, listErr := chip.Sum(n)
		if err != nil || listErr != nil {
			t.Fatal(err, listErr)
		}
		near(t, "the total's chance", ahead, want, 1e-8)
		near(t, "the sum's chance", listed.AtLeast(stats.Cent), want, 1e-8)
		near(t, "the sum's variance", listed.Variance()/chip.Variance()/float64(n), 1, 1e-9)
	}
}

// binomialTail adds up the chances of k hits or more, from the ratios of
// neighbouring ones, since gonum's are poor for so many trials.
func binomialTail(n, k int64, p float64) float64 {
	mode, tail, all := int64(float64(n+1)*p), 0.0, 0.0
	add := func(hits int64, weight float64) {
		if all += weight; hits >= k {
			tail += weight
		}
	}
	for hits, weight := mode, 1.0; hits <= n && weight > 1e-305; hits++ {
		add(hits, weight)
		weight *= float64(n-hits) / float64(hits+1) * p / (1 - p)
	}
	for hits, weight := mode, 1.0; hits > 0 && weight > 1e-305; hits-- {
		weight *= float64(hits) / float64(n-hits+1) * (1 - p) / p
		add(hits-1, weight)
	}
	return tail / all
}

func TestABillionRoundsKeepSixDigitsFarIntoTheTail(t *testing.T) {
	const n = 1_000_000_000
	for _, p := range []float64{18.0 / 37, 1.0 / 37, 3e-9} {
		hits := distribution(t, map[int64]float64{0: 1 - p, 1: p}).Total(n)
		for _, z := range []float64{0, 1, 3, 6, 30} {
			k := int64(hits.Mean() + z*hits.StdDev())
			got, err := hits.AtLeast(t.Context(), k)
			if err != nil {
				t.Fatal(err)
			}
			near(t, fmt.Sprint("the chance over the binomial one at ", p, z), got/binomialTail(n, k, p), 1, 1e-8)
		}
		for _, risk := range []float64{0.3, 1e-3, 1e-12} {
			found, err := hits.Quantiles(t.Context(), 1-risk)
			if risk = 1 - (1 - risk); err != nil || binomialTail(n, found[0]+1, p) > risk || binomialTail(n, found[0], p) <= risk {
				t.Errorf("the reserve for a risk of %v at %v is %v, %v", risk, p, found, err)
			}
		}
	}
}

// A jackpot with odd cents breaks the step that the other prizes share, and
// dwarfs them. Given the number of jackpots, the rest is binomial.
func TestARareJackpotLeavesTheStepsOfTheRest(t *testing.T) {
	for _, c := range []struct {
		n       int64
		jackpot stats.Money
		chance  float64
	}{{1000, 1e10 + 1, 3e-9}, {1e6, 123_457, 1e-7}, {1e6, 5_000_001, 1e-12}, {1e9, 1e8 + 1, 1e-9}} {
		const p = 0.499
		total := distribution(t, map[stats.Money]float64{0: (1 - c.chance) * (1 - p), 200: (1 - c.chance) * p, c.jackpot: c.chance}).Total(c.n)
		want, weight := 0.0, math.Exp(float64(c.n)*math.Log1p(-c.chance))
		for jackpots := range int64(25) {
			short := 100*c.n + 1 - jackpots*int64(c.jackpot)
			want += weight * binomialTail(c.n-jackpots, (short+199)/200, p)
			weight *= float64(c.n-jackpots) / float64(jackpots+1) * c.chance / (1 - c.chance)
		}
		got, err := total.AtLeast(t.Context(), stats.Money(100*c.n+1))
		if err != nil {
			t.Fatal(c, err)
		}
		near(t, fmt.Sprint("the chance over the true one for ", c), got/want, 1, 1e-7)

		pooled, _, err := total.Distribution(t.Context())
		if err != nil {
			t.Fatal(c, err)
		}
		near(t, "the pooled mean", pooled.Mean()/total.Mean(), 1, 1e-6)
	}
}

func TestTotalsAgreeWithAddingTermByTerm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var total stats.Total[int]
		want := stats.EquallyLikely(0)
		for range rapid.IntRange(1, 2).Draw(t, "kinds") {
			weights := rapid.MapOfN(rapid.IntRange(-20, 60), rapid.SampledFrom([]float64{1e-3, 0.1, 1, 5}), 1, 5).Draw(t, "weights")
			round, _ := stats.FromWeights(weights)
			round, _ = round.Scale(rapid.Int64Range(1, 3).Draw(t, "stake"), 1)
			n := rapid.IntRange(1, 30).Draw(t, "n")
			sum, _ := round.Sum(n)
			want, _ = want.Add(sum)
			total = total.Add(round.Total(int64(n)))
		}
		v := rapid.IntRange(want.Min()-2, want.Max()+2).Draw(t, "v")
		atMost, err1 := total.AtMost(t.Context(), v)
		atLeast, err2 := total.AtLeast(t.Context(), v)
		p := rapid.SampledFrom([]float64{1.1e-7, 0.0251, 0.4999, 0.9751, 1 - 1.1e-6}).Draw(t, "p")
		quantiles, err3 := total.Quantiles(t.Context(), p)
		if err := errors.Join(err1, err2, err3); err != nil || quantiles[0] != want.Quantile(p) {
			t.Fatalf("the quantile is %v, %v; want %v", quantiles, err, want.Quantile(p))
		}
		near(t, "AtMost", atMost, want.AtMost(v), 1e-7*want.AtMost(v)+1e-140)
		near(t, "AtLeast", atLeast, want.AtLeast(v), 1e-7*want.AtLeast(v)+1e-140)
	})
}

func TestManyValuesAddUpToTheNormalLaw(t *testing.T) {
	faces := make([]int64, 50_000)
	for i := range faces {
		faces[i] = int64(i)
	}
	total := stats.EquallyLikely(faces...).Total(1e8)
	got, err := total.Quantiles(t.Context(), 0.025, 0.975)
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the quantile in standard deviations", (float64(got[1])-total.Mean())/total.StdDev(), distuv.UnitNormal.Quantile(0.975), 1e-7)
	if got[0]+got[1] != 49_999e8 {
		t.Errorf("%v are not symmetrical", got)
	}
}

func TestAFewRoundsOfFarValuesAreListed(t *testing.T) {
	got, err := stats.EquallyLikely[int64](0, 1, 1e12).Total(2).Quantiles(t.Context(), 0.4, 0.5, 0.8)
	if !slices.Equal(got, []int64{2, 1e12, 1e12 + 1}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTotalRefuses(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, total := range map[string]stats.Total[stats.Money]{
		"0 kinds": {}, "add up 0 rounds": chip.Total(0), "to a billion": chip.Total(1_000_000_000 + 1),
		"overflow": stats.EquallyLikely(-stats.MaxMoney, 0).Total(1e9), "canceled": chip.Total(1000),
	} {
		_, err := total.AtLeast(cancelled, 1)
		wantError(t, err, want)
	}
	_, err := chip.Total(5).Quantiles(t.Context(), math.NaN())
	wantError(t, err, "between 0 and 1")
}

func BenchmarkPlinkoTotal(b *testing.B) {
	for _, n := range []int{1e3, 1e6, 1e9} {
		b.Run(fmt.Sprint("Quantiles/", n), func(b *testing.B) {
			for b.Loop() {
				if _, err := chip.Total(int64(n)).Quantiles(b.Context(), 0.025, 0.975); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("Sum/", n), func(b *testing.B) {
			for b.Loop() {
				if _, err := chip.Sum(n); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestNoRoundsAddNothing(t *testing.T) {
	coin := stats.EquallyLikely(0, 1)
	if p, err := coin.Total(3).Add(coin.Total(0)).AtLeast(t.Context(), 3); err != nil || math.Abs(p-0.125) > 1e-12 {
		t.Errorf("three heads have a chance of %v, %v", p, err)
	}
}
