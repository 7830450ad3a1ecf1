package arithmetic

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/rng"
)

const (
	spareNumbers = 50
	maxNumber    = limits.LargestCard*limits.LargestCard + spareNumbers
)

// sizes returns every size of card, from the smallest up.
func sizes() (sizes []int) {
	for size := limits.SmallestCard; size <= limits.LargestCard; size += 2 {
		sizes = append(sizes, size)
	}
	return sizes
}

func isSize(size int) bool {
	return size >= limits.SmallestCard && size <= limits.LargestCard && size%2 == 1
}

func checkSize(size int) error {
	if !isSize(size) {
		return fmt.Errorf("there is no card of size %d: choose an odd size from %d to %d",
			size, limits.SmallestCard, limits.LargestCard)
	}
	return nil
}

func highest(size int) int { return size*size + spareNumbers }

// A Card is a square of distinct numbers around a free centre. A copy is
// independent of its original, but takes over 2 KB, so cards go by pointer. The
// zero value has no cells until it is dealt.
type Card struct {
	size int
	// numbers holds the cells in reading order, the centre left out, and then
	// the numbers that are not on the card.
	numbers [maxNumber]uint16
	// places is by number. Rows and columns count from 1 here, so that every
	// number not on the card is in row 0 and column 0, which belong to no line.
	// That spares Mark a branch that would often be mispredicted. The last
	// entry stands for every number that is too high.
	places [maxNumber + 2]place
	// Each line has a bit for each cell that is still unmarked.
	rows, columns   [32]uint32
	falling, rising uint32
	bingo           bool
}

type place struct{ row, column uint8 }

// NewCard returns a card that holds the given rows of numbers, which are
// distinct and from 1 to size² + 50, except for a 0 in the centre.
func NewCard(rows [][]int) (*Card, error) {
	c := &Card{size: len(rows)}
	if err := checkSize(c.size); err != nil {
		return nil, err
	}
	filled, used := 0, map[int]bool{}
	for i, row := range rows {
		if len(row) != c.size {
			return nil, fmt.Errorf("row %d has %d numbers: give %d, as many as there are rows", i+1, len(row), c.size)
		}
		for j, number := range row {
			switch isCentre := i == c.size/2 && j == i; {
			case isCentre && number != 0:
				return nil, fmt.Errorf("the centre holds %d: it is the free cell, so write 0", number)
			case isCentre:
				continue
			case number < 1 || number > c.Highest():
				return nil, fmt.Errorf("row %d holds %d: use 1 to %d", i+1, number, c.Highest())
			case used[number]:
				return nil, fmt.Errorf("row %d repeats %d: use each number once", i+1, number)
			}
			c.numbers[filled], used[number] = uint16(number), true
			filled++
		}
	}
	c.layOut()
	return c, nil
}

// Deal makes this a new, unmarked card of a size. It fills the cells in reading
// order by a Fisher–Yates shuffle of the numbers, one draw a cell. It allocates
// nothing, and panics if src is nil.
func (c *Card) Deal(src rand.Source, size int) error {
	if err := checkSize(size); err != nil {
		return err
	}
	clear(c.places[:c.Highest()+1])
	c.size = size
	numbers := c.numbers[:c.Highest()]
	for i := range numbers {
		numbers[i] = uint16(i + 1)
	}
	for i := range size*size - 1 {
		j := i + rng.IntN(src, len(numbers)-i)
		numbers[i], numbers[j] = numbers[j], numbers[i]
	}
	c.layOut()
	return nil
}

// layOut gives each number its place, and unmarks every cell but the centre.
func (c *Card) layOut() {
	size, centre := uint8(c.size), uint8(c.size/2+1)
	whole, numbers := uint32(1)<<(size+1)-2, c.numbers[:]
	for row := uint8(1); row <= size; row++ {
		c.rows[row], c.columns[row] = whole, whole
		for column := uint8(1); column <= size; column++ {
			if row != centre || column != centre {
				c.places[numbers[0]], numbers = place{row, column}, numbers[1:]
			}
		}
	}
	c.rows[0], c.columns[0], c.bingo = whole, whole, false
	throughCentre := whole &^ (1 << centre)
	c.rows[centre], c.columns[centre], c.falling, c.rising = throughCentre, throughCentre, throughCentre, throughCentre
}

// Size returns the number of cells on each side.
func (c *Card) Size() int { return c.size }

// Highest returns the highest number that can be on the card or be drawn for
// it, which is size² + 50.
func (c *Card) Highest() int { return highest(c.size) }

// Number returns the number in a cell, counted from 0 at the top left. It is 0
// for the free centre and for a cell that is not on the card.
func (c *Card) Number(row, column int) int {
	cell, centre := row*c.size+column, c.size*c.size/2
	if uint(row) >= uint(c.size) || uint(column) >= uint(c.size) || cell == centre {
		return 0
	}
	if cell > centre {
		cell--
	}
	return int(c.numbers[cell])
}

// Marked reports whether a cell holds a number that has been marked.
func (c *Card) Marked(row, column int) bool {
	return c.Number(row, column) != 0 && c.rows[row+1]>>(column+1)&1 == 0
}

// shown returns a cell as the player sees it: 0 once it is marked.
func (c *Card) shown(row, column int) int {
	if c.Marked(row, column) {
		return 0
	}
	return c.Number(row, column)
}

// Draw returns two numbers from 1 to [Card.Highest], and marks nothing. On a C
// stream each is rand() % Highest() + 1. It allocates nothing, and panics if
// src is nil.
func (c *Card) Draw(src rand.Source) Draw {
	return Draw{1 + rng.IntN(src, c.Highest()), 1 + rng.IntN(src, c.Highest())}
}

// Mark marks a draw's two numbers and their sum, difference, product and
// quotient, wherever they are on the card. It allocates nothing.
func (c *Card) Mark(d Draw) {
	least := min(c.mark(d.A), c.mark(d.B), c.mark(d.Sum()), c.mark(d.Difference()))
	// Most products are off the card, and most quotients are not whole.
	if product := d.Product(); product <= c.Highest() {
		least = min(least, c.mark(product))
	}
	if quotient := d.Quotient(); quotient != 0 {
		least = min(least, c.mark(quotient))
	}
	c.bingo = c.bingo || min(least, c.falling, c.rising) == 0 && c.size > 0
}

// mark marks a number, and returns 0 if its row or its column is complete.
func (c *Card) mark(number int) uint32 {
	p := c.places[min(uint(number), maxNumber+1)]
	row, column := uint32(1)<<(p.row%32), uint32(1)<<(p.column%32)
	c.rows[p.row%32] &^= column
	c.columns[p.column%32] &^= row
	c.falling &^= row & column
	c.rising &^= row & (1 << ((uint8(c.size) + 1 - p.column) % 32))
	return min(c.rows[p.row%32], c.columns[p.column%32])
}

// HasBingo reports whether a whole row, column or diagonal is marked.
func (c *Card) HasBingo() bool { return c.bingo }

// IsFull reports whether every cell is marked. It allocates nothing.
func (c *Card) IsFull() bool {
	var unmarked uint32
	for _, row := range c.rows[1 : c.size+1] {
		unmarked |= row
	}
	return unmarked == 0 && c.size > 0
}

// String returns the card in aligned columns, a line for each row, with 0 for
// the free cell and the marked ones.
func (c *Card) String() string {
	width := len(strconv.Itoa(c.Highest()))
	rows, cells := make([]string, c.size), make([]string, c.size)
	for row := range rows {
		for column := range cells {
			cells[column] = fmt.Sprintf("%*d", width, c.shown(row, column))
		}
		rows[row] = strings.Join(cells, " ")
	}
	return strings.Join(rows, "\n")
}
