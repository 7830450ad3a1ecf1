package stats

import (
	"math"
	"strconv"
)

// An Estimate is a simulated figure with its confidence interval, which is at
// 95% unless another level was asked for.
type Estimate struct {
	Mean   float64 `json:"mean"`
	StdErr float64 `json:"stderr"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	// Confidence is the level of Low and High, and CI95 the interval at 95%.
	// Both are zero unless a level was asked for.
	Confidence Confidence `json:"confidence,omitzero"`
	CI95       [2]float64 `json:"ci95,omitzero"`
}

// String returns the mean and its interval, to two significant digits of the
// margin: "0.5985 (95%: 0.5954 to 0.6015)". A mean that would be lost in so few
// digits keeps two of its own, and tiny figures get an exponent.
func (e Estimate) String() string {
	decimals := -1 // as many as it takes
	if margin := e.Margin(); margin > 0 && !math.IsInf(margin, 0) {
		decimals = decimalsFor(margin)
	}
	text := func(x float64) string {
		switch size := math.Abs(x); {
		case x == 0 && decimals > 7:
			return "0"
		case x == 0 || math.IsNaN(x):
		case size < 1e-6 && decimals < 0:
			return strconv.FormatFloat(x, 'g', -1, 64)
		case size < 1e-6:
			return strconv.FormatFloat(x, 'e', 1+max(0, decimals-decimalsFor(size)), 64)
		case decimals >= 0 && decimalsFor(size) > decimals+1:
			return strconv.FormatFloat(x, 'f', decimalsFor(size), 64)
		}
		return strconv.FormatFloat(x, 'f', decimals, 64)
	}
	return text(e.Mean) + " (" + e.Confidence.String() + ": " + text(e.Low) + " to " + text(e.High) + ")"
}

// decimalsFor returns the decimals that show two digits of a positive x.
func decimalsFor(x float64) (decimals int) {
	for ; x < 10; x *= 10 {
		decimals++
	}
	return decimals
}

// At95 returns the estimate with its 95% interval, whatever its level.
func (e Estimate) At95() Estimate {
	if e.Confidence == 0 {
		return e
	}
	return Estimate{Mean: e.Mean, StdErr: e.StdErr, Low: e.CI95[0], High: e.CI95[1]}
}

// Map returns an estimate that is worked out from this one, at the same level.
// It calls f for each of the intervals, and panics if f is nil.
func (e Estimate) Map(f func(Estimate) Estimate) Estimate {
	return e.Confidence.Estimate(func(c Confidence) Estimate {
		if c == 0 {
			return f(e.At95())
		}
		return f(e)
	})
}

// Scale returns the estimate of factor × the figure + offset.
func (e Estimate) Scale(factor, offset float64) Estimate {
	line := func(x float64) float64 { return float64(factor*x) + offset }
	return e.Map(func(e Estimate) Estimate {
		a, b := line(e.Low), line(e.High)
		return Estimate{Mean: line(e.Mean), StdErr: math.Abs(factor) * e.StdErr, Low: min(a, b), High: max(a, b)}
	})
}

// Contains reports whether x lies in the interval.
func (e Estimate) Contains(x float64) bool { return e.Low <= x && x <= e.High }

// Margin returns the distance from the mean to the farther end of the interval.
func (e Estimate) Margin() float64 { return max(e.High-e.Mean, e.Mean-e.Low) }

// A sample is what an interval is worked out from.
type sample struct {
	n, mean, variance, min, max float64
}

// estimate returns the mean with its interval, given the lowest and highest
// values that are possible.
func (s sample) estimate(z, lowest, highest float64) Estimate {
	return Estimate{
		Mean:   s.mean,
		StdErr: math.Sqrt(s.variance / max(s.n-1, 1)),
		Low:    max(lowest, s.mean-reach(z, s.n, s.variance, s.max-s.mean, s.mean-lowest)),
		High:   min(highest, s.mean+reach(z, s.n, s.variance, s.mean-s.min, highest-s.mean)),
	}
}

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
func reach(z, n, variance, below, above float64) float64 {
	shift := (above + below) / (2 * n)
	variance += (float64(above*above)-float64(below*below))/(2*n) - float64(shift*shift)
	variance = max(variance, 0)
	headroom := above - shift
	if headroom <= 0 {
		return above
	}
	zz := float64(z * z)
	a, b, c := n+zz, float64(zz*(headroom-variance/headroom)), zz*variance
	return min(above, shift+(b+math.Sqrt(float64(b*b)+float64(4*a*c)))/(2*a))
}
