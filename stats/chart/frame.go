package chart

import (
	"cmp"
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A frame is the data area of a plot. It places data on the canvas, and clips
// what a caller's narrower axes leave outside.
type frame struct {
	draw.Canvas
	plot *plot.Plot
}

// A layer is a function that serves as a plot.Plotter.
type layer func(frame)

func (l layer) Plot(c draw.Canvas, p *plot.Plot) { l(frame{c, p}) }

func (f frame) at(x, y float64) vg.Point {
	// The limit keeps the arithmetic of clipping finite.
	const far = 1e6
	return vg.Point{X: f.X(clamp(f.plot.X.Norm(x), -far, far)), Y: f.Y(clamp(f.plot.Y.Norm(y), -far, far))}
}

// nearest returns the point of the frame that is nearest to p.
func (f frame) nearest(p vg.Point) vg.Point {
	return vg.Point{X: clamp(p.X, f.Min.X, f.Max.X), Y: clamp(p.Y, f.Min.Y, f.Max.Y)}
}

func (f frame) holds(p vg.Point) bool { return distance(p, f.nearest(p)) < 0.01 }

func (f frame) line(style draw.LineStyle, points ...vg.Point) {
	// The slack keeps a line that runs along an edge.
	slack := draw.Crop(f.Canvas, -0.01, 0.01, -0.01, 0.01)
	f.StrokeLines(style, slack.ClipLinesXY(points)...)
}

// box fills the rectangle with opposite corners a and b.
func (f frame) box(fill color.Color, a, b vg.Point) {
	fillRectangle(f.Canvas, fill, f.nearest(a), f.nearest(b))
}

// errorBar draws a capped line from a to b, which is upright or level.
func (f frame) errorBar(colour color.Color, a, b vg.Point, halfCap vg.Length) {
	style := stroke(colour, 1.1)
	across := vg.Point{X: halfCap}
	if a.X != b.X {
		across = vg.Point{Y: halfCap}
	}
	f.line(style, a, b)
	for _, end := range []vg.Point{a, b} {
		if f.holds(end) {
			f.StrokeLines(style, []vg.Point{end.Sub(across), end.Add(across)})
		}
	}
}

// levelGrid draws a light line at each tick of the vertical axis.
func levelGrid(f frame) {
	for _, tick := range f.plot.Y.Tick.Marker.Ticks(f.plot.Y.Min, f.plot.Y.Max) {
		f.line(gridStroke(tick), f.level(tick.Value)...)
	}
}

// uprightGrid draws a light line at each tick of the horizontal axis.
func uprightGrid(f frame) {
	for _, tick := range f.plot.X.Tick.Marker.Ticks(f.plot.X.Min, f.plot.X.Max) {
		f.line(gridStroke(tick), f.upright(tick.Value)...)
	}
}

func gridStroke(tick plot.Tick) draw.LineStyle {
	if tick.Value == 0 {
		return stroke(lightGrey, 0.8)
	}
	return stroke(gridGrey, 0.8)
}

// level returns the ends of the line across the frame at y.
func (f frame) level(y float64) []vg.Point {
	return []vg.Point{f.at(f.plot.X.Min, y), f.at(f.plot.X.Max, y)}
}

// upright returns the ends of the line up the frame at x.
func (f frame) upright(x float64) []vg.Point {
	return []vg.Point{f.at(x, f.plot.Y.Min), f.at(x, f.plot.Y.Max)}
}

func fillRectangle(c draw.Canvas, fill color.Color, a, b vg.Point) {
	if a.X != b.X && a.Y != b.Y {
		c.FillPolygon(fill, []vg.Point{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}})
	}
}

// A glyph is the shape of a marker: a regular polygon, or with no corners a disc.
type glyph struct {
	corners int
	turn    float64 // the angle of the first corner
	scale   vg.Length
}

var (
	disc     = glyph{scale: 1}
	triangle = glyph{3, math.Pi / 2, 1.35}
	glyphs   = []glyph{disc, {4, math.Pi / 4, 1.25}, triangle, {4, 0, 1.3}, {3, -math.Pi / 2, 1.35}}
)

func (g glyph) fill(c draw.Canvas, colour color.Color, centre vg.Point, radius vg.Length) {
	radius *= g.scale
	corners := cmp.Or(g.corners, 20)
	outline := make([]vg.Point, corners)
	for i := range outline {
		sin, cos := math.Sincos(g.turn + 2*math.Pi*float64(i)/float64(corners))
		outline[i] = centre.Add(vg.Point{X: radius * vg.Length(cos), Y: radius * vg.Length(sin)})
	}
	c.FillPolygon(colour, outline)
}

// draw draws the glyph with a white rim, which sets it off from what is behind.
func (g glyph) draw(c draw.Canvas, colour color.Color, centre vg.Point, radius vg.Length) {
	g.fill(c, white, centre, radius+0.7)
	g.fill(c, colour, centre, radius)
}

func (g glyph) swatch(colour color.Color) swatch {
	return swatch{boxSwatch, func(c draw.Canvas) { g.fill(c, colour, c.Center(), 3.8) }}
}

func distance(a, b vg.Point) vg.Length {
	return vg.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

func clamp[T cmp.Ordered](v, low, high T) T { return max(low, min(v, high)) }
