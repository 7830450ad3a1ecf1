package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A Band shades the area between two curves in [Lines]. Bands are translucent,
// so that nested ones darken towards the middle, as a fan of quantiles should.
type Band struct {
	Name         string
	X, Low, High []float64

	// Group takes the colour of the series that have the same Group.
	// Without one, a band has the chart's first colour.
	Group string
}

const bandOpacity = 0.18

func (b Band) draw(f frame, colour color.NRGBA, x Axis) {
	present := func(i int) bool { return x.shows(b.X[i]) && !math.IsNaN(b.High[i]-b.Low[i]) }
	for _, run := range runs(len(b.X), present) {
		var low, high []vg.Point
		for i := run.start; i < run.end; i++ {
			low = append(low, f.at(b.X[i], b.Low[i]))
			high = append(high, f.at(b.X[i], b.High[i]))
		}
		slices.Reverse(high)
		f.FillPolygon(translucent(colour, bandOpacity), f.ClipPolygonXY(append(simplify(low), simplify(high)...)))
	}
}

// swatch shows the band as it appears on top of the wider bands of its group,
// and of those as wide that come before its place.
func (b Band) swatch(colour color.NRGBA, all []Band, place int) swatch {
	layers, own := 1.0, b.meanWidth()
	for i, other := range all {
		if width := other.meanWidth(); other.Group == b.Group && (width > own || width == own && i < place) {
			layers++
		}
	}
	return filledSwatch(tint(colour, 1-math.Pow(1-bandOpacity, layers)))
}

func (b Band) meanWidth() float64 {
	var sum float64
	for i := range b.X {
		if width := math.Abs(b.High[i] - b.Low[i]); !math.IsNaN(width) {
			sum += width
		}
	}
	return sum / float64(max(len(b.X), 1))
}
