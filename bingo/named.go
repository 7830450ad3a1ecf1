package bingo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const (
	topRow       cells = 0b00001_00001_00001_00001_00001
	leftColumn   cells = 0b11111
	downDiagonal cells = 0b10000_01000_00100_00010_00001
	upDiagonal   cells = 0b00001_00010_00100_01000_10000
	corners      cells = 0b10001_00000_00000_00000_10001
	frame        cells = 0b11111_10001_10001_10001_11111
	stamp        cells = 0b00011_00011
	freeCell     cells = 1 << centre

	ticketRow   cells = 0b001_001_001_001_001_001_001_001_001
	wholeTicket cells = 1<<maxCells - 1

	// These are on a ticket without its blanks.
	closedRow     cells = 0b001_001_001_001_001
	closedCorners cells = 0b101_000_000_000_101
	closedTicket  cells = 1<<(ticketRows*numbersPerRow) - 1
)

var lineShapes = []cells{
	topRow, topRow << 1, topRow << 2 &^ freeCell, topRow << 3, topRow << 4,
	leftColumn, leftColumn << 5, leftColumn << 10 &^ freeCell, leftColumn << 15, leftColumn << 20,
	downDiagonal &^ freeCell, upDiagonal &^ freeCell,
}

var ticketLines = []cells{ticketRow, ticketRow << 1, ticketRow << 2}

// earlyFive is the one pattern that is played by counting marks, since it has 3,003 shapes.
const earlyFive = "early-five"

var namedPatterns = sync.OnceValue(func() []Pattern {
	card := func(name string, shapes ...cells) Pattern { return Pattern{name: name, shapes: shapes} }
	ticket := func(name string, shapes ...cells) Pattern {
		return Pattern{name: name, variant: Ball90, shapes: shapes}
	}
	turned := func(name string, shape cells) Pattern {
		p, _ := card(name, shape).Rotated() // four shapes are not too many
		return card(name, p.shapes...)
	}
	var fives []cells
	for shape := range closedTicket {
		if shape.count() == 5 {
			fives = append(fives, shape)
		}
	}
	return []Pattern{
		{}, // a line
		card("hardway", slices.DeleteFunc(slices.Clone(lineShapes), func(line cells) bool { return line.count() < side })...),
		card("two-lines", unions(lineShapes, 2)...),
		card("corners", corners),
		turned("stamp", stamp),
		turned("kite", (stamp|downDiagonal)&^freeCell),
		card("x", (downDiagonal|upDiagonal)&^freeCell),
		card("frame", frame),
		card("coverall", (1<<(side*side)-1)&^freeCell),

		{earlyFive, Ball90, fives, true},
		{"corners", Ball90, []cells{closedCorners}, true},
		ticket("line", ticketLines...),
		ticket("top-line", ticketLines[0]),
		ticket("middle-line", ticketLines[1]),
		ticket("bottom-line", ticketLines[2]),
		ticket("two-lines", unions(ticketLines, 2)...),
		ticket("full-house", wholeTicket),
	}
})

// unions returns the shapes of any n of the lines, less those that cover another.
func unions(lines []cells, n int) (shapes []cells) {
	var all []cells
	for chosen := range cells(1) << len(lines) {
		if chosen.count() != n {
			continue
		}
		var shape cells
		for i, line := range lines {
			if chosen.has(i) {
				shape |= line
			}
		}
		all = append(all, shape)
	}
	slices.SortStableFunc(all, func(a, b cells) int { return a.count() - b.count() })
	for _, shape := range all {
		if !shape.covers(shapes) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// Patterns returns the variant's named patterns, with two-lines for any number of lines.
func (v Variant) Patterns() []Pattern {
	return slices.DeleteFunc(slices.Clone(namedPatterns()), func(p Pattern) bool { return p.variant.Balls() != v.Balls() })
}

var countWords = strings.Fields("one two three four five six seven eight nine ten eleven twelve")

// ParsePattern returns a named pattern. Case does not matter, and a space will
// do for a hyphen. For 75-ball they are:
//
//	line         a row, a column or a diagonal
//	hardway      a line without the free centre
//	two-lines    any two lines; also three-lines or 3-lines, and so on
//	corners      the four corners
//	stamp        a 2×2 block in any corner
//	kite         a stamp, and the diagonal from it
//	x            both diagonals
//	frame        the outer 16 cells
//	coverall     every cell; also blackout
//
// And for 90-ball:
//
//	early-five   any five of the ticket's numbers
//	corners      the first and last numbers of the top and bottom rows
//	line         any row; or top-line, middle-line or bottom-line
//	two-lines    any two rows
//	full-house   all three
func (v Variant) ParsePattern(name string) (Pattern, error) {
	key := strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(name, "_", " "))), "-")
	lines := lineShapes
	if v == Ball90 {
		lines = ticketLines
	}
	switch n := countOfLines(key); {
	case key == "blackout":
		key = "coverall"
	case n == 1:
		key = "line"
	case n > len(lines):
		return Pattern{}, fmt.Errorf("%v bingo has no pattern %.40q: a card has %d lines", v, name, len(lines))
	case n > 1 && v == Ball90:
		return Pattern{name: []string{"two-lines", "full-house"}[n-2], variant: Ball90, shapes: unions(lines, n)}, nil
	case n > 1:
		return Pattern{name: countWords[n-1] + "-lines", shapes: unions(lines, n)}, nil
	}
	if key == "line" && v != Ball90 {
		return Pattern{}, nil // which spares the usual game the making of the others
	}
	var names []string
	for _, p := range v.Patterns() {
		if key == p.String() {
			return p, nil
		}
		names = append(names, p.String())
	}
	last := len(names) - 1
	return Pattern{}, fmt.Errorf("%v bingo has no pattern %.40q: use %s or %s",
		v, name, strings.Join(names[:last], ", "), names[last])
}

// countOfLines reads "three-lines" or "3-lines", and is below 1 for any other name.
func countOfLines(name string) int {
	count, isLines := strings.CutSuffix(strings.TrimSuffix(name, "s"), "-line")
	if !isLines {
		return 0
	}
	if n, err := strconv.Atoi(count); err == nil {
		return n
	}
	return 1 + slices.Index(countWords, count)
}
