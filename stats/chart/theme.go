package chart

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Lengths are in points. The page is small so that its type is large.
const (
	usualWidth, leastWidth vg.Length = 640, 320
	pageMargin             vg.Length = 20
	usualPlotHeight        vg.Length = 260
	blockGap               vg.Length = 8
	// tickRoom is what the labels of a vertical number axis usually take.
	tickRoom vg.Length = 55
)

var (
	white     = rgb(0xffffff)
	ink       = rgb(0x1f2430)
	grey      = rgb(0x5c6370)
	lightGrey = rgb(0xa9afb9)
	gridGrey  = rgb(0xe6e8ec)

	// palette is Okabe and Ito's, which colour-blind readers can tell apart,
	// with a dark violet for its yellow, which vanishes on white.
	palette = []color.NRGBA{
		rgb(0x0072b2), rgb(0xe69f00), rgb(0x009e73), rgb(0xd55e00),
		rgb(0xcc79a7), rgb(0x56b4e9), rgb(0x4b3a82),
	}
	accent = palette[3]

	titleType    = typeface{size: 19, colour: ink, bold: true}
	subtitleType = typeface{size: 13.5, colour: grey}
	axisType     = typeface{size: 13, colour: ink}
	tickType     = typeface{size: 13, colour: grey}
	noteType     = typeface{size: 12, colour: ink}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func translucent(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}

// tint returns the opaque colour that c makes on white at the given opacity.
func tint(c color.NRGBA, opacity float64) color.NRGBA {
	mix := func(v uint8) uint8 { return 0xff - uint8(float64(0xff-v)*opacity) }
	return color.NRGBA{R: mix(c.R), G: mix(c.G), B: mix(c.B), A: 0xff}
}

// hue returns the colour of the nth series.
func hue(n int) color.NRGBA { return palette[n%len(palette)] }

func stroke(c color.Color, width vg.Length, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: c, Width: width, Dashes: dashes}
}

// newChart returns an empty chart in the package's look.
func newChart(title, subtitle string, width vg.Length, build func(vg.Length) (*Chart, error)) *Chart {
	p := plot.New()
	p.Title.Text = title
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Width, axis.Tick.Width, axis.Padding = 0, 0, 5
		axis.Tick.Label.Font, axis.Tick.Label.Color = tickType.font(), tickType.colour
	}
	// gonum sets the labels of a vertical axis a little above their ticks.
	p.Y.Tick.Label.YAlign = -0.58
	p.Legend.TextStyle.Font = noteType.font()
	return &Chart{Plot: p, subtitle: subtitle, width: width, build: build, legend: legend{width: width - 2*pageMargin}}
}
