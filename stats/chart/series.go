package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Style is a way to draw a series.
type Style int

// The styles. [Bars] draws Points as markers and any other style as bars.
const (
	Solid  Style = iota
	Dashed       // for a reference or a comparison
	Steps        // each value holds until the next X
	Points       // markers with no line
	faint        // thin and grey, for sample paths behind the rest
)

// A Series is a curve or a set of points in [Lines]. Each takes the next of
// seven colours; after those, the colours return with other dashes and markers.
type Series struct {
	Name      string // for the legend, which omits empty and repeated names
	X, Y      []float64
	Low, High []float64 // optional ends of an error bar at each X
	Style     Style

	// Group gives one colour to all the series that have it, such as an
	// exact curve and the simulated points on it.
	Group string
}

// A pen is the look of one series.
type pen struct {
	line   draw.LineStyle
	glyph  glyph
	points bool
}

// pen returns the look of the series when it has the nth colour.
func (s Series) pen(n int) pen {
	if s.Style == faint {
		return pen{line: stroke(translucent(grey, 0.5), 0.7), glyph: disc}
	}
	dashes := [][]vg.Length{nil, {2.5, 2.5}, {10, 2.5, 2.5, 2.5}}
	if s.Style == Dashed {
		dashes = [][]vg.Length{{7, 4}, {7, 2, 2, 2, 2, 2}}
	}
	round := n / len(palette)
	return pen{stroke(hue(n), 2, dashes[round%len(dashes)]...), glyphs[n%len(glyphs)], s.Style == Points}
}

func (p pen) swatch() swatch {
	if p.points {
		return p.glyph.swatch(p.line.Color)
	}
	return swatch{lineSwatch, func(c draw.Canvas) {
		c.StrokeLine2(p.line, c.Min.X, c.Center().Y, c.Max.X, c.Center().Y)
	}}
}

func (s Series) draw(f frame, p pen, x, y Axis) {
	for i := range s.Low {
		if x.shows(s.X[i]) && !math.IsNaN(s.Low[i]) && y.shows(s.High[i]) {
			f.errorBar(p.line.Color, f.at(s.X[i], s.Low[i]), f.at(s.X[i], s.High[i]), 3)
		}
	}
	radius := vg.Length(3.4)
	if len(s.X) > 40 {
		radius = 2.4
	}
	for _, run := range runs(len(s.X), func(i int) bool { return x.shows(s.X[i]) && y.shows(s.Y[i]) }) {
		var points []vg.Point
		for i := run.start; i < run.end; i++ {
			if s.Style == Steps && i > run.start {
				points = append(points, f.at(s.X[i], s.Y[i-1]))
			}
			points = append(points, f.at(s.X[i], s.Y[i]))
		}
		if !p.points && len(points) > 1 {
			f.line(p.line, simplify(points)...)
			continue
		}
		for _, point := range points {
			if f.holds(point) {
				p.glyph.draw(f.Canvas, p.line.Color, point, radius)
			}
		}
	}
}

// A run is a stretch of indices, from start up to but excluding end.
type run struct{ start, end int }

// runs returns the unbroken stretches of indices below n that are present.
func runs(n int, present func(i int) bool) []run {
	var all []run
	for i := 0; i < n; i++ {
		start := i
		for i < n && present(i) {
			i++
		}
		if i > start {
			all = append(all, run{start, i})
		}
	}
	return all
}

// simplify keeps, of the points that pass through one column of pixels, only
// the first, the lowest, the highest and the last. The line looks the same, and
// a million points draw as quickly as a few thousand.
func simplify(points []vg.Point) []vg.Point {
	const pixel = vg.Inch / dotsPerInch
	var kept []vg.Point
	for first := 0; first < len(points); {
		last, lowest, highest := first, first, first
		for last+1 < len(points) && math.Abs(float64(points[last+1].X-points[first].X)) < float64(pixel) {
			last++
			if points[last].Y < points[lowest].Y {
				lowest = last
			}
			if points[last].Y > points[highest].Y {
				highest = last
			}
		}
		for _, i := range slices.Compact([]int{first, min(lowest, highest), max(lowest, highest), last}) {
			kept = append(kept, points[i])
		}
		first = last + 1
	}
	return slices.Compact(kept)
}
