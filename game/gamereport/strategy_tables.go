package gamereport

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

func (s *study) tables() []report.Table {
	const mostDetailed = 3 // systems that get a table each
	tables := []report.Table{
		s.recordTable(), s.needTable(), s.overview(), s.spreadTable(), s.extremeTable(), s.differenceTable(),
	}
	if s.result != nil && len(s.Systems) <= mostDetailed {
		for _, system := range s.Systems {
			tables = append(tables, system.Measures.Table(system.Name+", over "+numbers.Counted(s.result.Trials, "session")))
		}
	}
	return tables
}

// summary returns the labels and cells of the measures that a table of many systems has room for.
func (s *SystemFindings) summary(keys ...string) (labels []string, cells []any) {
	for _, key := range keys {
		if m := s.Measures.Get(key); m.Label != "" {
			labels, cells = append(labels, m.Label), append(cells, m.Cell())
		}
	}
	return labels, cells
}

func (s *study) overview() report.Table {
	t := report.Table{Title: fmt.Sprintf("%s; the unit is %v", s.limits(), s.Unit)}
	for _, system := range s.Systems {
		labels, cells := system.summary(s.mainMeasure(), pRuin, pFloor, meanFinal, meanRounds, meanWagered)
		t.Columns = append([]string{"System"}, labels...)
		t.Add(append([]any{system.Name}, cells...)...)
	}
	for _, play := range s.bestPlays() {
		t.Add(play.label(), unit.Percent.Aligned(play.PTarget))
	}
	return t
}

func (s *study) spreadTable() report.Table {
	t := report.Table{Columns: []string{"Final bankroll", "5th percentile", "Median", "95th percentile"}}
	if s.result != nil {
		t.Columns = append(t.Columns, "Worst session", "Best session")
	}
	for _, system := range s.Systems {
		finals := system.finals()
		if finals.Len() == 0 {
			continue
		}
		row := []any{system.Name, finals.Quantile(0.05), finals.Quantile(0.5), finals.Quantile(0.95)}
		if sim := system.Simulated; sim != nil {
			worst := fmt.Sprintf("%v (#%d)", sim.Final.Min(), sim.Worst)
			best := fmt.Sprintf("%v (#%d)", sim.Final.Max(), sim.Best)
			row = append(row, worst, best)
		}
		t.Add(row...)
	}
	return t
}

func (s *study) extremeTable() report.Table {
	t := report.Table{Columns: []string{"The most in any session", "Peak", "Drawdown", "Stake", "Losses in a row"}}
	for _, system := range s.Systems {
		if sim := system.Simulated; sim != nil && sim.MeanPeak != nil && sim.MeanLosingRun != nil {
			t.Add(system.Name, sim.Peak, sim.Drawdown, sim.LargestStake, sim.LosingRun)
		}
	}
	return t
}

// differenceTable holds each system against the first.
func (s *study) differenceTable() (t report.Table) {
	for _, d := range s.differences {
		if d.Less != s.differences[0].Less {
			continue
		}
		chance, final := d.Measures.Get(pRuin), d.Measures.Get(meanFinal)
		if s.Target > 0 {
			chance = d.Measures.Get(pTarget)
		}
		t.Title = "Each system less " + d.Less + ", on the same rounds"
		interval := s.plan.Options.Confidence.String() + " interval"
		t.Columns = []string{"System", chance.Label, interval, final.Label, interval}
		t.Add(slices.Concat([]any{d.System}, gapCells(chance), gapCells(final))...)
	}
	return t
}

// gapCells shows a difference and its interval.
func gapCells(m report.Measure) []any {
	switch {
	case m.Exact == nil:
		return []any{m.Unit.Estimated(m.Best()), m.Unit.Interval(m.Best())}
	case math.Abs(*m.Exact) < 1e-9: // the solver's rounding
		return []any{m.Unit.Aligned(0), "exact"}
	}
	return []any{m.Cell(), "exact"}
}

func (s *study) needTable() report.Table {
	t := report.Table{
		Title:   fmt.Sprint("The smallest bankroll with a risk of ruin of at most ", unit.Percent.Exact(s.plan.MaxRuin)),
		Columns: []string{"System", "Bankroll", "Its risk"},
	}
	if s.Target > 0 {
		t.Title += fmt.Sprintf(", playing to gain %v", s.Target-s.Bankroll)
	}
	t.Title += s.stops()
	for _, system := range s.Systems {
		switch need := system.Need; {
		case system.noNeed != "":
			t.Add(system.Name, "-", system.noNeed)
		case need == nil:
		case need.Exact:
			t.Add(system.Name, need.Bankroll, unit.Percent.Exact(need.Risk.Mean))
		case need.Risk.Margin() == 0:
			t.Add(system.Name, need.Bankroll, fmt.Sprint(system.risk(), "; smaller ones were only simulated"))
		default:
			t.Add(system.Name, need.Bankroll, unit.Percent.Interval(need.Risk)+", simulated")
		}
	}
	return t
}

// figureSheet lists each system's measures. A sweep starts every row with the values of its cell.
func (s *study) figureSheet(first ...any) report.Table {
	sheet := report.Table{
		Title: "strategy-figures", Columns: []string{
			"system", "figure", "simulated", "low", "high", "exact", "adjusted", "adjusted_low", "adjusted_high",
		},
	}
	for _, system := range s.Systems {
		for _, row := range system.Measures.Rows() {
			key, exact, estimate := row[0], row[1], row[2:]
			adjusted := make([]any, 3)
			if e := system.Measures.Get(key.(string)).Adjusted; e != nil {
				adjusted = []any{e.Mean, e.Low, e.High}
			}
			sheet.Add(slices.Concat(first, []any{system.Name, key}, estimate, []any{exact}, adjusted)...)
		}
	}
	return sheet
}

func (s *study) sheets() []report.Table {
	finals := report.Table{
		Title: "strategy-finals", Columns: []string{"system", "final_bankroll", "probability", "method"},
	}
	finals.More = func(yield func([]any) bool) {
		for _, system := range s.Systems {
			method := "simulated"
			if system.Exact != nil {
				method = "exact"
			}
			for _, o := range system.finals().Outcomes() {
				if !yield([]any{system.Name, o.Value, o.Probability, method}) {
					return
				}
			}
		}
	}
	return []report.Table{s.figureSheet(), finals}
}
