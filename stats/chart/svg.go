package chart

import (
	"fmt"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

func encodeSVG(p *page) ([]byte, error) {
	canvas := &svgCanvas{Canvas: vgsvg.New(p.width, p.height)}
	whole := draw.New(textFilter{canvas, func(_ font.Face, r rune) rune { return r }})
	fillRectangle(whole, p.ground(), whole.Min, whole.Max)
	p.draw(whole)
	var file strings.Builder
	if _, err := canvas.WriteTo(&file); err != nil {
		return nil, err
	}
	parts := strings.SplitAfter(file.String(), "<text ")
	for i, length := range canvas.lengths {
		parts[i] += length
	}
	// Few viewers have Liberation Sans. Arial and Helvetica share its widths.
	const family = `style="font-family:Liberation Sans`
	return []byte(strings.ReplaceAll(strings.Join(parts, ""), family, family+",Arial,Helvetica,sans-serif")), nil
}

// An svgCanvas notes the attributes that hold each text to its width, so that a
// viewer's wider font cannot run over its neighbours or off the page.
type svgCanvas struct {
	*vgsvg.Canvas
	lengths []string
}

func (c *svgCanvas) FillString(face font.Face, at vg.Point, s string) {
	length := "" // unknown, if the face lacks a character
	if !strings.ContainsFunc(s, func(r rune) bool { return drawable(face, r) != r }) {
		length = fmt.Sprintf(`textLength="%.1f" lengthAdjust="spacingAndGlyphs" `, face.Width(s).Points())
	}
	c.lengths = append(c.lengths, length)
	c.Canvas.FillString(face, at, s)
}
