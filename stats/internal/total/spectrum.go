package total

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/stats/internal/portable"
)

// A spectrum is the tilted chance of each total x in a window, as
//
//	(1 + 2 Re Σ amplitude × e^(−iω(x − origin))) / period,  ω = 2π frequency / period.
//
// The true chance is that times e^(logScale − tilt × (x − origin)).
type spectrum struct {
	low, high      int64
	period         int64 // a power of two that covers the window
	origin         int64
	tilt, logScale float64
	waves          []wave
}

type wave struct {
	frequency int64
	amplitude complex128
}

// spectrum transforms the sum under a tilt.
func (s Sum) spectrum(ctx context.Context, tilt float64) (*spectrum, error) {
	result, tilted := &spectrum{tilt: tilt}, make(Sum, len(s))
	// Values are taken from a centre near their mean, which keeps angles small.
	centres := make([]int64, len(s))
	for i, mean := range s.rough().means(tilt) {
		t := s[i]
		centres[i] = int64(math.Round(mean))
		result.origin += int64(t.Rounds) * centres[i]
		if tilt != 0 {
			weights, gain := make([]float64, len(t.Values)), 0.0
			for j, v := range t.Values {
				exponent := min(tilt*float64(v-centres[i]), 700)
				weights[j] = t.Chances[j] * portable.Exp(exponent)
				gain += float64(t.Chances[j] * portable.Expm1(exponent))
			}
			mass := sumOf(weights)
			result.logScale += float64(t.Rounds * logOf(mass, gain))
			t = Term{t.Values, divided(weights, mass), t.Rounds}.withoutLostEnds()
		}
		tilted[i] = t
	}
	low, high := tilted.window()
	if !(high < largest) {
		return nil, ErrTooLarge
	}
	result.low, result.high = int64(low), int64(high)
	result.period = powerOfTwo(max(2, result.high-result.low+1))
	var err error
	result.waves, err = transform{tilted, centres, result.period}.waves(ctx)
	return result, err
}

// withoutLostEnds keeps the chances of a term's ends from being zero, as the
// bounds are worked out from them.
func (t Term) withoutLostEnds() Term {
	for _, i := range []int{0, len(t.Chances) - 1} {
		t.Chances[i] = max(t.Chances[i], 1e-300)
	}
	return t
}

func powerOfTwo(least int64) int64 { return 1 << bits.Len64(uint64(max(least, 1)-1)) }

// turnM1 returns e^(2πi steps / period) − 1.
func turnM1(steps, period int64) complex128 {
	return portable.TurnM1(uint64(steps) << (64 - bits.TrailingZeros64(uint64(period))))
}

// tails returns a function that gives the chance of x or less for a side of −1,
// and of more than x for a side of 1. A tilt must be to the same side.
func (s *spectrum) tails(side float64) func(x int64) float64 {
	// Over a run of totals each wave is a geometric series with the ratio
	// e^(−tilt − iω), which is its first term less the one past its last, over
	// 1 − the ratio.
	fall := portable.Expm1(-s.tilt)
	series := slices.Clone(s.waves)
	for i, w := range series {
		series[i].amplitude = portable.Div(w.amplitude, -product(complex(fall, 0), turnM1(-w.frequency, s.period)))
	}
	onward := func(x int64) (sum float64) {
		for _, w := range series {
			sum += real(portable.Mul(w.amplitude, 1+turnM1(-w.frequency*(x-s.origin), s.period)))
		}
		return sum + sum
	}
	far := s.high + 1
	if side < 0 {
		far = s.low
	}
	atFar := onward(far)
	return func(x int64) float64 {
		near := min(max(x+1, s.low), s.high+1)
		length := float64(far - near)
		decay, level := portable.Expm1(-s.tilt*length), length
		if s.tilt != 0 {
			level = decay / fall
		}
		sum := side * (level + onward(near) - float64((1+decay)*atFar)) / float64(s.period)
		if sum <= 0 {
			return 0
		}
		return min(1, portable.Exp(portable.Log(sum)+s.logScale-float64(s.tilt*float64(near-s.origin))))
	}
}

// bins returns the chances of so many runs of each totals, from the window's
// start, under its tilt. Each is a power of two. Chances within the noise are 0.
func (s *spectrum) bins(each, count int64) (chances []float64, noise float64) {
	runs := slices.Clone(s.waves)
	for i, w := range runs {
		runs[i].amplitude = portable.Mul(w.amplitude,
			portable.Div(turnM1(-w.frequency*each, s.period), turnM1(-w.frequency, s.period)))
	}
	// A transform of about as many terms as there are waves gives every
	// stride-th bin, and stays in the cache where one of the period would not.
	size := min(s.period/each, powerOfTwo(max(1024, int64(len(runs)))))
	stride, fft, terms := s.period/each/size, portable.NewFFT(int(size)), make([]complex128, size)
	chances = make([]float64, count)
	for first := range min(stride, count) {
		clear(terms)
		for _, w := range runs {
			terms[-w.frequency&(size-1)] += portable.Mul(w.amplitude,
				1+turnM1(-w.frequency*(s.low+first*each-s.origin), s.period))
		}
		fft.Transform(terms)
		for i, j := first, 0; i < count; i, j = i+stride, j+1 {
			chances[i] = (float64(each) + float64(2*real(terms[j]))) / float64(s.period)
		}
	}
	// A negative chance shows how large the rounding errors are.
	for _, chance := range chances {
		noise = max(noise, -4*chance, 1e-15*chance)
	}
	for i, chance := range chances {
		if chance <= noise {
			chances[i] = 0
		}
	}
	return chances, noise
}
