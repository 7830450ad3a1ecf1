package strategy_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

// Batches run on the kernels and replays never do, so this holds each to the other.
func TestABatchIsItsSessionsReplayed(t *testing.T) {
	waiter := must(strategy.NewStepSystem("waiter", []strategy.Step{
		{Win: "1", Loss: "2"}, {Stake: 1.5, Win: "1", Loss: "3"}, {Stake: 3, Win: "1", Loss: "leave"},
	}))
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t, red, dozen, oneNumber, partage, prison, multipliers, plinko, favourable, uneven)
		// The larger scales outgrow the narrow lanes, the wide ones, and then both at the start.
		if scale := rapid.SampledFrom([]stats.Money{1, 1, 1, 50_000, 1_000_000}).Draw(t, "scale"); scale > 1 {
			c.Bankroll, c.Unit, c.MaxBet, c.Target, c.MaxRounds = c.Bankroll*scale+stats.Cent, c.Unit*scale, c.MaxBet*scale, c.Target*scale*2, 60
		}
		c.TrailingStop = rapid.SampledFrom([]stats.Money{0, 0, c.Bankroll / 3}).Draw(t, "trailing stop")
		c.Memory = rapid.SampledFrom([]int64{0, 0, 0, 100_000}).Draw(t, "memory")
		if rapid.IntRange(0, 4).Draw(t, "cents") == 0 { // wins are then rounded down, some to nothing
			c.Bankroll, c.Unit, c.MinBet, c.MaxBet, c.Target, c.Floor = c.Bankroll/100, c.Unit/100, c.MinBet/100, c.MaxBet/100, c.Target/100, c.Floor/100
		}
		systems := append(slices.Clone(strategy.Systems()[:11]), waiter, strategy.Percent(0.37), strategy.Percent(1), strategy.Martingale().With("factor", 2.05),
			strategy.DAlembert().With("up", 1.5).With("down", 1), strategy.ReverseLabouchere(), strategy.Custom("mine", doubler{}),
			strategy.CustomFunc("in Go", func() strategy.Player { return new(doubler) }))
		if c.Target > 0 {
			systems = append(systems, strategy.Bold())
		} else {
			c.MaxBet = cmp.Or(c.MaxBet, 100*c.Unit)
		}
		generator := rapid.SampledFrom([]rng.Generator{{}, {}, {}, {}, must(rng.ParseGenerator("glibc")), must(rng.ParseGenerator("pcg"))}).Draw(t, "generator")
		lab, ctx := newLab(c), context.Background()
		opts := batch.Options{Trials: 40, Seed: uint64(rapid.Uint32().Draw(t, "seed")), Generator: generator}
		result := must(lab.Simulate(ctx, systems, opts))

		sessions := make([][]strategy.Session, opts.Trials)
		for i := range sessions {
			sessions[i] = must(lab.Replay(ctx, systems, opts, int64(i), func(int, strategy.Move) {}))
		}
		for i, got := range result.Systems {
			var final, wagered, largest, drawdown, peak, gap stats.Moments[stats.Money]
			var rounds, losingRun, ruins, floors, targetGap stats.Moments[int64]
			is := map[bool]int64{true: 1}
			for _, all := range sessions {
				s := all[i]
				final.Add(s.Final)
				wagered.Add(s.Wagered)
				largest.Add(s.LargestStake)
				drawdown.Add(s.Drawdown)
				gap.Add(all[1].Final - s.Final)
				rounds.Add(s.Rounds)
				peak.Add(s.Peak)
				losingRun.Add(s.LosingRun)
				floors.Add(is[s.Ending == strategy.Floor])
				ruins.Add(is[s.Ending == strategy.Ruin])
				targetGap.Add(is[all[1].Ending == strategy.Target] - is[s.Ending == strategy.Target])
			}
			difference := result.Difference(1, i)
			have := fmt.Sprintf("%#v", []any{got.Final.Moments, got.Rounds.Moments, got.MeanWagered.Mean, got.MeanLargestStake.Mean, got.MeanDrawdown.Mean,
				got.MeanPeak.Mean, got.MeanLosingRun.Mean, got.PFloor.Mean, got.PRuin.Mean,
				difference.MeanFinal.Mean, difference.PTarget.Mean, sessions[got.Best][i].Final, sessions[got.Worst][i].Final})
			want := fmt.Sprintf("%#v", []any{final, rounds, wagered.Mean(), largest.Mean(), drawdown.Mean(),
				peak.Mean(), losingRun.Mean(), floors.Mean(), ruins.Mean(),
				gap.Mean(), targetGap.Mean(), final.Max(), final.Min()})
			if have != want {
				t.Fatalf("%s: the batch has\n%s\nbut its replays\n%s", got.Name, have, want)
			}
		}
	})
}

func TestASessionMayClimbPastTheKernelsTable(t *testing.T) {
	lab := newLab(strategy.Config{Wager: wheel(100, 1, 1), Bankroll: 1000 * dollar, MaxBet: dollar, MaxRounds: 400})
	got := must(lab.Simulate(t.Context(), []strategy.System{strategy.Flat(), strategy.DAlembert()}, batch.Options{Trials: 100}))
	if got.Systems[1].Final.Moments != got.Systems[0].Final.Moments || got.Systems[1].Rounds.Min() != 400 {
		t.Error("d'Alembert, cut to one unit, did not play as flat stakes do")
	}
}

func TestSystemsFaceTheSameRounds(t *testing.T) {
	for _, generator := range []rng.Generator{{}, must(rng.ParseGenerator("msvc")), must(rng.ParseGenerator("chacha8"))} {
		var seen [2][]int
		systems := []strategy.System{strategy.Flat(), strategy.Labouchere()}
		must(newLab(headline).Replay(t.Context(), systems, batch.Options{Generator: generator}, 3, func(system int, m strategy.Move) {
			seen[system] = append(seen[system], m.Outcome)
		}))
		if n := min(len(seen[0]), len(seen[1])); n < 5 || !reflect.DeepEqual(seen[0][:n], seen[1][:n]) {
			t.Errorf("on %v the systems saw %v", generator, seen)
		}
	}
}

func TestACStreamRunsOnFromSessionToSession(t *testing.T) {
	lab := newLab(strategy.Config{Wager: red, Bankroll: 100 * dollar, MaxRounds: 4})
	var got []int
	must(lab.Replay(t.Context(), only(strategy.Flat()), batch.Options{Generator: must(rng.ParseGenerator("glibc")), Seed: 42}, 1, func(_ int, m strategy.Move) {
		got = append(got, m.Outcome)
	}))
	if want := []int{36, 35, 18, 4}; !reflect.DeepEqual(got, want) {
		t.Errorf("the second session drew %v, want glibc's fifth to eighth, %v", got, want)
	}
}

func summarise(r *strategy.Result) (text string) {
	for i, s := range r.Systems {
		text += fmt.Sprintln(s.Figures, s.Final.Bins(), s.Rounds.Bins(), s.MeanDrawdown, s.Best, s.Worst)
		text += string(must(json.Marshal([]any{s.Adjusted, r.Difference(i, 0)})))
	}
	return text
}

func TestWorkersAndShardsChangeNothing(t *testing.T) {
	lab, systems := newLab(headline), []strategy.System{strategy.Martingale(), strategy.Fibonacci(), strategy.Bold()}
	opts := batch.Options{Trials: 9_001, Workers: 1}
	want := summarise(must(lab.Simulate(t.Context(), systems, opts)))
	if opts.Workers = 5; summarise(must(lab.Simulate(t.Context(), systems, opts))) != want {
		t.Error("five workers differ from one")
	}
	var shards []*batch.ShardFile
	for i := range 12 { // so many that some are empty
		var file bytes.Buffer
		must(lab.Simulate(t.Context(), systems, batch.Options{Trials: opts.Trials, Shard: batch.Shard{Index: i, Count: 12, Output: &file}}))
		shards = append(shards, must(batch.ReadShard("shard", &file)))
	}
	if opts.Merge = shards; summarise(must(lab.Simulate(t.Context(), systems, opts))) != want {
		t.Error("merged shards differ from the whole run")
	}
}

func TestPrecision(t *testing.T) {
	c := headline
	s := must(newLab(c).Simulate(t.Context(), only(strategy.Martingale()), batch.Options{Precision: 0.001})).Systems[0]
	near(t, "the margin of the target", s.Adjusted.PTarget.Margin(), 0.00095, 0.00005)
	c.PreciseMean = true
	s = must(newLab(c).Simulate(t.Context(), only(strategy.Martingale()), batch.Options{Precision: 1})).Systems[0]
	near(t, "the margin of the mean", s.Adjusted.MeanFinal.Margin(), 0.95, 0.05)
}

func TestCancellingEndsALongSession(t *testing.T) {
	lab := newLab(strategy.Config{Wager: wheel(2, 1, 1), Bankroll: 1e6 * dollar, MaxRounds: limits.Rounds})
	for _, system := range []strategy.System{strategy.Flat(), strategy.Custom("mine", doubler{})} {
		ctx, cancel := context.WithTimeout(t.Context(), 5e6)
		result, err := lab.Simulate(ctx, only(system), batch.Options{})
		if cancel(); !errors.Is(err, context.DeadlineExceeded) || result != nil && !result.Partial {
			t.Errorf("%s: got %v", system.String(), err)
		}
	}
}

func TestRoundsAllocateNothing(t *testing.T) {
	for _, system := range append(strategy.Systems(), strategy.Custom("mine", doubler{})) {
		allocations := func(rounds int) float64 {
			lab := newLab(strategy.Config{Wager: favourable, Bankroll: 1e6 * dollar, MaxBet: 1000 * dollar, Target: 1e9 * dollar})
			return testing.AllocsPerRun(3, func() {
				s := must(lab.Backtest(system, func(yield func(int) bool) {
					for i := 0; i < rounds && yield(i%5%2); i++ {
						continue
					}
				}, nil))
				if s.Rounds != int64(rounds) {
					t.Fatalf("%s played only %d rounds", system.String(), s.Rounds)
				}
			})
		}
		if few, many := allocations(100), allocations(10_000); many > few {
			t.Errorf("%s allocates %v times in 100 rounds and %v in 10,000", system.String(), few, many)
		}
	}
}

func TestHistoriesFollowTheBatch(t *testing.T) {
	lab, systems := newLab(strategy.Config{Wager: red, Bankroll: 20 * dollar, MaxRounds: 500}), ladders()[:2]
	opts := batch.Options{Trials: 300}
	result := must(lab.Simulate(t.Context(), systems, opts))
	for i, h := range must(lab.Histories(t.Context(), systems, opts, result)) {
		var last stats.Moments[stats.Money]
		for _, path := range h.Bankrolls {
			if len(path) != len(h.Rounds) || path[0] != 20*dollar {
				t.Fatalf("%s has a path of %v at rounds %v", h.Name, path, h.Rounds)
			}
			last.Add(path[len(path)-1])
		}
		if last != result.Systems[i].Final.Moments {
			t.Errorf("%s's paths do not end at its final bankrolls", h.Name)
		}
	}
}

func TestGoldenSessions(t *testing.T) {
	var got []string
	for _, test := range []struct {
		wager     strategy.Wager
		generator rng.Generator
	}{{wager: red}, {wager: multipliers}, {wager: uneven}, {red, must(rng.ParseGenerator("glibc"))}, {red, must(rng.ParseGenerator("msvc"))}, {red, must(rng.ParseGenerator("pcg"))}, {uneven, must(rng.ParseGenerator("chacha8"))}} {
		c := headline
		c.Wager, c.MaxRounds = test.wager, 100
		line := ""
		for _, s := range must(newLab(c).Simulate(t.Context(), strategy.Systems(), batch.Options{Trials: 200, Seed: 42, Generator: test.generator})).Systems {
			line += fmt.Sprint(" ", s.Final.Sum())
		}
		got = append(got, line[1:])
	}
	want := []string{
		"19504000 19084000 16805000 19112000 17996000 18817000 19168000 19180000 17018000 19508282 20000000 19400000",
		"19828300 19771623 19346841 19691100 19101553 19427844 19623500 19055388 19266990 19827568 20000000 16281114",
		"19712000 20391000 20131000 19419000 18526000 19244000 19269000 19491000 18321000 19700753 20000000 21000000",
		"19572000 17173000 16876000 19311000 17507000 19243000 19264000 19245000 17567000 19559951 20000000 21400000",
		"19290000 19559000 19413000 18670000 16386000 19069000 18521000 17690000 15814000 19302597 20000000 20600000",
		"19578000 19973000 20328000 19242000 17941000 19635000 19203000 18527000 18857000 19588691 20000000 18400000",
		"19550000 18800000 18406000 19238000 17920000 17904000 18956000 18999000 17728000 19574174 20000000 20400000",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("seeded results have changed:\n%#v", got)
	}
}

func TestTheMeanAllowsForAWinThatHasNotComeUp(t *testing.T) {
	for _, test := range []struct {
		config strategy.Config
		system strategy.System
	}{
		{strategy.Config{Wager: red, Bankroll: 10 * dollar, Target: 1 << 20 * 10 * dollar}, strategy.Bold()},
		{strategy.Config{Wager: red, Bankroll: 1000 * dollar, MaxRounds: 25}, strategy.Percent(1)},
		{strategy.Config{Wager: oneNumber, Bankroll: 8 * dollar, MaxRounds: 25}, strategy.Fibonacci()},
	} {
		lab := newLab(test.config)
		result := must(lab.Simulate(t.Context(), []strategy.System{strategy.Kelly(), test.system}, batch.Options{Trials: 4000}))
		exact := must(lab.Odds(t.Context(), test.system)).MeanFinal
		if got := result.Systems[1].MeanFinal; !got.Contains(exact) || got.Mean > exact/2 {
			t.Errorf("%v has a mean of %v, and its sample %+v", test.system, exact, got)
		}
		if got := result.Difference(0, 1).MeanFinal; !got.Contains(test.config.Bankroll.Dollars() - exact) {
			t.Errorf("%v differs from leaving at once by %+v", test.system, got)
		}
	}
}
