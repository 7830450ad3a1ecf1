package roulette_test

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
)

func streaksOf(t *testing.T, table roulette.Table, spins int, bets ...string) *roulette.Streaks {
	t.Helper()
	s, err := placed(t, table, bets...).Streaks(t.Context(), spins)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStreaksMatchOutsideValues(t *testing.T) {
	european, american := streaksOf(t, roulette.Table{}, 200, "red"), streaksOf(t, roulette.Table{Wheel: roulette.American}, 200, "red")
	for _, c := range []struct{ got, want, within float64 }{
		{european.LongestHits.AtLeast(10), 0.0708407857, 1e-10},
		{american.MeanSpinsToSeeAll, 160.6602765, 1e-7},
		{american.DistinctPockets.AtMost(37), 0.1698457, 1e-7},
		{european.DistinctPockets.Mean(), 37 * (1 - math.Pow(36.0/37, 200)), 1e-12},
	} {
		if math.Abs(c.got-c.want) > c.within {
			t.Errorf("got %.12f, want %v", c.got, c.want)
		}
	}
}

// runChances steps through every spin, by the length of the present run.
func runChances(p float64, k, spins int) (none, some float64) {
	present := make([]float64, k)
	present[0], none = 1, 1
	for range spins {
		some += p * present[k-1]
		for i := k - 1; i > 0; i-- {
			present[i] = p * present[i-1]
		}
		present[0], none = none*(1-p), 0
		for _, chance := range present {
			none += chance
		}
	}
	return none, some
}

func TestLongestRunsMatchAChain(t *testing.T) {
	for _, bet := range []string{"red", "dozen1", "17"} {
		for _, spins := range []int{1, 2, 3, 10, 37, 200, 5000} {
			s := streaksOf(t, roulette.Table{}, spins, bet)
			for p, longest := range map[float64]stats.Distribution[int]{s.HitChance: s.LongestHits, 1 - s.HitChance: s.LongestMisses} {
				if longest.Max() > spins {
					t.Errorf("%s: a run of %d in %d spins", bet, longest.Max(), spins)
				}
				for k := 1; k <= longest.Max()+1; k += 1 + k/4 {
					none, some := runChances(p, k, spins)
					if math.Abs(longest.AtMost(k-1)-none) > 1e-10*none+1e-28 || math.Abs(longest.AtLeast(k)-some) > 1e-10*some+1e-28 {
						t.Errorf("%s, %d spins, a run of %d at %v: got %v and %v, want %v and %v",
							bet, spins, k, p, longest.AtMost(k-1), longest.AtLeast(k), none, some)
					}
				}
			}
		}
	}
}

func TestStreaksAtTheirLimits(t *testing.T) {
	// For many trials the mean is log(nq) / log(1/p) + γ / ln(1/p) − 1/2 (Gordon, Schilling and Waterman).
	s := streaksOf(t, roulette.Table{}, 1_000_000_000, "17")
	want := (math.Log(1e9/37)+0.5772156649015329)/math.Log(37.0/36) - 0.5
	if got := s.LongestMisses.Mean(); math.Abs(got-want) > 1e-4 || s.DistinctPockets.Min() != 37 {
		t.Errorf("the longest gap is %v, want %v; pockets seen: %v", got, want, s.DistinctPockets)
	}
	if s = streaksOf(t, roulette.Table{}, 50, "red", "black", "0"); s.LongestHits.Min() != 50 || s.LongestMisses.Max() != 0 || s.LongestMisses.Len() != 1 {
		t.Errorf("with every pocket covered: %+v", s)
	}
	layout := placed(t, roulette.Table{}, "red")
	for _, spins := range []int{0, -1, 1_000_000_000 + 1} {
		if _, err := layout.Streaks(t.Context(), spins); err == nil {
			t.Errorf("%d spins were accepted", spins)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := layout.Streaks(ctx, 10); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
