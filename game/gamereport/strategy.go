package gamereport

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// Strategy solves and simulates betting systems, all on the same rounds. A system
// that cannot be played gives a [*SystemError]. One that is too large to solve is
// no error: its findings say why it is unsolved.
func Strategy[G Game](ctx context.Context, r StrategyRequest[G]) (*StrategyFindings[G], error) {
	p, err := resumedPlan(r)
	if err != nil {
		return nil, err
	}
	return p.studyBets(ctx)
}

// study does the work. If the batch is interrupted, any result so far is kept.
func (p *plan[G]) study(ctx context.Context) (*StrategyFindings[G], error) {
	s := p.newStudy()
	if p.Method == ExactOnly {
		if err := analysis.RefuseStorage(p.Options, notForStorage); err != nil {
			return nil, err
		}
	}
	if err := p.noteSlowScripts(ctx, s); err != nil {
		return nil, err
	}
	// The solvers go first, so that one that gives up can say so at once.
	if !analysis.IsShard(p.Options) {
		if err := parallel.Run(max(0, p.Options.Workers), p.solvers(ctx, s)); err != nil {
			return nil, err
		}
	}
	s.EffortHelps = p.effortHelps.Load()
	if err := p.backtest(s); err != nil {
		return nil, err
	}
	var err error
	if p.Method != ExactOnly {
		if s.ChartData.Result, err = p.lab.Simulate(ctx, p.Systems, p.Options); s.ChartData.Result == nil {
			return nil, err
		}
		p.addResult(s, s.ChartData.Result)
	}
	s.addDifferences()
	s.rankRecorded()
	if err == nil && p.Detail != report.Brief && !analysis.IsShard(p.Options) {
		err = p.addCharts(ctx, s)
	}
	return s, err
}

const notForStorage = "leave them out with --method exact and --replay"

func (p *plan[G]) newStudy() *StrategyFindings[G] {
	s := &StrategyFindings[G]{
		Game: p.Game, Staking: p.staking(), Run: report.Run{Seed: p.Options.Seed, RNG: p.Options.Generator}, Differences: []Difference{},
		ChartData: &studyCharts{Finals: make([]stats.Distribution[stats.Money], len(p.Systems))},
	}
	if p.isEarlier && p.Warn != nil {
		p.Warn(fmt.Errorf("the stored run goes on as it began, with a unit of %v and no stake under %v",
			s.Unit, s.MinBet))
	}
	if p.Record != nil {
		s.Record = new(p.Record.LogSummary)
	}
	for i, system := range p.Systems {
		s.Systems = append(s.Systems, System{Name: p.Labels[i]})
		if system.Kind() == "kelly" && s.HouseEdge >= 0 {
			s.Systems[i].Note = "Kelly stakes nothing on a bet that does not favour the player, so it leaves before the first round."
		}
	}
	return s
}

// solvers returns tasks that each fill in a part of the study.
func (p *plan[G]) solvers(ctx context.Context, s *StrategyFindings[G]) (tasks []func() error) {
	if p.Method != SimOnly {
		for i := range p.Systems {
			tasks = append(tasks, func() error { return p.solve(ctx, s, i) })
		}
		if p.Target > 0 {
			tasks = append(tasks, func() error { return p.findBest(ctx, s) })
		}
	}
	for i := 0; i < len(p.Systems) && p.MaxRuin > 0; i++ {
		tasks = append(tasks, func() (err error) {
			s.Systems[i].Need, err = p.need(ctx, p.Systems[i])
			return err
		})
	}
	return tasks
}

// tolerate makes a finding of a solver's giving up.
func (p *plan[G]) tolerate(err error, reason *string) error {
	if !errors.Is(err, stats.ErrTooLarge) {
		return err
	}
	*reason = err.Error()
	if !errors.Is(err, strategy.ErrBeyondEffort) {
		p.effortHelps.Store(true)
	}
	if p.Warn != nil {
		p.Warn(err)
	}
	return nil
}

func (p *plan[G]) solve(ctx context.Context, s *StrategyFindings[G], i int) error {
	odds, err := p.lab.Odds(ctx, p.Systems[i])
	if err != nil {
		return p.tolerate(err, &s.Systems[i].Unsolved)
	}
	exact := &Solved{Figures: odds.Figures, Dropped: odds.Dropped}
	for _, share := range show.Quantiles {
		exact.FinalQuantiles = append(exact.FinalQuantiles, report.Quantile[stats.Money]{P: share, Value: odds.Final.Quantile(share)})
	}
	s.Systems[i].Exact, s.ChartData.Finals[i] = exact, odds.Final
	return nil
}

func (p *plan[G]) findBest(ctx context.Context, s *StrategyFindings[G]) error {
	best, err := p.lab.Best(ctx)
	if err != nil {
		return p.tolerate(err, &s.BestUnsolved)
	}
	s.Best, s.ChartData.Plan = &BestPlay{On: p.bet, PTarget: best.PTarget, Stake: best.Stake}, best.Plan
	return nil
}

func (p *plan[G]) need(ctx context.Context, system strategy.System) (*Need, error) {
	need, err := p.lab.SmallestBankroll(ctx, system, p.MaxRuin, analysis.Side(p.Options))
	if errors.Is(err, strategy.ErrNoBankroll) {
		return &Need{MaxRuin: p.MaxRuin, Reason: err.Error()}, nil
	}
	risk := report.NewEstimate(need.Risk, nil)
	if need.Exact {
		risk.ExactMean = &need.Risk.Mean
	}
	return &Need{MaxRuin: p.MaxRuin, Bankroll: &need.Bankroll, Risk: &risk}, err
}

func (p *plan[G]) addResult(s *StrategyFindings[G], result *strategy.Result) {
	s.Run = analysis.NewRun(p.Options, result.Status)
	if s.Precision > 0 {
		s.PrecisionOf = measures[pTarget].key
		if p.Target == 0 || p.lab.Config().PreciseMean {
			s.PrecisionOf = measures[meanFinal].key
		}
	}
	for i := range s.Systems {
		system, summary := &s.Systems[i], &result.Systems[i]
		summary.Name, system.Simulated = system.Name, newSimulated(summary, p.Options.Confidence)
		if system.Exact == nil {
			s.ChartData.Finals[i] = summary.Final.Distribution()
		}
	}
}

func newSimulated(summary *strategy.Summary, level stats.Confidence) *Simulated {
	sim := &Simulated{
		CI95: map[string][2]float64{}, StdErr: map[string]float64{}, Confidence: level,
		LargestStake: summary.LargestStake, DeepestDrawdown: summary.Drawdown,
		BestSession: summary.Best, WorstSession: summary.Worst, BestFinal: summary.Final.Max(), WorstFinal: summary.Final.Min(),
		FinalQuantiles: quantilesOf(summary.Final, level), RoundsQuantiles: quantilesOf(summary.Rounds, level), FinalHistogram: summary.Final.Bins(),
	}
	estimates := append(figuresOf(&summary.Figures), &summary.MeanLargestStake, &summary.MeanDrawdown)
	if peak, run := summary.Peak, summary.LosingRun; peak != nil && run != nil {
		estimates = append(estimates, &peak.Mean, &run.Mean)
		sim.MeanPeak, sim.MeanLosingRun, sim.Peak, sim.LosingRun = new(float64), new(float64), &peak.Most, &run.Most
	}
	if level != 0 {
		sim.CI = map[string][2]float64{}
	}
	for m, estimate := range estimates {
		key, e := measures[m].key, report.NewEstimate(*estimate, nil)
		*sim.means()[m], sim.CI95[key], sim.StdErr[key] = e.Mean, e.CI95, e.StdErr
		if level != 0 {
			sim.CI[key] = [2]float64{estimate.Low, estimate.High}
		}
	}
	return sim
}

func quantilesOf[V stats.Value](tally stats.Tally[V], level stats.Confidence) (quantiles []report.Quantile[V]) {
	for _, p := range show.Quantiles {
		interval := func(level stats.Confidence) *[2]V {
			low, high := tally.QuantileIntervalAt(level, p)
			return &[2]V{low, high}
		}
		q := report.Quantile[V]{P: p, Value: tally.Quantile(p), CI95: interval(0)}
		if level != 0 {
			q.CI = interval(level)
		}
		quantiles = append(quantiles, q)
	}
	return quantiles
}

// addDifferences holds each system against each before it, if both were simulated or both solved.
func (s *StrategyFindings[G]) addDifferences() {
	result := s.ChartData.Result
	for i, a := range s.Systems {
		for j, b := range s.Systems[:i] {
			isSolved := a.Exact != nil && b.Exact != nil
			var paired strategy.Difference
			if result != nil {
				paired = result.Difference(i, j)
			} else if !isSolved {
				continue
			}
			gap := func(m int, e stats.Estimate) report.Estimate {
				if !isSolved {
					return report.NewEstimate(e, nil)
				}
				exact := *a.solved(m) - *b.solved(m)
				if result == nil {
					e = stats.Estimate{Mean: exact, Low: exact, High: exact}
				}
				return report.NewEstimate(e, &exact)
			}
			s.Differences = append(s.Differences, Difference{
				System: a.Name, Less: b.Name,
				PTarget: gap(pTarget, paired.PTarget), PRuin: gap(pRuin, paired.PRuin),
				MeanFinal: gap(meanFinal, paired.MeanFinal),
			})
		}
	}
}
