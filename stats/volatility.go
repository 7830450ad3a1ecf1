package stats

import "math"

// EstimateStdDev returns the standard deviation with its interval, given that
// every possible value lies from low to high. As in [Moments.Estimate], the
// interval allows for a rare extreme that has appeared seldom or never.
func (t Tally[V]) EstimateStdDev(c Confidence, low, high V) Estimate {
	return c.Estimate(func(c Confidence) Estimate { return t.stdDev(c.Z(), low, high) })
}

func (t Tally[V]) stdDev(z float64, low, high V) Estimate {
	if t.count < 2 {
		return Estimate{High: (Float(high) - Float(low)) / 2}
	}
	lowest, highest := Float(min(low, t.min)), Float(max(high, t.max))
	n, centre := float64(t.count), t.estimate(z, low, high)
	square := func(x float64) float64 { return float64(x * x) }

	// A variance is itself a mean, of the squared distances from the centre.
	variance, spread, nearest, farthest := t.variance(t.count), 0.0, math.Inf(1), 0.0
	for _, bin := range t.Bins() {
		distance := square(Float(bin.Value) - centre.Mean)
		spread += float64(float64(bin.Count) / n * square(distance-variance))
		nearest, farthest = min(nearest, distance), max(farthest, distance)
	}
	ceiling := max(square(highest-centre.Mean), square(centre.Mean-lowest))
	// The true mean may be off centre, and distances from it are smaller.
	least := variance - reach(z, n, spread, farthest-variance, variance) - square(centre.Margin())
	most := variance + reach(z, n, spread, variance-nearest, ceiling-variance)

	e := Estimate{Mean: t.StdDev(), Low: math.Sqrt(max(least, 0))}
	e.High = max(e.Mean, min(math.Sqrt(most), (highest-lowest)/2))
	if e.Mean > 0 {
		e.StdErr = math.Sqrt(spread/(n-1)) / (2 * e.Mean)
	}
	return e
}
