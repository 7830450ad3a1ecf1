package strategy_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

func TestStakesFollowTheRules(t *testing.T) {
	ample := strategy.Config{Bankroll: 100 * dollar}
	capped := strategy.Config{Bankroll: 100 * dollar, MaxBet: 3 * dollar}
	twoToOne := weighted([2]int{12, 300}, [2]int{25, 0})
	for _, test := range []struct {
		system  strategy.System
		config  strategy.Config
		results string
		want    []float64
	}{
		{strategy.Flat(), ample, "WLLW", []float64{1, 1, 1, 1}},
		{strategy.Martingale(), ample, "LLPLWL", []float64{1, 2, 4, 4, 8, 1}},
		{strategy.Martingale(), capped, "LLLLWL", []float64{1, 2, 3, 3, 3, 1}},
		{strategy.Martingale(), strategy.Config{Bankroll: 10 * dollar}, "LLLLL", []float64{1, 2, 4, 3}},
		{strategy.Martingale(), strategy.Config{Bankroll: 10 * dollar, Rules: strategy.Rules{StopIfShort: true}}, "LLLLL", []float64{1, 2, 4}},
		{strategy.Martingale(), strategy.Config{Bankroll: 100 * dollar, Unit: dollar, MinBet: 3 * dollar}, "LLLL", []float64{3, 3, 4, 8}},
		{strategy.GrandMartingale(), ample, "LLLWL", []float64{1, 3, 7, 15, 1}},
		{strategy.Paroli(), ample, "WWWWLW", []float64{1, 2, 4, 1, 2, 1}},
		{strategy.DAlembert(), ample, "WLLLWWWW", []float64{1, 1, 2, 3, 4, 3, 2, 1}},
		{strategy.DAlembert(), capped, "LLLLWWWW", []float64{1, 2, 3, 3, 3, 3, 3, 2}},
		{strategy.Fibonacci(), ample, "WWLLLLLLWWW", []float64{1, 1, 1, 1, 2, 3, 5, 8, 13, 5, 2}},
		{strategy.OneThreeTwoSix(), ample, "WWWWWLW", []float64{1, 3, 2, 6, 1, 3, 1}},
		{strategy.Oscar(), ample, "LLWLWLLWWLLWW", []float64{1, 1, 1, 2, 2, 2, 2, 2, 3, 1, 1, 1, 2}},
		{strategy.Oscar(), strategy.Config{Wager: twoToOne, Bankroll: 100 * dollar}, "LLLLWWL", []float64{1, 1, 1, 1, 1, 2, 1}},
		{strategy.Labouchere(), ample, "LWPWLW", []float64{4, 5, 5, 5, 4, 5}},
		{strategy.Labouchere(), ample, "WLWW", []float64{4, 2, 4, 4}},
		// The cut win of 3 leaves 1 2 3 4 as 1 2 3 1.
		{strategy.Labouchere(1, 2, 3, 4), capped, "WWW", []float64{3, 2, 3}},
		{strategy.Percent(0.1), ample, "WLL", []float64{10, 11, 9.9}},
		{strategy.Percent(0), strategy.Config{Bankroll: 100 * dollar, Unit: 5 * dollar}, "WL", []float64{5, 5.25}},
		{strategy.Kelly(), strategy.Config{Wager: favourable, Bankroll: 100 * dollar}, "WL", []float64{20, 24}},
		{strategy.Kelly(), ample, "WL", nil},
		{strategy.Bold(), strategy.Config{Bankroll: 30 * dollar, Target: 100 * dollar}, "WLWW", []float64{30, 40, 20, 40}},
		{strategy.Bold(), strategy.Config{Wager: twoToOne, Bankroll: 30 * dollar, Target: 35 * dollar}, "LW", []float64{3, 4}},
	} {
		if got, _ := backtest(t, test.config, test.system, test.results); !slices.Equal(got, test.want) {
			t.Errorf("%s on %s staked %v, want %v", test.system.String(), test.results, got, test.want)
		}
	}
}

func TestSessionFigures(t *testing.T) {
	_, got := backtest(t, strategy.Config{Bankroll: 100 * dollar}, strategy.Oscar(), "LLWLWLLWWLLWW")
	want := strategy.Session{Ending: strategy.RoundLimit, Rounds: 13, Final: 101 * dollar, Wagered: 21 * dollar, LargestStake: 3 * dollar, Drawdown: 5 * dollar, Peak: 101 * dollar, LosingRun: 2}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEndingsComeInOrder(t *testing.T) {
	for _, test := range []struct {
		config  strategy.Config
		results string
		want    strategy.Ending
	}{
		{strategy.Config{Bankroll: 3 * dollar, MinBet: 5 * dollar}, "", strategy.Ruin},
		{strategy.Config{Bankroll: 3 * dollar, MinBet: 5 * dollar, Target: 3 * dollar}, "", strategy.Target},
		{strategy.Config{Bankroll: 3 * dollar, Target: 4 * dollar, MaxRounds: 1}, "W", strategy.Target},
		{strategy.Config{Bankroll: 3 * dollar, MaxRounds: 2, Rules: strategy.Rules{Floor: dollar}}, "LL", strategy.Ruin},
		{strategy.Config{Bankroll: 4 * dollar, MaxRounds: 2, Rules: strategy.Rules{Floor: dollar}}, "LL", strategy.Floor},
		{strategy.Config{Bankroll: 4 * dollar, Rules: strategy.Rules{Floor: dollar, StopIfShort: true}}, "LL", strategy.Ruin},
		{strategy.Config{Bankroll: 9 * dollar, MaxRounds: 2}, "LL", strategy.RoundLimit},
	} {
		_, got := backtest(t, test.config, strategy.Martingale(), test.results+"WWW")
		if got.Ending != test.want || got.Rounds != int64(len(test.results)) {
			t.Errorf("%+v on %q ended in %v after %d rounds, want %v", test.config, test.results, got.Ending, got.Rounds, test.want)
		}
	}
}

func TestFractionsRoundDown(t *testing.T) {
	c := strategy.Config{Wager: weighted([2]int{1, 110}, [2]int{1, 50}), Bankroll: dollar, Unit: 5 * stats.Cent, MaxRounds: 9}
	// 5¢ returns 2¢; 10¢ returns 11¢; 5¢ returns 5¢, which is a push.
	stakes, got := backtest(t, c, strategy.Martingale(), "LWW")
	if !slices.Equal(stakes, []float64{0.05, 0.1, 0.05}) || got.Final != 98*stats.Cent {
		t.Errorf("staked %v and ended with %v", stakes, got.Final)
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	sitter := must(strategy.NewStepSystem("sitter", []strategy.Step{{Stake: 1, Win: "1", Loss: "2"}, {Win: "2", Loss: "2"}}))
	for want, test := range map[string]struct {
		change func(*strategy.Config)
		system strategy.System
	}{
		"below the bankroll":  {change: func(c *strategy.Config) { c.Target = 500 * dollar }},
		"above the bankroll":  {change: func(c *strategy.Config) { c.Floor = 1001 * dollar }},
		"above the maximum":   {change: func(c *strategy.Config) { c.MinBet = 501 * dollar }},
		"no bankroll":         {change: func(c *strategy.Config) { c.Bankroll = 0 }},
		"unit cannot be":      {change: func(c *strategy.Config) { c.Unit = -1 }},
		"multiple of the":     {change: func(c *strategy.Config) { c.Chip = 3 * dollar }},
		"limited to":          {change: func(c *strategy.Config) { c.MaxRounds = 2e9 }},
		"no edge":             {change: func(c *strategy.Config) { c.Wager, c.Target, c.MaxRounds = wheel(3, 1, 2), 0, 0 }},
		"just the stake":      {change: func(c *strategy.Config) { c.Wager, c.MaxRounds = weighted([2]int{1, 100}), 0 }},
		"0 outcomes":          {change: func(c *strategy.Config) { c.Wager = strategy.Wager{} }},
		"is free":             {change: func(c *strategy.Config) { c.Wager.Stake = 0 }},
		"cannot gain":         {change: func(c *strategy.Config) { c.Wager.Stake = 1 }},
		"add up to 1":         {change: func(c *strategy.Config) { c.Wager.Outcomes = c.Wager.Outcomes[1:] }},
		"set a target":        {func(c *strategy.Config) { c.Target = 0 }, strategy.Bold()},
		"sit out every round": {func(c *strategy.Config) { c.MaxRounds = 0 }, sitter},
		"money passed":        {func(c *strategy.Config) { c.Wager, c.Target, c.MaxBet = wheel(2, 1, 99), 0, 0 }, strategy.Kelly()},
		"its line must be":    {system: strategy.Labouchere(1, 0)},
		"share from 0 to 1":   {system: strategy.Percent(5)},
		"no function":         {system: strategy.CustomFunc("nothing", nil)},
		"system is empty":     {},
	} {
		c := headline
		if test.change != nil {
			test.change(&c)
		}
		lab, err := strategy.NewLab(c)
		if err == nil {
			_, err = lab.Simulate(t.Context(), only(test.system), batch.Options{Trials: 10})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func TestTheZeroLabOnlyReturnsErrors(t *testing.T) {
	var lab strategy.Lab
	flat, ctx := strategy.Flat(), t.Context()
	second := func(_ any, err error) error { return err }
	for i, err := range []error{
		second(lab.Simulate(ctx, only(flat), batch.Options{})), second(lab.Odds(ctx, flat)), second(lab.Best(ctx)),
		second(lab.Replay(ctx, only(flat), batch.Options{}, 0, nil)), second(lab.Backtest(flat, nil, nil)),
		second(lab.SmallestBankroll(ctx, flat, 0.5, batch.Options{})), second(lab.Histories(ctx, only(flat), batch.Options{}, nil)),
	} {
		if err == nil || !strings.Contains(err.Error(), "NewLab") {
			t.Errorf("method %d returned %v", i, err)
		}
	}
}

func TestVariations(t *testing.T) {
	for _, test := range []struct {
		system  strategy.System
		results string
		want    []float64
	}{
		{strategy.DAlembert().With("up", 1.5).With("down", 1), "WLLLWWWWW", []float64{1, 1, 2.5, 4, 5.5, 4.5, 3.5, 2.5, 1.5}},
		{strategy.Martingale().With("factor", 2.05), "LLPLWL", []float64{1, 2.05, 4.2, 4.2, 8.61, 1}},
		{strategy.Martingale().With("factor", 3), "LLWL", []float64{1, 3, 9, 1}},
		// The line goes 123, 1234, 12345, 234, 3, 33, and then starts again.
		{must(strategy.ParseSystem("Reverse Labouchere")), "WWLLWLP", []float64{4, 5, 6, 6, 3, 6, 4}},
	} {
		if got, _ := backtest(t, strategy.Config{Bankroll: 100 * dollar}, throughJSON(t, test.system), test.results); !slices.Equal(got, test.want) {
			t.Errorf("%v on %s staked %v, want %v", test.system, test.results, got, test.want)
		}
	}
	for _, s := range []strategy.System{strategy.Martingale().With("factor", 1), strategy.Martingale().With("factor", math.NaN()), strategy.Martingale().With("factor", 2.00001), strategy.DAlembert().With("up", -1).With("down", 1)} {
		if _, err := newLab(headline).Odds(t.Context(), s); err == nil || !strings.Contains(err.Error(), "cannot be") {
			t.Errorf("%v with a bad setting gave %v", s, err)
		}
	}
}

func TestATrailingStop(t *testing.T) {
	c := strategy.Config{Wager: prison, Bankroll: 100 * dollar, Rules: strategy.Rules{TrailingStop: 3 * dollar}}
	want := strategy.Session{Ending: strategy.Left, Rounds: 9, Final: 99 * dollar, Wagered: 9 * dollar, LargestStake: dollar, Drawdown: 3 * dollar, Peak: 102 * dollar, LosingRun: 3}
	if _, got := backtest(t, c, strategy.Flat(), "WWLWLPLPLWW"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	// On a fair coin, a fall of d from the peak takes d(d + 1) flat stakes.
	c.Wager = wheel(2, 1, 1)
	near(t, "mean rounds", must(newLab(c).Odds(t.Context(), strategy.Flat())).MeanRounds, 12, 1e-10)
}

func TestTheHouseEdgeAllowsForRounding(t *testing.T) {
	for unit, want := range map[stats.Money]float64{stats.Cent: 0.1682, dollar: 0.0102} {
		near(t, "the edge at "+unit.String(), newLab(strategy.Config{Wager: plinko, Bankroll: dollar, Unit: unit}).HouseEdge(), want, 5e-5)
	}
}
