package batch_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// These results are promises: a change to one breaks every user's seeds.
func TestGoldenResults(t *testing.T) {
	for _, c := range []struct {
		game batch.Game[int]
		opts batch.Options
		want string
	}{
		{die, batch.Options{Trials: 200_000}, "200000 700947 5 0.003816229908814272 3.4972300198268105 3.512239846312947"},
		{die, batch.Options{Trials: 200_000, Generator: generatorNamed("pcg")}, "200000 700651 5 0.0038204999680637388 3.4957416967406445 3.510768211174694"},
		{die, batch.Options{Trials: 200_000, Generator: generatorNamed("chacha8")}, "200000 700325 5 0.003812395502656085 3.4941275564508363 3.5091223976387886"},
		{die, batch.Options{Trials: 200_000, Generator: generatorNamed("glibc")}, "200000 699439 5 0.0038145882366635692 3.489693334303165 3.5046967449737916"},
		{die, batch.Options{Trials: 200_000, Generator: generatorNamed("msvc")}, "200000 699461 5 0.003822013438465205 3.4897888235019647 3.5048212527591436"},
		{die, batch.Options{Precision: 0.02}, "29696 104504 5 0.009941704097778191 3.499471407425882 3.5387792298395984"},
		{coin, batch.Options{Trials: 200_000}, "200000 382 1 0.0022360694889769855 -0.0024775992515324967 0.006297525797372626"},
		{wide, batch.Options{Trials: 50_000}, "50000 20125763319 651264 1292.8241122380398 399958.5540039707 405071.71784617624"},
	} {
		c.opts.Seed = 42
		r := simulate(t, c.game, c.opts)
		if got := fmt.Sprint(r.Trials, r.Tally.Sum(), r.Tally.Quantile(0.75), r.StdErr, r.Low, r.High); got != c.want {
			t.Errorf("%s on %v:\ngot  %q\nwant %q", c.game.Name, c.opts.Generator, got, c.want)
		}
	}
}

// The blocks are laid out here as docs/formats.md words it, with no runner.
func TestGoldenBlockLayout(t *testing.T) {
	const trials, grain, largest = 300_001, 16, 4096
	var want stats.Tally[int]
	var milestones []int64
	for stride := int64(grain); want.Count() < trials; {
		for left := stride; left > 0 && want.Count() < trials; left -= largest {
			src := rng.NewStream(42, uint64(want.Count()))
			for range min(left, largest, trials-want.Count()) {
				want.Add(die.Play(src))
			}
		}
		milestones = append(milestones, want.Count())
		if want.Count() == 32*stride {
			stride *= 2
		}
	}
	got := simulate(t, die, batch.Options{Trials: trials, Seed: 42})
	atMilestone := func(mark stats.Moments[int], milestone int64) bool { return mark.Count() == milestone }
	if asJSON(t, got.Tally) != asJSON(t, want) || !slices.EqualFunc(got.Trace, milestones, atMilestone) {
		t.Errorf("got  %s\nwant %s", asJSON(t, got.Tally), asJSON(t, want))
	}
}
