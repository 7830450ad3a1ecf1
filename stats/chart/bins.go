package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/croupier/croupier/stats/unit"
)

// A sample is a distribution in order of value, with shares that sum to 1.
type sample struct {
	outcomes []outcome
	mean     float64
}

type outcome struct{ value, share float64 }

func newSample(row HistogramRow, x Axis) sample {
	var s sample
	var total, sum float64
	for i, v := range row.Values {
		weight := 1.0
		if len(row.Weights) > 0 {
			weight = row.Weights[i]
		}
		if math.IsNaN(v) || !(weight > 0) {
			continue
		}
		// What a logarithmic axis hides still counts in the shares and the mean.
		total, sum = total+weight, sum+weight*v
		if x.shows(v) {
			s.outcomes = append(s.outcomes, outcome{v, weight})
		}
	}
	for i := range s.outcomes {
		s.outcomes[i].share /= total
	}
	slices.SortFunc(s.outcomes, func(a, b outcome) int { return cmp.Compare(a.value, b.value) })
	s.mean = cmp.Or(row.Mean, sum/total)
	return s
}

// usualGap returns the distance between most neighbouring values, or 0 if they
// are few or unevenly spaced.
func (s sample) usualGap() float64 {
	const fewest = 20
	var gaps []float64
	for i := 1; i < len(s.outcomes); i++ {
		gaps = append(gaps, s.outcomes[i].value-s.outcomes[i-1].value)
	}
	slices.Sort(gaps)
	if n := len(gaps); n < fewest || gaps[n*3/4] > gaps[n/4]*(1+1e-6) {
		return 0
	}
	return gaps[len(gaps)/2]
}

// tailStart returns the highest value that deserves a bin: the top of the
// range, unless the last hundredth of every sample takes a third of it or more.
func tailStart(samples []sample, x *extent) float64 {
	const tailShare = 0.01
	start := x.low
	for _, s := range samples {
		var above float64
		for _, o := range slices.Backward(s.outcomes) {
			above += o.share
			if above > tailShare {
				start = max(start, o.value)
				break
			}
		}
	}
	if x.Log || start == x.low || start-x.low > (x.high-x.low)*2/3 {
		return x.high
	}
	return start
}

// bins are equal steps along an axis. They are centred on round numbers, since
// that is where spikes fall: at zero, or at a target.
type bins struct {
	axis  Axis
	step  float64 // in decades on a logarithmic axis
	first float64 // the centre of the first bin, in steps
	count int
	whole bool
}

func newBins(x *extent, samples []sample, most float64) bins {
	b := bins{axis: x.Axis, whole: x.whole}
	low, high := x.padded(0, 0)
	low, high = b.along(low), b.along(high)
	b.step = roundStep((high - low) / most)
	if x.whole && !x.Log && x.Unit != unit.Percent {
		b.step = max(b.step, 1)
	}
	// Bins that held two values and three by turns would look jagged.
	widest := 0.0
	for _, s := range samples {
		if gap := s.usualGap(); gap < b.step {
			widest = max(widest, gap)
		}
	}
	if !x.Log && b.step < 10*widest {
		b.step = widest * math.Ceil(b.step/widest-1e-6)
	}
	b.first = math.Floor(low/b.step + 0.5)
	b.count = int(math.Floor(high/b.step+0.5)-b.first) + 1
	return b
}

// along returns the position of v on the scale in which bins are equal.
func (b bins) along(v float64) float64 {
	if b.axis.Log {
		return math.Log10(v)
	}
	return v
}

// edge returns the value at which the ith bin starts.
func (b bins) edge(i int) float64 {
	edge := (b.first + float64(i) - 0.5) * b.step
	if b.axis.Log {
		return math.Pow(10, edge)
	}
	return edge
}

// shares returns the share of s in each bin, and then the share beyond them.
func (b bins) shares(s sample) []float64 {
	shares := make([]float64, b.count+1)
	for _, o := range s.outcomes {
		bin := math.Floor(b.along(o.value)/b.step+0.5) - b.first
		shares[int(clamp(bin, 0, float64(b.count)))] += o.share
	}
	return shares
}

// spiky reports whether every sample lies in a few bins, with room beside them.
func (b bins) spiky(samples []sample) bool {
	return !slices.ContainsFunc(samples, func(s sample) bool {
		filled := slices.DeleteFunc(b.shares(s), func(share float64) bool { return share < 0.001 })
		return len(filled) > b.count/5
	})
}

func (b bins) caption(ownScales bool) string {
	caption := "Share"
	if !b.axis.Log {
		caption += " in bins of " + b.axis.Unit.Short(b.step, 3)
	}
	if ownScales {
		caption += ", each row to its own scale"
	}
	return caption
}
