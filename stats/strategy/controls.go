package strategy

import (
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/totals"
)

// The figures that are adjusted.
const (
	targetFigure = totals.Target
	ruinFigure   = totals.Ruin
	floorFigure  = totals.Floor
	aheadFigure  = totals.Ahead
	finalFigure  = totals.Gain // in cents
	figures      = totals.Figures
)

// figuresOf returns a session's value for each figure.
func figuresOf(ending Ending, gain stats.Money) (f [figures]float64) {
	for figure, holds := range [...]bool{ending == Target, ending == Ruin, ending == Floor, gain > 0} {
		if holds {
			f[figure] = 1
		}
	}
	f[finalFigure] = float64(gain)
	return f
}

// adjusts reports whether a figure can vary in a lab.
func (l *Lab) adjusts(figure int) bool {
	return (figure != targetFigure || l.config.Target > 0) && (figure != floorFigure || l.config.Floor > 0)
}

// quantum returns the unit in which an adjusted figure is tallied, which is a power of two.
// It is fine enough not to matter, and leaves most values small enough for the fast sums.
func (l *Lab) quantum(figure int) float64 {
	if figure != finalFigure {
		return 1.0 / totals.Certain
	}
	reach, fits := l.config.Unit.Scale(l.maxRounds, 1)
	if !fits || reach > l.config.Bankroll {
		reach = l.config.Bankroll
	}
	return float64(uint64(1)<<bits.Len64(uint64(reach))) * 0x1p-22
}

// mostQuanta is small enough that the difference of two figures fits an int64.
const mostQuanta = 1 << 61

// quanta rounds toward zero, and to within mostQuanta.
func quanta(x float64) int64 {
	if x > mostQuanta || x < -mostQuanta {
		return int64(math.Copysign(mostQuanta, x))
	}
	return int64(x)
}

// controls say how much luck to take from each of a system's figures. They come from a
// pilot, so they do not depend on the sessions that they adjust.
type controls struct {
	// money is the multiple of the money's luck.
	money [figures]float64
	// A system that is played a round at a time has a grid, and multiples of its hats' luck.
	grid *grid
	hats [][figures]float64

	// Any other has only its sessions' totals, and takes their loss to be edge × wagered.
	// Leak is what that leaves out, in cents, as where prizes round down.
	edge              float64
	leak              stats.Moments[int64] // in units of leakQuantum
	leakLow, leakHigh int64
}

const leakQuantum = 1.0 / (1 << 16)

// adjust returns a session's figures less its luck on the grid.
func (c *controls) adjust(s *Session, start stats.Money, k *luck) [figures]float64 {
	f := figuresOf(s.Ending, s.Final-start)
	f[finalFigure] = -k.loss // which is the gain less the money's luck
	for i, hat := range k.hats {
		if hat != 0 {
			for figure, multiple := range &c.hats[i] {
				f[figure] -= float64(multiple * hat)
			}
		}
	}
	return f
}

// adjustTotals fills in the adjusted figures of the sessions that have ended, from their totals.
// It leaves [controls.fits] to find any overflow, which is faster.
func (c *controls) adjustTotals(block *columns) {
	terms := totals.Terms{Start: block.lab.config.Bankroll, Edge: c.edge, PerCent: 1 / block.lab.quantum(finalFigure)}
	for figure, multiple := range c.money {
		terms.PerLuck[figure] = multiple / block.lab.quantum(figure)
	}
	block.adjusted.Adjust(&terms, &block.ended, &block.endings)
}

// fits reports whether an adjusted figure of every session so far has fitted in its quanta.
func (c *controls) fits(l *Lab, figure int, t *systemTally) bool {
	multiple := math.Abs(c.money[figure])
	if figure == finalFigure {
		multiple++ // for the gain itself
	}
	mostLuck := float64(t.Peak.Max()) + math.Abs(c.edge*float64(t.Wagered.Max()))
	return multiple*mostLuck < mostQuanta*l.quantum(figure)/2
}

// swing returns the most by which the function whose luck is taken can differ between
// two bankrolls. A session not yet seen may be off by that much.
func (c *controls) swing(figure int, finals span[stats.Money]) (most float64) {
	if c.grid == nil {
		multiple := c.money[figure]
		if figure == finalFigure {
			multiple-- // the gain itself cancels that much
		}
		return math.Abs(multiple) * float64(finals.high-finals.low)
	}
	for phase := range slices.Chunk(c.hats, len(c.grid.knots)) {
		var low, high float64
		for _, hat := range phase {
			low, high = min(low, hat[figure]), max(high, hat[figure])
		}
		most = max(most, high-low)
	}
	return most
}

// leakOf returns what must be added to a figure for the leak, in the figure's units.
func (c *controls) leakOf(figure int, level stats.Confidence) stats.Estimate {
	return c.leak.Estimate(level, c.leakLow, c.leakHigh).Scale(-c.money[figure]*leakQuantum, 0)
}
