package gamereport

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

func (s *StrategyFindings[G]) tables() []report.Table {
	const mostDetailed = 3 // systems that get a table each
	tables := []report.Table{recordTable(s.recorded()), s.needTable(), s.overview(), s.spreadTable(), s.extremeTable(), s.differenceTable()}
	if s.isSimulated() && len(s.Systems) <= mostDetailed {
		for _, system := range s.Systems {
			tables = append(tables, s.detailTable(&system))
		}
	}
	return slices.DeleteFunc(tables, func(t report.Table) bool { return t.Rows == nil })
}

func (s *StrategyFindings[G]) overview() report.Table {
	t := report.Table{Title: fmt.Sprintf("%s; the unit is %v", s.limits(), s.Unit), Columns: []string{"System"}}
	shown := slices.DeleteFunc([]int{s.mainMeasure(), pRuin, pFloor, meanFinal, meanRounds, meanWagered}, func(m int) bool { return !s.applies(m) })
	for _, m := range shown {
		t.Columns = append(t.Columns, measures[m].label)
	}
	for _, system := range s.Systems {
		row := []any{system.Name}
		for _, m := range shown {
			row = append(row, system.brief(m))
		}
		t.Add(row...)
	}
	if s.Best != nil {
		on := s.Best.On
		if len(on) > 40 { // the headline has just named them
			on = "those bets"
		}
		t.Add("best possible on "+on, show.Rounded(chart.Percent, s.Best.PTarget))
	}
	return t
}

func (s *StrategyFindings[G]) spreadTable() report.Table {
	t := report.Table{Columns: []string{"Final bankroll", "5th percentile", "Median", "95th percentile"}}
	if s.isSimulated() {
		t.Columns = append(t.Columns, "Worst session", "Best session")
	}
	for _, system := range s.Systems {
		var quantiles []report.Quantile[stats.Money]
		sim := system.Simulated
		switch {
		case system.Exact != nil:
			quantiles = system.Exact.FinalQuantiles
		case sim != nil:
			quantiles = sim.FinalQuantiles
		default:
			continue
		}
		row := []any{system.Name}
		for _, q := range quantiles {
			if q.P == 0.05 || q.P == 0.5 || q.P == 0.95 {
				row = append(row, q.Value)
			}
		}
		if sim != nil {
			row = append(row, fmt.Sprintf("%v (#%d)", sim.WorstFinal, sim.WorstSession), fmt.Sprintf("%v (#%d)", sim.BestFinal, sim.BestSession))
		}
		t.Add(row...)
	}
	return t
}

func (s *StrategyFindings[G]) extremeTable() report.Table {
	t := report.Table{Columns: []string{"The most in any session", "Peak", "Drawdown", "Stake", "Losses in a row"}}
	for _, system := range s.Systems {
		if sim := system.Simulated; sim != nil && sim.Peak != nil && sim.LosingRun != nil {
			t.Add(system.Name, *sim.Peak, sim.DeepestDrawdown, sim.LargestStake, *sim.LosingRun)
		}
	}
	return t
}

// differenceTable holds each system against the first.
func (s *StrategyFindings[G]) differenceTable() (t report.Table) {
	for _, d := range s.Differences {
		if d.Less != s.Differences[0].Less {
			continue
		}
		m, chance := pRuin, d.PRuin
		if s.applies(pTarget) {
			m, chance = pTarget, d.PTarget
		}
		t.Title = "Each system less " + d.Less + ", on the same rounds"
		interval := s.confidence().String() + " interval"
		t.Columns = []string{"System", measures[m].label, interval, measures[meanFinal].label, interval}
		t.Add(slices.Concat([]any{d.System}, gapCells(chart.Percent, chance), gapCells(chart.Dollars, d.MeanFinal))...)
	}
	return t
}

// gapCells shows a difference and its interval.
func gapCells(unit chart.Unit, e report.Estimate) []any {
	switch {
	case e.ExactMean == nil:
		return []any{report.SimulatedFigure(unit, e.Simulated()), show.Interval(unit, e.Simulated())}
	case math.Abs(*e.ExactMean) < 1e-9: // the solver's rounding
		return []any{show.Rounded(unit, 0), "exact"}
	}
	return []any{show.Rounded(unit, *e.ExactMean), "exact"}
}

func (s *StrategyFindings[G]) detailTable(system *System) report.Table {
	t := report.Table{Title: system.Name + ", over " + numbers.Counted(s.Trials, "session")}
	for m, measure := range measures {
		if e := system.estimate(m); e != nil && s.applies(m) {
			t.Compare(measure.label, measure.unit, *e)
		}
	}
	return t
}

func (s *StrategyFindings[G]) needTable() report.Table {
	t := report.Table{Columns: []string{"System", "Bankroll", "Its risk"}}
	for _, system := range s.Systems {
		need := system.Need
		switch {
		case need == nil:
			continue
		case need.Bankroll == nil || need.Risk == nil:
			t.Add(system.Name, "-", need.Reason)
		case need.Risk.ExactMean != nil:
			t.Add(system.Name, *need.Bankroll, show.Percent(need.Risk.Mean))
		case need.Risk.Simulated().Margin() == 0:
			t.Add(system.Name, *need.Bankroll, fmt.Sprint(show.Percent(need.Risk.Mean), "; smaller ones were only simulated"))
		default:
			t.Add(system.Name, *need.Bankroll, fmt.Sprint(show.Interval(chart.Percent, need.Risk.Simulated()), ", simulated"))
		}
		t.Title = fmt.Sprint("The smallest bankroll with a risk of ruin of at most ", show.Percent(need.MaxRuin))
	}
	if s.Target != nil {
		t.Title += fmt.Sprintf(", playing to gain %v", *s.Target-s.Bankroll)
	}
	t.Title += s.stops()
	return t
}

func (s *StrategyFindings[G]) figureSheet() report.Table {
	sheet := report.Table{Title: "strategy-figures", Columns: []string{"system", "figure", "simulated", "low", "high", "exact"}}
	for _, system := range s.Systems {
		for m, measure := range measures {
			row := []any{system.Name, measure.key, nil, nil, nil, nil}
			if e := system.estimate(m); e != nil {
				row[2], row[3], row[4] = e.Mean, e.Simulated().Low, e.Simulated().High
			}
			if exact := system.solved(m); exact != nil {
				row[5] = *exact
			}
			sheet.Add(row...)
		}
	}
	return sheet
}

func (s *StrategyFindings[G]) sheets() []report.Table {
	finals := report.Table{Title: "strategy-finals", Columns: []string{"system", "final_bankroll", "probability", "method"}}
	for i, system := range s.Systems {
		method := "simulated"
		if system.Exact != nil {
			method = "exact"
		}
		for _, o := range s.ChartData.Finals[i].Outcomes() {
			finals.Add(system.Name, o.Value, o.Probability, method)
		}
	}
	return []report.Table{s.figureSheet(), finals}
}
