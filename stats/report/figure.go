package report

import (
	"math"
	"strings"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

// A Figure is a number, and how it is shown.
type Figure struct {
	Value    float64
	Unit     chart.Unit
	Decimals int
}

// String writes the figure with a minus sign that programs can read.
func (f Figure) String() string {
	return strings.ReplaceAll(f.Unit.Fixed(f.Value, f.Decimals), "−", "-")
}

// ExactFigure shows a figure that has no sampling error, to six significant digits.
func ExactFigure(unit chart.Unit, v float64) Figure { return Figure{v, unit, unit.Decimals(v, 6)} }

// SimulatedFigure shows the mean of an estimate, as far as two digits of its margin.
func SimulatedFigure(unit chart.Unit, e stats.Estimate) Figure {
	margin, decimals := e.Margin(), 2
	if unit == chart.Percent {
		margin *= 100
	}
	if margin > 0 {
		decimals = int(min(12, max(0, 1-math.Floor(math.Log10(margin)))))
	}
	if unit == chart.Dollars && decimals == 1 {
		decimals = 2
	}
	return Figure{e.Mean, unit, decimals}
}

// at returns another number, shown in the same way.
func (f Figure) at(v float64) Figure { return Figure{v, f.Unit, f.Decimals} }
