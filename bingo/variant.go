package bingo

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/enum"
)

// A Variant is one of the two kinds of bingo. The zero value is 75-ball.
type Variant int

const (
	// Ball75 has 5×5 cards with a free centre. Its columns, B, I, N, G and O,
	// draw on 1–15, 16–30, 31–45, 46–60 and 61–75.
	Ball75 Variant = iota
	// Ball90 has 3×9 tickets with five numbers in each row. Its columns draw
	// on 1–9, 10–19 and so on to 80–90.
	Ball90
)

const (
	maxBalls = 90
	maxCells = 27

	side       = 5  // of a 75-ball card
	columnSize = 15 // the balls of one letter
	centre     = side * side / 2
	letters    = "BINGO"

	ticketRows    = 3
	ticketColumns = 9
	numbersPerRow = 5
)

func parseVariant(name string) (Variant, error) {
	switch strings.TrimSuffix(strings.ToLower(name), "-ball") {
	case "75":
		return Ball75, nil
	case "90":
		return Ball90, nil
	}
	return 0, fmt.Errorf("there is no bingo game %.20q: use 75 or 90", name)
}

// String returns "75-ball" or "90-ball".
func (v Variant) String() string { return strconv.Itoa(v.Balls()) + "-ball" }

// MarshalText writes the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads "75" or "90", with or without "-ball".
func (v *Variant) UnmarshalText(text []byte) error { return enum.Unmarshal(v, text, parseVariant) }

// Balls returns the number of balls. Here and throughout the package, any
// value but [Ball90] stands for [Ball75].
func (v Variant) Balls() int {
	if v == Ball90 {
		return maxBalls
	}
	return side * columnSize
}

// Grid returns the size of a card.
func (v Variant) Grid() (rows, columns int) {
	if v == Ball90 {
		return ticketRows, ticketColumns
	}
	return side, side
}

// span returns the lowest ball of a column, and how many balls it has.
func (v Variant) span(column int) (lowest, count int) {
	switch {
	case v != Ball90:
		return columnSize*column + 1, columnSize
	case column == 0:
		return 1, 9
	case column == ticketColumns-1:
		return 80, 11
	}
	return 10 * column, 10
}

// column returns the column to which a ball belongs.
func (v Variant) column(ball int) int {
	if v == Ball90 {
		return min(ball/10, ticketColumns-1)
	}
	return (ball - 1) / columnSize
}
