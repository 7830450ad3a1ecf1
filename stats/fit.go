package stats

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mathext"

	"github.com/croupier/croupier/internal/numbers"
)

// A Fit is the result of a chi-square test.
type Fit struct {
	ChiSquare float64 `json:"chi_square"`
	// Freedom is the degrees of freedom, after pooling. It is 0 if there were
	// too few observations to test anything.
	Freedom int `json:"degrees_of_freedom"`
	// PValue is the chance of a fit this poor or worse if the probabilities
	// are right, to six significant digits.
	PValue float64 `json:"p_value"`
}

// thinBin is the least expected count for which the chi-square law holds well.
const thinBin = 5

// GoodnessOfFit tests counts against the probabilities of their bins. Bins
// that expect fewer than five are pooled with their neighbours. A count in an
// impossible bin is an error.
func GoodnessOfFit(counts []int64, probabilities []float64) (Fit, error) {
	if len(counts) != len(probabilities) {
		return Fit{}, fmt.Errorf("%d counts but %d probabilities: give one of each for every bin",
			len(counts), len(probabilities))
	}
	total, mass := 0.0, 0.0
	for i, p := range probabilities {
		if counts[i] < 0 || !(p >= 0) || p == 0 && counts[i] > 0 {
			return Fit{}, fmt.Errorf("bin %d cannot have a count of %d with a probability of %v", i, counts[i], p)
		}
		total, mass = total+float64(counts[i]), mass+p
	}
	if math.Abs(mass-1) > 1e-9 {
		return Fit{}, fmt.Errorf("the probabilities add up to %v: they must add up to 1", mass)
	}

	type pool struct{ observed, expected float64 }
	pools := []pool{{}}
	for i, p := range probabilities {
		if pools[len(pools)-1].expected >= thinBin {
			pools = append(pools, pool{})
		}
		last := &pools[len(pools)-1]
		last.observed += float64(counts[i])
		last.expected += float64(p * total)
	}
	if last := len(pools) - 1; last > 0 && pools[last].expected < thinBin {
		pools[last-1].observed += pools[last].observed
		pools[last-1].expected += pools[last].expected
		pools = pools[:last]
	}

	fit := Fit{Freedom: len(pools) - 1, PValue: 1}
	if fit.Freedom > 0 {
		for _, p := range pools {
			fit.ChiSquare += (p.observed - p.expected) * (p.observed - p.expected) / p.expected
		}
		fit.PValue = numbers.SixDigits(mathext.GammaIncRegComp(float64(fit.Freedom)/2, fit.ChiSquare/2))
	}
	return fit, nil
}

// Fit tests the tally against the distribution that it should follow, by
// [GoodnessOfFit]. An impossible value in the tally is an error.
func (t Tally[V]) Fit(exact Distribution[V]) (Fit, error) {
	if exact.Len() == 0 {
		return Fit{}, errors.New("there is no distribution to test against")
	}
	var probabilities []float64
	position := map[int64]int{}
	for _, o := range exact.outcomes {
		value := keepLeadingBits(int64(o.Value), 64-t.histogram.cleared)
		if _, seen := position[value]; !seen {
			position[value] = len(probabilities)
			probabilities = append(probabilities, 0)
		}
		probabilities[position[value]] += o.Probability
	}
	counts := make([]int64, len(probabilities))
	for _, bin := range t.histogram.sorted() {
		i, possible := position[bin.Value]
		if !possible {
			return Fit{}, fmt.Errorf("%v came up, but the distribution holds it impossible", V(bin.Value))
		}
		counts[i] = bin.Count
	}
	return GoodnessOfFit(counts, probabilities)
}
