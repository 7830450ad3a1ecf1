package bingo

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/croupier/croupier/internal/textfile"
)

// maxShapes is the most shapes that a pattern may have.
const maxShapes = 1000

const (
	maxPatternFile = 1 << 20

	markedSigns = "Xx*#1×■"
	blankSigns  = ".-_0·□"
	freeSigns   = "Ff▣"
	separators  = `,;|"'`
)

// ReadPattern reads a pattern of up to 1 MiB, drawn as text:
//
//	# A postage stamp in either top corner.
//	XX...
//	XX...
//	.....
//	.....
//	.....
//
//	...XX
//	...XX
//	.....
//	.....
//	.....
//
// Each shape is five rows of five cells, and any one shape wins. A cell to
// cover is X, *, # or 1, and any other is a dot, -, _ or 0. The centre is free
// however it is drawn, and may be F. Spaces, commas, semicolons and bars
// between cells are ignored, as is a heading of B I N G O. A # starts a comment
// unless it is part of a row. A shape that covers every cell, but with two signs, is
// refused, as one was likely meant for a blank. An error names the line at fault.
//
// A 90-ball shape is three rows of five, for the numbers of each row wherever
// they stand, or three rows of nine, for the cells, of which the blank are free.
func (v Variant) ReadPattern(r io.Reader) (Pattern, error) {
	text, err := textfile.Read(r, maxPatternFile)
	if err != nil {
		return Pattern{}, err
	}
	d := drawing{height: side, width: side}
	if v == Ball90 {
		d = drawing{variant: v, height: ticketRows}
	}
	for i, line := range strings.Split(text, "\n") {
		if err := d.read(i+1, signsOf(line)); err != nil {
			return Pattern{}, err
		}
	}
	if d.rows > 0 {
		return Pattern{}, d.cutShort()
	}
	if d.shapes == nil {
		return Pattern{}, fmt.Errorf("the file has no shape: draw %s rows of five cells, with X for a cell to cover and . "+
			"for any other", countWords[d.height-1])
	}
	return drawnPattern(d.variant, d.shapes, v == Ball90 && d.width == numbersPerRow), nil
}

// signsOf returns a line without what may stand between cells.
func signsOf(line string) []rune {
	// Word processors turn three dots into an ellipsis.
	return slices.DeleteFunc([]rune(strings.ReplaceAll(line, "…", "...")), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(separators, r)
	})
}

// A drawing is a pattern file, as far as it has been read.
type drawing struct {
	variant       Variant
	height, width int // a ticket's width is that of its first row
	shapes        []cells

	shape     cells  // the one being read
	signs     []rune // the different ones in it, but for the free centre
	rows      int
	firstLine int
	// gapAfter is the row after which the shape first had an empty line. That
	// is harmless, unless the next shape follows on without one: then this one
	// was short, and has borrowed rows.
	gapAfter int
}

func (d *drawing) cutShort() error {
	return fmt.Errorf("line %d: the shape that starts here ends after row %d: draw %s rows for %v",
		d.firstLine, cmp.Or(d.gapAfter, d.rows), countWords[d.height-1], d.variant)
}

// isHeading reports whether a line is the letters, or comes from Markdown or a spreadsheet.
func isHeading(signs []rune) bool {
	line := strings.ToUpper(string(signs))
	return line == letters || line == "SEP=" || strings.HasPrefix(line, "```")
}

func (d *drawing) read(line int, signs []rune) error {
	width := d.widthOf(signs)
	switch {
	case len(signs) == 0 && d.rows > 0:
		d.gapAfter = cmp.Or(d.gapAfter, d.rows)
		return nil
	case len(signs) == 0:
		d.gapAfter = 0
		return nil
	case isComment(signs, width), d.rows == 0 && isHeading(signs):
		return nil
	case d.rows == 0 && d.gapAfter > 0:
		return d.cutShort()
	case d.rows == 0:
		d.firstLine = line
	}
	if len(signs) > width && signs[width] == '#' && isComment(signs[width:], width) &&
		slices.ContainsFunc(signs[width:], isNoCell) {
		signs = signs[:width]
	}
	if err := d.addRow(signs, width); err != nil {
		return fmt.Errorf("line %d: %w", line, err)
	}
	if d.rows < d.height {
		return nil
	}
	shape := d.shape
	if d.variant == Ball75 {
		shape &^= freeCell
	}
	drawnWith := d.signs
	d.shape, d.rows, d.signs = 0, 0, nil
	switch {
	case len(drawnWith) > 1 && strings.Trim(string(drawnWith), markedSigns) == "":
		return fmt.Errorf("line %d: the shape that starts here has %q and %q, "+
			"which both mean a cell to cover, and no other cell: "+
			"write . for a cell that is not needed, or use one sign for a coverall",
			d.firstLine, drawnWith[0], drawnWith[1])
	case shape == 0 && d.variant == Ball75:
		return fmt.Errorf("line %d: the shape that starts here would win before the first call: "+
			"put an X on a cell other than the free centre", d.firstLine)
	case shape == 0:
		return fmt.Errorf("line %d: the shape that starts here would win before the first call: put an X on a cell",
			d.firstLine)
	case width == ticketColumns && couldBeBlank(shape):
		return fmt.Errorf("line %d: the shape that starts here is blank on some tickets, which would win before the first "+
			"call: cover a whole column or five cells of a row, or draw rows of five, for the numbers alone", d.firstLine)
	case slices.Contains(d.shapes, shape):
		return nil
	case len(d.shapes) == maxShapes:
		return fmt.Errorf("line %d: a pattern may have at most %d shapes", d.firstLine, maxShapes)
	}
	d.shapes = append(d.shapes, shape)
	return nil
}

// widthOf returns the number of cells that a line should have if it is a row.
func (d *drawing) widthOf(signs []rune) int {
	if d.width > 0 {
		return d.width
	}
	row := signs
	if word := slices.IndexFunc(signs, isNoCell); word >= 0 {
		row = signs[:word]
	}
	if len(row) >= ticketColumns-1 && (len(row) == len(signs) || len(row) > ticketColumns && row[ticketColumns] == '#') {
		return ticketColumns
	}
	return numbersPerRow
}

// couldBeBlank reports whether a ticket can have no number in a shape. Each row
// has four blanks, which may be anywhere that leaves every column a number.
func couldBeBlank(shape cells) bool {
	return shape&(shape>>1)&(shape>>2)&ticketRow == 0 &&
		!slices.ContainsFunc(ticketLines, func(row cells) bool { return (shape & row).count() >= numbersPerRow })
}

func (d *drawing) addRow(signs []rune, width int) error {
	if i := slices.IndexFunc(signs, isNoCell); i >= 0 {
		return fmt.Errorf("%q is not a cell: write X for a cell to cover, F for the centre and . "+
			"for any other, or start a comment with #", signs[i])
	}
	if len(signs) != width {
		needs := strconv.Itoa(width)
		if d.width == 0 {
			needs = "5 or 9"
		}
		return fmt.Errorf("a row needs %s cells, and this has %d: write X for a cell to cover and . "+
			"for any other, even in a spreadsheet's empty cells", needs, len(signs))
	}
	for column, sign := range signs {
		cell := column*d.height + d.rows
		isFree := cell == centre && d.variant == Ball75
		if !isFree && !slices.Contains(d.signs, sign) {
			d.signs = append(d.signs, sign)
		}
		switch {
		case strings.ContainsRune(markedSigns, sign):
			d.shape |= 1 << cell
		case strings.ContainsRune(freeSigns, sign) && !isFree:
			return errors.New("only the centre is free, and only in 75-ball: write X or . in place of F")
		}
	}
	d.width = width
	d.rows++
	return nil
}

func isNoCell(sign rune) bool { return !strings.ContainsRune(markedSigns+blankSigns+freeSigns, sign) }

// isComment tells a comment from a row that is drawn with #. A line of the
// wrong length is a comment only if it has words or could be a rule.
func isComment(signs []rune, width int) bool {
	if signs[0] != '#' {
		return false
	}
	word := slices.IndexFunc(signs, isNoCell)
	if word < 0 {
		return len(signs) < width-1 || len(signs) > width+1
	}
	rowWithComment := word > width && signs[width] == '#' && signs[width+1] != '#'
	return !rowWithComment
}
