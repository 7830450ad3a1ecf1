package fpga_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func simulate(t *testing.T, opts batch.Options) *fpga.Result {
	t.Helper()
	r, err := withOdds(t.Context(), new(fpga.Circuit), example, 100, opts)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func summary(r *fpga.Result) string {
	return fmt.Sprint(r.Trials, r.Tally.Sum(), r.Final.Sum(), r.PRuin.Mean, r.PStuck.Mean, r.RuinBy(10).Mean)
}

// Each figure must lie within four standard errors, and each fit have p over 0.0001.
func TestSimulationAgreesWithOdds(t *testing.T) {
	for _, test := range []struct {
		switches  fpga.Switches
		balance   stats.Money
		generator rng.Generator
		trials    int64
	}{
		{example, 32, rng.Generator{}, 300_000},
		{example, 32, must(rng.ParseGenerator("pcg")), 20_000},
		{example, 65500, rng.Generator{}, 50_000},
		{word(0, 0, 7, 1, 0, 0), 35, rng.Generator{}, 100_000},
		{example, 8, rng.Generator{}, 100},
		{0, 0, rng.Generator{}, 100},
	} {
		r := must(withOdds(t.Context(), circuitWith(test.balance), test.switches, 100, batch.Options{Trials: test.trials, Seed: 1, Generator: test.generator}))
		for name, pair := range map[string]struct {
			stats.Estimate
			exact float64
		}{
			"spins": {r.Estimate, r.Exact.Mean()}, "final": {r.MeanFinal, r.Odds.Final.Mean()}, "ruin": {r.PRuin, r.Odds.PRuin},
			"stuck": {r.PStuck, r.Odds.PStuck}, "ruin by 10": {r.RuinBy(10), r.Odds.RuinBy(10)},
		} {
			if math.Abs(pair.Mean-pair.exact) > 4*pair.StdErr+1e-9 {
				t.Errorf("%+v: %s is %+v", test, name, pair)
			}
		}
		if spins, final := must(r.Tally.Fit(r.Exact)), must(r.Final.Fit(r.Odds.Final)); min(spins.PValue, final.PValue) < 0.0001 {
			t.Errorf("%+v: the spins fit with %+v and the balances with %+v", test, spins, final)
		}
	}
}

func TestCStreamIsOneRandASpin(t *testing.T) {
	src := rng.NewGlibc(42)
	var spins, finals int64
	for range 500 {
		var c fpga.Circuit
		for n := 0; n < 100 && c.Balance() >= example.Stake(); n++ {
			must(c.Settle(src.Rand()%37, example))
			spins++
		}
		finals += int64(c.Balance())
	}
	if r := simulate(t, batch.Options{Trials: 500, Seed: 42, Generator: must(rng.ParseGenerator("glibc"))}); r.Tally.Sum().Int64() != spins || r.Final.Sum().Int64() != finals {
		t.Errorf("got %s; want %d spins and %d cents", summary(r), spins, finals)
	}
}

func TestGoldenSessions(t *testing.T) {
	for name, want := range map[string]string{
		"default": "10000 217171 26104300 0.9044 0.8427 0.6404",
		"glibc":   "10000 214386 26030800 0.906 0.8407 0.6433",
		"pcg":     "10000 215962 26125400 0.9026 0.8391 0.6399",
	} {
		if got := summary(simulate(t, batch.Options{Trials: 10_000, Seed: 42, Generator: must(rng.ParseGenerator(name))})); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestGoldenOdds(t *testing.T) {
	var c fpga.Circuit
	odds := must(c.Odds(t.Context(), example, 1000))
	if got, want := fmt.Sprint(odds.PRuin, odds.PStuck, odds.Spins.Mean(), odds.Final.Mean(), c.Lifetime(example)), "0.9792080818076118 0.905736558308588 56.75514439882204 18.194694605693098 112.08225123651515"; got != want {
		t.Errorf("fate: got %q, want %q", got, want)
	}
}

func TestResultIsTheSameHoweverItIsRun(t *testing.T) {
	whole := batch.Options{Trials: 200_000, Seed: 7, Workers: 1}
	want := summary(simulate(t, whole))

	parallel, merged, resumed := whole, whole, whole
	parallel.Workers = 5
	for index := range 3 {
		var file bytes.Buffer
		share := whole
		share.Shard = batch.Shard{Index: index, Count: 3, Output: &file}
		simulate(t, share)
		merged.Merge = append(merged.Merge, must(batch.ReadShard("shard", &file)))
	}

	resumed.Checkpoint = filepath.Join(t.TempDir(), "checkpoint")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	interrupted := resumed
	interrupted.Progress = func(int64, int64) { cancel() }
	if r, err := withOdds(ctx, new(fpga.Circuit), example, 100, interrupted); r == nil || err != nil && !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted run gave %v and %v", r, err)
	}

	for name, opts := range map[string]batch.Options{"parallel": parallel, "merged": merged, "resumed": resumed} {
		if got := summary(simulate(t, opts)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	if _, err := withOdds(t.Context(), circuitWith(33), example, 100, resumed); err == nil {
		t.Error("the checkpoint of another balance was resumed")
	}
}

func TestPrecisionAppliesToTheSpins(t *testing.T) {
	if r := simulate(t, batch.Options{Precision: 0.25}); r.Margin() > 0.25 || r.Margin() < 0.2 {
		t.Errorf("the margin is %v after %d sessions", r.Margin(), r.Trials)
	}
}

func BenchmarkSession(b *testing.B) {
	must(new(fpga.Circuit).Simulate(b.Context(), example, 1000, nil, batch.Options{Trials: int64(b.N), Workers: 1}))
}

func BenchmarkPlay(b *testing.B) {
	var c fpga.Circuit
	src := rng.New(1)
	for b.Loop() {
		if c.Play(src, example).Refused {
			c.Reset()
		}
	}
}

func TestAResultSurvivesJSON(t *testing.T) {
	sent, read := simulate(t, batch.Options{Trials: 500, Confidence: 0.99}), new(fpga.Result)
	data, err := json.Marshal(sent)
	if err = errors.Join(err, json.Unmarshal(data, read)); err != nil {
		t.Fatal(err)
	}
	if summary(read) != summary(sent) || read.RuinBy(10) != sent.RuinBy(10) || read.RuinBy(10).Confidence != 0.99 || !reflect.DeepEqual(read.Odds, sent.Odds) {
		t.Errorf("%s came back as %s", summary(sent), summary(read))
	}
}

func TestWithoutOddsTheSameSessionsHaveWiderBounds(t *testing.T) {
	for _, balance := range []stats.Money{0, 8, 32, 5000, 65535} {
		for _, switches := range []fpga.Switches{0, example, 7, 0x3ffff} {
			circuit, err := fpga.NewCircuit(balance * stats.Dollar)
			both, errBoth := withOdds(t.Context(), circuit, switches, 30, batch.Options{Trials: 50})
			only, errOnly := circuit.Simulate(t.Context(), switches, 30, nil, batch.Options{Trials: 50})
			if err = errors.Join(err, errBoth, errOnly); err != nil {
				t.Fatal(err)
			}
			if summary(only) != summary(both) || only.Odds != nil || only.Margin() < both.Margin() || only.MeanFinal.Margin() < both.MeanFinal.Margin() {
				t.Errorf("$%d, %v: %v and %v, but with the odds %v and %v", balance, switches, only.Estimate, only.MeanFinal, both.Estimate, both.MeanFinal)
			}
		}
	}
}

// withOdds solves a session, and then simulates it.
func withOdds(
	ctx context.Context, c *fpga.Circuit, switches fpga.Switches, spins int, opts batch.Options,
) (*fpga.Result, error) {
	odds, err := c.Odds(context.WithoutCancel(ctx), switches, spins)
	if err != nil {
		return nil, err
	}
	return c.Simulate(ctx, switches, spins, odds, opts)
}
