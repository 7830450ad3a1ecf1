package show

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// Chart names a chart that is yet to be drawn.
func Chart(name string, draw func() (*chart.Chart, error)) report.Chart {
	return report.Chart{Name: name, Draw: draw}
}

// AddBar adds an estimate, with its interval, to a series of bars.
func AddBar(s *chart.BarSeries, e stats.Estimate) {
	s.Values = append(s.Values, e.Mean)
	s.Low, s.High = append(s.Low, e.Low), append(s.High, e.High)
}

// AddPoint adds an estimate, with its interval, to a series of points.
func AddPoint(s *chart.Series, x float64, e stats.Estimate) {
	s.X, s.Y = append(s.X, x), append(s.Y, e.Mean)
	s.Low, s.High = append(s.Low, e.Low), append(s.High, e.High)
}

// WithSimulated returns the bars with a marker and its interval over each.
func WithSimulated(bars chart.Bars, estimates []stats.Estimate) chart.Bars {
	points := chart.BarSeries{Style: chart.Points}
	for _, e := range estimates {
		points.Name = "Simulated, with " + e.Confidence.String() + " interval"
		AddBar(&points, e)
	}
	bars.Series = append(bars.Series, points)
	return bars
}

// BatchCharts returns a batch's payout and convergence charts, named for the
// game. The label names a trial's value, as "Net gain of a spin" does.
func BatchCharts[V stats.Value](game, label string, result *batch.Result[V]) []report.Chart {
	if result.Trials == 0 {
		return nil
	}
	return []report.Chart{
		Chart(game+"-payouts", func() (*chart.Chart, error) { return chart.Payouts(result, label).Chart() }),
		Chart(game+"-convergence", func() (*chart.Chart, error) { return chart.Convergence(result, label+", running mean").Chart() }),
	}
}

// BatchSheet lists a batch's results beside their exact chances.
func BatchSheet[V stats.Value](game string, result *batch.Result[V]) report.Table {
	s := report.Table{Title: game + "-results", Columns: []string{"value", "count", "share", "exact_probability"}}
	for _, bin := range result.Tally.Bins() {
		var exact any
		if result.Exact.Len() > 0 {
			exact = result.Exact.Probability(bin.Value)
		}
		s.Add(bin.Value, bin.Count, float64(bin.Count)/float64(result.Trials), exact)
	}
	return s
}
