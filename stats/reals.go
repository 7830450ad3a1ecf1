package stats

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
)

// Reals are [Moments] for values that need not be whole. Each call of AddAll is
// summed in floating point and then kept as exact fractions, so the same calls
// give the same result however they are merged. The zero value is empty, and a
// copy is independent of its original.
type Reals struct {
	stored storedReals
}

type storedReals struct {
	Count int64 `json:"count"`
	// These are nil if there are no values, and are never changed in place.
	Sum     *big.Rat `json:"sum"`
	Squares *big.Rat `json:"squares"`
	Min     float64  `json:"min"`
	Max     float64  `json:"max"`
}

// maxReal keeps the difference of two values finite.
const maxReal = 1e300

// AddAll counts the values, unless one is not a number or lies beyond ±1e300.
func (r *Reals) AddAll(values []float64) error {
	if len(values) == 0 {
		return nil
	}
	first, low, high := values[0], values[0], values[0]
	for _, x := range values {
		if !(math.Abs(x) <= maxReal) {
			return fmt.Errorf("cannot count %v: a value must be a number within ±1e300", x)
		}
		low, high = min(low, x), max(high, x)
	}
	// Distances from the first value, in a unit near their range, neither cancel
	// nor leave the range of a float64 when they are squared.
	unit, sum, squares := unitFor(high-low), 0.0, 0.0
	for _, x := range values {
		distance := float64((x - first) * (1 / unit))
		sum, squares = sum+distance, squares+float64(distance*distance)
	}
	n := float64(len(values))
	r.Merge(Reals{storedReals{
		Count:   int64(len(values)),
		Sum:     plus(times(n, first), times(sum, unit)),
		Squares: plus(times(n, first, first), plus(times(2, first, sum, unit), times(squares, unit, unit))),
		Min:     low, Max: high,
	}})
	return nil
}

// unitFor returns a power of two near a size.
func unitFor(size float64) float64 {
	_, exponent := math.Frexp(size)
	return math.Ldexp(1, max(exponent, -1000))
}

func plus(a, b *big.Rat) *big.Rat { return new(big.Rat).Add(a, b) }

func times(factors ...float64) *big.Rat {
	product := big.NewRat(1, 1)
	for _, f := range factors {
		product.Mul(product, new(big.Rat).SetFloat64(f))
	}
	return product
}

// Merge adds all that other has counted.
func (r *Reals) Merge(other Reals) {
	switch a, b := r.stored, other.stored; {
	case a.Count == 0:
		*r = other
	case b.Count > 0:
		r.stored = storedReals{
			a.Count + b.Count, plus(a.Sum, b.Sum), plus(a.Squares, b.Squares), min(a.Min, b.Min), max(a.Max, b.Max),
		}
	}
}

// Count returns the number of values.
func (r Reals) Count() int64 { return r.stored.Count }

// Min returns the lowest value, or 0 if there is none.
func (r Reals) Min() float64 { return r.stored.Min }

// Max returns the highest value, or 0 if there is none.
func (r Reals) Max() float64 { return r.stored.Max }

// Estimate is as for [Moments.Estimate].
func (r Reals) Estimate(c Confidence, low, high float64) Estimate {
	s := r.stored
	if s.Count == 0 {
		return c.Estimate(func(Confidence) Estimate { return Estimate{Low: low, High: high} })
	}
	if !(low < s.Min) {
		low = s.Min
	}
	if !(high > s.Max) {
		high = s.Max
	}
	low, high = max(low, -maxReal), min(high, maxReal)
	n, unit := big.NewRat(s.Count, 1), unitFor(high-low)
	exactMean := new(big.Rat).Quo(s.Sum, n)
	spread := new(big.Rat).Quo(s.Squares, n)
	spread.Sub(spread, new(big.Rat).Mul(exactMean, exactMean))
	mean, _ := exactMean.Float64()
	variance, _ := spread.Quo(spread, times(unit, unit)).Float64()
	in := sample{float64(s.Count), 0, max(variance, 0), (s.Min - mean) / unit, (s.Max - mean) / unit}
	return c.Estimate(func(c Confidence) Estimate {
		return in.estimate(c.Z(), (low-mean)/unit, (high-mean)/unit).Scale(unit, mean)
	})
}

// MarshalJSON writes the sums exactly, as fractions.
func (r Reals) MarshalJSON() ([]byte, error) { return json.Marshal(r.stored) }

// UnmarshalJSON reads what [Reals.MarshalJSON] wrote.
func (r *Reals) UnmarshalJSON(data []byte) error {
	var s storedReals
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if s != (storedReals{}) && (s.Count < 1 || s.Sum == nil || s.Squares == nil || s.Squares.Sign() < 0 || s.Min > s.Max ||
		max(-s.Min, s.Max) > maxReal) {
		return errors.New("the stored sums are not those of any sample")
	}
	r.stored = s
	return nil
}
