package bingo_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

const oneCell = "X....\n.....\n.....\n.....\n....."

// summary holds every figure of a result, to the last bit.
func summary(r *bingo.Result) string {
	whole := func(e stats.Estimate) any {
		return struct{ mean, stdErr, low, high float64 }{e.Mean, e.StdErr, e.Low, e.High}
	}
	return fmt.Sprint(r.Status, whole(r.Estimate), r.Tally.Bins(), r.Winners.Bins(), r.Deals,
		whole(r.MeanWinners), whole(r.PShared), whole(r.CardValue), whole(r.AtMost(12)))
}

func withMoney(c bingo.Config) bingo.Config {
	c.Price, c.Prize, c.Jackpot, c.JackpotCalls = stats.Dollar, 100*stats.Dollar, 1000*stats.Dollar, 12
	return c
}

// Each figure must lie within four standard errors of the exact one.
func TestSimulationAgreesWithOdds(t *testing.T) {
	stamps := drawn(t, "XX...\nXX...\n.....\n.....\n.....\n\n.....\n.....\n.....\n...X.\n..XXX")
	for i, c := range []bingo.Config{
		{Cards: 1000},
		{Cards: 2, PayEach: true},
		{Cards: 30},
		{Cards: 2500, Pattern: named(t, bingo.Ball75, "corners"), PayEach: true},
		{Cards: 100, Pattern: stamps},
		{Cards: 200, Pattern: named(t, bingo.Ball75, "coverall")},
		{Pattern: named(t, bingo.Ball90, "two-lines")},
		{Cards: 6, Strips: true, Pattern: named(t, bingo.Ball90, "line")},
		{Cards: 6, Strips: true, Nth: 3, Pattern: named(t, bingo.Ball90, "early-five")},
		{Cards: 4, Strips: true, Pattern: must(drawnTicket(t, "XX...\n..X..\n.....").Rotated())(t)},
		{Cards: 1500, Nth: 5, Pattern: named(t, bingo.Ball75, "corners"), PayEach: true},
	} {
		c = withMoney(c)
		exact, run := odds(t, c), simulate(t, c, batch.Options{Trials: 8000, Seed: 1, Generator: generators[i%len(generators)]})
		median := exact.Quantile(0.5)
		for _, figure := range []struct {
			name string
			got  stats.Estimate
			want float64
		}{
			{"calls", run.Estimate, exact.Mean()},
			{"winners", run.MeanWinners, exact.Winners.Mean()},
			{"shared", run.PShared, exact.Winners.AtLeast(max(c.Nth, 1) + 1)},
			{"within the median", run.AtMost(median), exact.AtMost(median)},
			{"card value", run.CardValue, exact.CardValue},
		} {
			near(t, fmt.Sprintf("hall %d: %s", i, figure.name), figure.got.Mean, figure.want, 2*figure.got.Margin()+1e-12)
		}
	}
}

// Two cards with one cell each tie in every game of a deal or in none, which
// is as much as games can share. Intervals for independent games would cover
// about three times in ten.
func TestIntervalsAllowForSharedDeals(t *testing.T) {
	hall := newHall(t, bingo.Config{Pattern: drawn(t, oneCell), Cards: 2})
	const runs = 100
	covered := 0
	for seed := range uint64(runs) {
		if must(hall.Simulate(t.Context(), batch.Options{Trials: 1600, Seed: seed}))(t).PShared.Contains(1.0 / 15) {
			covered++
		}
	}
	if covered < 88 {
		t.Errorf("%d of %d intervals cover the truth", covered, runs)
	}
}

func TestAnUnseenJackpotWidensTheInterval(t *testing.T) {
	c := bingo.Config{Prize: stats.Dollar, Jackpot: 1e6 * stats.Dollar, JackpotCalls: 4}
	run := simulate(t, c, batch.Options{Trials: 1000})
	if want := odds(t, c).CardValue; run.CardValue.Mean != 1 || !run.CardValue.Contains(want) {
		t.Errorf("got %+v, which should reach %v", run.CardValue, want)
	}
}

func TestTheResultIsTheSameHoweverItIsRun(t *testing.T) {
	c, opts := withMoney(bingo.Config{Cards: 50}), batch.Options{Trials: 10_001, Seed: 3, Workers: 1}
	want := summary(simulate(t, c, opts))
	check := func(how string, opts batch.Options) {
		if got := summary(simulate(t, c, opts)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", how, got, want)
		}
	}
	opts.Workers = 5
	check("on five workers", opts)

	merge := opts
	for i := range 3 {
		var file bytes.Buffer
		shard := opts
		shard.Shard = batch.Shard{Index: 2 - i, Count: 3, Output: &file}
		simulate(t, c, shard)
		merge.Merge = append(merge.Merge, must(batch.ReadShard("shard", &file))(t))
	}
	check("in shards", merge)
	_, err := newHall(t, bingo.Config{Cards: 50}).Simulate(t.Context(), merge)
	if err == nil {
		t.Error("merged the shards of a hall with other prizes")
	}

	ctx, cancel := context.WithCancel(t.Context())
	opts.Checkpoint = filepath.Join(t.TempDir(), "run")
	opts.Progress = func(int64, int64) { cancel() }
	if part, err := newHall(t, c).Simulate(ctx, opts); !errors.Is(err, context.Canceled) || !part.Partial || part.Trials == 0 {
		t.Fatalf("cancelled: %+v, %v", part.Status, err)
	}
	opts.Progress = nil
	check("resumed", opts)
}

func TestPrecision(t *testing.T) {
	run := simulate(t, bingo.Config{Cards: 100}, batch.Options{Precision: 0.1})
	// A standard deviation of 3.76 needs about (1.96 × 3.76 / 0.1)² = 5,400 games.
	if run.Margin() > 0.1 || run.Trials < 5000 || run.Trials > 10_000 {
		t.Errorf("stopped after %d games at ±%v", run.Trials, run.Margin())
	}
}

func TestConfidenceWidensEveryInterval(t *testing.T) {
	c := withMoney(bingo.Config{Pattern: drawn(t, oneCell), Cards: 3})
	figures := func(level stats.Confidence) []stats.Estimate {
		r := simulate(t, c, batch.Options{Trials: 2000, Confidence: level})
		return []stats.Estimate{r.Estimate, r.MeanWinners, r.PShared, r.CardValue, r.AtMost(3)}
	}
	usual := figures(0)
	for i, e := range figures(0.99) {
		if e.At95() != usual[i] || e.Margin() < 1.25*usual[i].Margin() {
			t.Errorf("figure %d is %v, and at 95%% %v", i, e, usual[i])
		}
	}
}

func TestNoGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	run, err := newHall(t, withMoney(bingo.Config{Cards: 9})).Simulate(ctx, batch.Options{})
	if !errors.Is(err, context.Canceled) || run != nil {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestPlay(t *testing.T) {
	hall := newHall(t, bingo.Config{Cards: 3000, Prize: 100 * stats.Dollar})
	for seed := range uint64(10) {
		round := hall.Play(rng.New(seed))
		run := must(hall.Simulate(t.Context(), batch.Options{Trials: 1, Seed: seed}))(t)
		share := 100 * stats.Dollar / stats.Money(round.Winners)
		if want := (bingo.Round{Calls: run.Tally.Max(), Winners: run.Winners.Max(), Paid: share * stats.Money(round.Winners)}); round != want {
			t.Errorf("seed %d: got %+v, want %+v", seed, round, want)
		}
	}
}

func TestGoldenHalls(t *testing.T) {
	want := map[string]string{
		"x default":       "9a6a3e02ea282475",
		"x glibc":         "584d2ba850944a07",
		"x msvc":          "d0c3db7e188a9cf1",
		"x pcg":           "d7d846f749cd8807",
		"x chacha8":       "889d3f906f753aca",
		"tickets default": "5f3b435545b130be",
		"tickets glibc":   "7e33121d25772bba",
		"tickets msvc":    "e373bfad9fd6d5d1",
		"tickets pcg":     "ec8defdfa60e338a",
		"tickets chacha8": "854932b9a403c1c1",
		"strips default":  "07e4b51e53ef9c0b",
		"strips glibc":    "8386a9774fc616ef",
		"strips msvc":     "74f76b77e4bfe21d",
		"strips pcg":      "56e23733b18be593",
		"strips chacha8":  "e00eb2b18fb8547e",
		"line default":    "706516794d58a271",
		"line glibc":      "33462eb3fa05a01e",
		"line msvc":       "867b6ad25181c68a",
		"line pcg":        "e7be2ed0ffed202a",
		"line chacha8":    "46880b5e2c4d5199",
	}
	halls := map[string]bingo.Config{
		"line":    {Cards: 1100},
		"x":       {Cards: 3, Pattern: named(t, bingo.Ball75, "x")},
		"tickets": {Cards: 40, Pattern: named(t, bingo.Ball90, "line")},
		"strips":  {Cards: 1030, Strips: true, Pattern: named(t, bingo.Ball90, "two-lines")},
	}
	for name, c := range halls {
		for _, generator := range generators {
			opts := batch.Options{Trials: 300, Seed: 42, Generator: generator}
			if generator.IsDefault() && name == "line" {
				opts.Trials = 40_000 // which reaches the largest blocks
			}
			key := name + " " + generator.String()
			if got := digest(summary(simulate(t, withMoney(c), opts))); got != want[key] {
				t.Errorf("%q: %q,", key, got)
			}
		}
	}
}
