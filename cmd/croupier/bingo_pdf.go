package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/bingo"
)

// maxPrintedCards makes up to 3,000 pages.
const maxPrintedCards = 12_000

// Lengths are in millimetres, and sizes of type in points.
const (
	pageMargin    = 14.0
	titleHeight   = 12.0
	labelHeight   = 6.0
	cardGap       = 10.0
	titleSize     = 20.0
	smallestTitle = 9.0
	labelSize     = 8.0

	cardFont = "cards"
)

// A cardPrinter draws cards in black and grey, with little ink.
type cardPrinter struct {
	*fpdf.Fpdf
	series bingo.Series
}

// printed returns the cards as a PDF. The same cards give the same bytes.
func (r printRun) printed(ctx context.Context, title, paper string) ([]byte, error) {
	title = norm.NFC.String(printable(title))
	if err := checkGlyphs(title); err != nil {
		return nil, err
	}
	p := cardPrinter{fpdf.New("portrait", "mm", paper, ""), r.Series}
	p.SetCatalogSort(true)
	p.SetCreationDate(time.Unix(0, 0).UTC())
	p.SetModificationDate(time.Unix(0, 0).UTC())
	p.SetTitle(fmt.Sprintf("%v bingo cards", r.Variant), true)
	p.SetAutoPageBreak(false, 0)
	p.SetCellMargin(0)
	p.AddUTF8FontFromBytes(cardFont, "", bytes.Clone(liberationsansbold.TTF))
	p.SetFont(cardFont, "", titleSize)

	width, height := p.GetPageSize()
	width, height = width-2*pageMargin, height-2*pageMargin
	top, size := pageMargin, titleSize
	if title != "" {
		top, height = top+titleHeight, height-titleHeight
		size = min(size, size*width/p.GetStringWidth(title))
		if size < smallestTitle {
			return nil, errors.New("--title is too long for the page: keep it to about 90 characters")
		}
	}
	for i, card := range r.cards {
		// A page is one strip, so each ticket has its own place on it.
		number, place := r.first+i, i%4
		if r.Variant == bingo.Ball90 {
			place = (number - 1) % bingo.StripSize
		}
		if i == 0 || place == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			p.AddPage()
			p.write(title, size, pageMargin, pageMargin, width, titleHeight, "CT")
		}
		if r.Variant == bingo.Ball90 {
			pitch := height / bingo.StripSize
			p.drawCard(card, number, pageMargin, top+float64(float64(place)*pitch), width/9, (pitch-labelHeight-1)/3)
		} else {
			cell, pitch := (width-cardGap)/10, height/2
			left, inset := pageMargin+float64(float64(place%2)*(width+cardGap))/2, (pitch-float64(6*cell)-labelHeight)/2
			p.drawCard(card, number, left, top+float64(float64(place/2)*pitch)+inset, cell, cell)
		}
	}
	var data bytes.Buffer
	if err := p.Output(&data); err != nil {
		return nil, failure{fmt.Errorf("cannot make the PDF: %w", err)}
	}
	return data.Bytes(), nil
}

// drawCard draws a card from its top left corner, with cells of a given size.
func (p cardPrinter) drawCard(card bingo.Card, number int, left, top, wide, high float64) {
	rows, columns := card.Variant().Grid()
	size, first := 2*min(high, wide*0.8), 0
	if card.Variant() == bingo.Ball75 {
		first, top = -1, top+high // a row for the letters
	}
	p.SetFillColor(228, 228, 228)
	p.SetLineWidth(0.25)
	for row := first; row < rows; row++ {
		for column := range columns {
			text, size, style := strconv.Itoa(card.Number(row, column)), size, "D"
			switch {
			case row < 0:
				text, size, style = "BINGO"[column:column+1], size*1.2, "FD"
			case text == "0" && card.Variant() == bingo.Ball75:
				text, size, style = "FREE", size/2, "FD"
			case text == "0":
				text, style = "", "FD"
			}
			x, y := left+float64(float64(column)*wide), top+float64(float64(row)*high)
			p.Rect(x, y, wide, high, style)
			p.write(text, size, x, y, wide, high, "CM")
		}
	}
	across, bottom := float64(columns)*wide, top+float64(float64(rows)*high)
	top += float64(float64(first) * high)
	p.SetLineWidth(0.7)
	p.Rect(left, top, across, bottom-top, "D")
	p.write(cardLabel(p.series, number), labelSize, left, bottom, across, labelHeight-1, "LM")
}

// write puts text in a box, aligned as for fpdf's CellFormat.
func (p cardPrinter) write(text string, size, x, y, wide, high float64, align string) {
	if text == "" {
		return
	}
	if current, _ := p.GetFontSize(); current != size {
		p.SetFontSize(size)
	}
	p.SetXY(x, y)
	p.CellFormat(wide, high, text, "", 0, align, false, 0, "")
}

// checkGlyphs refuses a title that would be printed with gaps, or backwards.
func checkGlyphs(title string) error {
	font, err := sfnt.Parse(liberationsansbold.TTF)
	if err != nil {
		return failure{err}
	}
	for _, r := range title {
		if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 || unicode.Is(unicode.Hebrew, r) {
			return fmt.Errorf("--title: the cards' font cannot print %q: use Latin, Greek or Cyrillic letters", r)
		}
	}
	return nil
}
