package stats

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/stats/rng"
)

// FromWeights returns the distribution in which each value's chance is in
// proportion to its weight, such as its number of stops on a reel.
func FromWeights[V Value, W int | int64 | uint64 | float64](weights map[V]W) (Distribution[V], error) {
	outcomes := make([]Outcome[V], 0, len(weights))
	for _, v := range slices.Sorted(maps.Keys(weights)) {
		outcomes = append(outcomes, Outcome[V]{v, float64(weights[v])})
	}
	return fromWeights(outcomes)
}

func fromWeights[V Value](outcomes []Outcome[V]) (Distribution[V], error) {
	total := 0.0
	for _, o := range outcomes {
		if !(o.Probability >= 0) {
			return Distribution[V]{}, fmt.Errorf("the weight of %v is %v: it must be 0 or more", o.Value, o.Probability)
		}
		total += o.Probability
	}
	if total == 0 || math.IsInf(total, 0) {
		return Distribution[V]{}, fmt.Errorf("the weights add up to %v: their total must be positive and finite", total)
	}
	return Distribution[V]{combine(normalized(outcomes))}, nil
}

// Map returns the distribution of f of a round, such as the prize for a throw.
// It panics if f is nil.
func Map[V, W Value](d Distribution[V], f func(V) W) Distribution[W] {
	var outcomes []Outcome[W]
	for _, o := range d.outcomes {
		outcomes = append(outcomes, Outcome[W]{f(o.Value), o.Probability})
	}
	return Distribution[W]{combine(outcomes)}
}

// Scale returns the distribution of a round × numerator / denominator, rounded
// down. A numerator of −1 turns the player's gain into the house's.
func (d Distribution[V]) Scale(numerator, denominator int64) (Distribution[V], error) {
	if denominator < 1 {
		return Distribution[V]{}, fmt.Errorf("cannot scale by %d/%d: the denominator must be positive",
			numerator, denominator)
	}
	var scaled big.Int
	top, bottom, overflows := big.NewInt(numerator), big.NewInt(denominator), false
	result := Map(d, func(v V) V {
		scaled.Div(scaled.Mul(scaled.SetInt64(int64(v)), top), bottom)
		overflows = overflows || !scaled.IsInt64() || !fits[V](float64(scaled.Int64()))
		return V(scaled.Int64())
	})
	if overflows {
		return Distribution[V]{}, fmt.Errorf("scaling by %d/%d overflows: use a smaller factor", numerator, denominator)
	}
	return result, nil
}

// Mix returns the distribution of a round of one of the parts, picked with a
// chance in proportion to its weight, as a bonus round is picked over a plain one.
func Mix[V Value](weights []float64, parts ...Distribution[V]) (Distribution[V], error) {
	if len(weights) != len(parts) {
		return Distribution[V]{}, fmt.Errorf("%d weights but %d distributions: give one weight for each",
			len(weights), len(parts))
	}
	var outcomes []Outcome[V]
	for i, part := range parts {
		if part.Len() == 0 || !(weights[i] >= 0) {
			return Distribution[V]{}, fmt.Errorf("cannot mix in %d outcomes with a weight of %v: "+
				"each part needs outcomes, and a weight of 0 or more", part.Len(), weights[i])
		}
		for _, o := range part.outcomes {
			outcomes = append(outcomes, Outcome[V]{o.Value, o.Probability * weights[i]})
		}
	}
	return fromWeights(outcomes)
}

// Sampler returns a function that draws a value. It allocates nothing, may be
// called from many goroutines, and can be enumerated. Each chance is rounded up
// to a multiple of 2^−62.
func (d Distribution[V]) Sampler() (func(src rand.Source) V, error) {
	weights := make([]int64, d.Len())
	for i, o := range d.outcomes {
		weights[i] = int64(math.Ceil(o.Probability * (1 << 62)))
	}
	pick, err := rng.NewWeighted(weights...)
	if err != nil {
		return nil, errors.New("an empty distribution has nothing to draw")
	}
	return func(src rand.Source) V { return d.outcomes[pick.Draw(src)].Value }, nil
}
