package bingo_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func nightOf(tb testing.TB, text string) *bingo.Night {
	tb.Helper()
	return must(bingo.NewNight(programmeOf(tb, text)))(tb)
}

func agrees(t *testing.T, what string, got stats.Estimate, want float64) {
	t.Helper()
	near(t, what, got.Mean, want, 2*got.Margin()+1e-9)
}

const stagedNight = `players = 5
cards = 2
price = 3
pay_each = true
[[game]]
balls = 90
stages = [{pattern = "corners", prize = 5}, {pattern = "line", prize = 5}, {pattern = "early-five", prize = 2}, {pattern = "two-lines", prize = 9}]
jackpot = 20
jackpot_calls = 60
rollover = 7
missed = 3
repeat = 2`

func TestAStageIsItsOwnHall(t *testing.T) {
	p := programmeOf(t, stagedNight)
	p.Players, p.Games[0].Repeat = 600, 1
	opts := batch.Options{Trials: 200, Seed: 9}
	run := must(must(bingo.NewNight(p))(t).Simulate(t.Context(), opts))(t)
	for i, s := range p.Games[0].Stages {
		alone := simulate(t, bingo.Config{Pattern: s.Pattern, Cards: 1200, Prize: s.Prize, PayEach: true}, opts)
		if got, want := summary(run.Games[0].Stages[i]), summary(alone); got != want {
			t.Errorf("%v:\n got %s\nwant %s", s.Pattern, got, want)
		}
	}
}

// No exact figures exist for this night, so it is also played card by card.
func TestNightAgreesWithMarkingEachCard(t *testing.T) {
	night, src := nightOf(t, stagedNight), rng.New(5)
	var calls, losses, wins, fell stats.Moments[int]
	var profits stats.Moments[stats.Money]
	for range 3000 {
		profit, missed, called, won, falls := 60*stats.Dollar, 3, 0, 0, 0
		for range 2 {
			var cards [10]bingo.Card
			for i := range cards {
				cards[i] = bingo.Ball90.Deal(src)
			}
			caller, open := bingo.Caller{Variant: bingo.Ball90}, night.Programme().Games[0].Stages
			for call := 1; len(open) > 0; call, called = call+1, called+1 {
				ball, _ := caller.Draw(src)
				var marked []int
				for i := range cards {
					if cards[i].Mark(ball) {
						marked = append(marked, i)
					}
				}
				stillOpen := open[:0]
				for _, s := range open {
					before := profit
					for _, i := range marked {
						if cards[i].Wins(s.Pattern) {
							profit, won = profit-s.Prize, max(won, 1-min(i/2, 1))
						}
					}
					switch {
					case profit == before:
						stillOpen = append(stillOpen, s)
					case s.Pattern.String() != "two-lines":
					case call <= 60+missed:
						winners := (before - profit) / s.Prize
						profit, missed, falls = profit-winners*stats.Money(20+7*missed)*stats.Dollar, 0, 1
					default:
						missed++
					}
				}
				open = stillOpen
			}
		}
		calls.Add(called)
		profits.Add(profit)
		losses.Add(int(uint64(profit) >> 63))
		wins.Add(won)
		fell.Add(falls)
	}
	run := must(night.Simulate(t.Context(), batch.Options{Trials: 20_000}))(t)
	for what, pair := range map[string][2]stats.Estimate{
		"calls": {run.Calls.Estimate, seen(calls)}, "profit": {run.Profit.Estimate, seen(profits)},
		"losses": {run.PLoss, seen(losses)}, "a player wins": {run.PPlayerWins, seen(wins)},
		"the jackpot falls": {run.Games[0].PJackpot, seen(fell)},
	} {
		near(t, what, pair[0].Mean, pair[1].Mean, 4*math.Hypot(pair[0].StdErr, pair[1].StdErr))
	}
	near(t, "the spread of profit", run.Profit.Tally.StdDev()/profits.StdDev(), 1, 0.05)
}

// Two stages of one pattern always have the same winners, which doubles the
// spread of the cost, where independent games would make it √2 times as much.
func TestTotalsAllowForDependence(t *testing.T) {
	night := nightOf(t, `players = 200
price = 0
		[[game]]
		pay_each = true
		stages = [{pattern = "line", prize = 1}, {pattern = "line", prize = 1}]`)
	run := must(night.Simulate(t.Context(), batch.Options{Trials: 2000}))(t)
	near(t, "spread", run.Profit.Tally.StdDev(), 2*run.Games[0].Stages[0].Winners.StdDev(), 1e-9)
	exact := must(night.Odds(t.Context()))(t)
	if exact.Profit.Outcomes.Len() > 0 || exact.PLoss != nil || exact.PPlayerWins != nil {
		t.Errorf("solved what it cannot: %+v", exact)
	}
	agrees(t, "mean profit", run.Profit.Estimate, *exact.Profit.Mean)
}

const plainNight = `players = 30
admission = 2
costs = 180
cards = 2
price = 1
[[game]]
pattern = "line"
prize = 10
pay_each = true
repeat = 3
[[game]]
pattern = "corners"
prize = 20
cards = 1
jackpot = 40
jackpot_calls = 20
rollover = 15
missed = 2
repeat = 3`

func TestNightAgreesWithOdds(t *testing.T) {
	night := nightOf(t, plainNight)
	run, exact := must(night.Simulate(t.Context(), batch.Options{Trials: 30_000}))(t), must(night.Odds(t.Context()))(t)
	agrees(t, "calls", run.Calls.Estimate, exact.Calls.Mean())
	agrees(t, "profit", run.Profit.Estimate, *exact.Profit.Mean)
	agrees(t, "loss", run.PLoss, *exact.PLoss)
	agrees(t, "a player wins", run.PPlayerWins, *exact.PPlayerWins)
	near(t, "the outcomes' mean", exact.Profit.Outcomes.Mean(), *exact.Profit.Mean, 1e-9)
	near(t, "the spread of profit", run.Profit.Tally.StdDev()/exact.Profit.Outcomes.StdDev(), 1, 0.02)
	for i, g := range exact.Games {
		agrees(t, fmt.Sprint("cost of game ", i), run.Games[i].Cost.Estimate, *g.Cost.Mean)
		agrees(t, fmt.Sprint("a card in game ", i), run.Games[i].Stages[0].CardValue, g.Stages[0].CardValue)
		agrees(t, fmt.Sprint("jackpot of game ", i), run.Games[i].PJackpot, *g.PJackpot)
	}
	wantSameThroughJSON(t, exact)
	wantSameThroughJSON(t, night)
}

// One card has its corners within k calls with the chance C(k, 4) / C(75, 4).
func TestJackpotByHand(t *testing.T) {
	within := func(k int) float64 { return float64(k*(k-1)*(k-2)*(k-3)) / (75 * 74 * 73 * 72) }
	night := nightOf(t, "players = 1\nprice = 60\n[[game]]\npattern = 'corners'\nprize = 5\njackpot = 100\njackpot_calls = 60\nrollover = 8\nmissed = 1\nrepeat = 2")
	exact := must(night.Odds(t.Context()))(t)
	for paid, want := range map[stats.Money]float64{
		0: (1 - within(61)) * (1 - within(62)), 108: within(61) * (1 - within(60)), 116: (1 - within(61)) * within(62), 208: within(61) * within(60),
	} {
		near(t, fmt.Sprint("paying ", int(paid)), exact.Profit.Outcomes.Probability((110-paid)*stats.Dollar), want, 1e-14)
	}
	near(t, "loss", *exact.PLoss, (1-within(61))*within(62)+within(61)*within(60), 1e-14)
	near(t, "minutes", night.Programme().Minutes(exact.Calls.Mean()), 2*60.8/6+3, 1e-9)

	life := must(bingo.Jackpot{Calls: 74, ExtraCalls: new(1)}.Life(exact.Games[0].Stages[0].AtMost))(t)
	near(t, "games until it falls", life.Mean(), 2-within(74), 1e-12)
}

func TestAJackpotGainsCallsOnlyIfItIsToldTo(t *testing.T) {
	within := func(k int) float64 { return float64(k*(k-1)*(k-2)*(k-3)) / (75 * 74 * 73 * 72) }
	p40, p41, p43 := within(40), within(41), within(43)
	for keys, want := range map[string]float64{
		"":                              200 * p40,
		"missed = 500":                  200 * p40,
		"extra_calls = 3":               100*p40 + 100*p40*p40 + 100*(1-p40)*p43,
		"rollover = 8":                  100*p40 + 100*p40*p40 + 108*(1-p40)*p41,
		"rollover = 8\nextra_calls = 0": 100*p40 + 100*p40*p40 + 108*(1-p40)*p40,
		"rollover = 8\nextra_calls = 0\nmissed = 200": 1700*p40 + 100*p40*p40 + 1708*(1-p40)*p40,
	} {
		night := nightOf(t, "players = 1\nprice = 0\n[[game]]\npattern = 'corners'\nprize = 0\nrepeat = 2\njackpot = 100\njackpot_calls = 40\n"+keys)
		near(t, keys, *must(night.Odds(t.Context()))(t).Games[0].Cost.Mean, want, 1e-9)
		agrees(t, keys, must(night.Simulate(t.Context(), batch.Options{Trials: 20_000}))(t).Games[0].Cost.Estimate, want)
		wantSameThroughJSON(t, night)
	}
	fixed := nightOf(t, "players = 100\nprice = 2\n[[game]]\nrepeat = 10\npattern = 'coverall'\nprize = 100\njackpot = 1000\njackpot_calls = 55")
	near(t, "profit", *must(fixed.Odds(t.Context()))(t).Profit.Mean, 903.97, 0.005)
}

func TestPayEachHasOneRuleInHallsAndNights(t *testing.T) {
	for _, nth := range []int{1, 3} {
		hall := odds(t, bingo.Config{Cards: 500, Nth: nth, Prize: 100_00, Jackpot: 1000_00, JackpotCalls: 12, PayEach: true})
		text := fmt.Sprint("players = 500\nprice = 0\n[[game]]\npattern = 'line'\nprize = 100\n",
			"pay_each = true\njackpot = 1000\njackpot_calls = 12\nnth = ", nth)
		splitCost := 100*hall.Winners.Mean() + 1000*hall.AtMost(12)
		for keys, want := range map[string]float64{"": 500 * hall.CardValue, "\nsplit_jackpot = true": splitCost} {
			night := nightOf(t, text+keys)
			near(t, keys, *must(night.Odds(t.Context()))(t).Games[0].Cost.Mean, want, 1e-7)
			agrees(t, keys, must(night.Simulate(t.Context(), batch.Options{Trials: 10_000}))(t).Games[0].Cost.Estimate, want)
			wantSameThroughJSON(t, night)
		}
	}
}

func TestAGameIsAsLongAsThePatternThatIncludesTheRest(t *testing.T) {
	for game, want := range map[string]float64{
		`stages = [{pattern = "coverall", prize = 1}, {pattern = "line", prize = 1}]`:                    72.96,
		`stages = [{pattern = "corners", prize = 1}, {pattern = "line", prize = 1}]`:                     0,
		"balls = 90\nstages = [{pattern = 'early-five', prize = 1}, {pattern = 'line', prize = 1}]":      64.6307,
		"balls = 90\nstages = [{pattern = 'corners', prize = 1}, {pattern = 'full-house', prize = 1}]":   85.3125,
		"balls = 90\nstages = [{pattern = 'corners', prize = 1}, {pattern = 'two-lines', prize = 1}]":    0,
		"balls = 90\nstages = [{pattern = 'top-line', prize = 1}, {pattern = 'bottom-line', prize = 1}]": 0,
	} {
		near(t, game, must(nightOf(t, "players = 1\nprice = 0\n[[game]]\n"+game).Odds(t.Context()))(t).Calls.Mean(), want, 5e-5)
	}
}

func TestBreakEven(t *testing.T) {
	const game = "\n[[game]]\npattern = 'corners'\nprize = 70\n"
	breakEven := func(text string) bingo.BreakEven {
		return must(nightOf(t, text).BreakEven(t.Context(), batch.Options{Trials: 500}))(t)
	}
	for text, want := range map[string]bingo.BreakEven{
		"players = 1\nprice = 2\ncosts = 30" + game:                                                         {Players: 50, Low: 50, High: 50, Safe: 50},
		"players = 1\nprice = 2\ncosts = 30.01" + game:                                                      {Players: 51, Low: 51, High: 51, Safe: 51},
		"players = 1\nprice = 2" + game + "jackpot = 10\njackpot_calls = 75":                                {Players: 40, Low: 40, High: 40, Safe: 40},
		"players = 1\nprice = 2" + game + "jackpot = 1000\njackpot_calls = 3":                               {Players: 35, Low: 35, High: 35, Safe: 535},
		"players = 1\nprice = 0" + game:                                                                     {},
		"players = 1\nprice = 0.01\ncosts = 1000" + game:                                                    {},
		"players = 1\nprice = 1\n[[game]]\npay_each = true\nprize = 900\npattern = '''\n" + oneCell + "'''": {},
	} {
		if got := breakEven(text); got != want {
			t.Errorf("%s\ngives %+v, want %+v", text, got, want)
		}
	}

	p := programmeOf(t, plainNight)
	needed := breakEven(plainNight).Players
	for _, p.Players = range []int{needed - 1, needed} {
		if profit := *must(must(bingo.NewNight(p))(t).Odds(t.Context()))(t).Profit.Mean; (profit >= 0) != (p.Players == needed) {
			t.Errorf("%d players make $%v, and %d are needed", p.Players, profit, needed)
		}
	}

	// This jackpot is all but sure, though only a simulation can tell.
	if b := breakEven("players = 1\nstrips = 1\nprice = 1" + game + "jackpot = 497\njackpot_calls = 80"); b.Players != 95 || b.High != 95 || b.Low > 94 {
		t.Errorf("with strips: %+v", b)
	}
}

func TestANightIsTheSameHoweverItIsRun(t *testing.T) {
	night, opts := nightOf(t, stagedNight), batch.Options{Trials: 3001, Seed: 3, Workers: 1}
	run := func(opts batch.Options) string {
		return digest(must(json.Marshal(throughJSON(t, must(night.Simulate(t.Context(), opts))(t))))(t))
	}
	want := run(opts)
	opts.Workers = 3
	merge := opts
	for i := range 2 {
		var file bytes.Buffer
		shard := opts
		shard.Shard = batch.Shard{Index: i, Count: 2, Output: &file}
		run(shard)
		merge.Merge = append(merge.Merge, must(batch.ReadShard("shard", &file))(t))
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	resume := opts
	resume.Checkpoint = filepath.Join(t.TempDir(), "run")
	if part, err := night.Simulate(ctx, resume); !errors.Is(err, context.Canceled) || part != nil {
		t.Fatalf("cancelled: %v", err)
	}
	for how, opts := range map[string]batch.Options{"on three workers": opts, "in shards": merge, "resumed": resume} {
		if got := run(opts); got != want {
			t.Errorf("%s: got %s, want %s", how, got, want)
		}
	}
}

func TestTheZeroNightHasNoGames(t *testing.T) {
	var night bingo.Night
	run, exact := must(night.Simulate(t.Context(), batch.Options{Trials: 5}))(t), must(night.Odds(t.Context()))(t)
	if even := must(night.BreakEven(t.Context(), batch.Options{}))(t); run.Calls.High != 0 || *exact.PLoss != 0 || even.Players != 1 {
		t.Errorf("got %+v, %+v and %+v", run, exact, even)
	}
}

func TestAGameMayWaitForSeveralCards(t *testing.T) {
	night := nightOf(t, "players = 9\ncards = 2\nprice = 50\n[[game]]\npattern = 'corners'\nprize = 5\nnth = 7")
	exact, run := must(night.Odds(t.Context()))(t), must(night.Simulate(t.Context(), batch.Options{Trials: 20_000}))(t)
	hall := odds(t, bingo.Config{Pattern: named(t, bingo.Ball75, "corners"), Cards: 18, Nth: 7})
	near(t, "exact calls", exact.Calls.Mean(), hall.Mean(), 1e-9)
	agrees(t, "calls", run.Calls.Estimate, hall.Mean())
	agrees(t, "a player wins", run.PPlayerWins, *exact.PPlayerWins)
	if even := must(night.BreakEven(t.Context(), batch.Options{}))(t); even.Players != 4 {
		t.Errorf("%d players break even, but it takes four to hold seven cards", even.Players)
	}
}

func TestACallTakesTenSecondsUnlessGiven(t *testing.T) {
	p := bingo.Programme{Games: []bingo.Game{{Stages: []bingo.Stage{{}}}}}
	night, err := bingo.NewNight(p)
	if err != nil || p.Minutes(60) != 10 || night.Programme().SecondsPerCall != 10 {
		t.Errorf("60 calls take %v minutes, %v", p.Minutes(60), err)
	}
}

// seen returns an estimate whose mean and standard error are those of the values.
func seen[V stats.Value](m stats.Moments[V]) stats.Estimate { return m.Estimate(0, m.Min(), m.Max()) }
