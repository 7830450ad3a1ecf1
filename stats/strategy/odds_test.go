package strategy_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

func TestOddsMatchReferenceValues(t *testing.T) {
	o := must(newLab(headline).Odds(t.Context(), strategy.Martingale()))
	near(t, "p_target", o.PTarget, 0.4093279177, 1e-10)
	near(t, "p_ruin", o.PRuin, 0.5903528241, 1e-10)
	near(t, "mean_final", o.MeanFinal, 819.1034974, 1e-7)
	near(t, "mean_rounds", o.MeanRounds, 184.0460969, 1e-7)
	near(t, "mean_wagered", o.MeanWagered, 6693.170595, 1e-6)
	near(t, "dropped", o.Dropped, 0, 1e-14)

	o = must(newLab(strategy.Config{Wager: americanRed, Bankroll: 63 * dollar, Target: 64 * dollar}).Odds(t.Context(), strategy.Martingale()))
	near(t, "Martingale's ruin", o.PRuin, 0.0212558460, 1e-10)

	o = must(newLab(strategy.Config{Wager: americanRed, Bankroll: 20 * dollar, Target: 40 * dollar}).Odds(t.Context(), strategy.Flat()))
	near(t, "flat's target", o.PTarget, 0.1083979896, 1e-10)
	near(t, "flat's rounds", o.MeanRounds, 297.6175, 1e-4)

	o = must(newLab(strategy.Config{Wager: americanRed, Bankroll: 90 * dollar, Target: 100 * dollar}).Odds(t.Context(), strategy.Bold()))
	near(t, "bold's target", o.PTarget, 0.8794246316, 1e-10)
}

func TestATinyChanceKeepsItsDigits(t *testing.T) {
	o := must(newLab(strategy.Config{Wager: red, Bankroll: 5000 * dollar, Target: 10000 * dollar}).Odds(t.Context(), strategy.Flat()))
	near(t, "the gambler's ruin formula, as a ratio", o.PTarget*(math.Pow(19.0/18, 5000)+1), 1, 1e-9)
}

// With no target, the bankroll has no top, and flat stakes last bankroll/edge rounds.
func TestOddsOfAnEndlessChain(t *testing.T) {
	o := must(newLab(strategy.Config{Wager: wheel(5, 2, 1), Bankroll: 10 * dollar}).Odds(t.Context(), strategy.Flat()))
	near(t, "rounds", o.MeanRounds, 50, 1e-9)
	near(t, "ruin and what was dropped", o.PRuin+o.Dropped, 1, 1e-13)
	if o.Dropped == 0 || o.Dropped > 1e-13 {
		t.Errorf("dropped %v", o.Dropped)
	}
}

// Backtesting every sequence of outcomes shares nothing with the solver but the rules.
func TestOddsMatchEverySequence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t, partage, prison, favourable)
		c.MaxRounds, c.Target = 5, c.Bankroll+5*dollar
		lab, system := newLab(c), rapid.SampledFrom(strategy.Systems()).Draw(t, "system")
		var want strategy.Figures[float64]
		var walk func(outcomes []int, chance float64)
		walk = func(outcomes []int, chance float64) {
			if len(outcomes) < int(c.MaxRounds) {
				for i, o := range c.Wager.Outcomes {
					walk(append(outcomes, i), chance*o.Probability)
				}
				return
			}
			s := must(lab.Backtest(system, slices.Values(outcomes), nil))
			for figure, holds := range map[*float64]bool{
				&want.PTarget: s.Ending == strategy.Target, &want.PRuin: s.Ending == strategy.Ruin,
				&want.PFloor: s.Ending == strategy.Floor, &want.PAhead: s.Final > c.Bankroll,
			} {
				if holds {
					*figure += chance
				}
			}
			want.MeanFinal += chance * s.Final.Dollars()
			want.MeanRounds += chance * float64(s.Rounds)
			want.MeanWagered += chance * s.Wagered.Dollars()
		}
		walk(nil, 1)
		for i, got := range listed(must(lab.Odds(context.Background(), system)).Figures) {
			near(t, figureNames[i], got, listed(want)[i], 1e-10)
		}
	})
}

var figureNames = []string{"target", "ruin", "floor", "ahead", "final", "rounds", "wagered"}

func listed[T any](f strategy.Figures[T]) []T {
	return []T{f.PTarget, f.PRuin, f.PFloor, f.PAhead, f.MeanFinal, f.MeanRounds, f.MeanWagered}
}

func TestSimulationAndSolverAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t, red, dozen, oneNumber, prison, favourable, uneven)
		if c.Target == 0 {
			c.MaxBet = cmp.Or(c.MaxBet, 20*dollar) // or wins too rare to sample would carry the mean
		}
		lab, system := newLab(c), rapid.SampledFrom(strategy.Systems()[:8]).Draw(t, "system")
		exact, err := lab.Odds(context.Background(), system)
		if errors.Is(err, stats.ErrTooLarge) {
			t.Skip(err)
		}
		near(t, "mean loss less edge × mean wagered", c.Bankroll.Dollars()-exact.MeanFinal, lab.HouseEdge()*exact.MeanWagered, 1e-9)
		result := must(lab.Simulate(context.Background(), only(system), batch.Options{Trials: 4000, Seed: 1}))
		for i, got := range listed(result.Systems[0].Figures) {
			// Three margins are about six standard errors. Rounds and stakes
			// have no known bounds, and so may miss a rare long session.
			near(t, figureNames[i], got.Mean, listed(exact.Figures)[i], 3*got.Margin()+0.002*got.Mean+1e-9)
		}
	})
}

func TestLabouchereFailsAsOftenAsPublished(t *testing.T) {
	lab := newLab(strategy.Config{Wager: americanRed, Bankroll: 100 * dollar, Target: 110 * dollar})
	system := strategy.Labouchere(slices.Repeat([]int{1}, 10)...)
	ruin := must(lab.Simulate(t.Context(), only(system), batch.Options{Trials: 400_000})).Systems[0].PRuin
	near(t, "the published failure rate", ruin.Mean, 0.153, 0.002)
}

func TestSmallestBankroll(t *testing.T) {
	// Six losses on American red come 2.13% of the time, and five 4.04%.
	lab := newLab(strategy.Config{Wager: americanRed, Bankroll: 10 * dollar, Target: 11 * dollar, Rules: strategy.Rules{StopIfShort: true}})
	need := must(lab.SmallestBankroll(t.Context(), strategy.Martingale(), 0.03, batch.Options{}))
	if need.Bankroll != 63*dollar || !need.Exact {
		t.Errorf("got %+v, want exactly $63", need)
	}
	near(t, "its risk", need.Risk.Mean, 0.0212558460, 1e-10)

	unsolvable := strategy.CustomFunc("martingale", func() strategy.Player { return new(doubler) })
	need = must(lab.SmallestBankroll(t.Context(), unsolvable, 0.03, batch.Options{Trials: 20_000}))
	if need.Bankroll != 63*dollar || need.Exact || !need.Risk.Contains(0.0212558460) {
		t.Errorf("got %+v, want $63 by simulation", need)
	}

	// However rich, a flat bettor fails to get $1 ahead one time in ten.
	if _, err := lab.SmallestBankroll(t.Context(), strategy.Flat(), 0.09, batch.Options{}); !errors.Is(err, strategy.ErrNoBankroll) {
		t.Errorf("got %v, want ErrNoBankroll", err)
	}
}

func TestSmallestBankrollInLargeChips(t *testing.T) {
	const chip = 100_000 * dollar
	lab := newLab(strategy.Config{Wager: americanRed, Bankroll: 10 * chip, Target: 11 * chip, Unit: chip, Rules: strategy.Rules{Chip: chip, StopIfShort: true}})
	need, err := lab.SmallestBankroll(t.Context(), strategy.Martingale(), 0.03, batch.Options{})
	if err != nil || need.Bankroll != 63*chip {
		t.Errorf("got %v and %v, want 63 chips", need.Bankroll, err)
	}
}

// A doubler is the Martingale as a user would write it.
type doubler struct{ losses int }

func (d *doubler) Stake(t strategy.Turn) stats.Money { return t.Unit << min(d.losses, 20) }

func (d *doubler) Record(r strategy.Round) {
	switch r.Verdict {
	case strategy.Win:
		d.losses = 0
	case strategy.Loss:
		d.losses++
	}
}

func TestACustomSystemIsSolved(t *testing.T) {
	o := must(newLab(headline).Odds(t.Context(), strategy.Custom("mine", doubler{})))
	near(t, "p_target", o.PTarget, 0.4093279177, 1e-10)
}

// Without a round limit the solver has two other methods, which this holds to the first.
func TestALimitThatIsNeverReachedChangesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves each system twice")
	}
	for _, system := range []strategy.System{strategy.Paroli(), strategy.Martingale(), strategy.DAlembert(), strategy.Oscar()} {
		c := strategy.Config{Wager: red, Bankroll: 300 * dollar, MaxBet: 100 * dollar, Target: 400 * dollar}
		if system.String() == "paroli" || system.String() == "oscar" {
			c.Unit = 10 * dollar
		}
		unlimited := must(newLab(c).Odds(t.Context(), system))
		c.MaxRounds, c.Effort = limits.Rounds, 5
		for i, want := range listed(must(newLab(c).Odds(t.Context(), system)).Figures) {
			near(t, system.String()+"'s "+figureNames[i], listed(unlimited.Figures)[i], want, 1e-10*(1+want))
		}
	}
}

func TestTheSolverForeseesThatItMustGiveUp(t *testing.T) {
	lab := newLab(strategy.Config{Wager: red, Bankroll: 1000 * dollar, Unit: 10 * dollar, MaxBet: 500 * dollar, Target: 1500 * dollar})
	if _, err := lab.Odds(t.Context(), strategy.Percent(0)); !errors.Is(err, stats.ErrTooLarge) || !strings.Contains(err.Error(), "it would take") {
		t.Errorf("got %v", err)
	}
	lab = newLab(strategy.Config{Wager: red, Bankroll: 1000 * dollar, Target: 1500 * dollar, Rules: strategy.Rules{Effort: 25}})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := lab.Odds(t.Context(), strategy.Labouchere())
	if runtime.ReadMemStats(&after); !errors.Is(err, markov.ErrBeyondEffort) || after.TotalAlloc-before.TotalAlloc > 256<<20 {
		t.Errorf("got %v, after allocating %d MB", err, (after.TotalAlloc-before.TotalAlloc)>>20)
	}
}
