package main

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/strategy"
)

// A measure is one figure that is given for every system.
type measure struct {
	key, label string
	unit       chart.Unit
}

// measures are in the order of measuresOf. The last two are only simulated.
var measures = [...]measure{
	pTarget:      {"p_target", "Reach the target", chart.Percent},
	pRuin:        {"p_ruin", "Ruin", chart.Percent},
	pFloor:       {"p_floor", "Fall to the floor", chart.Percent},
	pAhead:       {"p_ahead", "Finish ahead", chart.Percent},
	meanFinal:    {"mean_final", "Mean final bankroll", chart.Dollars},
	meanRounds:   {"mean_rounds", "Mean rounds", chart.Number},
	meanWagered:  {"mean_wagered", "Mean wagered", chart.Dollars},
	meanLargest:  {"mean_largest_stake", "Mean largest stake", chart.Dollars},
	meanDrawdown: {"mean_drawdown", "Mean deepest drawdown", chart.Dollars},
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
)

func measuresOf[T any](f strategy.Figures[T]) []T {
	return []T{f.PTarget, f.PRuin, f.PFloor, f.PAhead, f.MeanFinal, f.MeanRounds, f.MeanWagered}
}

// estimate returns a simulated measure, or nil.
func (en *entry) estimate(m int) *stats.Estimate {
	if en.simulated == nil {
		return nil
	}
	return &append(measuresOf(en.simulated.Figures), en.simulated.MeanLargestStake, en.simulated.MeanDrawdown)[m]
}

// solved returns an exact measure, or nil.
func (en *entry) solved(m int) *float64 {
	if en.exact == nil || m >= meanLargest {
		return nil
	}
	return &measuresOf(en.exact.Figures)[m]
}

// value returns the best that is known of a measure, if anything is.
func (en *entry) value(m int) (value float64, known bool) {
	if exact := en.solved(m); exact != nil {
		return *exact, true
	}
	if e := en.estimate(m); e != nil {
		return e.Mean, true
	}
	return 0, false
}

// brief writes a measure for a table of all the systems: exact, or with its margin.
func (en *entry) brief(m int) string {
	unit := measures[m].unit
	if exact := en.solved(m); exact != nil {
		return rounded(unit, *exact)
	}
	if e := en.estimate(m); e != nil {
		return withMargin(unit, *e)
	}
	return "-"
}

// rounded writes an exact figure so that a column of them lines up.
func rounded(unit chart.Unit, v float64) string {
	switch {
	case unit == chart.Percent && (v > 0 && v < 1e-4 || v > 1-1e-4 && v < 1):
		return unit.Format(v)
	case unit == chart.Number:
		return fixed(unit, v, 1)
	}
	return fixed(unit, v, 2)
}

// applies reports whether a measure means anything in the study's sessions.
func (s *study) applies(m int) bool {
	return (m != pTarget || s.config.Target > 0) && (m != pFloor || s.config.Floor > 0)
}

// mainMeasure is the one that systems are judged by.
func (s *study) mainMeasure() int {
	if s.config.Target > 0 {
		return pTarget
	}
	return pAhead
}

// finals returns the best that is known of the final bankroll's distribution.
func (en *entry) finals() stats.Distribution[stats.Money] {
	if en.exact != nil {
		return en.exact.Final
	}
	if en.simulated != nil {
		return en.simulated.Final.Distribution()
	}
	return stats.Distribution[stats.Money]{}
}
