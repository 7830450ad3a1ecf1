// Package lines finds the first line among up to 1,024 75-ball cards, without
// looking at most of them.
//
// Every row and diagonal has one ball under B and one under I, so an index
// keeps them in 225 buckets by those two. Sixteen calls open about ten buckets,
// and a kernel works out when each of their lines is complete. Columns, which
// seldom have had enough balls, are looked up by their sets of balls.
package lines

import (
	"bytes"
	"math/bits"
	"slices"
)

const (
	// MaxCards is the most cards in an index.
	MaxCards = 1024
	side     = 5
	// slots is twice the mean for a bucket, and six standard deviations above it.
	slots = 64
	// never is the call of a ball that is not out.
	never = 255
	// free is the place of the free centre, which a byte shuffle turns into call 0.
	free = 0x80
	// tall picks out the columns of Index.heights that could be full.
	tall = 0x80_80_80_80_80
)

// A ball has what is worth working out only once.
type ball struct {
	height uint64 // what it adds to Index.heights
	bit    uint32 // of its place, if it is under B or I
	place  uint8  // its column in the high nibble, and 1 to 15 in the low
	low    uint8
}

var ballOf = func() (ballOf [256]ball) {
	for i := range uint8(75) {
		place := i/15<<4 + i%15 + 1
		ballOf[1+i] = ball{height: 1 << (i / 15 * 8), bit: 1 << place, place: place, low: place % 16}
	}
	return ballOf
}()

// A bucket has the low nibble of each of its lines' balls under N, G and O.
// An empty slot has 0, which is never called.
type bucket [3][slots]uint8

// An Index is some cards, arranged by their lines. The zero value has none.
type Index struct {
	buckets  [256]bucket        // by the low nibbles of B and I; first, for the assembly
	complete [256 * slots]uint8 // the call that completes each line of each opened bucket
	callOf   [4*16 + 256]uint8  // by place, and 0 past the last so that any byte can look it up
	opened   [256]uint8         // the buckets whose two balls are out
	cardOf   [256][slots]uint16
	filled   [256]uint8

	// Columns are chained in a hash table. Entry 1 + 5 × card + column is a
	// card's column, and 0 ends a chain.
	chains  [1 << hashBits]uint16
	entries [1 + side*MaxCards]struct{ balls, next uint16 }

	// heights has, by call, a byte for each column that counts its balls, and
	// reaches 128 when it could be full.
	heights [256]uint64

	cards   int
	winners []uint16
}

const hashBits = 13

func hash(column, balls uint16) uint32 {
	return (uint32(column)<<16 | uint32(balls)) * 0x9e3779b1 >> (32 - hashBits)
}

// Empty removes the cards.
func (x *Index) Empty() {
	clear(x.buckets[:])
	clear(x.filled[:])
	clear(x.chains[:])
	x.cards = 0
}

// across has the row of each column, in the lines that cross them all.
var across = [...][side]uint8{
	{0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}, {2, 2, 2, 2, 2}, {3, 3, 3, 3, 3}, {4, 4, 4, 4, 4}, {0, 1, 2, 3, 4}, {4, 3, 2, 1, 0},
}

// Add adds a card, given by its numbers down each column in turn. It reports
// false if a bucket is full, which leaves the index of no use until it is emptied.
func (x *Index) Add(numbers *[side * side]uint8) bool {
	var low [side][8]uint8
	for column := range uint16(side) {
		n, l := numbers[side*column:][:side], &low[column]
		l[0] = ballOf[n[0]].low
		l[1] = ballOf[n[1]].low
		l[2] = ballOf[n[2]].low
		l[3] = ballOf[n[3]].low
		l[4] = ballOf[n[4]].low
		balls := uint16(1<<l[0]|1<<l[1]|1<<l[2]|1<<l[3]|1<<l[4]) &^ 1
		entry, chain := uint16(1+side*x.cards)+column, &x.chains[hash(column, balls)]
		x.entries[entry].balls, x.entries[entry].next, *chain = balls, *chain, entry
	}
	low[2][2] = free
	for i := range across {
		rows := &across[i]
		which := low[0][rows[0]%8]<<4 | low[1][rows[1]%8]
		b, slot := &x.buckets[which], x.filled[which]
		if slot >= slots {
			return false
		}
		b[0][slot], b[1][slot], b[2][slot] = low[2][rows[2]%8], low[3][rows[3]%8], low[4][rows[4]%8]
		x.cardOf[which][slot], x.filled[which] = uint16(x.cards), slot+1
	}
	x.cards++
	return true
}

// First returns how many of the calls it takes for a card to have a line, and
// the cards that then have one, which are valid until it is next called. If none
// has, it returns 0.
func (x *Index) First(calls []uint8) (first int, winners []uint16) {
	bs, is := x.call(calls)
	opened := bits.OnesCount16(bs) * bits.OnesCount16(is)
	first = never
	if opened > 0 {
		first = int(complete(x, bs, is))
	}
	x.winners = x.winners[:0]
	if by := min(first, len(calls)); x.heights[uint8(by)]&tall != 0 {
		if down := x.firstColumn(calls[:by]); down > 0 && down < first {
			return down, x.winners
		}
	}
	if first == never {
		return 0, nil
	}
	for lines, at := x.complete[:opened*slots], 0; ; at++ {
		skipped := bytes.IndexByte(lines[at:], uint8(first))
		if skipped < 0 {
			return first, x.winners
		}
		at += skipped
		x.win(x.cardOf[x.opened[uint(at)/slots]][uint(at)%slots])
	}
}

var noCalls = [side * 16]uint8(bytes.Repeat([]uint8{never}, side*16))

// call notes when each ball comes out, and returns those under B and under I.
func (x *Index) call(calls []uint8) (bs, is uint16) {
	*(*[side * 16]uint8)(x.callOf[:]) = noCalls
	out, heights := uint32(0), uint64(0x7b_7b_7c_7b_7b)
	for i, ball := range calls {
		b, call := &ballOf[ball], uint8(i+1)
		out, heights = out|b.bit, heights+b.height
		x.callOf[b.place], x.heights[call] = call, heights
	}
	return uint16(out), uint16(out >> 16)
}

// completeGo opens the buckets of some balls under B and I, at least one of each.
// It works out the call that completes each of their lines, and returns the earliest.
func completeGo(x *Index, bs, is uint16) (first uint8) {
	n, g, o := (*[256]uint8)(x.callOf[2*16:]), (*[256]uint8)(x.callOf[3*16:]), (*[256]uint8)(x.callOf[4*16:])
	earliest, opened := uint(never), 0
	for ; bs != 0; bs &= bs - 1 {
		for is := is; is != 0; is &= is - 1 {
			b, i := bits.TrailingZeros16(bs), bits.TrailingZeros16(is)
			which, opening := uint8(b<<4|i), uint(max(x.callOf[b], x.callOf[16+i]))
			balls, lines := &x.buckets[which], (*[slots]uint8)(x.complete[opened*slots:])
			*lines, x.opened[opened] = [slots]uint8(noCalls[:]), which
			opened++
			for slot := range min(x.filled[which], slots) {
				call := max(opening, uint(n[balls[0][slot]]), uint(g[balls[1][slot]]), uint(o[balls[2][slot]]))
				lines[slot], earliest = uint8(call), min(earliest, call)
			}
		}
	}
	return uint8(earliest)
}

// firstColumn is First for columns alone. It leaves the cards in x.winners.
func (x *Index) firstColumn(calls []uint8) int {
	var out [16]uint16
	for i, ball := range calls {
		place := ballOf[ball].place
		column, last := uint16(place>>4), uint16(1)<<(place%16)
		if spare := int(uint8(x.heights[uint8(i+1)]>>(8*column%64))) - 128; spare >= 0 {
			if x.findColumns(column, last, out[column], spare); len(x.winners) > 0 {
				return i + 1
			}
		}
		out[column] |= last
	}
	return 0
}

// findColumns finds the cards whose column is the balls that are chosen, and
// all but so many of the others.
func (x *Index) findColumns(column, chosen, others uint16, spare int) {
	for ; spare > 0 && bits.OnesCount16(others) >= spare; others &= others - 1 {
		x.findColumns(column, chosen, others&(others-1), spare-1)
		chosen |= others & -others
	}
	if spare > 0 {
		return
	}
	for entry := x.chains[hash(column, chosen|others)]; entry != 0; entry = x.entries[entry].next {
		if x.entries[entry].balls == chosen|others && (entry-1)%side == column {
			x.win((entry - 1) / side)
		}
	}
}

// win notes a card once, though one ball may give it several lines.
func (x *Index) win(card uint16) {
	if !slices.Contains(x.winners, card) {
		x.winners = append(x.winners, card)
	}
}
