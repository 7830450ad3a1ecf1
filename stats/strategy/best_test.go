package strategy_test

import (
	"context"
	"errors"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

func TestBestMatchesReferenceValues(t *testing.T) {
	for _, test := range []struct {
		config strategy.Config
		want   float64
	}{
		{strategy.Config{Wager: americanRed, Bankroll: 90 * dollar, Target: 100 * dollar}, 0.8794246316},
		{strategy.Config{Wager: red, Bankroll: 50 * dollar, Target: 100 * dollar, MaxBet: 10 * dollar}, 0.4328245833},
		{strategy.Config{Wager: oneNumber, Bankroll: 50 * dollar, Target: 100 * dollar, MaxBet: 10 * dollar}, 0.4448916165},
		{strategy.Config{Wager: red, Bankroll: 25 * dollar, Target: 100 * dollar, MaxRounds: 2}, 18.0 * 18 / 37 / 37},
		{strategy.Config{Wager: red, Bankroll: 24 * dollar, Target: 100 * dollar, MaxRounds: 2}, 0},
		{strategy.Config{Wager: red, Bankroll: 3 * dollar, Target: 100 * dollar, MinBet: 5 * dollar}, 0},
		{strategy.Config{Wager: red, Bankroll: 3 * dollar, Target: 3 * dollar}, 1},
		// With the edge, timid play is best: (1 − 2/3) / (1 − (2/3)^3).
		{strategy.Config{Wager: favourable, Bankroll: dollar, Target: 3 * dollar}, 9.0 / 19},
	} {
		near(t, "p_target", must(newLab(test.config).Best(t.Context())).PTarget, test.want, 1e-10)
	}
}

// bestByBruteForce tries every stake at every bankroll, round after round.
func bestByBruteForce(c strategy.Config, rounds int64) float64 {
	const step = dollar / 2
	values := make([]float64, c.Target/step)
	for range rounds {
		next := make([]float64, len(values))
		for bankroll := max(c.MinBet, c.Floor+step); bankroll < c.Target; bankroll += step {
			for stake := c.MinBet; stake <= bankroll && (stake <= c.MaxBet || c.MaxBet == 0); stake += dollar {
				value := 0.0
				for _, o := range c.Wager.Outcomes {
					if after := bankroll + stake*o.Net/dollar; after >= c.Target {
						value += o.Probability
					} else {
						value += o.Probability * values[after/step]
					}
				}
				next[bankroll/step] = max(next[bankroll/step], value)
			}
		}
		values = next
	}
	return values[c.Bankroll/step]
}

func TestBestMatchesBruteForce(t *testing.T) {
	twoPrizes := weighted([2]int{2, 500}, [2]int{5, 150}, [2]int{12, 0})
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t, partage, prison, twoPrizes)
		c.Target = max(c.Target, c.Bankroll+dollar)
		rounds := c.MaxRounds
		if rounds == 0 {
			c.MaxBet, rounds = max(c.MaxBet, 8*dollar), 300
		}
		near(t, "p_target", must(newLab(c).Best(context.Background())).PTarget, bestByBruteForce(c, rounds), 1e-7)
	})
}

// A follower stakes what a plan says.
type follower struct{ plan *[]strategy.Advice }

func (f *follower) Stake(t strategy.Turn) stats.Money {
	for _, advice := range *f.plan {
		if advice.Bankroll == t.Bankroll {
			return advice.Stake
		}
	}
	return strategy.Leave
}

func (*follower) Record(strategy.Round) {}

func TestThePlanGetsWhatItPromisesAndNoSystemMore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t, red, dozen, oneNumber, favourable)
		c.Target, c.MaxRounds = max(c.Target, c.Bankroll+dollar), 0
		lab, ctx := newLab(c), context.Background()
		best := must(lab.Best(ctx))
		near(t, "the plan's chance", must(lab.Odds(ctx, strategy.Custom("plan", follower{&best.Plan}))).PTarget, best.PTarget, 1e-10)
		for _, system := range []strategy.System{strategy.Flat(), strategy.Martingale(), strategy.Paroli(), strategy.Bold()} {
			if got := must(lab.Odds(ctx, system)).PTarget; got > best.PTarget+1e-10 {
				t.Errorf("%s has %v, which beats the best, %v", system.String(), got, best.PTarget)
			}
		}
	})
}

func TestSolversGiveUp(t *testing.T) {
	if _, err := newLab(strategy.Config{Wager: red, Bankroll: dollar, Target: 1e9 * dollar}).Best(t.Context()); !errors.Is(err, stats.ErrTooLarge) {
		t.Errorf("a billion bankrolls: got %v, want stats.ErrTooLarge", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, bestErr := newLab(headline).Best(ctx)
	_, oddsErr := newLab(headline).Odds(ctx, strategy.Flat())
	if !errors.Is(bestErr, context.Canceled) || !errors.Is(oddsErr, context.Canceled) {
		t.Errorf("after cancelling, got %v and %v", bestErr, oddsErr)
	}
}
