//go:build (amd64 || arm64) && !purego

package sessions

import (
	"math"
	"slices"

	"golang.org/x/exp/constraints"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
)

// Past these, the twin is faster than a kernel.
const mostColumns, mostSkipped = 128, Draws / 16

// rowSize is the size of an each, in bytes.
const rowSize = 4 * laneCount

// The steps that a table needs of settle.h.
const (
	isSmall = 1 << iota // it fits in vectors, and so no move need be fetched
	hasShare
	hasShortShare // which is exact in 32 bits
	hasLines
	hasFall
	hasFractions
	anyNeed = 1<<iota - 1
)

// lanes are all that the kernels read and write. Constants are repeated for each
// lane, so that one pointer walks every field. There is no pointer here, for Go would
// then put a header before it, and the vectors would straddle cache lines.
type lanes struct {
	// generators are by word of the state, and then as generatorPlace says.
	generators [4][laneCount]uint64
	// A draw is 16 bits, so these hold two rounds each. Offsets are of each draw's move in
	// a row or, for a small table, its column.
	draws   [BurstRounds / 2]each
	offsets [BurstRounds]each //nolint:unused // for the assembly

	// rows holds each lane's row or, for a small table, its state in three bits. A kernel
	// does not hold it still in a lane that idles, but keeps that from before the burst.
	rows, rowsBefore                  each
	bankroll, largest, peak, drawdown each
	losses, longestLosses             each
	// spare is the rounds that may follow the next, and spareBefore is that before the burst.
	spare, spareBefore each
	wagered            each // unsigned, since Go last looked
	live               each //nolint:unused // negative if the lane played the whole burst

	zero, lowHalf, bit          each //nolint:unused // the assembly reads them
	low, high, fall, leastStake each
	// A bankroll must cover the stake of a move whose gain is above uncovered.
	uncovered           each
	shareLow, shareHigh each
	// These have a constant in each half of a lane. The last four find a draw's column by
	// dividing, if the columns are many and equal.
	lastColumn, flip, size, lastRest, inverse each
	offsetShift                               each
	// A small table is eight entries of these, repeated. Stakes are by state, and the rest by
	// column. Nexts has four bits for each state's next, and its sign says to skip.
	stakes, gains, parts, nexts, stateBits each
	// These are for lines.
	nextPlace, lastPlace, own each
	scratch                   [3]each //nolint:unused // for the assembly

	narrow narrow
	// starts has the first draw of each column but the first, and of those that are skipped.
	starts [mostColumns]each
	lines  lines

	startBytes int
	divides    bool
	needs      uint32
	// A kernel sets a lane's bit in stopped if the rules stop it, and in flagged if it
	// has idled or its stakes could overflow in another burst.
	stopped, flagged uint32

	// The rest is Go's.
	indexes, states each
	wageredBefore   [laneCount]int64
	seeds           xoshiro.Streams
	// begun is the index of the next session, and seeded that of the first seed.
	begun, seeded int32
}

// generatorPlace is where a lane's generator goes, so that one shuffle puts its draws in order.
func generatorPlace(lane uint) uint { return (lane&2<<3 | lane>>2<<1 | lane&1) % laneCount }

// halves gives both halves of every lane the low 16 bits of a value.
func halves[V constraints.Signed](value V) each { return all(uint64(uint16(value)) * 0x10001) }

// newLanes returns nil for a table that does not suit a kernel.
func newLanes(t *Table, k *kernel) *lanes {
	draws := 0
	for _, n := range t.Columns {
		draws += n
	}
	if len(t.Columns) > mostColumns || Draws-draws > mostSkipped {
		return nil
	}
	l := &lanes{lowHalf: all(0xffff), low: all(t.Low), high: all(t.High), fall: all(t.Fall), leastStake: all(t.LeastStake)}
	for i := range l.bit {
		l.bit[i] = 1 << i
	}
	l.setColumns(t.Columns, Draws-draws)
	if t.share != 0 {
		if parts, excess := t.Share.in(32); max(parts, excess*uint64(t.High)) < 1<<32 {
			l.needs, l.shareHigh = l.needs|hasShortShare, all(parts)
		} else {
			l.needs, l.shareLow, l.shareHigh = l.needs|hasShare, all(t.share), all(t.share>>32)
		}
	}
	if t.lines != nil {
		l.needs, l.lines, t.lines = l.needs|hasLines, *t.lines, &l.lines
		l.nextPlace, l.lastPlace, l.own = all(laneCount), all((lineRoom-1)*laneCount-1), all(ownLines)
	}
	if t.Fall < math.MaxInt32 {
		l.needs |= hasFall
	}
	l.setCover(t)
	l.offsetShift = all(4)
	if k.settleNarrow != nil && t.ladder != nil {
		l.narrow.set(t)
	}
	if !l.narrow.fits && k.settleSmall != nil && l.holdWhole(t) {
		l.needs, l.offsetShift = l.needs|isSmall, all(0)
	}
	return l
}

func (l *lanes) setColumns(columns []int, skipped int) {
	// A draw is signed, as the kernels see it.
	starts, start := 0, math.MinInt16
	l.starts[0] = halves(start) // which no draw is below, if there is no other
	for _, draws := range columns {
		if start += draws; start <= math.MaxInt16 {
			l.starts[starts], starts = halves(start), starts+1
		}
	}
	l.lastColumn, l.startBytes = halves(starts), max(starts, 1)*rowSize
	if size := columns[0]; len(columns) > 4 && slices.Min(columns) == slices.Max(columns) && skipped < size {
		l.divides = true
		l.flip = halves(math.MinInt16)
		l.size = halves(size)
		l.lastRest = halves(size - 1)
		l.inverse = halves(Draws / size)
	}
}

// setCover must be called again when a table gains its first fraction.
func (l *lanes) setCover(t *Table) {
	switch {
	case t.AllIn:
		l.uncovered = all(stuck.gain - 1)
	case t.AllInToLose && !t.fractions:
		l.uncovered = all(-1)
	default:
		l.uncovered = all(-2)
	}
	if t.fractions {
		l.needs |= hasFractions
	}
}

// holdWhole puts a table in vectors, and reports whether it fits them.
func (l *lanes) holdWhole(t *Table) bool {
	const entries = 8
	width, skips := int(t.width), int(t.width)-1
	if !t.closed || width > entries || len(t.moves) > width*entries {
		return false
	}
	for at, m := range t.moves {
		state, column := at/width, at%width
		if first := t.moves[column]; column != skips &&
			(m == stuck || m.gain != first.gain || m.part != first.part || m.stake != t.moves[at-column].stake) {
			return false
		}
		for i := 0; i < laneCount && column != skips; i += entries {
			l.gains[i+column], l.parts[i+column], l.stakes[i+state] = m.gain, int32(m.part), m.stake
			l.nexts[i+column] |= m.next / (t.width * moveSize) << (4 * state)
			l.nexts[i+skips] = math.MinInt32
		}
	}
	l.stateBits = all(4 * (entries - 1))
	return true
}
