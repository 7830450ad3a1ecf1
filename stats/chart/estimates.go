package chart

import (
	"slices"

	"github.com/croupier/croupier/stats"
)

// Add appends an estimate, with its interval.
func (s *BarSeries) Add(e stats.Estimate) {
	s.Values = append(s.Values, e.Mean)
	s.Low, s.High = append(s.Low, e.Low), append(s.High, e.High)
}

// Add appends an estimate at x, with its interval.
func (s *Series) Add(x float64, e stats.Estimate) {
	s.X, s.Y = append(s.X, x), append(s.Y, e.Mean)
	s.Low, s.High = append(s.Low, e.Low), append(s.High, e.High)
}

// WithSimulated returns the bars with a marker and its interval over each.
func (b Bars) WithSimulated(estimates []stats.Estimate) Bars {
	points := BarSeries{Style: Points}
	for _, e := range estimates {
		points.Name = "Simulated, with " + e.Confidence.String() + " interval"
		points.Add(e)
	}
	b.Series = append(slices.Clip(b.Series), points)
	return b
}
