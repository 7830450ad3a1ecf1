package script_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

func TestDrawsAreSolvedAsBranches(t *testing.T) {
	const edge = 1.0 / 37
	for _, c := range []struct {
		source          string
		rounds, wagered float64
	}{
		// It plays round n only if it has stayed n times.
		{inBets("return LEAVE if chance(0.5) else {'red': 1}"), 0.5 + 0.25 + 0.125, 0.875},
		{inBets("return {choice(pockets()): choice([1, 2, 6])}"), 3, 9},
		{inBets("return {'red': 1 + state['n']}") + "def after(state, spin):\n    state['n'] = 4 if chance(0.25) else 0\n", 3, 5},
		{inBets("return {'red': 2} if chance(1) and not chance(0) and choice([True]) else {}"), 3, 6},
	} {
		got := must(newLab(strategy.Config{MaxRounds: 3}).Odds(t.Context(), must(parse(c.source))))
		if max(math.Abs(got.MeanRounds-c.rounds), math.Abs(got.MeanWagered-c.wagered), math.Abs(got.MeanFinal-100+edge*c.wagered)) > 1e-12 {
			t.Errorf("got %+v from\n%s", got.Figures, c.source)
		}
	}
	// A stake of 9 is ruin at once, and of 1 leaves $4 or $6, which cannot cover a 9 either.
	short := strategy.Config{Bankroll: 5 * dollar, MaxRounds: 1, Rules: strategy.Rules{StopIfShort: true}}
	if got := must(newLab(short).Odds(t.Context(), must(parse(inBets("return choice([1, 9])"))))); math.Abs(got.PRuin-0.75) > 1e-12 || got.MeanRounds != 0.5 {
		t.Errorf("got %+v", got.Figures)
	}
}

func TestDrawsLeaveTheSpinsAloneAndReplay(t *testing.T) {
	lab := newLab(strategy.Config{MaxRounds: 40})
	systems := []strategy.System{must(parse(inBets("return {choice(pockets()): 1}"))), strategy.Flat()}
	opts := batch.Options{Trials: 300, Seed: 5}
	found := must(lab.Simulate(t.Context(), systems, opts)).Systems[0]
	var spins [2][]int
	spots := map[string]bool{}
	played := must(lab.Replay(t.Context(), systems, opts, found.Best, func(system int, m strategy.Move) {
		if spins[system] = append(spins[system], m.Outcome); system == 0 {
			spots[m.Bets[0].Spot] = true
		}
	}))
	if played[0].Final != found.Final.Max() || !slices.Equal(spins[0], spins[1]) || len(spots) < 15 {
		t.Errorf("the best session came to %v and its replay to %v, on %v with %d spots", found.Final.Max(), played[0].Final, spins, len(spots))
	}
}

func TestScriptsThatDrawSimulateToTheirOdds(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for range 6 {
		source := strings.NewReplacer("if False", "if chance(0.3)", "if spin.net > 0", "if chance(0.6)", `, state["a"])`, `, choice([1, 3]))`,
			"print(", "state['a'] = choice([0, 2, state['a']]); print(").Replace(randomScript(r))
		c := randomConfig(r, roulette.Mini, 6)
		wantReplayToChangeNothing(t, c, source, 100)
		lab, system := newLab(c), must(parse(source))
		want := must(lab.Odds(t.Context(), system))
		got := must(lab.Simulate(t.Context(), []strategy.System{system}, batch.Options{Trials: 4000, Confidence: 0.9999})).Systems[0]
		if !got.PRuin.Contains(want.PRuin) || !got.MeanRounds.Contains(min(want.MeanRounds, 6)) || !got.MeanWagered.Contains(want.MeanWagered) ||
			!got.Adjusted.MeanFinal.Contains(want.MeanFinal) {
			t.Errorf("simulated %+v, but solved %+v, from\n%s", got.Figures, want.Figures, source)
		}
	}
}

func TestTooManyDrawsAreSimulatedButNotSolved(t *testing.T) {
	lab := newLab(strategy.Config{MaxRounds: 2})
	for _, source := range []string{
		inBets("n = 0", "while n == 0:", "    n = choice(range(37))", "return {n: 1}"),
		inBets("return {'red': 1 + choice(range(1000)) * choice(range(1000)) % 2}"),
	} {
		system := must(parse(source))
		if _, err := lab.Odds(t.Context(), system); !errors.Is(err, stats.ErrTooLarge) {
			t.Errorf("got %v from\n%s", err, source)
		}
		if found := must(lab.Simulate(t.Context(), []strategy.System{system}, batch.Options{Trials: 20})); found.Systems[0].MeanRounds.Mean != 2 {
			t.Errorf("got %+v from\n%s", found.Systems[0].Figures, source)
		}
	}
}

func TestAfterSeesTheTableAsTheRoundLeftIt(t *testing.T) {
	source := inBets("return {'red': 5}") + "def after(state, spin, table):\n    print(table.bankroll, table.peak, table.round)\n"
	moves, _ := backtest(t, strategy.Config{}, source, 1, 2)
	if got := slices.Concat(moves[0].Notes, moves[1].Notes); !slices.Equal(got, []string{"105 105 1", "100 105 2"}) {
		t.Errorf("got %q", got)
	}
}

func TestWholeNumberMath(t *testing.T) {
	moves, _ := backtest(t, strategy.Config{}, inBets("print(math.factorial(20), math.comb(75, 24), math.comb(3, 5), math.gcd(84, -36, 30))", "return 1"), 1)
	if got := moves[0].Notes[0]; got != "2432902008176640000 25778699578994555700 0 6" { // as in Python
		t.Errorf("got %s", got)
	}
	for call, want := range map[string]string{
		"math.factorial(171)": "grown past", "math.comb(pow(10, 30), pow(10, 20))": "grown past", "math.comb(-1, 1)": "negative",
		"math.gcd(1.5)": "want an int", "choice([])": "nothing to choose", "chance(25)": "not a probability", "random.random()": "choice(list)",
	} {
		system, err := parse(inBets("return " + call))
		if err == nil {
			_, err = newLab(strategy.Config{}).Backtest(system, slices.Values([]int{1}), nil)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", call, err)
		}
	}
	if _, err := parse("N = choice([1, 2])\n" + inBets("return N")); err == nil || !strings.Contains(err.Error(), "only in bets and after") {
		t.Errorf("a draw at the top level gave %v", err)
	}
}
