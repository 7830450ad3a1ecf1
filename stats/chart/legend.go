package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	legendRow  vg.Length = 19
	swatchGap  vg.Length = 6
	legendGap  vg.Length = 16
	lineSwatch vg.Length = 24
	boxSwatch  vg.Length = 13
)

// A legend runs above the plot like a line of text, and wraps like one.
type legend struct {
	entries []legendEntry
	width   vg.Length
}

type legendEntry struct {
	name   string
	swatch swatch
	offset vg.Point // from the legend's top left corner to the left of the swatch
}

// A swatch is a small sample of what a legend entry names.
type swatch struct {
	width vg.Length
	draw  func(c draw.Canvas) // on a canvas the size of the swatch
}

func filledSwatch(fill color.Color) swatch {
	return swatch{boxSwatch, func(c draw.Canvas) { fillRectangle(c, fill, c.Min, c.Max) }}
}

// add appends an entry, unless its name is empty or already there.
func (l *legend) add(name string, s swatch) {
	name = axisType.shorten(name, l.width-s.width-swatchGap)
	if name == "" || slices.ContainsFunc(l.entries, func(e legendEntry) bool { return e.name == name }) {
		return
	}
	entry := legendEntry{name, s, vg.Point{Y: -legendRow / 2}}
	if len(l.entries) > 0 {
		last := l.entries[len(l.entries)-1]
		entry.offset = last.offset.Add(vg.Point{X: last.width() + legendGap})
		if entry.offset.X+entry.width() > l.width {
			entry.offset = vg.Point{Y: last.offset.Y - legendRow}
		}
	}
	l.entries = append(l.entries, entry)
}

func (e legendEntry) width() vg.Length { return e.swatch.width + swatchGap + axisType.width(e.name) }

func (l legend) height() vg.Length {
	if len(l.entries) == 0 {
		return 0
	}
	return -l.entries[len(l.entries)-1].offset.Y + legendRow/2 + blockGap
}

// draw draws the legend from its top left corner and returns its height.
func (l legend) draw(c draw.Canvas, corner vg.Point) vg.Length {
	for _, e := range l.entries {
		at := corner.Add(e.offset)
		e.swatch.draw(draw.Canvas{Canvas: c.Canvas, Rectangle: vg.Rectangle{
			Min: vg.Point{X: at.X, Y: at.Y - boxSwatch/2},
			Max: vg.Point{X: at.X + e.swatch.width, Y: at.Y + boxSwatch/2},
		}})
		axisType.draw(c, at.Add(vg.Point{X: e.swatch.width + swatchGap}), alignLeft, e.name)
	}
	return l.height()
}
