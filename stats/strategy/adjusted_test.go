package strategy_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// A switcher backs red until it is behind, and then a number. Under la partage those have different edges.
type switcher struct{}

func (*switcher) Bet(t *strategy.Table) error {
	if t.Bankroll() >= t.Start {
		return t.Place("red", 3*t.Unit)
	}
	return t.Place("17", t.Unit)
}

func (*switcher) See(*strategy.Spin) error { return nil }

// A chaser stakes a unit more for each that it is below its peak, on a dozen.
type chaser struct{}

func (*chaser) Bet(t *strategy.Table) error {
	return t.Place("dozen1", t.Unit+(t.Peak()-t.Bankroll())/t.Unit/2*t.Unit)
}

func (*chaser) See(*strategy.Spin) error { return nil }

func adjustedList(a *strategy.Adjusted) []stats.Estimate {
	return []stats.Estimate{a.PTarget, a.PRuin, a.PFloor, a.PAhead, a.MeanFinal}
}

// The solver is the oracle. Each case has what could fool a control variate.
func TestAdjustedIntervalsCover(t *testing.T) {
	partage := must(roulette.Table{Rule: roulette.Partage}.Place(roulette.Bet{Spot: roulette.Red, Amount: dollar})).Wager()
	jackpot := weighted([2]int{1, 30_000}, [2]int{300, 200}, [2]int{699, 0})
	cents := weighted([2]int{3, 155}, [2]int{4, 99}, [2]int{3, 33})
	mixed, chasing := strategy.CustomBettor("mixed", switcher{}, strategy.ReadsBankroll),
		strategy.CustomBettor("chasing", chaser{}, strategy.ReadsBankroll|strategy.ReadsPeak)
	floor := strategy.Rules{Floor: 5 * dollar}
	for name, test := range map[string]struct {
		config strategy.Config
		system strategy.System
	}{
		"a rare early ruin":       {strategy.Config{Wager: red, Bankroll: 10_000 * dollar, MaxRounds: 20}, strategy.Martingale()},
		"a rare large loss":       {strategy.Config{Wager: red, Bankroll: 255 * dollar, Target: 260 * dollar}, strategy.Martingale()},
		"a rare long slide":       {strategy.Config{Wager: red, Bankroll: 100 * dollar, Target: 101 * dollar}, strategy.Flat()},
		"a long shot":             {strategy.Config{Wager: jackpot, Bankroll: 5 * dollar, Target: 500 * dollar}, strategy.Flat()},
		"letting it ride":         {strategy.Config{Wager: red, Bankroll: 10 * dollar, MaxRounds: 12}, strategy.Percent(1)},
		"a floor":                 {strategy.Config{Wager: dozen, Bankroll: 60 * dollar, MaxRounds: 12, Rules: floor}, strategy.DAlembert()},
		"prizes that round down":  {strategy.Config{Wager: cents, Bankroll: 60, Unit: 3, MaxRounds: 20}, strategy.DAlembert()},
		"la partage on odd cents": {strategy.Config{Wager: partage, Bankroll: 31, Unit: 1, Target: 45}, strategy.Martingale()},
		"mixed edges":             {strategy.Config{Wager: partage, Bankroll: 20 * dollar, MaxRounds: 12}, mixed},
		"a grid":                  {strategy.Config{Wager: partage, Bankroll: 90 * dollar, Target: 110 * dollar, MaxRounds: 12}, chasing},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lab, systems := newLab(test.config), []strategy.System{test.system, strategy.Paroli()}
			solve := func(s strategy.System) []float64 {
				o := must(lab.Odds(t.Context(), s))
				return []float64{o.PTarget, o.PRuin, o.PFloor, o.PAhead, o.MeanFinal}
			}
			truth := solve(systems[0])
			for i, other := range solve(systems[1]) {
				truth = append(truth, truth[i]-other)
			}
			for _, trials := range []int64{300, 5000} {
				const runs = 60
				covered := make([]int, len(truth))
				for seed := range uint64(runs) {
					r := must(lab.Simulate(t.Context(), systems, batch.Options{Trials: trials, Seed: seed, Workers: 1}))
					for i, e := range append(adjustedList(r.Systems[0].Adjusted), adjustedList(r.Difference(0, 1).Adjusted)...) {
						if e.Low-1e-9 <= truth[i] && truth[i] <= e.High+1e-9 {
							covered[i]++
						}
					}
				}
				if slices.Min(covered) < 52 { // three standard errors under 95%
					t.Errorf("in %d sessions, the figures and then their differences were covered %v times in %d", trials, covered, runs)
				}
			}
		})
	}
}

// The figures are from a reference program that shares nothing with Croupier.
func TestLabouchereHasItsLuckTakenOut(t *testing.T) {
	c := headline
	c.Target = 1500 * dollar
	a := must(newLab(c).Simulate(t.Context(), only(strategy.Labouchere()), batch.Options{})).Systems[0].Adjusted
	near(t, "the chance of the target", a.PTarget.Mean, 0.58578, 4*a.PTarget.StdErr)
	near(t, "the mean final bankroll", a.MeanFinal.Mean, 892.91, 4*a.MeanFinal.StdErr)
	if a.PTarget.Margin() > 0.00033 {
		t.Errorf("got %v, where the plain margin is ten times that", a.PTarget)
	}
}
