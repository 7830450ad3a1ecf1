// Package cardpdf prints numbered bingo cards as a PDF.
//
// Each card carries its number and seed, from which [bingo.Series] makes it again
// to check a claim. The package is apart from bingo, so that a game links no fonts.
package cardpdf

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"time"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
)

// A Request names some consecutive cards of a series, and how to print them.
type Request struct {
	Series bingo.Series `json:"series"`
	First  int          `json:"first"` // zero means 1
	Count  int          `json:"count"` // zero means 1
	Title  string       `json:"title"` // at the head of each page
	Paper  string       `json:"paper"` // "a4", the default, or "letter"
	// PerPage is 1, 2, 4 or 6. Zero means four cards, or a strip of six tickets.
	PerPage int `json:"per_page"`
}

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

// Write writes the cards as a PDF. The same request gives the same bytes.
func Write(ctx context.Context, w io.Writer, r Request) error {
	title, paper, first := norm.NFC.String(words.Printable(r.Title)), cmp.Or(r.Paper, "a4"), cmp.Or(r.First, 1)
	switch {
	case r.Count > limits.PDFCards:
		return setting.Errorf("first", "a PDF holds up to %s cards: make several, and go on with {first}",
			numbers.Whole(limits.PDFCards))
	case paper != "a4" && paper != "letter":
		return setting.Errorf("paper", "{paper}: there is no size %.20q: use a4 or letter", paper)
	}
	cards, err := r.Series.Cards(first, cmp.Or(r.Count, 1))
	if err = cmp.Or(err, checkGlyphs(title)); err != nil {
		return err
	}
	p := cardPrinter{fpdf.New("portrait", "mm", paper, ""), r.Series}
	p.SetCatalogSort(true)
	p.SetCreationDate(time.Unix(0, 0).UTC())
	p.SetModificationDate(time.Unix(0, 0).UTC())
	p.SetTitle(fmt.Sprintf("%v bingo cards", r.Series.Variant), true)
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
			return setting.Errorf("title", "{title} is too long for the page: keep it to about 90 characters")
		}
	}
	perPage := cmp.Or(r.PerPage, 4)
	if r.Series.Variant == bingo.Ball90 {
		perPage = cmp.Or(r.PerPage, bingo.StripSize)
	}
	page, err := newLayout(r.Series.Variant, perPage, pageMargin, top, width, height)
	if err != nil {
		return err
	}
	for i, card := range cards {
		number, place := first+i, i%perPage
		if r.Series.Variant == bingo.Ball90 && perPage == bingo.StripSize {
			place = (number - 1) % perPage // so that a page is one strip
		}
		if i == 0 || place == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			p.AddPage()
			p.write(title, size, pageMargin, pageMargin, width, titleHeight, "CT")
		}
		left, top := page.corner(place)
		p.drawCard(card, number, left, top, page.wide, page.high)
	}
	return p.Output(w)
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
	p.write(p.series.Label(number), labelSize, left, bottom, across, labelHeight-1, "LM")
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
		return err
	}
	for _, r := range title {
		if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 || unicode.Is(unicode.Hebrew, r) {
			return setting.Errorf("title", "{title}: the cards' font cannot print %q: use Latin, Greek or Cyrillic letters", r)
		}
	}
	return nil
}
