package stats_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/paths"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

func roll(src rand.Source) int { return 1 + rng.IntN(src, 6) }

func ExampleEnumerate() {
	bestThree := func(src rand.Source) int {
		a, b, c, d := roll(src), roll(src), roll(src), roll(src)
		return a + b + c + d - min(a, b, c, d)
	}
	exact, _ := stats.Enumerate(context.Background(), bestThree)
	fmt.Printf("mean %.0f/1296, and 18 in %.0f ways\n", 1296*exact.Mean(), 1296*exact.Probability(18))
	// Output: mean 15869/1296, and 18 in 21 ways
}

func ExampleSteps() {
	// The state is the point, or 0 before the come-out roll.
	passLine := stats.Steps[int, stats.Money]{Step: func(src rand.Source, point int) (int, stats.Money, bool) {
		switch total := roll(src) + roll(src); {
		case point == 0 && (total == 7 || total == 11), total == point:
			return 0, stats.Dollar, true
		case point == 0 && (total <= 3 || total == 12), total == 7:
			return 0, -stats.Dollar, true
		case point == 0:
			return total, 0, false
		}
		return point, 0, false
	}}
	exact, _ := passLine.Enumerate(context.Background())
	fmt.Printf("wins %.10f/495\n", 495*exact.Probability(stats.Dollar))
	// Output: wins 244.0000000000/495
}

func TestEnumerateCountsEquallyLikelyPathsExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, columns := rapid.IntRange(1, 9).Draw(t, "rows"), rapid.IntRange(1, 9).Draw(t, "columns")
		pays := rapid.SliceOfN(rapid.IntRange(-2, 5), rows*columns, rows*columns).Draw(t, "pays")
		got, err := stats.Enumerate(t.Context(), func(src rand.Source) int { return pays[rng.IntN(src, rows)*columns+rng.IntN(src, columns)] })
		if want := stats.EquallyLikely(pays...); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestEnumerateFollowsEveryKindOfDraw(t *testing.T) {
	loaded, _ := rng.NewWeighted(0, 1, 0, 999_999_999, 0)
	sample, _ := chip.Sampler()
	for name, c := range map[string]struct {
		play  func(rand.Source) int
		value int
		want  float64
	}{
		"no draw":  {func(rand.Source) int { return 7 }, 7, 1},
		"weighted": {func(src rand.Source) int { return loaded.Draw(src) + loaded.Draw(src) }, 2, 1e-18},
		"sampler":  {func(src rand.Source) int { return int(sample(src)) }, 99900, 1.0 / 32768},
		"a weighted draw made anew": {func(src rand.Source) int {
			w, _ := rng.NewWeighted(roll(src), 1)
			return w.Draw(src)
		}, 1, (1.0/2 + 1.0/3 + 1.0/4 + 1.0/5 + 1.0/6 + 1.0/7) / 6},
		"a run of up to 1,000 heads": {func(src rand.Source) (heads int) {
			for heads < 1000 && rng.IntN(src, 2) == 0 {
				heads++
			}
			return heads
		}, 900, math.Ldexp(1, -901)},
		"derangements of six": {func(src rand.Source) (fixed int) {
			hats := []int{0, 1, 2, 3, 4, 5}
			rng.Shuffle(src, hats)
			for i, hat := range hats {
				if hat == i {
					fixed++
				}
			}
			return fixed
		}, 0, 265.0 / 720},
		"two aces": {func(src rand.Source) int {
			deck := [52]int{1, 1, 1, 1}
			hand := rng.Deal(src, deck[:], 2)
			return hand[0] + hand[1]
		}, 2, 1.0 / 221},
	} {
		got, err := stats.Enumerate(t.Context(), c.play)
		if err != nil {
			t.Fatal(name, err)
		}
		near(t, name, got.Probability(c.value)/c.want, 1, 1e-13)
	}
}

func TestEnumerateRefusesQuickly(t *testing.T) {
	dice := func(src rand.Source, n int) (total int) {
		for range n {
			total += roll(src)
		}
		return total
	}
	calls, other := 0, rng.New(1)
	for _, c := range []struct {
		want string
		play func(rand.Source) int
	}{
		{"raw bits", func(src rand.Source) int { return int(src.Uint64() & 1) }},
		{"raw bits", func(src rand.Source) int { return rand.New(src).IntN(6) }},
		{"raw bits", func(src rand.Source) int {
			defer func() { _ = recover() }()
			return int(src.Uint64())
		}},
		{"not a function of its draws", func(src rand.Source) int { return roll(src) + roll(other) }},
		{"not a function of its draws", func(src rand.Source) int { return rng.IntN(src, roll(other)) * 0 }},
		{"not a function of its draws", func(src rand.Source) int { return dice(src, 1+calls%2) * 0 }},
		{"not a function of its draws", func(rand.Source) int { return calls / 100 }},
		{"too many paths", func(src rand.Source) int { return dice(src, 13) }},
		{"too many paths", func(src rand.Source) int {
			if rng.IntN(src, 50_000) == 40_000 { // a rare bonus
				return dice(src, 20)
			}
			return 0
		}},
		{"game.Rules", func(src rand.Source) int {
			for rng.IntN(src, 2) == 0 {
				continue
			}
			return 0
		}},
	} {
		calls = 0
		_, err := stats.Enumerate(t.Context(), func(src rand.Source) int { calls++; return c.play(src) })
		if wantError(t, err, c.want); calls > 1_000_000 || errors.Is(err, stats.ErrTooLarge) != (c.want == "too many paths") {
			t.Errorf("%v, after %d calls", err, calls)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := stats.Enumerate(cancelled, roll); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled, got %v", err)
	}
}

func TestEnumerateRefusesARareBranchThatIsNotAFunctionOfItsDraws(t *testing.T) {
	other, pot := rng.New(1), 0
	for name, branch := range map[string]func() int{
		"another generator":                   func() int { return 100 + rng.IntN(other, 1000) },
		"a coin that picks an ordinary prize": func() int { return rng.IntN(other, 2) },
		"a pot that is emptied":               func() (won int) { won, pot = pot, 0; return won },
		"a pot that only grows":               func() int { return pot },
	} {
		for _, rare := range []int{0, 1234, 4095} {
			play := func(src rand.Source) int {
				draw := rng.IntN(src, 4096)
				if draw == rare {
					return branch()
				}
				pot++
				return draw % 2
			}
			_, err := stats.Enumerate(t.Context(), play)
			_, stepsErr := stats.Steps[int, int]{Step: func(src rand.Source, state int) (int, int, bool) {
				if state == 0 {
					return 1, 0, roll(src) > 1
				}
				return 0, play(src), true
			}}.Enumerate(t.Context())
			if !errors.Is(err, paths.ErrImpure) || !errors.Is(stepsErr, paths.ErrImpure) {
				t.Errorf("%s, on %d: %v; as steps, %v", name, rare, err, stepsErr)
			}
		}
	}
	_, err := stats.Steps[int, int]{Step: func(src rand.Source, state int) (int, int, bool) {
		if state == 0 {
			pot++
			return 1, 0, roll(src) > 1
		}
		return 0, pot, true
	}}.Enumerate(t.Context())
	wantError(t, err, "not a function of its draws")
}

func TestStepsAddUpTheirGains(t *testing.T) {
	// Each of three free spins pays $1 half the time, and wins two more one time in six.
	freeSpins := stats.Steps[int, stats.Money]{Start: 3, Step: func(src rand.Source, left int) (int, stats.Money, bool) {
		switch roll(src) {
		case 1, 2, 3:
			return left - 1, stats.Dollar, left == 1
		case 6:
			return left + 1, 0, false
		}
		return left - 1, 0, left == 1
	}}
	exact, err := freeSpins.Enumerate(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the mean, by Wald's identity", exact.Mean(), 3/(1-2.0/6)*0.5, 1e-11)

	var played stats.Tally[stats.Money]
	for src := rng.New(1); played.Count() < 100_000; {
		played.Add(freeSpins.Play(src))
	}
	if fit, err := played.Fit(exact); err != nil || fit.PValue < 0.01 {
		t.Errorf("played rounds fit as %v, %v", fit, err)
	}

	_, err = stats.Steps[int, int]{Step: func(src rand.Source, s int) (int, int, bool) { return 1, 0, s == 0 && roll(src) > 1 }}.Enumerate(t.Context())
	wantError(t, err, "never end")
}

func TestTheAlgebraAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		faces := rapid.SliceOfN(rapid.IntRange(-9, 9), 1, 5)
		a, b, k := faces.Draw(t, "a"), faces.Draw(t, "b"), rapid.IntRange(-3, 3).Draw(t, "k")
		want, _ := stats.Enumerate(t.Context(), func(src rand.Source) int {
			x, y := a[rng.IntN(src, len(a))], b[rng.IntN(src, len(b))]
			return []int{x*k>>1 + y, y * y, y * y}[rng.IntN(src, 3)]
		})
		weights := map[int]int{}
		for _, v := range b {
			weights[v]++
		}
		second, err1 := stats.FromWeights(weights)
		scaled, err2 := stats.EquallyLikely(a...).Scale(int64(k), 2)
		added, err3 := scaled.Add(second)
		got, err4 := stats.Mix([]float64{1, 2}, added, stats.Map(second, func(y int) int { return y * y }))
		same := func(a, b stats.Outcome[int]) bool {
			return a.Value == b.Value && math.Abs(a.Probability-b.Probability) < 1e-14
		}
		if err := errors.Join(err1, err2, err3, err4); err != nil || !slices.EqualFunc(got.Outcomes(), want.Outcomes(), same) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestTheAlgebraRefuses(t *testing.T) {
	_, err := stats.FromWeights(map[int]float64{1: -1, 2: 3})
	wantError(t, err, "0 or more")
	_, err = stats.FromWeights(map[int]int{1: 0})
	wantError(t, err, "positive")
	_, err = stats.Mix([]float64{1}, chip, chip)
	wantError(t, err, "one weight for each")
	_, err = chip.Scale(math.MaxInt64, 1)
	wantError(t, err, "overflows")
}

func BenchmarkEnumerate(b *testing.B) {
	const reels, stops = 5, 16
	for b.Loop() {
		if _, err := stats.Enumerate(b.Context(), func(src rand.Source) (total int) {
			for range reels {
				total += rng.IntN(src, stops)
			}
			return total
		}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(math.Pow(stops, reels)*float64(b.N)/b.Elapsed().Seconds(), "paths/s")
}
