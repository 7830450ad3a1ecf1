package bingo

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/bits"
	"strings"
)

// A Card is a 75-ball card or a 90-ball ticket, with its marks. A copy is
// independent of its original, and cards can be compared with ==. The zero
// value has no numbers and never wins.
type Card struct {
	numbers [maxCells]uint8 // by cell; 0 for the free centre and for blanks
	ticket  bool
	marks   cells
}

// cells is a set of a card's cells, which count down each column in turn.
type cells uint32

func (s cells) has(cell int) bool { return s>>cell&1 != 0 }

func (s cells) count() int { return bits.OnesCount32(uint32(s)) }

// covers reports whether the set holds all of one of the shapes.
func (s cells) covers(shapes []cells) bool {
	for _, shape := range shapes {
		if shape&^s == 0 {
			return true
		}
	}
	return false
}

// NewCard returns the card with these rows: five of five numbers, or three of
// nine. The free centre and a ticket's blanks are 0. It refuses a card that
// breaks the rules of its variant.
func NewCard(rows [][]int) (Card, error) {
	c := Card{ticket: len(rows) == ticketRows}
	variant := c.Variant()
	height, width := variant.Grid()
	if len(rows) != height {
		return Card{}, fmt.Errorf("a card cannot have %d rows: give 5 for 75-ball or 3 for 90-ball", len(rows))
	}
	var seen [maxBalls + 1]bool
	for row, numbers := range rows {
		if len(numbers) != width {
			return Card{}, fmt.Errorf("row %d has %d cells: a %v card has %d", row+1, len(numbers), variant, width)
		}
		for column, n := range numbers {
			cell := column*height + row
			lowest, count := variant.span(column)
			switch free := !c.ticket && cell == centre; {
			case n == 0 && (free || c.ticket):
				continue
			case free:
				return Card{}, fmt.Errorf("the centre is free: write 0 there, not %d", n)
			case n < lowest || n >= lowest+count:
				return Card{}, fmt.Errorf("column %d cannot hold %d: use %d to %d", column+1, n, lowest, lowest+count-1)
			case seen[n]:
				return Card{}, fmt.Errorf("%d is on the card twice: each number may appear once", n)
			}
			seen[n], c.numbers[cell] = true, uint8(n)
		}
	}
	if c.ticket {
		if err := c.checkTicket(); err != nil {
			return Card{}, err
		}
	}
	c.Clear()
	return c, nil
}

func (c *Card) checkTicket() error {
	var inRow [ticketRows]int
	for column := range ticketColumns {
		above := 0
		for row := range ticketRows {
			n := c.Number(row, column)
			if n == 0 {
				continue
			}
			if n < above {
				return fmt.Errorf("column %d has %d below %d: put its numbers in rising order", column+1, n, above)
			}
			above = n
			inRow[row]++
		}
		if above == 0 {
			return fmt.Errorf("column %d is empty: give it one to three numbers", column+1)
		}
	}
	for row, count := range inRow {
		if count != numbersPerRow {
			return fmt.Errorf("row %d has %d numbers: a ticket has five in each row", row+1, count)
		}
	}
	return nil
}

// Variant returns the variant that the card is for.
func (c Card) Variant() Variant {
	if c.ticket {
		return Ball90
	}
	return Ball75
}

// Number returns the number in a cell. It is 0 for the free centre, for a
// blank and for a cell that is not on the card.
func (c Card) Number(row, column int) int {
	height, width := c.Variant().Grid()
	if uint(row) >= uint(height) || uint(column) >= uint(width) {
		return 0
	}
	return int(c.numbers[column*height+row])
}

// Marked reports whether a cell holds a number that has been marked.
func (c Card) Marked(row, column int) bool {
	height, _ := c.Variant().Grid()
	return c.Number(row, column) != 0 && c.marks.has(column*height+row)
}

// Mark marks a ball, and reports whether it is on the card.
func (c *Card) Mark(ball int) bool {
	variant := c.Variant()
	if ball < 1 || ball > variant.Balls() {
		return false
	}
	height, _ := variant.Grid()
	top := variant.column(ball) * height
	var found cells
	for row, n := range c.numbers[top : top+height] {
		// Only equal numbers wrap around, which spares a mispredicted branch.
		found |= (cells(n^uint8(ball)) - 1) >> 31 << row
	}
	c.marks |= found << top
	return found != 0
}

// Clear takes the marks off, for the next game.
func (c *Card) Clear() {
	c.marks = 0
	if !c.ticket {
		return
	}
	// A ticket's blanks stay marked, so that a line is simply a marked row.
	for cell, n := range c.numbers {
		if n == 0 {
			c.marks |= 1 << cell
		}
	}
}

// Wins reports whether the marks cover one of the pattern's shapes. No card
// wins on a pattern of the other variant.
func (c Card) Wins(p Pattern) bool {
	if c.Variant() != p.variant {
		return false
	}
	if p.closedUp {
		c = c.closeUp()
	}
	if p.name == earlyFive {
		return c.marks.count() >= 5
	}
	return c.marks.covers(p.cells())
}

// places returns the cell of each of a ticket's numbers, by its cell once the
// blanks are closed up.
func (c *Card) places() (places [ticketRows * numbersPerRow]uint8) {
	next := [ticketRows]int{0, 1, 2}
	for cell, n := range &c.numbers {
		if row := cell % ticketRows; n != 0 {
			places[next[row]] = uint8(cell)
			next[row] += ticketRows
		}
	}
	return places
}

// closeUp moves a ticket's numbers and their marks left, into five columns.
func (c Card) closeUp() (closed Card) {
	for i, cell := range c.places() {
		closed.numbers[i] = c.numbers[cell]
		closed.marks |= c.marks >> cell & 1 << i
	}
	return closed
}

// Rows returns the numbers as [NewCard] takes them.
func (c Card) Rows() [][]int {
	height, width := c.Variant().Grid()
	rows := make([][]int, height)
	for row := range rows {
		rows[row] = make([]int, width)
		for column := range width {
			rows[row][column] = c.Number(row, column)
		}
	}
	return rows
}

// String draws the card, a line for each row. Marked numbers are in brackets,
// a blank is a dot and the free centre is a star.
func (c Card) String() string {
	var lines []string
	for row, numbers := range c.Rows() {
		var line strings.Builder
		for column, n := range numbers {
			switch {
			case c.Marked(row, column):
				fmt.Fprintf(&line, "[%2d]", n)
			case n != 0:
				fmt.Fprintf(&line, " %2d ", n)
			case !c.ticket && column*side+row == centre:
				line.WriteString("  * ")
			default:
				line.WriteString("  . ")
			}
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return strings.Join(lines, "\n")
}

// MarshalJSON writes the card's [Card.Rows], without its marks.
func (c Card) MarshalJSON() ([]byte, error) { return json.Marshal(c.Rows()) }

// UnmarshalJSON reads rows, and checks them as [NewCard] does.
func (c *Card) UnmarshalJSON(data []byte) error {
	var rows [][]int
	if json.Unmarshal(data, &rows) != nil {
		return errors.New("a card must be a list of rows, each a list of whole numbers")
	}
	if rows == nil {
		return nil // null changes nothing, as is usual
	}
	card, err := NewCard(rows)
	if err == nil {
		*c = card
	}
	return err
}
