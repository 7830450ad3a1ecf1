package gamereport

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// addCharts does the work that only charts need.
func (p *plan[G]) addCharts(ctx context.Context, s *StrategyFindings[G]) error {
	for _, system := range p.Systems {
		s.ChartData.States = append(s.ChartData.States, p.lab.States(system))
	}
	return parallel.Run(max(0, p.Options.Workers), []func() error{
		func() error { return p.addHeatMap(ctx, s) },
		func() error { return p.addFans(ctx, s) },
	})
}

func (p *plan[G]) addFans(ctx context.Context, s *StrategyFindings[G]) error {
	if s.ChartData.Result == nil {
		return nil
	}
	histories, err := p.lab.Histories(ctx, p.Systems, analysis.Side(p.Options), s.ChartData.Result)
	for i, history := range histories {
		lines := chart.Fan(history)
		lines.Subtitle, lines.Marks = s.subtitle()+". "+lines.Subtitle+".", s.marks()
		if p.Record != nil {
			path, err := p.recordedPath(p.Systems[i], history.Rounds)
			if err != nil {
				return err
			}
			lines.Title = fmt.Sprintf("How do the recorded spins compare with a fair wheel under %s?", p.Labels[i])
			lines.Series = append(lines.Series[:1], chart.Series{Name: "Recorded spins", X: lines.Series[0].X, Y: path})
		}
		s.ChartData.Fans = append(s.ChartData.Fans, lines)
	}
	return err
}

func (s *StrategyFindings[G]) charts() (charts []report.Chart) {
	data := s.ChartData
	if slices.ContainsFunc(data.Finals, func(d stats.Distribution[stats.Money]) bool { return d.Len() > 0 }) {
		charts = append(charts, show.Chart("strategy-chances", s.chanceChart), show.Chart("strategy-finals", s.finalChart))
	}
	if len(data.Plan) > 0 {
		charts = append(charts, s.bestStakesChart(data.Plan, cmp.Or(s.UsualBets, s.GameName)))
	}
	if data.HeatMap != nil {
		charts = append(charts, show.Chart("strategy-heatmap", data.HeatMap.Chart))
	}
	if data.Result != nil {
		charts = append(charts, show.Chart("strategy-survival", func() (*chart.Chart, error) { return chart.Survival(data.Result).Chart() }))
	}
	for i, fan := range data.Fans[:min(len(data.Fans), len(s.Systems))] {
		charts = append(charts, show.Chart("strategy-fan-"+s.slug(i), fan.Chart))
	}
	return append(charts, s.stateCharts()...)
}

func (s *StrategyFindings[G]) chanceChart() (*chart.Chart, error) {
	m := s.mainMeasure()
	claim, _ := s.claim()
	bars := chart.Bars{
		Title: words.Capitalised(claim), Subtitle: s.subtitle(), Horizontal: true,
		Value: chart.Axis{Label: "Chance of finishing ahead", Unit: chart.Percent},
	}
	if m == pTarget {
		bars.Value.Label = "Chance of reaching the target"
	}
	if s.Best != nil {
		name := "Best possible on " + s.Best.On + ": " + chart.Percent.Format(s.Best.PTarget)
		bars.Marks = []chart.Mark{{Name: name, Value: s.Best.PTarget}}
	}
	systems := slices.DeleteFunc(slices.Clone(s.Systems), func(system System) bool { return system.Exact == nil && system.Simulated == nil })
	slices.SortStableFunc(systems, func(a, b System) int {
		first, _ := a.value(m)
		second, _ := b.value(m)
		return cmp.Compare(second, first)
	})
	exact, simulated := chart.BarSeries{Name: "Exact"}, chart.BarSeries{Name: "Simulated, with " + s.confidence().String() + " interval"}
	for _, system := range systems {
		value, _ := system.value(m)
		bars.Categories = append(bars.Categories, system.Name)
		if e := system.estimate(m); e != nil {
			show.AddBar(&simulated, e.Simulated())
		}
		exact.Values = append(exact.Values, *cmp.Or(system.solved(m), new(math.NaN())))
		exact.Notes = append(exact.Notes, chart.Percent.Format(value))
	}
	switch {
	case !s.isSimulated():
		bars.Series = []chart.BarSeries{exact}
	case !slices.ContainsFunc(systems, func(system System) bool { return system.Exact != nil }):
		simulated.Notes = exact.Notes
		bars.Series = []chart.BarSeries{simulated}
	default:
		simulated.Style, simulated.Notes, exact.Notes = chart.Points, exact.Notes, nil
		bars.Series = []chart.BarSeries{exact, simulated}
	}
	return bars.Chart()
}

func (s *StrategyFindings[G]) finalChart() (*chart.Chart, error) {
	result := s.ChartData.Result
	h := chart.FinalBankrolls(cmp.Or(result, new(strategy.Result)))
	h.Subtitle, h.Marks = s.subtitle()+".", s.marks()
	if result != nil {
		h.Subtitle += " From " + numbers.Counted(result.Trials, "simulated session") + "."
	}
	overshoots := false
	for i, finals := range s.ChartData.Finals {
		if result == nil && finals.Len() > 0 {
			h.Rows = append(h.Rows, chart.Row(s.Systems[i].Name, finals))
		}
		overshoots = overshoots || s.Target != nil && finals.Max() > *s.Target
	}
	if overshoots {
		h.Subtitle += " The last win can overshoot the target."
	}
	return h.Chart()
}
