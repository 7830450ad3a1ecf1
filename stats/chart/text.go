package chart

import (
	"image/color"
	"strings"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// An alignment is the share of a text's width that lies left of its anchor.
type alignment = vg.Length

const (
	alignLeft   alignment = 0
	alignCentre alignment = 0.5
	alignRight  alignment = 1
)

// smallestType is the size below which text is left out rather than shrunk.
const smallestType vg.Length = 9

// A typeface measures and draws text in one size, weight and colour.
type typeface struct {
	size   vg.Length
	colour color.Color
	bold   bool
}

func (t typeface) font() font.Font {
	f := font.Font{Typeface: "Liberation", Variant: "Sans", Size: t.size}
	if t.bold {
		f.Weight = xfont.WeightBold
	}
	return f
}

func (t typeface) face() font.Face { return font.DefaultCache.Lookup(t.font(), t.size) }

func (t typeface) lineHeight() vg.Length { return 1.25 * t.size }

// width returns the width of the widest of the lines.
func (t typeface) width(lines ...string) vg.Length {
	face := t.face()
	var widest vg.Length
	for _, line := range lines {
		widest = max(widest, face.Width(line))
	}
	return widest
}

// shrunk returns the typeface at a size at which every line fits the width,
// and whether that size is legible.
func (t typeface) shrunk(width vg.Length, lines ...string) (typeface, bool) {
	if widest := t.width(lines...); widest > width {
		t.size *= width / widest
	}
	return t, t.size >= smallestType
}

// draw draws one line, with the middle of its capitals at the height of at.
func (t typeface) draw(c draw.Canvas, at vg.Point, align alignment, line string) {
	if line == "" {
		return
	}
	c.SetColor(t.colour)
	c.FillString(t.face(), vg.Point{X: at.X - align*t.width(line), Y: at.Y - 0.35*t.size}, line)
}

// shorten puts s on one line, cut with an ellipsis if it exceeds the width.
func (t typeface) shorten(s string, width vg.Length) string {
	s = strings.Join(strings.Fields(s), " ")
	if t.width(s) <= width {
		return s
	}
	width -= t.width("…")
	for i, r := range s {
		width -= t.width(string(r))
		if width < 0 {
			return s[:i] + "…"
		}
	}
	return s
}

// wrap breaks s at its newlines, and between words to fit the width.
func (t typeface) wrap(s string, width vg.Length) []string {
	var lines []string
	for given := range strings.Lines(s) {
		line := ""
		for word := range strings.FieldsSeq(given) {
			switch {
			case line == "":
				line = word
			case t.width(line+" "+word) <= width:
				line += " " + word
			default:
				lines, line = append(lines, t.shorten(line, width)), word
			}
		}
		lines = append(lines, t.shorten(line, width))
	}
	return lines
}

// A paragraph is wrapped text and the space below it.
type paragraph struct {
	typeface typeface
	lines    []string
	below    vg.Length
}

func (t typeface) paragraph(s string, width, below vg.Length) paragraph {
	return paragraph{t, t.wrap(s, width), below}
}

func (p paragraph) width() vg.Length { return p.typeface.width(p.lines...) }

func (p paragraph) height() vg.Length {
	if len(p.lines) == 0 {
		return 0
	}
	return vg.Length(len(p.lines))*p.typeface.lineHeight() + p.below
}

// draw draws the paragraph downwards from top and returns its height.
func (p paragraph) draw(c draw.Canvas, top vg.Point, align alignment) vg.Length {
	for i, line := range p.lines {
		y := top.Y - (vg.Length(i)+0.5)*p.typeface.lineHeight()
		p.typeface.draw(c, vg.Point{X: top.X, Y: y}, align, line)
	}
	return p.height()
}
