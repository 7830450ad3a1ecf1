package rng_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

func TestAShoeDealsEachOrderAsOftenAsItShould(t *testing.T) {
	for _, counts := range [][]int{{3, 0, 2}, {1, 2, 0, 1, 1, 3, 0}} {
		full, err := rng.NewShoe(counts...)
		if err != nil {
			t.Fatal(err)
		}
		deal := func(src rand.Source) int {
			shoe := full
			return 100*shoe.Draw(src) + 10*shoe.Draw(src) + shoe.Draw(src)
		}
		exact, err := stats.Enumerate(t.Context(), deal)
		if err != nil {
			t.Fatal(err)
		}
		for _, o := range exact.Outcomes() {
			left, want := slices.Clone(counts), 1.0
			for i, kind := range []int{o.Value / 100, o.Value / 10 % 10, o.Value % 10} {
				want *= float64(left[kind]) / float64(full.Len()-i)
				left[kind]--
			}
			if math.Abs(o.Probability-want) > 1e-15 {
				t.Errorf("from %v, %03d has a chance of %v, want %v", counts, o.Value, o.Probability, want)
			}
		}
		// A batch's buffer has a quick way of its own.
		buffer := new(xoshiro.Buffer)
		buffer.Seed(rng.New(2))
		for _, src := range []rand.Source{rng.New(1), buffer} {
			var tally stats.Tally[int]
			for range 200_000 {
				tally.Add(deal(src))
			}
			if fit, err := tally.Fit(exact); err != nil || fit.PValue < 0.001 {
				t.Errorf("from %v, %T gave %+v, %v", counts, src, fit, err)
			}
		}
	}
}

func TestAShoeAtItsLimits(t *testing.T) {
	for _, counts := range [][]int{{32_766, 1}, append(make([]int, 63), 32_767)} {
		shoe, err := rng.NewShoe(counts...)
		for src := rng.New(3); shoe.Len() > 0; {
			counts[shoe.Draw(src)]--
		}
		if err != nil || slices.Max(counts) != 0 {
			t.Errorf("%v are left, with %v", counts, err)
		}
	}
	for _, counts := range [][]int{{32_767, 1}, make([]int, 65), {2, -1}, {0}} {
		if _, err := rng.NewShoe(counts...); err == nil {
			t.Errorf("it took %v", counts)
		}
	}
}
