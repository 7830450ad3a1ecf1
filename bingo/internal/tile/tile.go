// Package tile marks and checks up to 1,024 bingo cards at once, one in each
// bit of a set.
//
// For each ball and row, a tile keeps the set of cards that hold the ball in
// that row. Calling a ball ORs those sets into the marks of its column. A
// shape's winners are the AND of its cells' marks. Each call writes a new
// version of its column and leaves the old one, so a game can be wound back to
// an earlier call for nothing. Every kernel has a Go twin that gives the same bits.
package tile

import (
	"math/bits"
	"slices"

	"github.com/croupier/croupier/internal/simd"
)

// Size is the most cards in a tile.
const Size = 1024

const (
	maxBalls   = 90
	maxRows    = 5
	maxColumns = 9
)

// A set has a bit for each card.
type set [Size / 64]uint64

// A column has a set for each row.
type column [maxRows]set

// A Tile is a grid of cards and a game in progress on them. [Configure] it,
// [Tile.Empty] it, [Tile.Add] cards, and start each game with [Tile.NewGame].
type Tile struct {
	// versions starts with each column before any call, in which only the
	// blanks are marked. After those comes the column that each call changed.
	versions [maxColumns + maxBalls]column
	holders  [1 + maxBalls]column // by ball
	columnOf [1 + maxBalls]uint8  // by ball, for those that some card holds

	rows, cards int
	shapes      []cell
	lines       bool // whether the shapes are the twelve lines of a 5×5 card
	avx2        bool

	current  [maxColumns]uint8 // the version of each column as of the call in view
	changed  [maxBalls]uint8   // the column of each call
	replaced [maxBalls]uint8   // the version that each call started from
	inView   int               // calls
	marked   int               // calls whose versions have been written
}

// A cell is one cell of a shape.
type cell struct {
	column uint8
	last   bool // of its shape
	row    uint8
	_      uint8 // four bytes can be indexed in one instruction
}

// Configure gives a tile the height of its cards and the shapes that win. A
// shape has a bit for each cell, counting down each column in turn, and is not empty.
func Configure[Shape ~uint32](t *Tile, rows int, shapes []Shape) {
	t.rows, t.shapes, t.avx2 = rows, t.shapes[:0], simd.AVX2()
	for _, shape := range shapes {
		for left := uint32(shape); left != 0; left &= left - 1 {
			i := bits.TrailingZeros32(left)
			t.shapes = append(t.shapes, cell{column: uint8(i / rows), row: uint8(i % rows), last: left&(left-1) == 0})
		}
	}
	t.lines = rows == maxRows && len(shapes) == len(lineShapes) &&
		!slices.ContainsFunc(lineShapes[:], func(line uint32) bool { return !slices.Contains(shapes, Shape(line)) })
}

// lineShapes are the rows, columns and diagonals, without the free centre.
var lineShapes = [...]uint32{
	0x108421, 0x210842, 0x420084, 0x842108, 0x1084210,
	0x1f, 0x3e0, 0x6c00, 0xf8000, 0x1f00000,
	0x1040041, 0x110110,
}

// Len returns the number of cards.
func (t *Tile) Len() int { return t.cards }

// Empty removes the cards.
func (t *Tile) Empty() {
	clear(t.versions[:maxColumns])
	clear(t.holders[:])
	clear(t.columnOf[:])
	t.cards = 0
}

// Add adds a card, given by its numbers down each column in turn. A 0 is a
// cell that starts out marked. A ball must be in the same column on every card.
func (t *Tile) Add(numbers []uint8) {
	word, bit := uint(t.cards)/64, uint64(1)<<(uint(t.cards)%64)
	t.cards++
	for column := uint8(0); len(numbers) > 0; column, numbers = column+1, numbers[t.rows:] {
		for row, ball := range numbers[:t.rows] {
			holder := &t.holders[ball]
			if ball == 0 {
				holder = &t.versions[column]
			}
			holder[row][word] |= bit
			t.columnOf[ball] = column
		}
	}
}

// NewGame forgets the calls.
func (t *Tile) NewGame() {
	t.current = [maxColumns]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8}
	t.inView, t.marked = 0, 0
}

// Winners returns the number of cards that have won after the calls. Within a
// game the calls may be more or fewer each time, but must be the same balls.
func (t *Tile) Winners(calls []uint8) int {
	for i := t.inView; i < len(calls); i++ {
		c := t.columnOf[calls[i]]
		t.changed[i], t.replaced[i], t.current[c] = c, t.current[c], uint8(maxColumns+i)
	}
	for i := t.inView - 1; i >= len(calls); i-- {
		t.current[t.changed[i]] = t.replaced[i]
	}
	t.inView = len(calls)
	if t.marked < len(calls) {
		if t.avx2 {
			markAVX2(t, calls)
		} else {
			markGo(t, calls)
		}
		t.marked = len(calls)
	}
	switch {
	case t.avx2 && t.lines:
		return countLinesAVX2(t)
	case t.avx2:
		return countShapesAVX2(t)
	case t.lines:
		return countLinesGo(t)
	}
	return countShapesGo(t)
}
