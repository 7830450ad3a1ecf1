package chart

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// Payouts lays out how often each value came up in a batch, over its exact
// chance if the game has one. The label names the values, as "Net gain of a
// spin" does. Past 60 values, neighbours share a bar, which is named for
// the lowest. It panics if result is nil.
func Payouts[V stats.Value](result *batch.Result[V], label string) Bars {
	counts := map[V]int64{}
	for _, bin := range result.Tally.Bins() {
		counts[bin.Value] += bin.Count
	}
	for _, o := range result.Exact.Outcomes() {
		counts[o.Value] += 0
	}
	values := make([]V, 0, len(counts))
	for v := range counts {
		values = append(values, v)
	}
	slices.Sort(values)

	bars := Bars{
		Title:         "How often does each result come up?",
		Subtitle:      fmt.Sprintf("%s trials, with 95%% intervals", Number.Format(float64(result.Trials))),
		CategoryLabel: label,
		Value:         Axis{Label: "Share of trials", Unit: Percent},
	}
	exact, simulated := BarSeries{Name: "Exact"}, BarSeries{Name: "Simulated"}
	for _, group := range groupValues(values) {
		hits, chance := int64(0), 0.0
		for _, v := range group.values {
			hits, chance = hits+counts[v], chance+result.Exact.Probability(v)
		}
		share := stats.Proportion(hits, result.Trials)
		bars.Categories, exact.Values = append(bars.Categories, group.name), append(exact.Values, chance)
		simulated.Values = append(simulated.Values, share.Mean)
		simulated.Low, simulated.High = append(simulated.Low, share.Low), append(simulated.High, share.High)
	}
	bars.Series = []BarSeries{simulated}
	if result.Exact.Len() > 0 {
		simulated.Style, exact.ShowValues = Points, len(bars.Categories) <= mostBars/4
		bars.Title, bars.Series = "Does each result come up as often as it should?", []BarSeries{exact, simulated}
	}
	return bars
}

const mostBars = 60

// A valueGroup is the values that share a bar.
type valueGroup[V stats.Value] struct {
	name   string
	values []V
}

// groupValues gives each of a few amounts a bar. Counts, and amounts that are
// many, fall in ranges of one width, so that the axis is even. The values rise.
func groupValues[V stats.Value](values []V) (groups []valueGroup[V]) {
	name := func(v V) string { return unitOf[V]().Format(stats.Float(v)) }
	if len(values) == 0 || len(values) <= mostBars && unitOf[V]() == Dollars {
		for _, v := range values {
			groups = append(groups, valueGroup[V]{name(v), []V{v}})
		}
		return groups
	}
	lowest := float64(values[0])
	width := math.Ceil((float64(values[len(values)-1]) - lowest + 1) / mostBars)
	for _, v := range values {
		for float64(len(groups))*width <= float64(v)-lowest {
			groups = append(groups, valueGroup[V]{name: name(V(lowest + float64(len(groups))*width))})
		}
		groups[len(groups)-1].values = append(groups[len(groups)-1].values, v)
	}
	return groups
}

// Convergence lays out the running mean of a batch inside its 95% interval,
// with the exact mean if the game has one. The label names the mean, as "Mean
// prize" does. It panics if result is nil.
func Convergence[V stats.Value](result *batch.Result[V], label string) Lines {
	mean, band := Series{Name: "Running mean"}, Band{Name: "95% interval"}
	// The first trials swing so widely that they would flatten all the rest.
	const shownGrowth = 10_000
	for _, soFar := range result.Trace {
		if soFar.Count() < result.Trials/shownGrowth {
			continue
		}
		e := soFar.Estimate()
		if result.Exact.Len() > 0 {
			e = soFar.EstimateWithin(result.Exact.Min(), result.Exact.Max())
		}
		mean.X, mean.Y = append(mean.X, float64(soFar.Count())), append(mean.Y, e.Mean)
		band.Low, band.High = append(band.Low, e.Low), append(band.High, e.High)
	}
	band.X = mean.X
	lines := Lines{
		Title:    "Where does the mean settle?",
		Subtitle: "A hundred times the trials make the interval ten times narrower",
		X:        Axis{Label: "Trials played", Log: true},
		Y:        Axis{Label: label, Unit: unitOf[V]()},
		Series:   []Series{mean},
		Bands:    []Band{band},
	}
	if result.Exact.Len() > 0 {
		lines.Title = "Does the simulated mean close on the exact one?"
		lines.Marks = []Mark{{Name: "Exact: " + unitOf[V]().Format(result.Exact.Mean()), Value: result.Exact.Mean()}}
	}
	return lines
}

func unitOf[V stats.Value]() Unit {
	if _, isMoney := any(V(0)).(stats.Money); isMoney {
		return Dollars
	}
	return Number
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
