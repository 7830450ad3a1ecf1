package chart

import (
	"math"

	"github.com/croupier/croupier/stats/unit"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/croupier/croupier/internal/numbers"
)

// A ticker puts as many round numbers on an axis as fit comfortably.
type ticker struct {
	unit       unit.Unit
	log        bool
	whole      bool // the data are whole numbers, so the ticks should be
	horizontal bool
	length     vg.Length
}

func (t ticker) Ticks(low, high float64) []plot.Tick {
	if span := high - low; !(span > 0) || math.IsInf(span, 0) {
		return nil
	}
	if t.log && low > 0 && high/low >= 10 {
		return t.logTicks(low, high)
	}
	step := roundStep((high - low) / 10)
	if t.whole && high-low >= 1 {
		step = max(step, 1)
	}
	ticks := t.multiples(step, low, high)
	for !t.fit(ticks, low, high) {
		step = roundStep(step * 1.5)
		ticks = t.multiples(step, low, high)
	}
	return ticks
}

// roundStep returns the least of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that reaches least.
func roundStep(least float64) float64 {
	power := math.Pow10(numbers.Magnitude(least))
	for _, digit := range []float64{1, 2, 5} {
		if digit*power >= least*(1-1e-9) {
			return digit * power
		}
	}
	return 10 * power
}

// multiples returns a tick at each multiple of step from low to high.
func (t ticker) multiples(step, low, high float64) []plot.Tick {
	size := t.unit.Shown(max(math.Abs(low), math.Abs(high)))
	decimals := numbers.Decimals(t.unit.Shown(step), 1)
	if t.unit.IsMoney() && decimals == 1 {
		decimals = 2
	}
	first, last := math.Ceil(low/step-1e-9), math.Floor(high/step+1e-9)
	var ticks []plot.Tick
	for i := 0.0; i <= min(last-first, 20); i++ {
		v := (first + i) * step
		label := t.unit.Fixed(v, decimals)
		if size >= 1e5 && t.unit.Shown(step) >= size/1000 || decimals > 12 && size < 1e-6 {
			label = t.unit.Short(v, 4)
		}
		ticks = append(ticks, plot.Tick{Value: clamp(v, low, high), Label: label})
	}
	return ticks
}

// logTicks tries 1, 2 and 5 in each decade, then ever fewer powers of ten.
func (t ticker) logTicks(low, high float64) []plot.Tick {
	ticks := t.decades(low, high, 1, 1, 2, 5)
	for stride := 1; !t.fit(ticks, low, high); stride++ {
		ticks = t.decades(low, high, stride, 1)
	}
	return ticks
}

func (t ticker) decades(low, high float64, stride int, digits ...float64) []plot.Tick {
	var ticks []plot.Tick
	for power := numbers.Magnitude(low); power <= numbers.Magnitude(high); power++ {
		for _, digit := range digits {
			v := digit * math.Pow10(power)
			if power%stride == 0 && v >= low*(1-1e-9) && v <= high*(1+1e-9) {
				ticks = append(ticks, plot.Tick{Value: clamp(v, low, high), Label: t.unit.Short(v, 1)})
			}
		}
	}
	return ticks
}

// fit reports whether neighbouring labels stay well apart.
func (t ticker) fit(ticks []plot.Tick, low, high float64) bool {
	var scale plot.Normalizer = plot.LinearScale{}
	if t.log {
		scale = logScale{}
	}
	for i := 1; i < len(ticks); i++ {
		needed := 2 * tickType.size
		if t.horizontal {
			needed = max(tickType.width(ticks[i-1].Label, ticks[i].Label)+16, 40)
		}
		apart := scale.Normalize(low, high, ticks[i].Value) - scale.Normalize(low, high, ticks[i-1].Value)
		if vg.Length(apart)*t.length < needed {
			return false
		}
	}
	return true
}
