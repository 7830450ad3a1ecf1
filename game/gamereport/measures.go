package gamereport

import (
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// measures are the figures that are given for every system, in the order of
// figuresOf. Those after meanWagered are only simulated.
var measures = [...]struct {
	key, label string
	unit       chart.Unit
}{
	pTarget:       {"p_target", "Reach the target", chart.Percent},
	pRuin:         {"p_ruin", "Ruin", chart.Percent},
	pFloor:        {"p_floor", "Fall to the floor", chart.Percent},
	pAhead:        {"p_ahead", "Finish ahead", chart.Percent},
	meanFinal:     {"mean_final", "Mean final bankroll", chart.Dollars},
	meanRounds:    {"mean_rounds", "Mean rounds", chart.Number},
	meanWagered:   {"mean_wagered", "Mean wagered", chart.Dollars},
	meanLargest:   {"mean_largest_stake", "Mean largest stake", chart.Dollars},
	meanDrawdown:  {"mean_drawdown", "Mean deepest drawdown", chart.Dollars},
	meanPeak:      {"mean_peak", "Mean peak bankroll", chart.Dollars},
	meanLosingRun: {"mean_longest_losing_run", "Mean longest losing run", chart.Number},
}

const (
	pTarget = iota
	pRuin
	pFloor
	pAhead
	meanFinal
	meanRounds
	meanWagered
	meanLargest
	meanDrawdown
	meanPeak
	meanLosingRun
)

func figuresOf[T any](f *strategy.Figures[T]) []*T {
	return []*T{&f.PTarget, &f.PRuin, &f.PFloor, &f.PAhead, &f.MeanFinal, &f.MeanRounds, &f.MeanWagered}
}

// means are by measure. One that was not kept is nil.
func (s *Simulated) means() []*float64 {
	return append(figuresOf(&s.Figures), &s.MeanLargestStake, &s.MeanDrawdown, s.MeanPeak, s.MeanLosingRun)
}

// Estimates returns each simulated figure with its interval, beside any exact
// one. They are nil if the system was not simulated.
func (s System) Estimates() (all strategy.Figures[*report.Estimate]) {
	for m, figure := range figuresOf(&all) {
		*figure = s.estimate(m)
	}
	return all
}

// estimate returns a simulated measure beside any exact one, or nil.
func (s *System) estimate(m int) *report.Estimate {
	sim, key := s.Simulated, measures[m].key
	if sim == nil || sim.means()[m] == nil {
		return nil
	}
	e := &report.Estimate{Mean: *sim.means()[m], StdErr: sim.StdErr[key], CI95: sim.CI95[key], ExactMean: s.solved(m)}
	if sim.Confidence != 0 {
		e.Confidence, e.CI = sim.Confidence, new(sim.CI[key])
	}
	return e
}

// solved returns an exact measure, or nil.
func (s *System) solved(m int) *float64 {
	if s.Exact == nil || m > meanWagered {
		return nil
	}
	return figuresOf(&s.Exact.Figures)[m]
}

// value returns the best that is known of a measure, if anything is.
func (s *System) value(m int) (value float64, known bool) {
	if exact := s.solved(m); exact != nil {
		return *exact, true
	}
	if e := s.estimate(m); e != nil {
		return e.Mean, true
	}
	return 0, false
}

// brief shows a measure in a table of all the systems.
func (s *System) brief(m int) any {
	if exact := s.solved(m); exact != nil {
		return show.Rounded(measures[m].unit, *exact)
	}
	return briefly(measures[m].unit, s.estimate(m))
}

// briefly shows a figure in one cell: exact, or else with its margin.
func briefly(unit chart.Unit, e *report.Estimate) any {
	switch {
	case e == nil:
		return "-"
	case e.ExactMean != nil:
		return show.Rounded(unit, *e.ExactMean)
	}
	return show.WithMargin(unit, e.Simulated())
}

// confidence is the level of the intervals.
func (s *StrategyFindings[G]) confidence() stats.Confidence {
	if !s.isSimulated() {
		return 0
	}
	return s.Systems[0].Simulated.Confidence
}

// applies reports whether a measure means anything in the session.
func (s Terms) applies(m int) bool {
	return (m != pTarget || s.Target != nil) && (m != pFloor || s.Floor != nil)
}

// mainMeasure is the one that systems are judged by.
func (s Terms) mainMeasure() int {
	if s.Target != nil {
		return pTarget
	}
	return pAhead
}
