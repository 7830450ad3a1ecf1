package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/croupier/croupier/stats/unit"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/croupier/croupier/internal/numbers"
)

// A HeatMap shades a table, darker where the value is greater. It writes the
// values in their cells if they fit, and otherwise shows a scale of colours.
type HeatMap struct {
	Title, Subtitle string
	XLabel, YLabel  string
	Columns, Rows   []string    // from the left and from the top
	Values          [][]float64 // by row, then column; NaN leaves a cell blank
	Unit            unit.Unit
}

// Chart checks the data and builds the chart.
func (h HeatMap) Chart() (*Chart, error) { return h.build(usualWidth) }

func (h HeatMap) build(pageWidth vg.Length) (*Chart, error) {
	if len(h.Values) != len(h.Rows) {
		return nil, fmt.Errorf("chart: Values has length %d, not %d; give one slice for each row", len(h.Values), len(h.Rows))
	}
	values := newExtent(Axis{Unit: h.Unit})
	for i, row := range h.Values {
		if err := checkColumns(describe("Rows", i, h.Rows[i]), len(h.Columns), "column",
			column{field: "Values", values: row}); err != nil {
			return nil, err
		}
		values.include(row...)
	}
	if values.empty() {
		return nil, errNothingToDraw
	}

	c := newChart(h.Title, h.Subtitle, pageWidth, h.build)
	rows := vg.Length(len(h.Rows))
	rowHeight := min(clamp(300/rows, 20, 44), 600/rows)
	width := c.setRows(h.YLabel, h.Rows, rowHeight)
	c.setColumns(h.XLabel, h.Columns, width)
	cell := vg.Point{X: width / vg.Length(len(h.Columns)), Y: rowHeight}
	texts, face := h.cellTexts(values, cell)
	if texts == nil {
		low, high := values.padded(0, 0)
		decimals := numbers.Decimals(h.Unit.Shown(high-low), 3)
		c.legend.add(h.Unit.Trimmed(high, decimals), rampSwatch(h.Unit.Trimmed(low, decimals)))
	}
	c.Plot.Add(layer(func(f frame) { h.draw(f, values, texts, face) }))
	return c, nil
}

// cellTexts writes the values, row after row, with as many digits as fit a
// cell. It returns nil if too few do.
func (h HeatMap) cellTexts(values *extent, cell vg.Point) ([]string, typeface) {
	if cell.Y < noteType.lineHeight() {
		return nil, noteType
	}
	size := h.Unit.Shown(max(math.Abs(values.low), math.Abs(values.high)))
	for _, digits := range []int{3, 2} {
		decimals := numbers.Decimals(size, digits)
		switch {
		case values.whole:
			decimals = 0
		case h.Unit.IsMoney() && decimals == 1:
			decimals = 2
		}
		var texts []string
		for _, v := range slices.Concat(h.Values...) {
			texts = append(texts, h.cellText(v, decimals))
		}
		if face, fits := noteType.shrunk(cell.X-6, texts...); fits {
			return texts, face
		}
	}
	return nil, noteType
}

func (h HeatMap) cellText(v float64, decimals int) string {
	least := math.Pow10(-decimals) / h.Unit.Shown(1)
	switch {
	case math.IsNaN(v):
		return ""
	case v > 0 && v < least/2:
		return "<" + h.Unit.Fixed(least, decimals) // unlikely is not impossible
	}
	return h.Unit.Fixed(v, decimals)
}

func (h HeatMap) draw(f frame, values *extent, texts []string, face typeface) {
	// Large cells are parted by white lines. Small ones overlap a little,
	// which hides the seams that smoothing leaves between them.
	inset := vg.Point{X: 0.6, Y: 0.6}
	if cell := f.at(1, 1).Sub(f.at(0, 0)); min(cell.X, cell.Y) < 10 {
		inset = vg.Point{X: -0.2, Y: -0.2}
	}
	low, high := values.padded(0, 0)
	for i, row := range h.Values {
		for j, v := range row {
			if math.IsNaN(v) {
				continue
			}
			x, y, depth := float64(j), float64(-i), (v-low)/(high-low)
			f.box(ramp(depth), f.at(x-0.5, y-0.5).Add(inset), f.at(x+0.5, y+0.5).Sub(inset))
			if texts == nil || !f.holds(f.at(x, y)) {
				continue
			}
			face.colour = ink
			if depth > 0.55 {
				face.colour = white
			}
			face.draw(f.Canvas, f.at(x, y), alignCentre, texts[i*len(row)+j])
		}
	}
}

// rampStops fall in even steps of lightness, so that equal differences look
// equal, to colour-blind readers and in grey print too.
var rampStops = []color.NRGBA{
	rgb(0xf2f7e4), rgb(0xa6d8c0), rgb(0x5aadb7), rgb(0x2b7ea8), rgb(0x24508c), rgb(0x182657),
}

// ramp returns the colour for a depth from 0 to 1.
func ramp(depth float64) color.NRGBA {
	position := clamp(depth, 0, 1) * float64(len(rampStops)-1)
	i := min(int(position), len(rampStops)-2)
	mix := func(a, b uint8) uint8 {
		return uint8(math.Round(float64(a) + (position-float64(i))*(float64(b)-float64(a))))
	}
	a, b := rampStops[i], rampStops[i+1]
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

// rampSwatch shows the whole ramp, after the text for its light end.
func rampSwatch(lowest string) swatch {
	const width, strips = 180, 60
	start := axisType.width(lowest) + swatchGap
	return swatch{start + width, func(c draw.Canvas) {
		axisType.draw(c, vg.Point{X: c.Min.X, Y: c.Center().Y}, alignLeft, lowest)
		for i := range strips {
			left := c.Min.X + start + vg.Length(i)*width/strips
			fillRectangle(c, ramp(float64(i)/(strips-1)), vg.Point{X: left, Y: c.Min.Y}, c.Max)
		}
	}}
}
