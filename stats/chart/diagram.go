package chart

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

// A Diagram is a drawing to scale, such as a board of pegs with the path of a
// chip. X runs to the right and Y upwards, in the same units.
type Diagram struct {
	Title, Subtitle string
	Dots            []Point
	Walls           [][]Point // each is a line through its points
	Boxes           []Box
	Path            []Point // highlighted, with a ring at its start and a disc at its end
}

// A Point is a position in a [Diagram].
type Point struct{ X, Y float64 }

// A Box is a labelled rectangle in a [Diagram]. A label too wide for its box is
// turned on its side, and left out if it still does not fit.
type Box struct {
	Min, Max  Point // opposite corners
	Label     string
	Highlight bool // fill it with the colour of the path
}

// Chart checks the data and builds the chart.
func (d Diagram) Chart() (*Chart, error) { return d.build(usualWidth) }

func (d Diagram) build(pageWidth vg.Length) (*Chart, error) {
	points := slices.Concat(d.Dots, d.Path, slices.Concat(d.Walls...))
	for _, b := range d.Boxes {
		points = append(points, b.Min, b.Max)
	}
	if len(points) == 0 {
		return nil, errNothingToDraw
	}
	x, y := newExtent(Axis{}), newExtent(Axis{})
	for _, p := range points {
		if !(math.Abs(p.X) <= largestValue && math.Abs(p.Y) <= largestValue) {
			return nil, fmt.Errorf("chart: cannot draw the point (%g, %g); give finite coordinates", p.X, p.Y)
		}
		x.include(p.X)
		y.include(p.Y)
	}

	c := newChart(d.Title, d.Subtitle, pageWidth, d.build)
	const tallest, border = 560, 10
	left, right := x.padded(0, 0)
	bottom, top := y.padded(0, 0)
	scale := min(float64(c.textWidth()-2*border)/(right-left), tallest/(top-bottom))
	c.plotHeight = vg.Length((top-bottom)*scale) + 2*border
	centreAxis(&c.Plot.X, (left+right)/2, float64(c.textWidth())/scale)
	centreAxis(&c.Plot.Y, (bottom+top)/2, float64(c.plotHeight)/scale)
	c.Plot.Add(layer(d.drawBoxes), layer(d.drawBoard))
	return c, nil
}

// centreAxis hides the axis and gives it a range of the given length.
func centreAxis(axis *plot.Axis, centre, length float64) {
	axis.Min, axis.Max = centre-length/2, centre+length/2
	axis.Tick.Marker, axis.Padding = plot.ConstantTicks{}, 0
}

func (f frame) place(points ...Point) []vg.Point {
	placed := make([]vg.Point, len(points))
	for i, p := range points {
		placed[i] = f.at(p.X, p.Y)
	}
	return placed
}

func (d Diagram) drawBoard(f frame) {
	for _, wall := range d.Walls {
		f.line(stroke(grey, 1.6), f.place(wall...)...)
	}
	dots := f.place(d.Dots...)
	radius := clamp(spacing(dots)/9, 1.1, 4)
	for _, dot := range dots {
		if f.holds(dot) {
			disc.fill(f.Canvas, tint(grey, 0.75), dot, radius)
		}
	}
	path := f.place(d.Path...)
	if len(path) == 0 {
		return
	}
	f.line(stroke(accent, max(1.8, 0.75*radius)), path...)
	radius = max(3.5, 1.7*radius)
	if start := path[0]; f.holds(start) {
		disc.fill(f.Canvas, accent, start, radius)
		disc.fill(f.Canvas, white, start, 0.6*radius)
	}
	if end := path[len(path)-1]; f.holds(end) {
		disc.draw(f.Canvas, accent, end, radius)
	}
}

// spacing returns the distance from a typical dot to its nearest neighbour.
func spacing(dots []vg.Point) vg.Length {
	nearest := usualWidth
	for _, dot := range dots {
		if apart := distance(dot, dots[len(dots)/2]); apart > 0 {
			nearest = min(nearest, apart)
		}
	}
	return nearest
}

func (d Diagram) drawBoxes(f frame) {
	face, sideways := d.labelType(f)
	for _, b := range d.Boxes {
		area := b.area(f)
		fill, face := tint(hue(0), 0.16), face
		if b.Highlight {
			fill, face.colour = accent, white
		}
		f.box(fill, area.Min, area.Max)

		centre, room := area.Min.Add(area.Max).Scale(0.5), area.Size()
		if sideways {
			room.X, room.Y = room.Y, room.X
		}
		if !f.holds(centre) || face.width(b.Label) > room.X || 0.8*face.size > room.Y {
			continue
		}
		f.Push()
		f.Translate(centre)
		if sideways {
			f.Rotate(math.Pi / 2)
		}
		face.draw(f.Canvas, vg.Point{}, alignCentre, b.Label)
		f.Pop()
	}
}

// labelType chooses one size and direction for the labels of all the boxes.
func (d Diagram) labelType(f frame) (face typeface, sideways bool) {
	level, turned := axisType, axisType
	for _, b := range d.Boxes {
		if b.Label != "" {
			room := b.area(f).Size()
			level, _ = level.shrunk(max(room.X-3, 1), b.Label)
			turned, _ = turned.shrunk(max(room.Y-3, 1), b.Label)
			level.size, turned.size = min(level.size, room.Y), min(turned.size, room.X)
		}
	}
	face, sideways = level, level.size < smallestType && turned.size > level.size
	if sideways {
		face = turned
	}
	face.size = max(face.size, smallestType-2)
	return face, sideways
}

// area returns the box on the canvas, less a hairline that parts it from the next.
func (b Box) area(f frame) vg.Rectangle {
	p, q := f.at(b.Min.X, b.Min.Y), f.at(b.Max.X, b.Max.Y)
	return vg.Rectangle{
		Min: vg.Point{X: min(p.X, q.X) + 0.6, Y: min(p.Y, q.Y)},
		Max: vg.Point{X: max(p.X, q.X) - 0.6, Y: max(p.Y, q.Y)},
	}
}
