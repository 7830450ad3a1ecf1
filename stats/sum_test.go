package stats_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
)

func TestSumAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Small values lie on a lattice, and large ones take the sparse path.
		reach := rapid.SampledFrom([]int64{5, 1000, 1e12}).Draw(t, "reach")
		faces := rapid.SliceOfN(rapid.Int64Range(-reach, reach), 1, 4).Draw(t, "faces")
		n := rapid.IntRange(1, 5).Draw(t, "n")
		totals := []int64{0}
		for range n {
			var next []int64
			for _, total := range totals {
				for _, face := range faces {
					next = append(next, total+face)
				}
			}
			totals = next
		}
		want := stats.EquallyLikely(totals...)
		got, err := stats.EquallyLikely(faces...).Sum(n)
		if err != nil || got.Len() != want.Len() {
			t.Fatalf("%d totals, error %v; want %d", got.Len(), err, want.Len())
		}
		for _, o := range want.Outcomes() {
			near(t, "probability", got.Probability(o.Value), o.Probability, 1e-14)
		}
	})
}

func TestSumIsBinomialFarIntoTheTail(t *testing.T) {
	const n, p = 2000, 1.0 / 37
	hits, err := distribution(t, map[int]float64{0: 1 - p, 1: p}).Sum(n)
	if err != nil {
		t.Fatal(err)
	}
	for _, k := range []int{0, 20, 54, 100, 300} {
		want := distuv.Binomial{N: n, P: p}.Prob(float64(k))
		near(t, "probability over gonum's", hits.Probability(k)/want, 1, 1e-9)
	}
}

func TestSumReachesItsStatedLimits(t *testing.T) {
	if testing.Short() || raceDetector {
		t.Skip("takes billions of multiplications")
	}
	// Even chances spread the widest, so they cost the most.
	for n, chances := range map[int]map[stats.Money]float64{
		1_000_000: {100: 0.5, -100: 0.5},
		100_000:   {100: 18.0 / 37, -100: 18.0 / 37, -50: 1.0 / 37},
	} {
		round := distribution(t, chances)
		total, err := round.Sum(n)
		if err != nil {
			t.Fatalf("%d rounds: %v", n, err)
		}
		near(t, "mean", total.Mean(), float64(n)*round.Mean(), 1e-6)
		near(t, "variance", total.Variance(), float64(n)*round.Variance(), 1e-4)
	}
}

func TestSumDoesNotMagnifyAnErrorInTheTotal(t *testing.T) {
	total, err := distribution(t, map[int]float64{0: 1 - 9e-10}).Sum(math.MaxInt)
	if err != nil {
		t.Fatal(err)
	}
	near(t, "probability", total.Probability(0), 1, 0)
}

func TestSumRefuses(t *testing.T) {
	_, err := stats.EquallyLikely(0, 1).Sum(0)
	wantError(t, err, "at least 1")
	_, err = stats.Distribution[int]{}.Sum(2)
	wantError(t, err, "at least 1")
	_, err = stats.EquallyLikely(0, stats.MaxMoney).Sum(2)
	wantError(t, err, "overflow")
	_, err = stats.EquallyLikely[int64](0, 1, 1e3, 1e6, 1e9).Sum(1e5)
	wantError(t, err, "fewer rounds")
}

// Sums of 20 of these are too much work to add term by term, but sums of 10 are not.
func TestALargeSumKeepsItsFarTails(t *testing.T) {
	if testing.Short() || raceDetector {
		t.Skip("takes billions of multiplications")
	}
	for name, weight := range map[string]func(v float64) float64{
		"a long tail":  func(v float64) float64 { return math.Pow(v+1, -3) },
		"even":         func(float64) float64 { return 1 },
		"a rare prize": func(v float64) float64 { return math.Exp(-v/30) + 1e-9*math.Floor(v/5000) },
	} {
		weights := map[int]float64{}
		for v := range 5001 {
			weights[v] = weight(float64(v))
		}
		round, _ := stats.FromWeights(weights)
		half, err1 := round.Sum(10)
		sum, err2 := round.Sum(20)
		if err := errors.Join(err1, err2); err != nil {
			t.Fatal(name, err)
		}
		var chance, orMore, orLess [200_000]float64 // of half, from −50,000
		for _, o := range half.Outcomes() {
			chance[50_000+o.Value] = o.Probability
		}
		for i, j := 1, len(chance)-2; j >= 0; i, j = i+1, j-1 {
			orLess[i], orMore[j] = orLess[i-1]+chance[i], orMore[j+1]+chance[j]
		}
		for x := 0; x <= 100_000; x += 2000 {
			var atLeast, atMost float64
			for first := range 50_001 {
				atLeast += chance[50_000+first] * orMore[50_000+x-first]
				atMost += chance[50_000+first] * orLess[50_000+x-first]
			}
			near(t, fmt.Sprint(name, ": at least ", x), sum.AtLeast(x), atLeast, 1e-6*atLeast+1e-140)
			near(t, fmt.Sprint(name, ": at most ", x), sum.AtMost(x), atMost, 1e-6*atMost+1e-140)
		}
	}
}
