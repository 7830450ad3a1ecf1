package total

import (
	"context"
	"errors"
	"math"

	"github.com/croupier/croupier/stats/internal/portable"
)

// The limits count work and not time, so that every machine solves the same cases.
const (
	maxFFT   = 1 << 22
	maxWaves = maxFFT / 2
	maxWork  = 400_000_000 // a unit is about one sine
)

// A wave whose amplitude is under e^−faint is left out.
const faint = 37

// A transform finds the waves of a sum. It keeps each transform φ as φ − 1, or
// a billion rounds would leave it seven digits.
type transform struct {
	Sum
	centres []int64
	period  int64
}

// product returns (1 + a)(1 + b) − 1.
func product(a, b complex128) complex128 { return a + b + portable.Mul(a, b) }

// power returns (1 + a)^n − 1.
func power(a complex128, n int64) (result complex128) {
	for ; n > 0; n, a = n>>1, product(a, a) {
		if n&1 == 1 {
			result = product(result, a)
		}
	}
	return result
}

// waves returns the waves that are not faint. It seeks them out unless it is
// quicker to work out every one.
func (t transform) waves(ctx context.Context) ([]wave, error) {
	whole := 8 * t.period * int64(len(t.Sum))
	if t.period > maxFFT || whole > maxWork {
		return t.seek(ctx, maxWork)
	}
	if waves, err := t.seek(ctx, max(whole, 1<<20)); !errors.Is(err, ErrTooLarge) {
		return waves, err
	}
	fft, round, all := portable.NewFFT(int(t.period)), make([]complex128, t.period), make([]complex128, t.period/2+1)
	for i, term := range t.Sum {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		clear(round)
		for j, v := range term.Values {
			if v != t.centres[i] { // which adds nothing to φ − 1 but rounding
				round[(v-t.centres[i])&(t.period-1)] += complex(term.Chances[j], 0)
			}
		}
		fft.Transform(round)
		for k := range all {
			all[k] = product(all[k], power(round[k]-round[0], int64(term.Rounds)))
		}
	}
	var waves []wave
	for k := int64(1); k < int64(len(all)); k++ {
		waves = t.keep(waves, k, all[k])
	}
	return waves, nil
}

// keep appends a wave unless it is faint.
func (t transform) keep(waves []wave, frequency int64, lessOne complex128) []wave {
	amplitude := 1 + lessOne
	switch {
	case portable.Norm(amplitude) < 1e-30:
		return waves
	case frequency == t.period/2: // it is its own mirror image
		amplitude = portable.Scale(amplitude, 0.5)
	}
	return append(waves, wave{frequency, amplitude})
}

// seek works out frequencies one by one, and skips those that must be faint.
// Most are near zero, but values that nearly share a step have others far out.
//
// With distance² = Σ rounds × (1 − |φ|²), an amplitude is at most
// e^(−distance²/2). The distance changes no faster with ω than the total's
// standard deviation, so a large one clears the frequencies ahead.
func (t transform) seek(ctx context.Context, work int64) (waves []wave, err error) {
	variance, widest, values := 0.0, 0.0, int64(0)
	for _, term := range t.Sum {
		v := term.variance()
		variance, widest, values = variance+float64(term.Rounds*v), max(widest, v), values+int64(len(term.Values))
	}
	slope := max(math.Sqrt(variance)*2*math.Pi/float64(t.period), 1/float64(t.period))
	cells := min(t.period, powerOfTwo(int64(min(float64(12*math.Sqrt(widest))+256,
		maxFFT/float64(powerOfTwo(int64(len(t.Sum))))))))
	quiet, perCell := t.quietCells(cells), t.period/cells

	// No distance passes the root of the rounds, which gives the least work.
	loud, rounds := 0.0, 0.0
	for _, isQuiet := range quiet[1:] {
		if !isQuiet {
			loud += float64(perCell)
		}
	}
	for _, term := range t.Sum {
		rounds += term.Rounds
	}
	longestSkip := min(float64(t.period), max(0, math.Sqrt(rounds)-math.Sqrt(2*faint))/slope)
	if loud/(1+longestSkip)*float64(values) > 3*float64(work) {
		return nil, ErrTooLarge
	}

	const longestRun = 32
	var all [longestRun]complex128
	for k, run := int64(1), int64(longestRun); k <= t.period/2; {
		if cell := (k + perCell/2) / perCell; quiet[cell] {
			k, run = (cell+1)*perCell-perCell/2, 1
			continue
		}
		run = min(run, t.period/2+1-k)
		work -= values*(1+run/3) + 8*run*int64(len(t.Sum))
		if work < 0 || len(waves) > maxWaves {
			return nil, ErrTooLarge
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		distance := t.evaluate(k, all[:run])
		for _, lessOne := range all[:run] {
			waves, k = t.keep(waves, k, lessOne), k+1
		}
		if spare := distance - math.Sqrt(2*faint); spare > 0 {
			k, run = k+int64(min(spare/slope, float64(t.period))), 1
		} else {
			run = min(2*run, longestRun)
		}
	}
	return waves, nil
}

// evaluate fills all with φ − 1 of the total at a run of frequencies, and
// returns the distance at the last.
func (t transform) evaluate(first int64, all []complex128) float64 {
	clear(all)
	var room [32]complex128
	round, squared := room[:len(all)], 0.0
	for i, term := range t.Sum {
		clear(round)
		for j, v := range term.Values {
			at, chance := turnM1(first*(v-t.centres[i]), t.period), term.Chances[j]
			round[0] += portable.Scale(at, chance)
			if len(round) > 1 {
				step := turnM1(v-t.centres[i], t.period)
				for k := 1; k < len(round); k++ {
					at = product(at, step)
					round[k] += portable.Scale(at, chance)
				}
			}
		}
		for k, lessOne := range round {
			all[k] = product(all[k], power(lessOne, int64(term.Rounds)))
		}
		last := round[len(round)-1]
		squared -= float64(term.Rounds * (float64(2*real(last)) + portable.Norm(last)))
	}
	return math.Sqrt(max(squared, 0))
}

// quietCells reports, for ω within half a cell of each 2πk/cells, whether every
// wave must be faint. It bounds |φ| from one FFT of the values near the median,
// by the rule that seek uses, and takes the worst of the rest.
func (t transform) quietCells(cells int64) []bool {
	fft, round, faintness := portable.NewFFT(int(cells)), make([]complex128, cells), make([]float64, cells/2+1)
	for _, term := range t.Sum {
		near := term.nearMedian(cells / 4)
		clear(round)
		for j, v := range near.Values {
			round[v&(cells-1)] += complex(near.Chances[j], 0)
		}
		fft.Transform(round)
		mass := real(round[0])
		drift := math.Sqrt(near.variance()) * math.Pi / float64(cells)
		for k := range faintness {
			if distance := math.Sqrt(max(0, 1-portable.Norm(round[k])/(mass*mass))) - drift; distance > 1e-6 &&
				faintness[k] <= faint {
				// −ln(1 − x) is at least x + x²/2 + x³/3.
				x := float64(mass * (1 - math.Sqrt(1-float64(distance*distance))))
				faintness[k] += float64(term.Rounds * x * (1 + float64(x*(0.5+x/3))))
			}
		}
	}
	quiet := make([]bool, len(faintness))
	for k, f := range faintness {
		quiet[k] = f > faint
	}
	return quiet
}

// nearMedian returns the values within a reach of the median.
func (t Term) nearMedian(reach int64) Term {
	median := 0
	for below := t.Chances[0]; below < 0.5; below += t.Chances[median] {
		median++
	}
	first, end := 0, len(t.Values)
	for t.Values[first] < t.Values[median]-reach {
		first++
	}
	for t.Values[end-1] > t.Values[median]+reach {
		end--
	}
	return Term{t.Values[first:end], t.Chances[first:end], t.Rounds}
}

// variance is that of one round, given that it has one of the term's values.
func (t Term) variance() float64 {
	mass, mean, variance := sumOf(t.Chances), 0.0, 0.0
	for i, v := range t.Values {
		mean += float64(t.Chances[i] * float64(v))
	}
	for i, v := range t.Values {
		distance := float64(v) - mean/mass
		variance += float64(t.Chances[i] * distance * distance)
	}
	return variance / mass
}
