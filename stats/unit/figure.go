package unit

import (
	"fmt"
	"math"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// A Figure is a number, and how it is shown. A spreadsheet is given its whole Value.
type Figure struct {
	Value    float64
	Unit     Unit
	Decimals int
}

// String writes the figure with a minus sign that programs can read. A share too
// small to matter is written as a bound.
func (f Figure) String() string {
	const leastShare, mostDecimals = 1e-9, 10
	if f.Unit == Percent && f.Decimals > mostDecimals && math.Abs(f.Value) < leastShare {
		if f.Value <= 0 {
			return "0%"
		}
		return "<" + Percent.Trimmed(leastShare, mostDecimals)
	}
	return strings.ReplaceAll(f.Unit.Fixed(f.Value, f.Decimals), "−", "-")
}

// Round shows v with so many decimals.
func (u Unit) Round(v float64, decimals int) Figure { return Figure{v, u, decimals} }

// Exact shows a figure that has no sampling error, to six significant digits.
func (u Unit) Exact(v float64) Figure { return u.Round(v, u.Decimals(v, 6)) }

// Brief shows an exact figure in a sentence: to four significant digits, or an amount
// to the cent unless that would leave under two.
func (u Unit) Brief(v float64) Figure {
	if u.isMoney {
		return u.Round(v, u.Decimals(v, 2))
	}
	return u.Round(v, u.Decimals(v, 4))
}

// Aligned shows an exact figure so that a column of them lines up.
func (u Unit) Aligned(v float64) Figure {
	switch {
	case u == Percent && (v > 0 && v < 1e-4 || v > 1-1e-4 && v < 1):
		return u.Round(v, u.Decimals(v, 3))
	case u == Number:
		return u.Round(v, 1)
	}
	return u.Round(v, 2)
}

// Estimated shows the mean of an estimate, as far as two digits of its margin.
func (u Unit) Estimated(e stats.Estimate) Figure {
	const mostDecimals = 10
	return u.toMargin(e, 2, mostDecimals)
}

// Roughly shows the mean of an estimate in a sentence: as far as the first digit of its
// margin, and no further than [Unit.Brief] would.
func (u Unit) Roughly(e stats.Estimate) Figure { return u.toMargin(e, 1, u.Brief(e.Mean).Decimals) }

func (u Unit) toMargin(e stats.Estimate, digits, mostDecimals int) Figure {
	margin := u.Shown(e.Margin())
	if !(margin > 0) || math.IsInf(margin, 1) {
		return u.Brief(e.Mean)
	}
	return u.Round(e.Mean, min(u.withCents(numbers.Decimals(margin, digits)), mostDecimals))
}

// Interval writes an estimate's interval to the digits of its mean: "2.6% to 2.8%".
func (u Unit) Interval(e stats.Estimate) string {
	decimals := u.Estimated(e).Decimals
	if math.IsInf(e.High, 1) {
		return fmt.Sprint("over ", u.Round(math.Floor(e.Low), 0))
	}
	return fmt.Sprint(u.Round(e.Low, decimals), " to ", u.Round(e.High, decimals))
}

// OneIn writes a chance as odds: "1 in 37".
func OneIn(chance float64) string {
	if chance <= 0 {
		return "never"
	}
	return "1 in " + Number.Format(1/chance)
}
