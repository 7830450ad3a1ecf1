package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/stats/chart"
)

func (a auditView) countChart() (*chart.Chart, error) {
	order := a.log.Wheel().Order()
	series := make([]chart.BarSeries, 2) // the favoured pockets come second
	for i := range series {
		series[i].Values = slices.Repeat([]float64{math.NaN()}, len(order))
		// Bars start at zero, and would squeeze a long log's band to a line.
		if a.FairLow > 3*(a.FairHigh-a.FairLow) {
			series[i].Style = chart.Points
		}
	}
	outside := 0
	for place, p := range order {
		which := 0
		if slices.Contains(a.Favoured, p) {
			which = 1
		}
		series[which].Values[place] = float64(a.Counts[p])
		if a.Counts[p] < a.FairLow || a.Counts[p] > a.FairHigh {
			outside++
		}
	}
	title := "Every pocket's count is within the range of a fair wheel"
	switch favoured := a.Favoured; {
	case len(favoured) > 1:
		title = fmt.Sprintf("The sector from %v to %v comes up too often for a fair wheel", favoured[0], favoured[len(favoured)-1])
	case len(favoured) == 1:
		title = fmt.Sprintf("Pocket %v comes up too often for a fair wheel", favoured[0])
	case outside > 0:
		title = counted(outside, "pocket") + " fell outside the usual range of a fair wheel"
	}
	if len(a.Favoured) == 0 {
		series = series[:1]
	}
	return chart.Bars{
		Title:         title,
		Subtitle:      fmt.Sprintf("%s. A fair wheel keeps all its pockets in the shaded band 95%% of the time.", counted(a.log.Len(), "spin")),
		CategoryLabel: "Pocket, clockwise round the " + wheelTitles[a.log.Wheel()] + " wheel",
		Categories:    pocketNames(order),
		Value:         chart.Axis{Label: "Hits"},
		Series:        series,
		Stacked:       true,
		Marks:         []chart.Mark{{Name: "Fair", Value: a.expected(), Low: float64(a.FairLow), High: float64(a.FairHigh)}},
	}.Chart()
}

func (a auditView) runningChart() (*chart.Chart, error) {
	var running chart.Series
	for _, point := range a.Trace {
		running.X, running.Y = append(running.X, float64(point.Spins)), append(running.Y, point.ChiSquare)
	}
	title := "The counts end up no more uneven than a fair wheel's"
	if a.Fit.PValue <= 0.05 {
		title = "The counts end up more uneven than 95% of fair wheels'"
	}
	return chart.Lines{
		Title:    title,
		Subtitle: "A fair wheel leaves the shaded band 5% of the time; a biased one keeps climbing.",
		X:        chart.Axis{Label: "Spins so far"},
		Y:        chart.Axis{Label: "Chi-square of the pocket counts"},
		Series:   []chart.Series{running},
		Marks:    []chart.Mark{{Name: "Fair", Value: float64(a.Fit.Freedom), High: a.FairChiSquare}},
	}.Chart()
}
