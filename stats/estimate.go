package stats

import (
	"math"
	"strconv"
)

// An Estimate is a simulated figure with its 95% confidence interval.
type Estimate struct {
	Mean   float64 `json:"mean"`
	StdErr float64 `json:"stderr"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

// String returns the mean and its interval, to two significant digits of the
// margin: "0.5985 (95%: 0.5954 to 0.6015)".
func (e Estimate) String() string {
	decimals := -1 // as many as it takes
	if margin := e.Margin(); margin > 0 && !math.IsInf(margin, 0) {
		for decimals = 0; margin < 10; margin *= 10 {
			decimals++
		}
	}
	text := func(x float64) string { return strconv.FormatFloat(x, 'f', decimals, 64) }
	return text(e.Mean) + " (95%: " + text(e.Low) + " to " + text(e.High) + ")"
}

// Contains reports whether x lies in the interval.
func (e Estimate) Contains(x float64) bool { return e.Low <= x && x <= e.High }

// Margin returns the distance from the mean to the farther end of the interval.
func (e Estimate) Margin() float64 { return max(e.High-e.Mean, e.Mean-e.Low) }

// Proportion estimates a chance from its hits in so many trials. The interval
// is Wilson's with continuity correction, which holds for rare events and for
// no hits at all. Without trials it runs from 0 to 1. Hits below 0 or above
// the trials are taken as none or all.
func Proportion(hits, trials int64) Estimate {
	hits = min(max(hits, 0), trials)
	var m Moments[int]
	m.AddN(1, hits)
	m.AddN(0, trials-hits)
	return m.EstimateWithin(0, 1)
}

// z is the point of the normal distribution that leaves 2.5% above it.
const z = 1.959963984540054

// reach returns how far above a sample's mean the true mean may lie. The
// sample has n values and the given variance; its lowest value lies below its
// mean by below, and the highest possible value lies above it by above.
//
// The usual z·s/√n trusts the sample's variance, which is far too small while
// a rare prize has yet to appear. This is a score interval instead: it asks
// what share of the highest value would have to be mixed into the sample for
// the mixture's mean to lie z of the mixture's own standard errors away. With
// headroom D, a rise of d takes a share d/D, which gives
//
//	n·d² = z²·((1 − d/D)·s² + d·D − d²).
//
// Half an observation is first moved from the bottom to the top, as a
// continuity correction. For two values this is Wilson's interval, and for
// large n it tends to the usual one.
func reach(n, variance, below, above float64) float64 {
	shift := (above + below) / (2 * n)
	variance += (float64(above*above)-float64(below*below))/(2*n) - float64(shift*shift)
	variance = max(variance, 0)
	headroom := above - shift
	if headroom <= 0 {
		return above
	}
	a, b, c := n+z*z, float64(z*z*(headroom-variance/headroom)), z*z*variance
	return min(above, shift+(b+math.Sqrt(float64(b*b)+float64(4*a*c)))/(2*a))
}
