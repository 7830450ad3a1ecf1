package stats

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
)

// An Outcome is one value of a [Distribution].
type Outcome[V Value] struct {
	Value       V       `json:"value"`
	Probability float64 `json:"probability"`
}

// A Distribution is a finite set of values with their probabilities. It never
// changes once made. The zero value is empty, and its figures are all zero.
type Distribution[V Value] struct {
	outcomes []Outcome[V] // by rising value, none impossible
}

// NewDistribution returns the distribution of the outcomes, which may come in
// any order and repeat a value. The probabilities must add up to 1.
func NewDistribution[V Value](outcomes []Outcome[V]) (Distribution[V], error) {
	if len(outcomes) == 0 {
		return Distribution[V]{}, errors.New("a distribution needs at least one outcome")
	}
	total := 0.0
	for _, o := range outcomes {
		if !(o.Probability >= 0) {
			return Distribution[V]{}, fmt.Errorf("the probability of %v is %v: it must be from 0 to 1", o.Value, o.Probability)
		}
		total += o.Probability
	}
	if math.Abs(total-1) > 1e-9 {
		return Distribution[V]{}, fmt.Errorf("the probabilities add up to %v: they must add up to 1", total)
	}
	return Distribution[V]{combine(slices.Clone(outcomes))}, nil
}

// EquallyLikely returns the distribution of one of the values picked at
// random, such as the faces of a die. A value that is repeated counts again.
func EquallyLikely[V Value](values ...V) Distribution[V] {
	outcomes := make([]Outcome[V], len(values))
	for i, v := range values {
		outcomes[i] = Outcome[V]{v, 1}
	}
	return Distribution[V]{normalized(combine(outcomes))}
}

// combine sorts outcomes in place, joins equal values and drops impossible ones.
func combine[V Value](outcomes []Outcome[V]) []Outcome[V] {
	slices.SortStableFunc(outcomes, func(a, b Outcome[V]) int { return cmp.Compare(a.Value, b.Value) })
	kept := outcomes[:0]
	for _, o := range outcomes {
		if last := len(kept) - 1; last >= 0 && kept[last].Value == o.Value {
			kept[last].Probability += o.Probability
		} else if o.Probability > 0 {
			kept = append(kept, o)
		}
	}
	return kept
}

// Len returns the number of possible values.
func (d Distribution[V]) Len() int { return len(d.outcomes) }

// Outcomes returns a copy of the possible values, from the lowest up.
func (d Distribution[V]) Outcomes() []Outcome[V] { return slices.Clone(d.outcomes) }

// MarshalJSON writes the list of [Distribution.Outcomes].
func (d Distribution[V]) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]Outcome[V]{}, d.outcomes...))
}

// UnmarshalJSON reads a list of outcomes. Unless it is empty, it is checked as
// by [NewDistribution].
func (d *Distribution[V]) UnmarshalJSON(data []byte) error {
	var (
		outcomes []Outcome[V]
		read     Distribution[V]
	)
	err := json.Unmarshal(data, &outcomes)
	if err == nil && len(outcomes) > 0 {
		read, err = NewDistribution(outcomes)
	}
	if err == nil {
		*d = read
	}
	return err
}

// Min returns the lowest possible value.
func (d Distribution[V]) Min() V { return d.Quantile(0) }

// Max returns the highest possible value.
func (d Distribution[V]) Max() V { return d.Quantile(1) }

// Mean returns the expected value.
func (d Distribution[V]) Mean() float64 {
	// Here and throughout, float64(a*b) stops the compiler from fusing the
	// product into the sum, which would change the last bit on arm64. For the
	// same reason these sums do not call gonum, whose assembly reorders them.
	mean := 0.0
	for _, o := range d.outcomes {
		mean += float64(o.Probability * float64(o.Value))
	}
	// Dividing last keeps a mean of exactly 99 cents from coming out above 0.99.
	return mean / float64(scale[V]())
}

// Variance returns the expected square of the distance from the mean.
func (d Distribution[V]) Variance() float64 {
	mean, variance := d.Mean(), 0.0
	for _, o := range d.outcomes {
		distance := Float(o.Value) - mean
		variance += float64(o.Probability * distance * distance)
	}
	return variance
}

// StdDev returns the standard deviation, which is also called volatility.
func (d Distribution[V]) StdDev() float64 { return math.Sqrt(d.Variance()) }

// Probability returns the chance of exactly v.
func (d Distribution[V]) Probability(v V) float64 { return d.between(v, v) }

// AtMost returns the chance of v or less.
func (d Distribution[V]) AtMost(v V) float64 { return d.between(d.Min(), v) }

// AtLeast returns the chance of v or more. It is accurate far into the tail.
func (d Distribution[V]) AtLeast(v V) float64 { return d.between(v, d.Max()) }

func (d Distribution[V]) between(low, high V) float64 {
	first, _ := slices.BinarySearchFunc(d.outcomes, low, func(o Outcome[V], v V) int { return cmp.Compare(o.Value, v) })
	total := 0.0
	for _, o := range d.outcomes[first:] {
		if o.Value > high {
			break
		}
		total += o.Probability
	}
	return min(total, 1)
}

// Quantile returns the lowest value v for which AtMost(v) reaches p.
// A p below 0 or above 1 is taken as 0 or 1.
func (d Distribution[V]) Quantile(p float64) V {
	if len(d.outcomes) == 0 {
		return 0
	}
	// Rounding must not push the median of a die from 3 to 4.
	const slack = 1 - 1e-12
	total := 0.0
	for i := 0; i < len(d.outcomes) && p < 1; i++ {
		total += d.outcomes[i].Probability
		if total >= p*slack {
			return d.outcomes[i].Value
		}
	}
	return d.outcomes[len(d.outcomes)-1].Value
}
