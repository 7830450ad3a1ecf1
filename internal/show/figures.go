// Package show is the shorthand with which analyses set out their findings.
package show

import (
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// Quantiles are where every analysis gives quantiles.
var Quantiles = []float64{0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99}

// Dollars shows an exact amount.
func Dollars(v float64) report.Figure { return report.ExactFigure(chart.Dollars, v) }

// Percent shows an exact share.
func Percent(v float64) report.Figure { return report.ExactFigure(chart.Percent, v) }

// Number shows an exact number.
func Number(v float64) report.Figure { return report.ExactFigure(chart.Number, v) }

// Fixed shows a figure with so many decimals.
func Fixed(unit chart.Unit, v float64, decimals int) report.Figure {
	return report.Figure{Value: v, Unit: unit, Decimals: decimals}
}

// Rounded shows an exact figure so that a column of them lines up.
func Rounded(unit chart.Unit, v float64) report.Figure {
	switch {
	case unit == chart.Percent && (v > 0 && v < 1e-4 || v > 1-1e-4 && v < 1):
		return Fixed(unit, v, unit.Decimals(v, 3))
	case unit == chart.Number:
		return Fixed(unit, v, 1)
	}
	return Fixed(unit, v, 2)
}

// WithMargin writes an estimate in one cell: "2.7% ±0.1%".
func WithMargin(unit chart.Unit, e stats.Estimate) string {
	mean := report.SimulatedFigure(unit, e)
	return mean.String() + " ±" + Fixed(unit, e.Margin(), mean.Decimals).String()
}

// Interval writes an estimate's interval to the digits of its mean: "2.6% to 2.8%".
func Interval(unit chart.Unit, e stats.Estimate) string {
	decimals := report.SimulatedFigure(unit, e).Decimals
	return fmt.Sprint(Fixed(unit, e.Low, decimals), " to ", Fixed(unit, e.High, decimals))
}

// OneIn writes a chance as odds: "1 in 37".
func OneIn(chance float64) string {
	if chance <= 0 {
		return "never"
	}
	return "1 in " + chart.Number.Format(1/chance)
}

// Outcomes lists the amounts of a distribution, from the highest down.
func Outcomes(label string, d stats.Distribution[stats.Money]) report.Table {
	t := report.Table{Columns: []string{label, "Chance", "Odds"}}
	outcomes := d.Outcomes()
	for i := len(outcomes) - 1; i >= 0; i-- {
		t.Add(outcomes[i].Value, Percent(outcomes[i].Probability), OneIn(outcomes[i].Probability))
	}
	return t
}

// OddsSheet lists a distribution for a spreadsheet.
func OddsSheet[V stats.Value](name string, d stats.Distribution[V]) report.Table {
	return report.Table{Title: name, Columns: []string{"value", "probability"}, More: func(yield func([]any) bool) {
		for _, o := range d.Outcomes() {
			if !yield([]any{o.Value, o.Probability}) {
				return
			}
		}
	}}
}

// ComparePayback adds a row for each figure, of which top is the label of the last.
func ComparePayback(t *report.Table, p report.Payback[report.Estimate], top string) {
	if p.ReturnToPlayer != nil && p.HouseEdge != nil && p.Volatility != nil {
		t.Compare("Return to player", chart.Percent, *p.ReturnToPlayer)
		t.Compare("House edge", chart.Percent, *p.HouseEdge)
		t.Compare("Volatility", chart.Multiple, *p.Volatility)
		t.Compare("Chance of a gain", chart.Percent, p.WinRate)
	}
	t.Compare("Hit rate (any prize)", chart.Percent, p.HitRate)
	t.Compare(top, chart.Percent, p.PTopPrize)
}
