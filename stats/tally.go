package stats

import (
	"encoding/json"
	"errors"
	"math"
	"math/bits"
)

// A Bin is a value of a [Tally] and the number of times that it came up.
type Bin[V Value] struct {
	Value V     `json:"value"`
	Count int64 `json:"count"`
}

// A Tally is [Moments] with a histogram, in bounded memory. Merging tallies in
// any order gives the same result as adding all their values to one.
//
// The histogram is exact up to 4096 distinct values. Beyond that it rounds
// them toward zero, to as many significant bits as fit; the moments stay
// exact. The zero value is empty. A copy shares its original's histogram, so
// to clone a tally, merge it into an empty one.
type Tally[V Value] struct {
	Moments[V]
	histogram histogram
}

// Add counts one value.
func (t *Tally[V]) Add(v V) {
	t.Moments.Add(v)
	t.histogram.add(int64(v), 1)
}

// AddAll counts the values, faster than one at a time.
func (t *Tally[V]) AddAll(values []V) {
	var added Moments[V]
	added.AddAll(values)
	t.Moments.Merge(added)
	// Values that lie close together, once their common factors of 2 are out, are counted in an array first.
	const most = 1 << 15
	span, differ := uint64(added.max)-uint64(added.min), uint64(0)
	for _, v := range values[:min(len(values), 64)] {
		differ |= uint64(v - added.min)
	}
	shift := bits.TrailingZeros64(differ|span|1<<16) & 63
	if span>>shift >= uint64(min(most, 2*len(values))) || int64(len(values)) > math.MaxInt32 {
		addEach(&t.histogram, values)
		return
	}
	counts := make([]int32, span>>shift+1)
	for _, v := range values {
		if above := uint64(v - added.min); above>>shift<<shift == above {
			counts[above>>shift]++
		} else {
			t.histogram.add(int64(v), 1)
		}
	}
	for i, n := range counts {
		if n > 0 {
			t.histogram.add(int64(added.min)+int64(i)<<shift, int64(n))
		}
	}
}

// AddN counts a value n times. An n below 1 adds nothing.
func (t *Tally[V]) AddN(v V, n int64) {
	if n > 0 {
		t.Moments.AddN(v, n)
		t.histogram.add(int64(v), n)
	}
}

// Merge adds all that other has counted.
func (t *Tally[V]) Merge(other Tally[V]) {
	t.Moments.Merge(other.Moments)
	t.histogram.merge(&other.histogram)
}

// Rounded reports whether the histogram has had to round its values.
func (t Tally[V]) Rounded() bool { return t.histogram.cleared > 0 }

// Bins returns the histogram, from the lowest value up.
func (t Tally[V]) Bins() []Bin[V] {
	bins := make([]Bin[V], t.histogram.used)
	for i, bin := range t.histogram.sorted() {
		bins[i] = Bin[V]{min(max(V(bin.Value), t.min), t.max), bin.Count}
	}
	return bins
}

// Distribution returns the histogram as shares of the count.
func (t Tally[V]) Distribution() Distribution[V] {
	var d Distribution[V]
	for _, bin := range t.Bins() {
		d.outcomes = append(d.outcomes, Outcome[V]{bin.Value, float64(bin.Count) / float64(t.count)})
	}
	return d
}

// Quantile returns the lowest value that at least a share p of the values do
// not exceed. A p below 0 or above 1 is taken as 0 or 1.
func (t Tally[V]) Quantile(p float64) V {
	switch {
	case p <= 0:
		return t.min
	case p >= 1:
		return t.max
	}
	return t.Distribution().Quantile(p)
}

// QuantileInterval returns an interval for the true quantile, from the values
// whose ranks lie within sampling error of p.
func (t Tally[V]) QuantileInterval(c Confidence, p float64) (low, high V) {
	p = min(max(p, 0), 1)
	n := float64(max(t.count, 1))
	margin := float64(c.Z()*math.Sqrt(p*(1-p)/n)) + 1/n
	bottom, _ := t.histogram.widen(int64(t.Quantile(p - margin)))
	_, top := t.histogram.widen(int64(t.Quantile(p + margin)))
	return V(max(bottom, int64(t.min))), V(min(max(top, bottom), int64(t.max)))
}

// Share estimates the chance of a value from low to high, at a level of
// confidence. The interval allows for values that rounding has left in doubt.
func (t Tally[V]) Share(c Confidence, low, high V) Estimate {
	var sure, counted, possible int64
	for _, bin := range t.histogram.sorted() {
		bottom, top := t.histogram.widen(bin.Value)
		bottom, top = max(bottom, int64(t.min)), min(top, int64(t.max))
		if bottom >= int64(low) && top <= int64(high) {
			sure += bin.Count
		}
		if v := min(max(V(bin.Value), t.min), t.max); v >= low && v <= high {
			counted += bin.Count
		}
		if top >= int64(low) && bottom <= int64(high) && low <= high {
			possible += bin.Count
		}
	}
	return c.Estimate(func(c Confidence) Estimate {
		e := c.Proportion(counted, t.count)
		e.Low, e.High = c.Proportion(sure, t.count).Low, c.Proportion(possible, t.count).High
		return e
	})
}

// storedTally is the form of a Tally in checkpoints and shards.
type storedTally[V Value] struct {
	Moments Moments[V] `json:"moments"`
	Bits    int        `json:"bits"`
	Bins    [][2]int64 `json:"bins"`
}

// MarshalJSON writes the tally exactly, in cents for Money.
func (t Tally[V]) MarshalJSON() ([]byte, error) {
	stored := storedTally[V]{t.Moments, 64 - t.histogram.cleared, make([][2]int64, t.histogram.used)}
	for i, bin := range t.histogram.sorted() {
		stored.Bins[i] = [2]int64{bin.Value, bin.Count}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what [Tally.MarshalJSON] wrote.
func (t *Tally[V]) UnmarshalJSON(data []byte) error {
	var stored storedTally[V]
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	errInconsistent := errors.New("the stored histogram does not match its count")
	if stored.Bits < 1 || stored.Bits > 64 || len(stored.Bins) > maxBins {
		return errInconsistent
	}
	read := Tally[V]{stored.Moments, histogram{cleared: 64 - stored.Bits}}
	left := read.count
	lowest, highest := keepLeadingBits(int64(read.min), stored.Bits), keepLeadingBits(int64(read.max), stored.Bits)
	for _, bin := range stored.Bins {
		if bin[0] < lowest || bin[0] > highest || bin[1] < 1 || bin[1] > left {
			return errInconsistent
		}
		left -= bin[1]
		read.histogram.add(bin[0], bin[1])
	}
	if left != 0 {
		return errInconsistent
	}
	*t = read
	return nil
}
