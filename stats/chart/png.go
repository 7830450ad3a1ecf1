package chart

import (
	"bytes"
	"image/png"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// dotsPerInch makes the page 1600 pixels wide.
const dotsPerInch = 180

func encodePNG(p *page) ([]byte, error) {
	canvas := vgimg.NewWith(vgimg.UseWH(pageWidth, p.height), vgimg.UseDPI(dotsPerInch), vgimg.UseBackgroundColor(p.ground()))
	p.draw(draw.New(raster{canvas}))
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, canvas.Image())
	return file.Bytes(), err
}

// A raster is an image canvas that never drops a character silently.
type raster struct{ *vgimg.Canvas }

func (r raster) FillString(face font.Face, at vg.Point, s string) {
	r.Canvas.FillString(face, at, drawable(face, s))
}

// drawable replaces the characters that the face lacks.
func drawable(face font.Face, s string) string {
	return strings.Map(func(r rune) rune {
		if glyph, err := face.Face.GlyphIndex(nil, r); err == nil && glyph != 0 {
			return r
		}
		if r == '⁻' {
			return '¯'
		}
		return '□'
	}, s)
}
