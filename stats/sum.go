package stats

import (
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
)

const (
	maxSumValues   = 1 << 22
	maxSumProducts = 2e9
	// A product of two probabilities this small is still a normal float64.
	negligible = 1e-150
)

var errSumTooLarge = fmt.Errorf("the total is %w, as it has too many possible values: use fewer rounds", ErrTooLarge)

// Sum returns the distribution of the total of n independent rounds. Totals
// less likely than 1e-150 are left out. It gives up, with [ErrTooLarge], past
// four million values or two billion multiplications. That allows a million
// rounds of a bet that either wins or loses, and a hundred thousand of one that
// may also push or lose half.
func (d Distribution[V]) Sum(n int) (Distribution[V], error) {
	if n < 1 || d.Len() == 0 {
		return Distribution[V]{}, fmt.Errorf("cannot add up %d rounds of %d outcomes: both must be at least 1", n, d.Len())
	}
	extreme := max(math.Abs(float64(d.Min())), math.Abs(float64(d.Max()))) * float64(n)
	if extreme > float64(MaxMoney) || int64(V(int64(extreme))) != int64(extreme) {
		return Distribution[V]{}, fmt.Errorf("the total of %d rounds could overflow: use fewer rounds or smaller values", n)
	}
	budget := float64(maxSumProducts)
	total, power := []Outcome[V]{{0, 1}}, d.outcomes
	for {
		var err error
		if n&1 == 1 {
			if total, err = convolve(total, power, &budget); err != nil {
				return Distribution[V]{}, err
			}
		}
		n >>= 1
		if n == 0 {
			return Distribution[V]{total}, nil
		}
		// No later squaring costs less than this one, so there is no need to wait.
		if size := float64(len(power)); size*size*float64(bits.Len(uint(n))) > budget {
			return Distribution[V]{}, errSumTooLarge
		}
		if power, err = convolve(power, power, &budget); err != nil {
			return Distribution[V]{}, err
		}
	}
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
	offsets := make([]int32, len(b))
	for j, y := range b {
		offsets[j] = int32((y.Value - b[0].Value) / step)
	}
	chances := make([]float64, span+1)
	for _, x := range a {
		row := chances[(x.Value-a[0].Value)/step:]
		for j, y := range b {
			row[offsets[j]] += float64(x.Probability * y.Probability)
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
