package chart

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/unit"
)

// Payouts lays out how often each value came up in a batch, over its exact
// chance if the game has one. The axis names the values, as "Net gain of a
// spin" does, and money is in dollars unless it has another unit. Past 60 values, neighbours share
// a bar, which is named for the
// lowest; a long tail is gathered into one bar, or else the bars widen as on a
// logarithmic scale. It panics if result is nil.
func Payouts[V stats.Value](result *batch.Result[V], values Axis) Bars {
	values.Unit = cmp.Or(values.Unit, unit.Of[V]())
	g := newGrouping(result.Tally, result.Exact)
	// A few amounts get a bar each. Counts keep an even axis.
	c, size := g.each(), func(v int64) float64 { return stats.Float(V(v)) }
	isLossApart := len(g.masses) > mostBars && values.Unit.IsMoney() && g.isLossCommon()
	if isLossApart {
		c = g.wins().best()
		c.starts[0] = max(c.starts[0], g.masses[1].value)
	} else if len(g.masses) > mostBars || len(g.masses) > 0 && !values.Unit.IsMoney() {
		c = g.best()
	}
	names, note := c.names(values.Unit, size)
	if isLossApart {
		c.starts = slices.Insert(c.starts, 0, g.masses[0].value)
		names = slices.Insert(names, 0, values.Unit.Format(size(c.starts[0])))
		note += "; " + names[0] + " stands alone"
	}
	bars := Bars{
		Title: "How often does each result come up?",
		Subtitle: fmt.Sprintf("%s trials, with %v intervals",
			unit.Number.Format(float64(result.Trials)), result.Confidence),
		CategoryLabel: values.Label + note,
		Categories:    names,
		Value:         Axis{Label: "Share of trials", Unit: unit.Percent},
	}
	exact, simulated := BarSeries{Name: "Exact"}, BarSeries{Name: "Simulated"}
	for _, bar := range g.gather(c) {
		share := result.Confidence.Proportion(bar.hits, result.Trials)
		exact.Values, simulated.Values = append(exact.Values, bar.chance), append(simulated.Values, share.Mean)
		simulated.Low, simulated.High = append(simulated.Low, share.Low), append(simulated.High, share.High)
	}
	bars.Series = []BarSeries{simulated}
	if result.Exact.Len() > 0 {
		simulated.Style, exact.ShowValues = Points, len(bars.Categories) <= mostBars/4
		bars.Title, bars.Series = "Does each result come up as often as it should?", []BarSeries{exact, simulated}
	}
	return bars
}

// Convergence lays out the running mean of a batch inside its interval,
// with the exact mean if the game has one. The axis is that of the mean,
// as for [Payouts]. It panics if result is nil.
func Convergence[V stats.Value](result *batch.Result[V], means Axis) Lines {
	means.Unit = cmp.Or(means.Unit, unit.Of[V]())
	mean, band := Series{Name: "Running mean"}, Band{Name: result.Confidence.String() + " interval"}
	// The first trials swing so widely that they would flatten all the rest.
	const shownGrowth = 10_000
	for _, soFar := range result.Trace {
		if soFar.Count() < result.Trials/shownGrowth {
			continue
		}
		e := soFar.Estimate(result.Confidence, soFar.Min(), soFar.Max())
		if result.Exact.Len() > 0 {
			e = soFar.Estimate(result.Confidence, result.Exact.Min(), result.Exact.Max())
		}
		mean.X, mean.Y = append(mean.X, float64(soFar.Count())), append(mean.Y, e.Mean)
		band.Low, band.High = append(band.Low, e.Low), append(band.High, e.High)
	}
	band.X = mean.X
	lines := Lines{
		Title:    "Where does the mean settle?",
		Subtitle: "A hundred times the trials make the interval ten times narrower",
		X:        Axis{Label: "Trials played", Log: true},
		Y:        means,
		Series:   []Series{mean},
		Bands:    []Band{band},
	}
	if result.Exact.Len() > 0 {
		lines.Title = "Does the simulated mean close on the exact one?"
		lines.Marks = []Mark{{Name: "Exact: " + means.Unit.Format(result.Exact.Mean()), Value: result.Exact.Mean()}}
	}
	return lines
}

// Row returns a distribution as a row of [Histograms], without the outermost
// millionth at each end, which would stretch the axis and show nothing.
func Row[V stats.Value](name string, d stats.Distribution[V]) HistogramRow {
	const unseen = 1e-6
	row := HistogramRow{Name: name, Mean: d.Mean()}
	low, high := d.Quantile(unseen), d.Quantile(1-unseen)
	for _, o := range d.Outcomes() {
		if o.Value >= low && o.Value <= high {
			row.Values, row.Weights = append(row.Values, stats.Float(o.Value)), append(row.Weights, o.Probability)
		}
	}
	return row
}
