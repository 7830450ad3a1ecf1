package stats

import (
	"encoding/json"
	"errors"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/internal/kernel/sums"
)

// Moments hold the count, the sum, the sum of squares and the extremes of the
// values added to them. The sums are 192-bit integers, so no number of trials
// can overflow them, and merging gives the same result in any order. The zero
// value is empty, and a copy is independent of its original.
type Moments[V Value] struct {
	count        int64
	sum, squares int192
	min, max     V
}

// Add counts one value.
func (m *Moments[V]) Add(v V) {
	m.include(v, v, 1)
	sign := uint64(int64(v) >> 63)
	high, low := bits.Mul64(magnitude(int64(v)), magnitude(int64(v)))
	m.sum = m.sum.plus(int192{uint64(v), sign, sign})
	m.squares = m.squares.plus(int192{low, high, 0})
}

// AddAll counts the values, several times faster than one at a time.
func (m *Moments[V]) AddAll(values []V) {
	for part := range slices.Chunk(values, sums.MostValues) {
		if s, small := sums.Of(part); small {
			sign := uint64(s.Sum >> 63)
			m.Merge(Moments[V]{int64(len(part)), int192{uint64(s.Sum), sign, sign}, int192{low: s.Squares}, V(s.Low), V(s.High)})
			continue
		}
		for _, v := range part {
			m.Add(v)
		}
	}
}

// AddN counts a value n times. An n below 1 adds nothing.
func (m *Moments[V]) AddN(v V, n int64) {
	if n < 1 {
		return
	}
	var one Moments[V]
	one.Add(v)
	m.Merge(Moments[V]{n, one.sum.times(uint64(n)), one.squares.times(uint64(n)), v, v})
}

// Merge adds all that other has counted.
func (m *Moments[V]) Merge(other Moments[V]) {
	if other.count > 0 {
		m.include(other.min, other.max, other.count)
		m.sum, m.squares = m.sum.plus(other.sum), m.squares.plus(other.squares)
	}
}

func (m *Moments[V]) include(low, high V, n int64) {
	if m.count == 0 {
		m.min, m.max = low, high
	}
	m.min, m.max = min(m.min, low), max(m.max, high)
	m.count += n
}

// Count returns the number of values.
func (m Moments[V]) Count() int64 { return m.count }

// Min returns the lowest value, or 0 if there is none.
func (m Moments[V]) Min() V { return m.min }

// Max returns the highest value, or 0 if there is none.
func (m Moments[V]) Max() V { return m.max }

// Sum returns the exact total, in cents for Money.
func (m Moments[V]) Sum() *big.Int { return m.sum.big() }

// Mean returns the mean, correctly rounded, or 0 if there are no values.
func (m Moments[V]) Mean() float64 { return quotient(m.Sum(), m.count, scale[V]()) }

// StdDev returns the sample's standard deviation, or 0 for under two values.
func (m Moments[V]) StdDev() float64 { return math.Sqrt(m.variance(m.count - 1)) }

// variance returns the squared distances from the mean, summed, over divisor.
func (m Moments[V]) variance(divisor int64) float64 {
	sum, spread := m.Sum(), m.squares.big()
	spread.Sub(spread.Mul(spread, big.NewInt(m.count)), sum.Mul(sum, sum))
	return quotient(spread, m.count, divisor, scale[V](), scale[V]())
}

// Estimate returns the mean with its interval, given that every possible value
// lies from low to high. The interval allows for a rare extreme that has appeared
// seldom or never. With no values it is low to high.
func (m Moments[V]) Estimate(c Confidence, low, high V) Estimate {
	return c.Estimate(func(c Confidence) Estimate { return m.estimate(c.Z(), low, high) })
}

func (m Moments[V]) estimate(z float64, low, high V) Estimate {
	if m.count == 0 {
		return Estimate{Low: Float(low), High: Float(high)}
	}
	seen := sample{float64(m.count), m.Mean(), m.variance(m.count), Float(m.min), Float(m.max)}
	return seen.estimate(z, Float(min(low, m.min)), Float(max(high, m.max)))
}

// quotient returns dividend over the product of the divisors, or 0 if that
// product is not positive.
func quotient(dividend *big.Int, divisors ...int64) float64 {
	product := big.NewInt(1)
	for _, d := range divisors {
		product.Mul(product, big.NewInt(d))
	}
	if product.Sign() <= 0 {
		return 0
	}
	q, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(dividend), new(big.Float).SetInt(product)).Float64()
	return q
}

// possible reports whether some sample could have these moments.
func (m Moments[V]) possible() bool {
	if m.count <= 0 {
		return m == Moments[V]{}
	}
	total := func(each V) *big.Int { return new(big.Int).Mul(big.NewInt(int64(each)), big.NewInt(m.count)) }
	return total(m.min).Cmp(m.Sum()) <= 0 && m.Sum().Cmp(total(m.max)) <= 0 && m.variance(m.count) >= 0
}

// storedMoments is the form of Moments in checkpoints and shards.
type storedMoments struct {
	Count   int64    `json:"count"`
	Sum     *big.Int `json:"sum"`
	Squares *big.Int `json:"squares"`
	Min     int64    `json:"min"`
	Max     int64    `json:"max"`
}

// MarshalJSON writes the moments exactly, in cents for Money.
func (m Moments[V]) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedMoments{m.count, m.sum.big(), m.squares.big(), int64(m.min), int64(m.max)})
}

// UnmarshalJSON reads what [Moments.MarshalJSON] wrote.
func (m *Moments[V]) UnmarshalJSON(data []byte) error {
	var s storedMoments
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	sum, sumFits := int192From(s.Sum)
	squares, squaresFit := int192From(s.Squares)
	read := Moments[V]{s.Count, sum, squares, V(s.Min), V(s.Max)}
	if !sumFits || !squaresFit || int64(read.min) != s.Min || int64(read.max) != s.Max || !read.possible() {
		return errors.New("the stored sums are not those of any sample")
	}
	*m = read
	return nil
}
