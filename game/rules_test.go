package game_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/croupier/croupier/examples/baccarat/banker"
	"github.com/croupier/croupier/examples/craps/passline"
	"github.com/croupier/croupier/examples/videoslot/slot"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/rng"
)

func wantNear(t *testing.T, name string, got, want, share float64) {
	t.Helper()
	if !(math.Abs(got-want) <= share*math.Abs(want)) {
		t.Errorf("%s is %.12g, want %.12g", name, got, want)
	}
}

// retriggering pays 1 a play, and each awards two more with a chance of k in 10.
func retriggering(k int, limit stats.Money) game.Rules {
	return game.Rules{Stake: 1, Cap: limit, Features: map[string]game.Feature{"more": {}}, Play: func(src rand.Source, r *game.Round) {
		r.Pay("play", 1)
		if rng.Chance(src, k, 10) {
			r.Award("more", 2)
		}
	}}
}

// A round of 2n + 1 plays is a binary tree, and there are Catalan's number of those.
func TestALoopHasCatalansChances(t *testing.T) {
	const p, limit = 0.3, 1001
	uncapped, capped := must(retriggering(3, 0).Solve(t.Context())), must(retriggering(3, limit).Solve(t.Context()))
	chance, atCap, leftOut := 1-p, 0.0, 0.0
	for n := range 3000 {
		if plays := stats.Money(2*n + 1); plays < limit {
			wantNear(t, fmt.Sprint("the chance of ", plays), capped.Prizes.Probability(plays), chance, 1e-11)
		} else {
			atCap += chance
		}
		if stats.Money(2*n) > uncapped.Beyond {
			leftOut += chance
		}
		chance *= p * (1 - p) * float64(4*n+2) / float64(n+2)
	}
	wantNear(t, "the chance of the cap", capped.CapChance, atCap, 1e-11) // about 1e-41
	wantNear(t, "the mean", uncapped.Return, 1/(1-2*p), 1e-13)
	wantNear(t, "the variance", uncapped.Volatility*uncapped.Volatility, 4*p*(1-p)/(0.4*0.4*0.4), 1e-13)
	wantNear(t, "the chance of the feature", uncapped.Counts.Get("more", "").Chance, p, 1e-15)
	if uncapped.LeftOut < leftOut || uncapped.LeftOut > 1e-12 || leftOut == 0 || capped.LeftOut != 0 {
		t.Errorf("it leaves out %v, of which at least %v is beyond; with the cap, %v", uncapped.LeftOut, leftOut, capped.LeftOut)
	}
}

func TestTheSlotWithACap(t *testing.T) {
	rules := slot.Rules
	rules.Cap = 500 * rules.Stake
	exact := must(rules.Solve(t.Context()))
	wantNear(t, "the return", exact.Return, 0.918636902, 1e-9)
	wantNear(t, "the chance of the cap", exact.CapChance, 3.5124653e-7, 1e-7)
}

func TestKenoFromAShoe(t *testing.T) {
	wantNear(t, "the odds of all ten", 1/must(keno.Solve(t.Context())).TopChance, 8_911_711.18, 1e-9)
}

// randomRules wager, pay and award in every way, with states that only fall.
func randomRules(r *rand.Rand) game.Rules {
	type result struct {
		name, feature string
		prize, wager  stats.Money
		plays         int
	}
	mayWager := r.IntN(2) == 0
	play := func() func(rand.Source, *game.Round) {
		results := make([]result, 2+r.IntN(2))
		for i := range results {
			results[i] = result{
				name: []string{"a", "b"}[r.IntN(2)], feature: []string{"x", "y"}[r.IntN(2)],
				prize: stats.Money(r.IntN(3) * []int{1, 7, 1000}[r.IntN(3)]), plays: r.IntN(3),
			}
			if mayWager {
				results[i].wager = stats.Money(2 * r.IntN(3))
			}
		}
		return func(src rand.Source, round *game.Round) {
			drawn := results[rng.IntN(src, len(results))]
			round.Pay(drawn.name, drawn.prize)
			round.Wager(drawn.wager)
			round.Count(drawn.name)
			if round.State--; round.State > -3 {
				round.Award(drawn.feature, drawn.plays)
			}
		}
	}
	rules := game.Rules{Stake: 5, Play: play(), Features: map[string]game.Feature{"x": {Multiplier: 3}, "y": {Play: play()}}}
	if !mayWager {
		rules.Cap = []stats.Money{0, 9, 1500}[r.IntN(3)]
	}
	return rules
}

func TestSolveAgreesWithWalkingWholeRounds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		rules := randomRules(r)
		exact, round := must(rules.Solve(t.Context())), must(rules.NewRound())
		gains := must(stats.Enumerate(t.Context(), func(src rand.Source) stats.Money {
			paid, wagered, _ := round.Play(src)
			return paid - wagered
		}))
		if exact.Net.Len() != gains.Len() || exact.LeftOut != 0 {
			t.Fatalf("it has %d gains and leaves out %v, want %d", exact.Net.Len(), exact.LeftOut, gains.Len())
		}
		for _, o := range gains.Outcomes() {
			wantNear(t, fmt.Sprint("the chance of ", o.Value), exact.Net.Probability(o.Value), o.Probability, 1e-12)
		}
		wantNear(t, "the return", 100+exact.Return, 101+gains.Mean()/0.05, 1e-12)
		wantNear(t, "the volatility", 1+exact.Volatility, 1+gains.StdDev()/0.05, 1e-10)

		opts := batch.Options{Trials: 20_000, Confidence: 0.999999}
		played := must(exact.Simulate(t.Context(), opts))
		for i, part := range slices.Concat(played.Pays, played.Counts) {
			want := slices.Concat(exact.Pays, exact.Counts)[i]
			if part.Name != want.Name || !part.Mean.Contains(want.Mean*(1-1e-12)) || !part.Chance.Contains(want.Chance*(1-1e-12)) {
				t.Errorf("simulated %+v, but solved %+v", part, want)
			}
		}
		// Only the solved game's draws are followed from memory.
		if plain := must(rules.Simulate(t.Context(), opts)); !reflect.DeepEqual(plain.Batch.Measures, played.Batch.Measures) {
			t.Errorf("the two batches differ: %v and %v", plain.Batch.Measures, played.Batch.Measures)
		}
	}
}

func TestTheSameBitsOnAnyCores(t *testing.T) {
	solve := func(cores int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		exact := must(banker.Rules.Solve(t.Context()))
		return fmt.Sprint(exact.Figures, exact.Net.Outcomes())
	}
	if one, three := solve(1), solve(3); one != three {
		t.Errorf("one core gave %s, and three %s", one, three)
	}
}

func TestShardsAndCheckpointsKeepTheNames(t *testing.T) {
	exact, opts := must(passline.Rules.Solve(t.Context())), batch.Options{Trials: 30_000, Seed: 3}
	whole := must(json.Marshal(must(exact.Simulate(t.Context(), opts))))
	merge, resume := opts, opts
	for i := range 2 {
		var file bytes.Buffer
		share := opts
		share.Shard = batch.Shard{Index: i, Count: 2, Output: &file}
		must(exact.Simulate(t.Context(), share))
		merge.Merge = append(merge.Merge, must(batch.ReadShard("shard", &file)))
	}
	resume.Checkpoint = filepath.Join(t.TempDir(), "run")
	for _, opts := range []batch.Options{merge, resume, resume} {
		if got := must(json.Marshal(must(exact.Simulate(t.Context(), opts)))); !bytes.Equal(got, whole) {
			t.Errorf("got %s, want %s", got, whole)
		}
	}
	other := banker.Rules
	other.Name, other.Stake = passline.Rules.Name, passline.Rules.Stake
	if _, err := other.Simulate(t.Context(), resume); !errors.Is(err, batch.ErrOtherJob) {
		t.Errorf("another game's checkpoint gave %v", err)
	}
}

func TestARoundAllocatesNothing(t *testing.T) {
	for _, rules := range []game.Rules{slot.Rules, passline.Rules, banker.Rules, keno} {
		round, src := must(rules.NewRound()), rng.New(1)
		play := func() {
			for range 10_000 {
				_, _, _ = round.Play(src)
			}
		}
		for range 30 {
			play()
		}
		if n := testing.AllocsPerRun(3, play); n > 0 {
			t.Errorf("10,000 rounds of %s allocate %v times", rules.Name, n)
		}
	}
}

func TestFaultyRulesAreRefused(t *testing.T) {
	var pot atomic.Int64
	with := func(play func(rand.Source, *game.Round)) game.Rules {
		return game.Rules{Stake: 1, Play: play, Features: map[string]game.Feature{"more": {}}}
	}
	for want, rules := range map[string]game.Rules{
		`"more" awards 1.2 more`: retriggering(6, 100),
		`"more" awards 1 more`:   retriggering(5, 0),
		"no Play":                {Stake: 1},
		"cannot pay -$0.01":      with(func(_ rand.Source, r *game.Round) { r.Pay("a", -1) }),
		"cannot wager":           with(func(_ rand.Source, r *game.Round) { r.Wager(-1) }),
		"cannot be a name":       with(func(_ rand.Source, r *game.Round) { r.Count("") }),
		`no feature "More"`:      with(func(_ rand.Source, r *game.Round) { r.Award("More", 1) }),
		"raw bits":               with(func(src rand.Source, _ *game.Round) { src.Uint64() }),
		"not a function":         with(func(_ rand.Source, r *game.Round) { r.Pay("pot", stats.Money(pot.Add(1))) }),
		"as a feature": with(func(src rand.Source, _ *game.Round) {
			for rng.IntN(src, 6) < 5 {
				continue
			}
		}),
		"34 billion": with(func(src rand.Source, _ *game.Round) {
			for range 6 {
				rng.IntN(src, 100)
			}
		}),
		"10,000 states": with(func(src rand.Source, r *game.Round) {
			r.State++
			r.Award("more", rng.IntN(src, 2))
		}),
	} {
		if _, err := rules.Solve(t.Context()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := retriggering(9, 0).Simulate(t.Context(), batch.Options{}); !strings.Contains(fmt.Sprint(err), "may not end") {
		t.Errorf("an endless simulation gave %v", err)
	}
}

func TestWagersWithoutLimitStillHaveAnEdge(t *testing.T) {
	rules := game.Rules{Stake: 10, Features: map[string]game.Feature{"again": {}}, Play: func(src rand.Source, r *game.Round) {
		if rng.Chance(src, 1, 2) {
			r.Pay("win", 18)
			return
		}
		r.Wager(10)
		r.Award("again", 1)
	}}
	exact := must(rules.Solve(t.Context()))
	wantNear(t, "the edge on all that is wagered", exact.EdgeOnWagered, 0.1, 1e-13)
	wantNear(t, "the volatility", exact.Volatility, math.Sqrt2, 1e-13)
	if _, err := exact.Odds(); !errors.Is(err, stats.ErrTooLarge) {
		t.Errorf("its odds gave %v", err)
	}
	for _, custom := range []gamereport.Custom{{Exact: exact}, {Rules: &rules}} {
		found := must(gamereport.Sim(t.Context(), gamereport.SimRequest{Game: custom, Options: batch.Options{Trials: 1e5, Confidence: 0.9999}}))
		if edge := found.Measures.Get("edge_on_wagered"); !edge.Simulated.Contains(0.1) {
			t.Errorf("the simulated edge is %v", edge.Simulated)
		}
		if err := errors.Join(found.WriteJSON(io.Discard), report.Save(t.TempDir(), found)); err != nil {
			t.Error(err)
		}
	}
	if err := report.Save(t.TempDir(), must(gamereport.Odds(t.Context(), gamereport.OddsRequest{Game: gamereport.Custom{Exact: exact}}))); err != nil {
		t.Error(err)
	}
}

// The published edge is 2.88%, from six decks and with no bonus for a second tie.
func TestCasinoWar(t *testing.T) {
	decks := must(rng.NewShoe(slices.Repeat([]int{24}, 13)...))
	exact := must(game.Rules{Stake: 1, Play: func(src rand.Source, r *game.Round) {
		shoe := decks
		if player, dealer := shoe.Draw(src), shoe.Draw(src); player > dealer {
			r.Pay("win", 2)
		} else if player == dealer {
			r.Wager(1)
			if player, dealer = shoe.Draw(src), shoe.Draw(src); player >= dealer {
				r.Pay("war", 3)
			}
		}
	}}.Solve(t.Context()))
	wantNear(t, "the edge", exact.HouseEdge, 0.0288, 0.002)
}
