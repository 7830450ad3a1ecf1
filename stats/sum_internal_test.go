package stats

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// A bound above the real work would refuse a total that the first release listed.
func TestLeastProductsIsNeverTooHigh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.MapOfN(rapid.IntRange(0, 12), rapid.SampledFrom([]float64{1, 30, 1e-9, 1e-60}), 1, 4).Draw(t, "weights")
		round, _ := FromWeights(weights)
		n, budget := rapid.Int64Range(1, 200).Draw(t, "doubles"), math.Ldexp(1, 50)
		sum, power, bound := round.outcomes, round.outcomes, leastProducts(round.outcomes, round.Len(), n)
		for ; n > 0; n >>= 1 {
			if power, _ = convolve(power, power, &budget); n&1 == 1 {
				sum, _ = convolve(sum, power, &budget)
			}
		}
		if spent := math.Ldexp(1, 50) - budget; bound > spent {
			t.Fatalf("the bound is %v products, but %v were needed", bound, spent)
		}
	})
}
