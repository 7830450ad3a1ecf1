package gamereport

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// StrategyFindings compare betting systems. Parts("differences") holds each system less
// each one before it, on the same rounds.
type StrategyFindings struct {
	report.Report
	Systems []SystemFindings
	// Best is the most that any stakes on the game's own bet could do, or nil.
	Best *strategy.Optimum
	// BestOnTable is the same for any of the table's bets.
	BestOnTable *strategy.Optimum
	// Ceiling is a chance of the target that no play can pass.
	Ceiling float64
}

// A difference is the figures of one system less those of another: p_target, p_ruin and
// mean_final. That of two solved systems is exact.
type difference struct {
	System   string          `json:"system"`
	Less     string          `json:"less"`
	Measures report.Measures `json:"-"`
}

// Strategy solves and simulates betting systems, all on the same rounds. One that is
// too large to solve is no error: its findings say why it is unsolved.
func Strategy(ctx context.Context, r StrategyRequest) (*StrategyFindings, error) {
	p, err := resumedPlan(r)
	if err != nil {
		return nil, err
	}
	for i, system := range p.Systems {
		if p.lab.NeverBets(ctx, system) { // which is plain from its states, before any work
			return nil, idleError(p.Labels[i], "")
		}
	}
	s, err := p.run(ctx)
	if s == nil {
		return nil, err
	}
	if err == nil && !p.Options.IsShard() {
		if err := p.refuseIdleScripts(s); err != nil {
			return nil, err
		}
	}
	return &StrategyFindings{*s.report(), s.Systems, s.onBet.Optimum, s.onTable.Optimum, s.ceiling}, err
}

// A study is what has been found of a plan.
type study struct {
	terms
	plan *plan

	Systems        []SystemFindings
	differences    []difference
	onBet, onTable bestPlay
	ceiling        float64
	result         *strategy.Result // nil unless it was simulated

	// These are only for charts, and by system.
	fans    []chart.Lines
	states  [][]strategy.State
	heatMap *chart.HeatMap
}

// run does the work. If the batch is interrupted, any result so far is kept.
func (p *plan) run(ctx context.Context) (*study, error) {
	s := p.newStudy()
	if p.Method == exactOnly {
		if err := p.Options.RefuseStorage(notForStorage); err != nil {
			return nil, err
		}
	}
	// The solvers go first, so that one that gives up can say so at once.
	if !p.Options.IsShard() {
		if err := parallel.Run(max(0, p.Options.Workers), p.solvers(ctx, s)); err != nil {
			return nil, err
		}
	}
	if err := p.backtest(s); err != nil {
		return nil, err
	}
	var err error
	if p.Method != exactOnly {
		if s.result, err = p.lab.Simulate(ctx, p.Systems, p.Options); s.result == nil {
			return nil, err
		}
	}
	for i := range s.Systems {
		system := &s.Systems[i]
		if s.result != nil {
			system.Simulated = &s.result.Systems[i]
			system.Simulated.Name = system.Name
		}
		system.measure(s.terms)
	}
	s.addDifferences()
	if err == nil && p.Detail != report.Brief && !p.Options.IsShard() {
		err = p.prepareCharts(ctx, s)
	}
	return s, err
}

const notForStorage = "leave them out with {method} exact and {replay}"

func (p *plan) newStudy() *study {
	s := &study{terms: p.terms, plan: p, ceiling: p.ceiling()}
	if p.isEarlier && p.Warn != nil {
		p.Warn(fmt.Errorf("the stored run goes on as it began, with a unit of %v and no stake under %v", s.Unit, s.MinBet))
	}
	for i, system := range p.Systems {
		s.Systems = append(s.Systems, SystemFindings{Name: p.Labels[i]})
		if system.Kind() == "kelly" && p.lab.HouseEdge() >= 0 {
			s.Systems[i].Note = "Kelly stakes nothing on a bet that does not favour the player, " +
				"so it leaves before the first round."
		}
	}
	return s
}

// solvers returns tasks that each fill in a part of the study.
func (p *plan) solvers(ctx context.Context, s *study) (tasks []func() error) {
	if p.Method != simOnly {
		for i, system := range p.Systems {
			tasks = append(tasks, func() (err error) {
				if p.Method != exactOnly {
					err = p.lab.Forecast(ctx, system)
				}
				if err == nil {
					s.Systems[i].Exact, err = p.lab.Odds(ctx, system)
				}
				return p.tolerate(err, &s.Systems[i].Unsolved)
			})
		}
		if p.Target > 0 {
			tasks = append(tasks, p.bestSolvers(ctx, s)...)
		}
	}
	if p.MaxRuin == 0 {
		return tasks
	}
	for i, system := range p.Systems {
		tasks = append(tasks, func() error {
			need, err := p.lab.SmallestBankroll(ctx, system, p.MaxRuin, p.Options.Unstored())
			if errors.Is(err, strategy.ErrNoBankroll) {
				s.Systems[i].noNeed = err.Error()
				return nil
			}
			s.Systems[i].Need = &need
			return err
		})
	}
	return tasks
}

// tolerate returns any error but that of a solver which gave up. That one becomes a reason.
func (p *plan) tolerate(err error, reason *string) error {
	if !errors.Is(err, stats.ErrTooLarge) {
		return err
	}
	*reason = setting.Message(err, setting.AsFlag)
	if !errors.Is(err, markov.ErrBeyondEffort) {
		p.effortHelps.Store(true)
	}
	if p.Warn != nil {
		p.Warn(err)
	}
	return nil
}

// addDifferences holds each system against each before it, if both were simulated or both solved.
func (s *study) addDifferences() {
	for i, a := range s.Systems {
		for j, b := range s.Systems[:i] {
			by := methods{isSolved: a.Exact != nil && b.Exact != nil, isPlayed: s.result != nil}
			var paired strategy.Difference
			if by.isPlayed {
				paired = s.result.Difference(i, j)
			} else if !by.isSolved {
				continue
			}
			gap := func(key string, simulated stats.Estimate) report.Measure {
				own, other := a.Measures.Get(key), b.Measures.Get(key)
				return asEstimate(by.measure(key, own.Label, own.Unit, own.Value()-other.Value(), simulated))
			}
			gaps := report.Measures{gap(pTarget, paired.PTarget), gap(pRuin, paired.PRuin), gap(meanFinal, paired.MeanFinal)}
			adjust(gaps, paired.Adjusted)
			s.differences = append(s.differences, difference{a.Name, b.Name, gaps})
		}
	}
}
