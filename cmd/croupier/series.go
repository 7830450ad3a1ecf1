package main

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

// addBar adds an estimate, with its interval, to a series of bars.
func addBar(s *chart.BarSeries, e stats.Estimate) {
	s.Values = append(s.Values, e.Mean)
	s.Low, s.High = append(s.Low, e.Low), append(s.High, e.High)
}

// addPoint adds an estimate, with its interval, to a series of points.
func addPoint(s *chart.Series, x float64, e stats.Estimate) {
	s.X, s.Y = append(s.X, x), append(s.Y, e.Mean)
	s.Low, s.High = append(s.Low, e.Low), append(s.High, e.High)
}

// withSimulated returns the bars with a marker and its interval over each.
func withSimulated(bars chart.Bars, estimates []stats.Estimate) chart.Bars {
	points := chart.BarSeries{Name: "Simulated, with 95% interval", Style: chart.Points}
	for _, e := range estimates {
		addBar(&points, e)
	}
	bars.Series = append(bars.Series, points)
	return bars
}
