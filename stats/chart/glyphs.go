package chart

import (
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// MissingGlyphs returns the characters of the chart's text that a PNG shows as
// boxes, each once, in the order drawn. The font has Latin, Greek and Cyrillic.
// An SVG leaves its text to the viewer's fonts, and so can show them all.
func (c *Chart) MissingGlyphs() string {
	var missing []rune
	note := func(face font.Face, r rune) rune {
		if r != missingGlyph && drawable(face, r) == missingGlyph && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
		return -1
	}
	// A chart that cannot be drawn says so when it is written.
	_, _ = c.render(func(p *page) ([]byte, error) {
		p.draw(draw.New(textFilter{vgsvg.New(p.width, p.height), note}))
		return nil, nil
	})
	return string(missing)
}

const missingGlyph = '□'

// drawable replaces a character that the face lacks, which would otherwise be
// dropped silently. The face has Hebrew, but it would run the wrong way.
func drawable(face font.Face, r rune) rune {
	if glyph, err := face.Face.GlyphIndex(nil, r); err == nil && glyph != 0 && !unicode.Is(unicode.Hebrew, r) {
		return r
	}
	if r == '⁻' {
		return '¯'
	}
	return missingGlyph
}

// A textFilter is a canvas that maps each character of its text. It first turns
// those that XML forbids, and other controls, into spaces.
type textFilter struct {
	vg.CanvasSizer
	mapping func(font.Face, rune) rune
}

func (f textFilter) FillString(face font.Face, at vg.Point, s string) {
	f.CanvasSizer.FillString(face, at, strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			r = ' '
		}
		return f.mapping(face, r)
	}, s))
}
