package strategy_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// intervals returns every one of the first system, and of its difference from the second.
func intervals(r *strategy.Result) []stats.Estimate {
	s, d := r.Systems[0], r.Difference(0, 1)
	return append(listed(s.Figures), d.PTarget, d.PRuin, d.MeanFinal, s.MeanLargestStake, s.MeanDrawdown, *s.MeanPeak, *s.MeanLosingRun)
}

// In each case a rare kind of session carries much of some mean.
func TestEveryIntervalCovers(t *testing.T) {
	names := append(slices.Clone(figureNames), "target difference", "ruin difference", "final difference", "largest", "drawdown", "peak", "losing run")
	jackpot := weighted([2]int{1, 30_000}, [2]int{300, 200}, [2]int{699, 0})
	for name, test := range map[string]struct {
		config strategy.Config
		system strategy.System
	}{
		"a rare early ruin": {strategy.Config{Wager: red, Bankroll: 10_000 * dollar, MaxRounds: 20}, strategy.Martingale()},
		"a rare large loss": {strategy.Config{Wager: red, Bankroll: 255 * dollar, Target: 260 * dollar}, strategy.Martingale()},
		"a rare long slide": {strategy.Config{Wager: red, Bankroll: 100 * dollar, Target: 101 * dollar}, strategy.Flat()},
		"a rare jackpot":    {strategy.Config{Wager: jackpot, Bankroll: 5 * dollar, Target: 500 * dollar}, strategy.Flat()},
		"letting it ride":   {strategy.Config{Wager: red, Bankroll: 10 * dollar, MaxRounds: 12}, strategy.Percent(1)},
		"a floor":           {strategy.Config{Wager: dozen, Bankroll: 60 * dollar, MaxRounds: 12, Rules: strategy.Rules{Floor: 5 * dollar}}, strategy.DAlembert()},
	} {
		lab, systems := newLab(test.config), []strategy.System{test.system, strategy.Paroli()}
		exact, other := must(lab.Odds(t.Context(), systems[0])), must(lab.Odds(t.Context(), systems[1]))
		truth := append(listed(exact.Figures), exact.PTarget-other.PTarget, exact.PRuin-other.PRuin, exact.MeanFinal-other.MeanFinal)
		// The rest cannot be solved, and so come from a run 200 times as long.
		for _, e := range intervals(must(lab.Simulate(t.Context(), systems, batch.Options{Trials: 200_000, Seed: 1000})))[len(truth):] {
			truth = append(truth, e.Mean)
		}
		for _, trials := range []int64{20, 100, 1000} {
			const runs = 100
			covered := make([]int, len(truth))
			for seed := range uint64(runs) {
				for i, e := range intervals(must(lab.Simulate(t.Context(), systems, batch.Options{Trials: trials, Seed: seed, Workers: 1}))) {
					if e.Low-1e-9 <= truth[i] && truth[i] <= e.High+1e-9 {
						covered[i]++
					}
				}
			}
			for i, n := range covered {
				if n < 88 { // three standard errors under 95
					t.Errorf("%s, in %d sessions: the interval of %s covers %d times in %d", name, trials, names[i], n, runs)
				}
			}
		}
	}
}

func TestIntervalsOfALongRunAreNotPadded(t *testing.T) {
	r := must(newLab(headline).Simulate(t.Context(), ladders()[1:3], batch.Options{}))
	for i, e := range intervals(r) {
		if e.Margin() > 1.15*1.96*e.StdErr {
			t.Errorf("interval %d is %v, with a standard error of %v", i, e, e.StdErr)
		}
	}
	flat := must(newLab(strategy.Config{Wager: red, Bankroll: 100 * dollar, MaxRounds: 20}).Simulate(t.Context(), ladders()[:1], batch.Options{Trials: 10})).Systems[0]
	if flat.MeanRounds.Margin() != 0 || flat.MeanWagered.Margin() != 0 || flat.MeanLargestStake.Margin() != 0 {
		t.Errorf("twenty flat stakes leave doubt: %v rounds, %v wagered", flat.MeanRounds, flat.MeanWagered)
	}
}
