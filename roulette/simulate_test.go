package roulette_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func simulated(t *testing.T, layout *roulette.Layout, opts batch.Options) *batch.Result[stats.Money] {
	t.Helper()
	result, err := layout.Simulate(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestBatchOnGlibcIsTheCProgram(t *testing.T) {
	const trials = 1<<20 + 12_345 // more than the largest block
	for _, table := range []roulette.Table{{}, {Wheel: roulette.American, Rule: roulette.Prison}} {
		n, c := table.Wheel.Pockets(), rng.NewGlibc(42)
		counts, dollars := make([]int64, n), int64(0)
		for range trials {
			p := c.Rand() % n
			counts[p]++
			switch {
			case isRedByRule(p):
				dollars++
			case table.Rule == roulette.Prison && p%37 == 0 && isRedByRule(c.Rand()%n):
			default:
				dollars--
			}
		}
		result := simulated(t, placed(t, table, "red"), batch.Options{Trials: trials, Seed: 42, Generator: generatorNamed("glibc"), Workers: 3})
		if got := result.Tally.Sum().Int64(); got != 100*dollars || !slices.Equal(result.Counts, counts) {
			t.Errorf("%v: got %d cents and %v, want $%d and %v", table, got, result.Counts, dollars, counts)
		}
	}
}

// Over four million rounds, a pocket that is 3% too likely fails this.
func TestBatchesMatchExactOdds(t *testing.T) {
	for i, table := range allTables() {
		layout := placed(t, table, "red:7", "odd:3", "0:0.50", "17")
		for _, opts := range []batch.Options{{Trials: 4_000_001}, {Trials: 100_001, Generator: generatorNamed("pcg")}} {
			opts.Seed = uint64(i)
			result := simulated(t, layout, opts)
			n := table.Wheel.Pockets()
			gains, gainsErr := result.Tally.Fit(layout.Odds().Net())
			pockets, pocketsErr := stats.GoodnessOfFit(result.Counts, slices.Repeat([]float64{1 / float64(n)}, n))
			if err := errors.Join(gainsErr, pocketsErr); err != nil || min(gains.PValue, pockets.PValue) < 0.001 {
				t.Errorf("%v on %v: gains %+v, pockets %+v, %v", table, opts.Generator, gains, pockets, err)
			}
		}
	}
}

func TestEveryRoundIsPlayedOnAnyWorkers(t *testing.T) {
	layout := placed(t, roulette.Table{Wheel: roulette.TripleZero, Rule: roulette.Prison}, "red", "000")
	for _, trials := range []int64{1, 255, 256, 257, 100_003, 2_500_000} {
		one := simulated(t, layout, batch.Options{Trials: trials, Workers: 1})
		spins := int64(0)
		for _, n := range one.Counts {
			spins += n
		}
		if spins != trials || one.Tally.Count() != trials {
			t.Errorf("%d trials gave %d spins and %d gains", trials, spins, one.Tally.Count())
		}
		if many := simulated(t, layout, batch.Options{Trials: trials, Workers: 5}); !reflect.DeepEqual(one, many) {
			t.Errorf("%d trials: the workers changed the result", trials)
		}
	}
}

func TestSimulateCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	layout := placed(t, roulette.Table{Rule: roulette.Prison}, "red")
	result, err := layout.Simulate(ctx, batch.Options{Trials: 1e14})
	if !errors.Is(err, context.Canceled) || result != nil {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestZeroLayoutHasNoBets(t *testing.T) {
	var layout roulette.Layout
	if round := layout.Play(rng.New(1)); round.Net != 0 || layout.Odds().Net().Mean() != 0 || simulated(t, &layout, batch.Options{Trials: 10}).Mean != 0 {
		t.Errorf("got %+v and %+v", round, layout.Odds())
	}
}

func TestGoldenBatches(t *testing.T) {
	for _, c := range []struct {
		table     roulette.Table
		generator rng.Generator
		want      string
	}{
		{roulette.Table{}, rng.Generator{}, "-2273400 [8041 8085 8253]"},
		{roulette.Table{Wheel: roulette.American}, rng.Generator{}, "-3254200 [7869 7774 7982]"},
		{roulette.Table{Wheel: roulette.TripleZero, Rule: roulette.Prison}, rng.Generator{}, "-3607300 [7625 7635 7751]"},
		{roulette.Table{}, generatorNamed("msvc"), "-1339000 [8211 8082 8127]"},
		{roulette.Table{}, generatorNamed("pcg"), "-2029800 [8196 8155 8014]"},
		{roulette.Table{}, generatorNamed("chacha8"), "-1583800 [8126 8143 8092]"},
	} {
		result := simulated(t, placed(t, c.table, "red", "17"), batch.Options{Trials: 300_000, Seed: 42, Generator: c.generator})
		if got := fmt.Sprint(result.Tally.Sum(), result.Counts[:3]); got != c.want {
			t.Errorf("%v on %v: got %q, want %q", c.table, c.generator, got, c.want)
		}
	}
}
