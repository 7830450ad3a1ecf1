package plinko_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

var generators = []rng.Generator{{}, must(rng.ParseGenerator("pcg")), must(rng.ParseGenerator("chacha8")), must(rng.ParseGenerator("glibc")), must(rng.ParseGenerator("msvc"))}

// shapes has a board for each way in which a chip is dropped.
var shapes = map[string]*plinko.Board{
	"classic":      plinko.PriceIsRight(),
	"online":       must(plinko.Online(16, plinko.High)),
	"odd walled":   must(plinko.NewBoard(plinko.Config{Rows: 21, Prizes: rising(4), Walls: true})),
	"kernel limit": must(plinko.NewBoard(plinko.Config{Rows: 63, Prizes: rising(66), Slots: 3})),
	"one word":     must(plinko.NewBoard(plinko.Config{Rows: 64, Prizes: rising(65)})),
	"tall":         must(plinko.NewBoard(plinko.Config{Rows: 130, Prizes: rising(15), Walls: true})),
	"biased":       must(plinko.NewBoard(plinko.Config{Rows: 9, Prizes: rising(5), Walls: true, RightChance: 0.6})),
}

func TestDropPathIsALegalWalkToDropsBin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, slot := anyBoard(t, 140)
		generator, seed := rapid.SampledFrom(generators).Draw(t, "generator"), rapid.Uint64().Draw(t, "seed")
		plain, traced := generator.Stream(seed, 0), generator.Stream(seed, 0)
		bin, path := board.DropPath(traced, slot, nil)
		if want := board.Drop(plain, slot); bin != want || plain.Uint64() != traced.Uint64() {
			t.Fatalf("DropPath gave bin %d and Drop %d, or they drew differently", bin, want)
		}
		c := board.Config()
		if len(path) != c.Rows+1 || path[0] != float64(slot) || binUnder(board, path[c.Rows]) != bin {
			t.Fatalf("%v does not lead from slot %d to bin %d", path, slot, bin)
		}
		for row, x := range path[1:] {
			if math.Abs(x-path[row]) != 0.5 || c.Walls && (x < 0 || x > float64(board.Slots()-1)) {
				t.Fatalf("row %d of %v is no legal move", row, path)
			}
		}
	})
}

func TestDropsAllocateNothing(t *testing.T) {
	path := make([]float64, 0, 131)
	for name, board := range shapes {
		for _, generator := range generators {
			src := generator.Stream(1, 0)
			if n := testing.AllocsPerRun(20, func() { board.Drop(src, 0); board.DropPath(src, 0, path) }); n != 0 {
				t.Errorf("%s on %v: %v allocations", name, generator, n)
			}
		}
	}
}

func TestDropPanicsWithTheMissingSlot(t *testing.T) {
	defer func() { wantError(t, fmt.Errorf("%v", recover()), "no slot 9") }()
	plinko.PriceIsRight().Drop(rng.New(1), 9)
}

// The totals are those of a C program on glibc, after srand(42).
func TestGoldenGlibcTotals(t *testing.T) {
	board := plinko.PriceIsRight()
	for slot, want := range map[int]stats.Money{0: 7_847_900 * stats.Dollar, 4: 25_579_500 * stats.Dollar, 8: 7_710_400 * stats.Dollar} {
		src, total := rng.NewGlibc(42), stats.Money(0)
		for range 10_000 {
			total += board.Prize(board.Drop(src, slot))
		}
		result := must(board.Simulate(t.Context(), slot, batch.Options{Trials: 10_000, Seed: 42, Generator: must(rng.ParseGenerator("glibc"))}))
		if batched := stats.Money(result.Tally.Sum().Int64()); total != want || batched != want {
			t.Errorf("slot %d: %v one by one and %v in a batch, want %v", slot, total, batched, want)
		}
	}
}

func TestGoldenSeededChips(t *testing.T) {
	for name, want := range map[string]string{
		"classic":    "[7 4 4 5 2 5] 102521470000",
		"online":     "[11 8 8 8 6 9] 39929940",
		"odd walled": "[3 1 3 1 0 3] 60056300",
		"tall":       "[13 6 1 11 9 10] 280382600",
		"biased":     "[3 4 4 4 4 2] 122363200",
	} {
		board, src, bins := shapes[name], rng.New(42), make([]int, 6)
		for i := range bins {
			bins[i] = board.Drop(src, board.Slots()/2)
		}
		for _, workers := range []int{1, 3} {
			result := must(board.Simulate(t.Context(), board.Slots()/2, batch.Options{Trials: 400_001, Seed: 42, Workers: workers}))
			if got := fmt.Sprint(bins, result.Tally.Sum()); got != want {
				t.Errorf("%s on %d workers: got %q, want %q", name, workers, got, want)
			}
		}
	}
}

// Each fit must have p above 0.001. The same chips must also be told from those
// of a board whose pegs lean by one point more, which shows that the test can fail.
func TestSimulatedBinsFitTheExactChances(t *testing.T) {
	for name, board := range shapes {
		leaning := board.Config()
		leaning.RightChance += 0.01
		slot := board.Slots() / 3
		right, wrong := must(board.Chances(slot)), must(must(plinko.NewBoard(leaning)).Chances(slot))
		for _, generator := range generators[:4] {
			if generator.Sequential() && leaning.Rows > 31 {
				continue // each of glibc's low bits follows from those 3 and 31 before it
			}
			result := must(board.Simulate(t.Context(), slot, batch.Options{Trials: 50_001, Seed: 42, Generator: generator}))
			if p := must(stats.GoodnessOfFit(result.Counts, right)).PValue; p < 0.001 || result.Tally.Count() != 50_001 {
				t.Errorf("%s on %v: p = %v over %d chips", name, generator, p, result.Tally.Count())
			}
			if p := must(stats.GoodnessOfFit(result.Counts, wrong)).PValue; p > 0.001 {
				t.Errorf("%s on %v also fits a leaning board, at p = %v", name, generator, p)
			}
		}
	}
}

func TestKernelReachesTheRarestBins(t *testing.T) {
	board := shapes["online"]
	result := must(board.Simulate(t.Context(), 0, batch.Options{Trials: 1 << 24, Seed: 1}))
	// Each edge expects 256 chips, give or take 16.
	edges := []int64{result.Counts[0], result.Counts[16]}
	if p := must(result.Tally.Fit(result.Exact)).PValue; p < 0.001 || slices.Min(edges) < 200 || slices.Max(edges) > 312 {
		t.Errorf("p = %v, with %v chips at the edges", p, edges)
	}
}

func TestSimulateStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := shapes["tall"].Simulate(ctx, 0, batch.Options{Trials: limits.Trials, Progress: func(int64, int64) { cancel() }})
	if !errors.Is(err, context.Canceled) || !result.Partial {
		t.Errorf("got %v", err)
	}
}

func BenchmarkDrop(b *testing.B) {
	for _, name := range []string{"classic", "online", "biased"} {
		b.Run(name, func(b *testing.B) {
			board, src := shapes[name], rand.Source(rng.New(1))
			for b.Loop() {
				board.Drop(src, 0)
			}
		})
	}
}

func TestEnumeratingDropGivesTheOdds(t *testing.T) {
	for _, name := range []string{"classic", "online", "biased"} {
		board := shapes[name]
		got := must(stats.Enumerate(t.Context(), func(src rand.Source) stats.Money { return board.Prize(board.Drop(src, 0)) }))
		for _, want := range must(board.Odds(0)).Prizes().Outcomes() {
			if chance := got.Probability(want.Value); math.Abs(chance-want.Probability) > 1e-12*chance {
				t.Errorf("%s: %v has a chance of %v, want %v", name, want.Value, chance, want.Probability)
			}
		}
	}
}
