package roulettereport

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/unit"
)

func (a *audited) countChart() (*chart.Chart, error) {
	order := a.Wheel.Order()
	series := make([]chart.BarSeries, 2) // the pockets at fault come second
	for i := range series {
		series[i].Values = slices.Repeat([]float64{math.NaN()}, len(order))
		// Bars start at zero, and would squeeze a long log's band to a line.
		if a.FairLow > 3*(a.FairHigh-a.FairLow) {
			series[i].Style = chart.Points
		}
	}
	marked := a.Favoured
	isCold := len(marked) == 0 && slices.ContainsFunc(a.Tests, func(t roulette.AuditTest) bool {
		return t.Failed && t.Name == "cold-pocket"
	})
	if isCold {
		marked = a.ColdPocket.Pockets
		series[1].ShowValues = true // its bar may have no height
	}
	outside, names := 0, make([]string, len(order))
	for place, p := range order {
		names[place] = p.String()
		which := 0
		if slices.Contains(marked, p) {
			which = 1
		}
		series[which].Values[place] = float64(a.Counts[p])
		if a.Counts[p] < a.FairLow || a.Counts[p] > a.FairHigh {
			outside++
		}
	}
	title := "Every pocket's count is within the range of a fair wheel"
	switch {
	case len(marked) > 1:
		title = fmt.Sprintf("The sector from %v to %v comes up too often for a fair wheel", marked[0], marked[len(marked)-1])
	case len(marked) == 1 && isCold:
		title = fmt.Sprintf("Pocket %v comes up too seldom for a fair wheel", marked[0])
	case len(marked) == 1:
		title = fmt.Sprintf("Pocket %v comes up too often for a fair wheel", marked[0])
	case outside > 0:
		title = numbers.Counted(outside, "pocket") + " fell outside the usual range of a fair wheel"
	}
	if len(marked) == 0 {
		series = series[:1]
	}
	label := "Pocket of the "
	if a.hasWheelOrder() {
		label = "Pocket, clockwise round the "
	}
	fair := chart.Mark{Name: "Fair", Value: a.HotPocket.Expected, Low: float64(a.FairLow), High: float64(a.FairHigh)}
	return chart.Bars{
		Title: title,
		Subtitle: fmt.Sprintf("%s. A fair wheel keeps all its pockets in the shaded band %v of the time.",
			numbers.Counted(a.Spins, "spin"), a.Confidence),
		CategoryLabel: label + wheelName(a.Wheel) + " wheel",
		Categories:    names,
		Value:         chart.Axis{Label: "Hits"},
		Series:        series,
		Stacked:       true,
		Marks:         []chart.Mark{fair},
	}.Chart()
}

func (a *audited) colourChart() (*chart.Chart, error) {
	bars := chart.Bars{
		Title: "Every colour's count is within the range of a fair wheel",
		Subtitle: fmt.Sprintf("%s. A fair wheel keeps all three within the whiskers %v of the time.",
			numbers.Counted(a.Spins, "spin"), a.Confidence),
		CategoryLabel: "Colour on the " + wheelName(a.Wheel) + " wheel",
		Value:         chart.Axis{Label: "Hits"},
		Series:        []chart.BarSeries{{Name: "This log"}, {Name: "Fair wheel", Style: chart.Points}},
	}
	for _, c := range a.Colours {
		bars.Categories = append(bars.Categories, c.Colour)
		bars.Series[0].Values = append(bars.Series[0].Values, float64(c.Hits))
		bars.Series[1].Add(stats.Estimate{Mean: c.Expected, Low: float64(c.FairLow), High: float64(c.FairHigh)})
		if c.Hits < c.FairLow || c.Hits > c.FairHigh {
			bars.Title = "The count of " + c.Colour + " fell outside the usual range of a fair wheel"
		}
	}
	return bars.Chart()
}

func (a *audited) runningChart() (*chart.Chart, error) {
	running := chart.Series{Y: a.Trace}
	for _, spins := range a.TraceSpins {
		running.X = append(running.X, float64(spins))
	}
	title := "The counts end up no more uneven than a fair wheel's"
	if a.Fit.PValue <= a.level() {
		title = "The counts end up more uneven than " + a.Confidence.String() + " of fair wheels'"
	}
	return chart.Lines{
		Title: title,
		Subtitle: "A fair wheel leaves the shaded band " + unit.Percent.Exact(a.level()).String() +
			" of the time; a biased one keeps climbing.",
		X:      chart.Axis{Label: "Spins so far"},
		Y:      chart.Axis{Label: "Chi-square of the counts"},
		Series: []chart.Series{running},
		Marks:  []chart.Mark{{Name: "Fair", Value: float64(a.Fit.Freedom), High: a.FairChiSquare}},
	}.Chart()
}
