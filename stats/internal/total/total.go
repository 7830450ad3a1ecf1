// Package total finds the chances of the total of many independent rounds,
// without listing the totals.
//
// The Fourier transform of a total is that of one round, raised to the number
// of rounds. For a long run all but a few of its frequencies vanish, so a chance
// is a short sum of waves (spectrum.go). Three things keep that sum short and
// its digits good:
//
//   - Only the window of totals that can occur is transformed (bounds.go).
//   - A prize so large that it settles the question alone is set aside.
//   - For a far tail, each value's chance is first multiplied by e^(tilt × value).
//     That moves the tail to the middle, and is undone exactly afterwards.
//
// It also finds how high the total gets on the way (peak.go), or bounds that (walk.go).
package total

import (
	"context"
	"errors"
	"math"
	"slices"
	"sort"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/internal/portable"
)

// ErrTooLarge says that a total needs too many frequencies or values.
var ErrTooLarge = errors.New("too large")

// A Term is so many rounds of one kind. Its values rise from 0.
type Term struct {
	Values  []int64
	Chances []float64
	Rounds  float64
}

// A Sum is the total of all the rounds of its terms.
type Sum []Term

// A part is a sum given that no round has a value that was set aside, with its
// values divided by their common step.
type part struct {
	Sum
	step       int64
	kept, lost float64 // the chances that no round has such a value, and that one has
}

// upTo returns the part of the sum that can come to a ceiling or less.
func (s Sum) upTo(ceiling float64) part {
	// The other rounds add at least their own lower edge, which is that of all
	// the rounds less one of at most twice the mean.
	rough := s.rough()
	low := rough.edge(-1, negligible)
	mean, _ := rough.tilted(0)
	most := max(ceiling, mean) - low + 2*slices.Max(rough.means(0))
	return s.without(min(ceiling, most))
}

// without sets aside the values above the most.
func (s Sum) without(most float64) part {
	p, logKept := part{}, 0.0
	for _, t := range s {
		n := sort.Search(len(t.Values), func(i int) bool { return float64(t.Values[i]) > most })
		kept, lost := sumOf(t.Chances[:n]), sumOf(t.Chances[n:])
		logKept += float64(t.Rounds * logOf(kept, -lost))
		p.Sum = append(p.Sum, Term{slices.Clone(t.Values[:n]), divided(t.Chances[:n], kept), t.Rounds})
		for _, v := range t.Values[:n] {
			p.step = numbers.GCD(v, p.step)
		}
	}
	p.step, p.kept, p.lost = max(p.step, 1), portable.Exp(logKept), -portable.Expm1(logKept)
	for _, t := range p.Sum {
		for i := range t.Values {
			t.Values[i] /= p.step
		}
	}
	return p
}

// Split returns the chances of x or less, and of more. Each keeps its digits
// however small it is.
func (s Sum) Split(ctx context.Context, x int64) (atMost, above float64, err error) {
	if x < 0 {
		return 0, 1, nil
	}
	p := s.upTo(float64(x))
	x /= p.step
	if float64(x) >= p.highest() {
		return p.kept, p.lost, nil
	}
	rough, between := p.rough(), float64(x)+0.5
	mean, _ := rough.tilted(0)
	side := math.Copysign(1, between-mean)
	tilt := rough.leastTilt(side, func(mean, _ float64) bool { return side*(mean-between) >= 0 })
	tail := 0.0
	if _, rarity := rough.tilted(tilt); rarity < 800 { // or no float64 holds the chance
		if rarity < 5 {
			tilt = 0
		}
		waves, err := p.spectrum(ctx, tilt)
		if err != nil {
			return 0, 0, err
		}
		tail = waves.tails(side)(x)
	}
	if side < 0 {
		return p.kept * tail, 1 - float64(p.kept*tail), nil
	}
	return p.kept * (1 - tail), p.lost + float64(p.kept*tail), nil
}

// Quantiles returns, for each share between 0 and 1, the lowest total whose
// chance of not being passed reaches it.
func (s Sum) Quantiles(ctx context.Context, shares []float64) (totals []int64, err error) {
	const slack = 1e-9 // rounding must not push the median of a die from 3 to 4
	ceiling := s.ceiling(min(0.5, 1-slices.Max(shares)))
	p := s.upTo(ceiling)
	var waves *spectrum
	for _, share := range shares {
		side, tail := -1.0, share/p.kept
		if share > 0.5 {
			side, tail = 1, (1-share-p.lost)/p.kept
		}
		tilt := 0.0
		if tail < 1e-4 {
			tilt = p.tiltTo(side, -portable.Log(max(tail, 1e-300)))
		}
		if waves == nil || waves.tilt != tilt {
			if waves, err = p.spectrum(ctx, tilt); err != nil {
				return nil, err
			}
		}
		chance, low, high := waves.tails(side), waves.low, waves.high
		for low < high {
			if middle := low + (high-low)/2; side*(chance(middle)-tail) <= slack*tail {
				high = middle
			} else {
				low = middle + 1
			}
		}
		if float64(low)*float64(p.step) > largest {
			return nil, ErrTooLarge
		}
		totals = append(totals, low*p.step)
	}
	return totals, nil
}

// Bins are the chances of ranges of totals.
type Bins struct {
	// Bin i holds the totals First + Step × j, for Each values of j from i × Each.
	First, Step, Each int64
	Chances           []float64
	Rest              float64 // the chance of a total above the last bin
}

// Pool returns at most so many bins. If a prize far above the rest has a chance
// under 1 in 10,000 of coming at all, they end below it.
func (s Sum) Pool(ctx context.Context, most int64) (Bins, error) {
	ceiling := s.ceiling(1e-4)
	p := s.upTo(ceiling)
	if p.lost == 0 {
		ceiling = math.Inf(1)
	}
	waves, err := p.spectrum(ctx, 0)
	if err != nil {
		return Bins{}, err
	}
	if float64(waves.high)*float64(p.step) > largest {
		return Bins{}, ErrTooLarge
	}
	span := int64(min(float64(waves.high), ceiling/float64(p.step))) - waves.low + 1
	each := powerOfTwo((span + most - 1) / most)
	count := (span + each - 1) / each
	if p.lost > 0 {
		count = span / each // none may cross the ceiling
	}
	b := Bins{First: waves.low * p.step, Step: p.step, Each: each}
	b.Chances, _ = waves.bins(each, count)
	if p.lost > 0 {
		b.Chances = divided(b.Chances, 1/p.kept)
		b.Rest = max(p.lost, 1-sumOf(b.Chances))
	}
	return b, nil
}

func sumOf(chances []float64) (sum float64) {
	for _, chance := range chances {
		sum += chance
	}
	return sum
}

func divided(chances []float64, divisor float64) []float64 {
	result := make([]float64, len(chances))
	for i, chance := range chances {
		result[i] = chance / divisor
	}
	return result
}

// logOf returns the logarithm of x, given also x − 1, from whichever has more digits.
func logOf(x, xLessOne float64) float64 {
	if x < 0.5 {
		return portable.Log(x)
	}
	return portable.Log1p(xLessOne)
}
