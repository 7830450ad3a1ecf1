package stats

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/internal/total"
)

// maxRounds is the most of each kind in a [Total].
const maxRounds = 1_000_000_000

// A Total is the sum of many independent rounds, which may be of several kinds.
// Unlike [Distribution.Sum] it does not list its values, so a billion rounds
// take no longer than a thousand. The zero value has no rounds yet, for Add.
//
// Its chances are good to six digits, down to 1e-300. Only where a prize is both
// far above the rest and too rare to be expected may a chance under 1e-6 have
// fewer. A question that would take over a few seconds gives [ErrTooLarge].
type Total[V Value] struct {
	kinds []rounds[V]
}

type rounds[V Value] struct {
	Distribution[V]
	n int64
}

// Total returns the total of n independent rounds. If there are none, or more
// than a billion, its chances and quantiles give an error. For a player's
// total in a game that hands back prizes, take [Odds.Net] first.
func (d Distribution[V]) Total(n int64) Total[V] { return Total[V]{[]rounds[V]{{d, n}}} }

// Add returns the total of the rounds of both, such as a day's at two stakes.
func (t Total[V]) Add(other Total[V]) Total[V] {
	return Total[V]{slices.DeleteFunc(slices.Concat(t.kinds, other.kinds), func(k rounds[V]) bool { return k.n == 0 })}
}

// Mean returns the expected total.
func (t Total[V]) Mean() (mean float64) {
	for _, k := range t.kinds {
		mean += float64(float64(k.n) * k.Mean())
	}
	return mean
}

// StdDev returns the standard deviation of the total.
func (t Total[V]) StdDev() float64 {
	variance := 0.0
	for _, k := range t.kinds {
		variance += float64(float64(k.n) * k.Variance())
	}
	return math.Sqrt(variance)
}

// AtMost returns the chance of v or less.
func (t Total[V]) AtMost(ctx context.Context, v V) (float64, error) {
	return answer(t, func(sum total.Sum, lowest int64) (float64, error) {
		atMost, _, err := sum.Split(ctx, within(v)-lowest)
		return atMost, err
	}, func(d Distribution[V]) float64 { return d.AtMost(v) })
}

// AtLeast returns the chance of v or more. For the net gains of a day's play,
// that of a cent or more is the chance that the house loses.
func (t Total[V]) AtLeast(ctx context.Context, v V) (float64, error) {
	return answer(t, func(sum total.Sum, lowest int64) (float64, error) {
		_, above, err := sum.Split(ctx, within(v)-1-lowest)
		return above, err
	}, func(d Distribution[V]) float64 { return d.AtLeast(v) })
}

// Quantiles returns, for each p between 0 and 1, the lowest total v for which
// AtMost(v) reaches p. They are of the total at the end: for what the house needs
// on the way, see [Total.Reserve].
func (t Total[V]) Quantiles(ctx context.Context, p ...float64) ([]V, error) {
	if len(p) == 0 || !(slices.Min(p) > 0 && slices.Max(p) < 1) {
		return nil, fmt.Errorf("a total has no quantiles at %v: give shares between 0 and 1", p)
	}
	return answer(t, func(sum total.Sum, lowest int64) (values []V, err error) {
		found, err := sum.Quantiles(ctx, p)
		for _, v := range found {
			if !fits[V](float64(lowest + v)) {
				return nil, errTotalOverflows
			}
			values = append(values, V(lowest+v))
		}
		return values, err
	}, func(d Distribution[V]) (values []V) {
		for _, share := range p {
			values = append(values, d.Quantile(share))
		}
		return values
	})
}

// Reserve returns the least amount that the running total passes, after any of its
// rounds, with a chance of at most risk. For the net gains of a day's play, that
// covers the house at every moment. The risk is from 1e-12 to 0.5.
//
// The amount is exact if all the rounds are alike and it can be found in about a
// second. Otherwise it is a bound: never too small, in whatever order the rounds come.
func (t Total[V]) Reserve(ctx context.Context, risk float64) (amount V, exact bool, err error) {
	if !(risk >= 1e-12 && risk <= 0.5) {
		return 0, false, fmt.Errorf("a reserve cannot have a risk of %v: use 1e-12 to 0.5", risk)
	}
	sum, _, err := t.terms()
	if err != nil {
		return 0, false, err
	}
	var walk total.Walk
	for i, term := range sum {
		leg := total.Leg{Term: term, Lowest: int64(t.kinds[i].Min())}
		alike := slices.IndexFunc(walk, func(l total.Leg) bool {
			return l.Lowest == leg.Lowest && slices.Equal(l.Values, leg.Values) && slices.Equal(l.Chances, leg.Chances)
		})
		if alike >= 0 {
			walk[alike].Rounds += leg.Rounds
		} else {
			walk = append(walk, leg)
		}
	}
	if !slices.ContainsFunc(walk, func(l total.Leg) bool { return l.Lowest < 0 }) {
		// A total that never falls is highest at the end.
		if ends, err := t.Quantiles(ctx, 1-risk); err == nil {
			return ends[0], true, nil
		}
	}
	height, exact, err := walk.Peak(ctx, risk)
	if err == nil && !fits[V](height) {
		err = errTotalOverflows
	}
	if err != nil {
		return 0, false, err
	}
	return V(height), exact, nil
}

// Distribution returns the total in a size that can be printed or drawn.
//
// The width is 0 if the rounds are few enough to add up term by term, as
// [Distribution.Sum] tells. Otherwise the totals are pooled in up to 8,192 bins
// of that width, each given as a total at its middle. Prizes far above the rest,
// with under 1 chance in 10,000 of coming at all, then share one last outcome.
func (t Total[V]) Distribution(ctx context.Context) (d Distribution[V], width V, err error) {
	if d, err = t.convolved(); err == nil {
		return d, 0, nil
	}
	sum, lowest, err := t.terms()
	if err != nil {
		return d, 0, err
	}
	bins, err := sum.Pool(ctx, 8192)
	if err == nil {
		d, err = t.fromBins(bins, lowest)
	}
	if err != nil {
		return Distribution[V]{}, 0, describeTooLarge(err)
	}
	return d, V(bins.Step * bins.Each), nil
}

// listed returns the chance of every total.
func (t Total[V]) listed() (Distribution[V], error) {
	d, err := t.convolved()
	if !errors.Is(err, errSumTooLarge) {
		return d, err
	}
	sum, lowest, err := t.terms()
	if err != nil {
		return d, errSumTooLarge
	}
	bins, err := sum.List(context.Background(), maxListed)
	if err != nil {
		return d, describeTooLarge(err)
	}
	return t.fromBins(bins, lowest)
}

func (t Total[V]) fromBins(b total.Bins, lowest int64) (Distribution[V], error) {
	first, width := lowest+b.First+(b.Each-1)/2*b.Step, b.Each*b.Step
	end := float64(lowest+b.First) + float64(float64(width)*float64(len(b.Chances)))
	if !fits[V](float64(first)) || !fits[V](end) {
		return Distribution[V]{}, errTotalOverflows
	}
	count := 1
	for _, chance := range b.Chances {
		if chance > 0 {
			count++
		}
	}
	outcomes := make([]Outcome[V], 0, count)
	for i, chance := range b.Chances {
		if chance > 0 {
			outcomes = append(outcomes, Outcome[V]{V(first + int64(i)*width), chance})
		}
	}
	if b.Rest > 0 {
		// This value keeps the mean.
		value := max(end, math.Round((t.Mean()-Distribution[V]{outcomes}.Mean())*float64(scale[V]())/b.Rest))
		if !fits[V](value) {
			value = end
		}
		outcomes = append(outcomes, Outcome[V]{V(value), b.Rest})
	}
	return Distribution[V]{normalized(outcomes)}, nil
}

// answer asks a question of the total's transform. A few rounds of values that
// lie far apart have too many waves for that, but few enough totals to list.
func answer[V Value, A any](
	t Total[V], byWaves func(sum total.Sum, lowest int64) (A, error), byList func(Distribution[V]) A,
) (a A, err error) {
	sum, lowest, err := t.terms()
	if err != nil {
		return a, err
	}
	if a, err = byWaves(sum, lowest); errors.Is(err, total.ErrTooLarge) {
		if d, err := t.convolved(); err == nil {
			return byList(d), nil
		}
	}
	return a, describeTooLarge(err)
}

func describeTooLarge(err error) error {
	if errors.Is(err, total.ErrTooLarge) {
		return errSumTooLarge
	}
	return err
}

func (t Total[V]) check() error {
	if len(t.kinds) == 0 || len(t.kinds) > limits.TotalKinds {
		return fmt.Errorf("a total cannot have %d kinds of round: use 1 to %d", len(t.kinds), limits.TotalKinds)
	}
	for _, k := range t.kinds {
		if k.n < 1 || k.Len() == 0 {
			return fmt.Errorf("cannot add up %d rounds of %d outcomes: both must be at least 1", k.n, k.Len())
		}
	}
	return nil
}

// terms returns the total as its lowest value and a sum of what rounds add to that.
func (t Total[V]) terms() (sum total.Sum, lowest int64, err error) {
	if err := t.check(); err != nil {
		return nil, 0, err
	}
	size := 0.0
	for _, k := range t.kinds {
		if k.n > maxRounds {
			return nil, 0, fmt.Errorf("%d rounds are too many to add up: use fewer rounds, up to a billion", k.n)
		}
		least := int64(k.Min())
		size += float64(float64(k.n) * math.Abs(float64(least)))
		if size > farthest/2 || float64(k.Max()) > farthest/2 {
			return nil, 0, errTotalOverflows
		}
		term := total.Term{Values: make([]int64, k.Len()), Chances: make([]float64, k.Len()), Rounds: float64(k.n)}
		for i, o := range k.outcomes {
			term.Values[i], term.Chances[i] = int64(o.Value)-least, o.Probability
		}
		sum, lowest = append(sum, term), lowest+k.n*least
	}
	return sum, lowest, nil
}

// farthest keeps the difference of two totals within an int64.
const farthest = 1 << 62

func within[V Value](v V) int64 { return min(max(int64(v), -farthest), farthest) }

var errTotalOverflows = fmt.Errorf("the total is %w, as it could overflow: use fewer rounds or smaller values",
	ErrTooLarge)

// fits reports whether a V holds x, and a float64 holds it exactly.
func fits[V Value](x float64) bool {
	return math.Abs(x) <= float64(MaxMoney) && int64(V(int64(x))) == int64(x)
}
