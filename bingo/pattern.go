package bingo

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A Pattern is what a card must cover to win: any one of a list of shapes.
// It never changes. The zero value is a line in 75-ball.
type Pattern struct {
	name    string
	variant Variant
	shapes  []cells // never with the free centre
	// closedUp says that the shapes are drawn on a ticket without its blanks,
	// as three rows of five numbers.
	closedUp bool
}

// custom is the name of every pattern that was drawn.
const custom = "custom"

// drawnPattern returns the custom pattern of some shapes.
func drawnPattern(variant Variant, shapes []cells, closedUp bool) Pattern {
	p := Pattern{custom, variant, shapes, closedUp}
	// Whole rows are the same with blanks or without, and quicker to play with.
	if rows := wholeRows(shapes, closedRow, ticketRow); closedUp && rows != nil {
		p.shapes, p.closedUp = rows, false
	}
	return p
}

// wholeRows redraws a ticket's shapes with another top row. It returns nil unless
// they are all whole rows.
func wholeRows(shapes []cells, from, to cells) (redrawn []cells) {
	for _, shape := range shapes {
		rows := shape & (1<<ticketRows - 1)
		if shape != rows*from {
			return nil
		}
		redrawn = append(redrawn, rows*to)
	}
	return redrawn
}

// Variant returns the variant that the pattern is for.
func (p Pattern) Variant() Variant { return p.variant }

// String returns the name that [Variant.ParsePattern] reads, or "custom" for a pattern
// that was drawn, or changed by a turn or a mirror.
func (p Pattern) String() string {
	if p.shapes == nil {
		return "line"
	}
	return p.name
}

// Shapes draws each shape as rows of X and dots, as [Variant.ReadPattern] reads
// them. The free centre is always a dot, and a 90-ball line is nine Xs.
func (p Pattern) Shapes() [][]string {
	height, width := p.grid()
	drawings := make([][]string, len(p.cells()))
	for i, shape := range p.cells() {
		for row := range height {
			line := []byte(strings.Repeat(".", width))
			for column := range line {
				if shape.has(column*height + row) {
					line[column] = 'X'
				}
			}
			drawings[i] = append(drawings[i], string(line))
		}
	}
	return drawings
}

// Rotated returns a pattern that is also won by each shape in its other three
// turns or, as a ticket is not square, upside down. It fails past 1,000 shapes.
func (p Pattern) Rotated() (Pattern, error) {
	height, width := p.grid()
	if p.variant == Ball90 {
		return p.withImages(func(row, column int) (int, int) { return height - 1 - row, width - 1 - column })
	}
	return p.withImages(func(row, column int) (int, int) { return column, width - 1 - row })
}

// Mirrored returns a pattern that is also won by each shape flipped from left
// to right. It fails past 1,000 shapes.
func (p Pattern) Mirrored() (Pattern, error) {
	_, width := p.grid()
	return p.withImages(func(row, column int) (int, int) { return row, width - 1 - column })
}

// withImages adds all that moving the cells, again and again, makes of the shapes.
func (p Pattern) withImages(move func(row, column int) (int, int)) (Pattern, error) {
	height, width := p.grid()
	shapes := slices.Clone(p.cells())
	for i := 0; i < len(shapes); i++ {
		var image cells
		for cell := range height * width {
			if row, column := move(cell%height, cell/height); shapes[i].has(cell) {
				image |= 1 << (column*height + row)
			}
		}
		if !slices.Contains(shapes, image) {
			shapes = append(shapes, image)
		}
	}
	switch {
	case len(shapes) == len(p.cells()):
		return p, nil
	case len(shapes) > maxShapes:
		return Pattern{}, fmt.Errorf("with its images the pattern has %d shapes, and may have %d: draw fewer",
			len(shapes), maxShapes)
	}
	return Pattern{custom, p.variant, shapes, p.closedUp}, nil
}

type patternJSON struct {
	Variant Variant    `json:"variant"`
	Name    string     `json:"name"`
	Shapes  [][]string `json:"shapes,omitempty"`
}

// MarshalJSON writes the keys variant and name and, for a custom pattern, shapes.
func (p Pattern) MarshalJSON() ([]byte, error) {
	out := patternJSON{Variant: p.variant, Name: p.String()}
	if p.name == custom {
		out.Shapes = p.Shapes()
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what [Pattern.MarshalJSON] wrote. Shapes come before a name.
func (p *Pattern) UnmarshalJSON(data []byte) error {
	var in *patternJSON
	if err := json.Unmarshal(data, &in); err != nil || in == nil {
		return err
	}
	read, err := in.Variant.ParsePattern(in.Name)
	if in.Shapes != nil {
		var text strings.Builder
		for _, rows := range in.Shapes {
			text.WriteString(strings.Join(rows, "\n") + "\n\n")
		}
		read, err = in.Variant.ReadPattern(strings.NewReader(text.String()))
	}
	if err == nil {
		*p = read
	}
	return err
}

func (p Pattern) grid() (rows, columns int) {
	if p.closedUp {
		return ticketRows, numbersPerRow
	}
	return p.variant.Grid()
}

func (p Pattern) cells() []cells {
	if p.shapes == nil {
		return lineShapes
	}
	return p.shapes
}

// sorted returns the shapes in an order that does not depend on how they were drawn.
func (p Pattern) sorted() []cells { return slices.Sorted(slices.Values(p.cells())) }

// closedShapes returns a 90-ball pattern's shapes on a ticket without its
// blanks. There are none if it matters where the blanks are.
func (p Pattern) closedShapes() []cells {
	if p.closedUp {
		return p.shapes
	}
	return wholeRows(p.shapes, ticketRow, closedRow)
}

// implies reports whether a card that has this pattern is sure to have another.
// It may fail to see that of a ticket's columns.
func (p Pattern) implies(other Pattern) bool {
	shapes, others := p.cells(), other.cells()
	if p.closedUp || other.closedUp {
		if slices.Equal(shapes, []cells{wholeTicket}) {
			return true
		}
		shapes, others = p.closedShapes(), other.closedShapes()
		if shapes == nil {
			return false
		}
	}
	return !slices.ContainsFunc(shapes, func(shape cells) bool { return !shape.covers(others) })
}
