package stats

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
)

const (
	maxSumValues   = 1 << 22
	maxSumProducts = 2e9
	maxListed      = 1 << 25 // by Fourier transform
	// A product of two probabilities this small is still a normal float64.
	negligible = 1e-150
)

var errSumTooLarge = fmt.Errorf("the total is %w, as it has too many possible values: "+
	"use fewer rounds, or rounder amounts", ErrTooLarge)

// Sum returns the distribution of the total of n independent rounds.
//
// Up to two billion multiplications it adds them term by term, which allows a
// million rounds of a bet that either wins or loses. Beyond that it uses Fourier
// transforms. Either way it keeps the tails down to 1e-150, or to 1e-30 where they
// are very long, with about the digits of a [Total]. Past 33 million values it gives
// [ErrTooLarge], and a Total does not.
func (d Distribution[V]) Sum(n int) (Distribution[V], error) {
	return d.Total(int64(n)).listed()
}

// Add returns the distribution of the sum of a round of d and an independent
// one of other, within the limits of [Distribution.Sum].
func (d Distribution[V]) Add(other Distribution[V]) (Distribution[V], error) {
	return d.Total(1).Add(other.Total(1)).listed()
}

// convolved adds up the rounds term by term, by repeated squaring.
func (t Total[V]) convolved() (Distribution[V], error) {
	if err := t.check(); err != nil {
		return Distribution[V]{}, err
	}
	extreme := 0.0
	for _, k := range t.kinds {
		extreme += float64(max(math.Abs(float64(k.Min())), math.Abs(float64(k.Max()))) * float64(k.n))
	}
	if !fits[V](extreme) {
		return Distribution[V]{}, errTotalOverflows
	}
	budget := float64(maxSumProducts)
	sum := []Outcome[V]{{0, 1}}
	for _, k := range t.kinds {
		for n, power := k.n, k.outcomes; ; {
			var err error
			if n&1 == 1 {
				if sum, err = convolve(sum, power, &budget); err != nil {
					return Distribution[V]{}, err
				}
			}
			n >>= 1
			if n == 0 {
				break
			}
			if leastProducts(power, len(sum), n) > budget {
				return Distribution[V]{}, errSumTooLarge
			}
			if power, err = convolve(power, power, &budget); err != nil {
				return Distribution[V]{}, err
			}
		}
	}
	return Distribution[V]{sum}, nil
}

// leastProducts bounds the work of adding n doubles of a power to a sum of so many
// values, so that a total which is too large is known to be before that work is done.
//
// Neither the power nor the sum gets any shorter. And if k values each have a
// chance of at least the m-th root of negligible, then m rounds of them alone
// come to m(k − 1) + 1 totals or more, none of which is left out.
func leastProducts[V Value](power []Outcome[V], sumSize int, n int64) (products float64) {
	size, sum, root := float64(len(power)), float64(sumSize), float64(negligible)
	for m := 2.0; n > 0; m, n = 2*m, n>>1 {
		products, root = products+float64(size*size), math.Sqrt(root)
		likely := 0.0
		for _, o := range power {
			if o.Probability > root {
				likely++
			}
		}
		if size = max(size, float64(m*(likely-1))+1); n&1 == 1 {
			products, sum = products+float64(sum*size), max(sum, size)
		}
	}
	return products
}

// convolve returns the distribution of a + b, and charges its work to budget.
func convolve[V Value](a, b []Outcome[V], budget *float64) ([]Outcome[V], error) {
	products := float64(len(a)) * float64(len(b))
	*budget -= float64(products)
	if *budget < 0 {
		return nil, errSumTooLarge
	}
	// Totals lie on a lattice, which an array holds unless it is too wide.
	step := max(1, numbers.GCD(spacing(a), spacing(b)))
	lowest := a[0].Value + b[0].Value
	span := int64((a[len(a)-1].Value + b[len(b)-1].Value - lowest) / step)
	if span >= maxSumValues {
		if products > maxSumValues {
			return nil, errSumTooLarge
		}
		return normalized(convolveSparse(a, b)), nil
	}
	var chances []float64
	if x, y := onLattice(a, step), onLattice(b, step); float64(len(x))*float64(len(y)) < 2*float64(products) {
		chances = convolveDense(x, y)
	} else {
		chances = make([]float64, span+1)
		offsets := make([]int32, len(b))
		for j, y := range b {
			offsets[j] = int32((y.Value - b[0].Value) / step)
		}
		for _, x := range a {
			row := chances[(x.Value-a[0].Value)/step:]
			for j, y := range b {
				row[offsets[j]] += float64(x.Probability * y.Probability)
			}
		}
	}
	var sum []Outcome[V]
	for i, p := range chances {
		if p >= negligible {
			sum = append(sum, Outcome[V]{lowest + V(i)*step, p})
		}
	}
	return normalized(sum), nil
}

// normalized scales probabilities to add up to 1. Without it, an error in
// their total would grow with the power of n.
func normalized[V Value](outcomes []Outcome[V]) []Outcome[V] {
	total := 0.0
	for _, o := range outcomes {
		total += o.Probability
	}
	for i := range outcomes {
		outcomes[i].Probability /= total
	}
	return outcomes
}

// onLattice returns the chance of each step from the lowest value, and then three zeros.
func onLattice[V Value](outcomes []Outcome[V], step V) []float64 {
	chances := make([]float64, int((outcomes[len(outcomes)-1].Value-outcomes[0].Value)/step)+4)
	for _, o := range outcomes {
		chances[(o.Value-outcomes[0].Value)/step] = o.Probability
	}
	return chances
}

// convolveDense takes four terms of a in each pass over b. It adds them in the
// order that a pass for each would, and so gives the same bits.
func convolveDense(a, b []float64) []float64 {
	sum := make([]float64, len(a)+len(b))
	for i := 0; i+3 < len(a); i += 4 {
		a0, a1, a2, a3, row := a[i], a[i+1], a[i+2], a[i+3], sum[i:][:len(b)]
		var b1, b2, b3 float64
		for j, b0 := range b {
			row[j] = row[j] + float64(a0*b0) + float64(a1*b1) + float64(a2*b2) + float64(a3*b3)
			b1, b2, b3 = b0, b1, b2
		}
	}
	return sum
}

func convolveSparse[V Value](a, b []Outcome[V]) []Outcome[V] {
	chances := map[V]float64{}
	for _, x := range a {
		for _, y := range b {
			chances[x.Value+y.Value] += float64(x.Probability * y.Probability)
		}
	}
	var sum []Outcome[V]
	for _, v := range slices.Sorted(maps.Keys(chances)) {
		if chances[v] >= negligible {
			sum = append(sum, Outcome[V]{v, chances[v]})
		}
	}
	return sum
}

// spacing is the largest step that reaches every value from the lowest.
func spacing[V Value](outcomes []Outcome[V]) (step V) {
	for _, o := range outcomes {
		step = numbers.GCD(step, o.Value-outcomes[0].Value)
	}
	return step
}
