package chart

import (
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/stats/unit"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

const mostBars = 60

// A mass is a value, in cents for money, with its hits in a batch and its exact chance.
type mass struct {
	value  int64
	hits   int64
	chance float64
}

// A grouping shares out the values of a batch among bars.
type grouping struct {
	masses []mass // rising, and rounded as the tally's are
	trials int64
	// bits is how many leading bits of a value the tally has kept. A count then
	// stands for a run of values, which a bar must take whole.
	bits int
}

// A cut is where bars start. The first and the last may gather a long tail.
type cut struct {
	starts            []int64
	width             int64 // or 0, if bars differ in width
	single            bool  // no bar but a tail holds two values
	lowTail, highTail bool
}

func newGrouping[V stats.Value](tally stats.Tally[V], exact stats.Distribution[V]) grouping {
	g := grouping{trials: tally.Count(), bits: 64}
	bins := tally.Bins()
	if tally.Rounded() && len(bins) > 2 {
		g.bits = 1
		for _, bin := range bins[1 : len(bins)-1] { // the ends are the true extremes
			size := sizeOf(int64(bin.Value))
			g.bits = max(g.bits, bits.Len64(size)-bits.TrailingZeros64(size))
		}
	}
	byValue := map[int64]mass{}
	add := func(v V, hits int64, chance float64) {
		value := g.rounded(int64(v))
		byValue[value] = mass{value, byValue[value].hits + hits, byValue[value].chance + chance}
	}
	for _, bin := range bins {
		add(bin.Value, bin.Count, 0)
	}
	for _, o := range exact.Outcomes() {
		add(o.Value, 0, o.Probability)
	}
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		g.masses = append(g.masses, byValue[value])
	}
	return g
}

func sizeOf(v int64) uint64 {
	if v < 0 {
		return -uint64(v)
	}
	return uint64(v)
}

// run returns how many values share a count, around v.
func (g grouping) run(v int64) int64 { return 1 << max(0, bits.Len64(sizeOf(v))-g.bits) }

// rounded returns the lowest value that the tally counts together with v.
func (g grouping) rounded(v int64) int64 {
	run := g.run(v)
	if v < 0 {
		return min(v, v/run*run-(run-1))
	}
	return v / run * run
}

// weight is a value's exact chance or its share of the trials, whichever is more.
func (g grouping) weight(m mass) float64 {
	return max(m.chance, float64(m.hits)/float64(max(g.trials, 1)))
}

// isLossCommon reports whether the lowest value is a round that wins nothing, which
// would hide any small wins that shared its bar.
func (g grouping) isLossCommon() bool { return g.masses[0].value == 0 || g.weight(g.masses[0]) > 0.1 }

// wins returns the grouping of all but the lowest value, as if there were no other.
func (g grouping) wins() grouping {
	loss := g.masses[0]
	g.masses, g.trials = slices.Clone(g.masses[1:]), g.trials-loss.hits
	for i := range g.masses {
		g.masses[i].chance /= max(1-loss.chance, 1e-15)
	}
	return g
}

// each gives each value a bar.
func (g grouping) each() cut {
	c := cut{single: true}
	for _, m := range g.masses {
		c.starts = append(c.starts, m.value)
	}
	return c
}

// best returns the plainest cut that shows a shape: even bars over everything,
// even bars with the long tails gathered, or bars that widen with the value.
func (g grouping) best() cut {
	const tallEnough = 0.25
	heaviest := 0.0
	for _, m := range g.masses {
		heaviest = max(heaviest, g.weight(m))
	}
	best, tallest := cut{}, math.Inf(1)
	for _, c := range []cut{g.even(0, len(g.masses)-1), g.even(g.body(0.01)), g.even(g.body(0.05)), g.widening()} {
		height := 0.0
		for _, bar := range g.gather(c) {
			height = max(height, g.weight(bar))
		}
		if height < 0.75*tallest {
			best, tallest = c, height
		}
		if tallest <= max(tallEnough, heaviest+0.05) {
			break
		}
	}
	return best
}

// body returns the first and last masses that are not in a long, thin tail.
func (g grouping) body(tailShare float64) (first, last int) {
	end := len(g.masses) - 1
	for below := g.weight(g.masses[0]); below < tailShare && first < end; below += g.weight(g.masses[first]) {
		first++
	}
	last = end
	for above := g.weight(g.masses[end]); above < tailShare && last > first; above += g.weight(g.masses[last]) {
		last--
	}
	span := func(from, to int) float64 { return float64(g.masses[to].value) - float64(g.masses[from].value) }
	body := span(first, last)
	if span(0, first) <= body/2 {
		first = 0
	}
	if span(last, end) <= body/2 {
		last = end
	}
	return first, last
}

// even cuts bars of one width from the first mass to the last. The width is round
// if it can be, but above all a multiple of the gap between values: bars that held
// two values and three by turns would draw a sawtooth.
func (g grouping) even(first, last int) cut {
	low, high := g.masses[first].value, g.masses[last].value
	span, run := float64(high)-float64(low), max(g.run(low), g.run(high))
	gap := run
	if run == 1 {
		gap = 0
		for _, m := range g.masses[first:last] {
			gap = numbers.GCD(gap, high-m.value)
		}
		gap = max(gap, 1)
	}
	least := span / (mostBars - 1)
	if first > 0 || last < len(g.masses)-1 {
		least = span / (mostBars * 0.6)
	}
	width := gap * max(1, int64(math.Ceil(least/float64(gap))))
	power := math.Pow10(numbers.Magnitude(float64(width)))
	for _, times := range []float64{1, 2, 5, 10, 2.5, 4, 8, 20} {
		if round := times * power; round >= float64(width) && round <= 3*least && math.Mod(round, float64(gap)) == 0 {
			width = int64(round)
			break
		}
	}
	c, start := cut{width: width, single: width == gap && run == 1}, low
	if !c.single {
		start -= (low%width + width) % width
	}
	if c.lowTail = g.masses[0].value < start; c.lowTail {
		c.starts = append(c.starts, g.masses[0].value)
	}
	// The count, and not the start, ends the loop, as the last bar may end past int64.
	for range (uint64(high)-uint64(start))/uint64(width) + 1 {
		c.starts, start = append(c.starts, start), start+width
	}
	if c.highTail = start > high && g.masses[len(g.masses)-1].value >= start; c.highTail {
		c.starts = append(c.starts, start)
	}
	return c
}

// widening cuts bars at round numbers on a logarithmic scale, each side of zero.
func (g grouping) widening() (c cut) {
	low, high := g.masses[0].value, g.masses[len(g.masses)-1].value
	nearest := uint64(math.MaxUint64)
	for _, m := range g.masses {
		if m.value != 0 {
			nearest = min(nearest, sizeOf(m.value))
		}
	}
	for _, digits := range [][]float64{{1, 1.6, 2.5, 4, 6.3}, {1, 2.2, 4.7}, {1}} { // in even ratios
		edges := []int64{0}
		for power := numbers.Magnitude(float64(nearest)); power <= 17; power++ {
			for _, digit := range digits {
				edge := int64(math.Round(digit * math.Pow10(power)))
				edges = append(edges, edge, -edge)
			}
		}
		slices.Sort(edges)
		c.starts = append([]int64{low}, slices.DeleteFunc(slices.Compact(edges), func(e int64) bool {
			return e <= low || e > high
		})...)
		if len(c.starts) <= mostBars {
			break
		}
	}
	return c
}

// gather returns what falls in each bar.
func (g grouping) gather(c cut) []mass {
	bars, i := make([]mass, len(c.starts)), 0
	for _, m := range g.masses {
		for i+1 < len(bars) && c.starts[i+1] <= m.value {
			i++
		}
		bars[i].hits, bars[i].chance = bars[i].hits+m.hits, bars[i].chance+m.chance
	}
	return bars
}

// names returns each bar's name, and what the axis must add to explain them.
func (c cut) names(u unit.Unit, size func(int64) float64) (names []string, note string) {
	for _, start := range c.starts {
		names = append(names, u.Format(size(start)))
	}
	if len(slices.Compact(slices.Clone(names))) < len(names) {
		for i, start := range c.starts {
			names[i] = u.Trimmed(size(start), 2)
		}
	}
	switch {
	case c.single:
	case c.width == 0:
		note = ", in bars that widen; each is named for its lowest value"
	default:
		note = fmt.Sprintf(", in bars of %s named for their lowest value", u.Format(size(c.width)))
	}
	if c.lowTail {
		note += "; the first has all below " + names[1]
		names[0] = "<" + names[1]
	}
	if last := len(names) - 1; c.highTail {
		note += "; the last has all from " + names[last] + " up"
		names[last] = "≥" + names[last]
	}
	return names, note
}
