package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Lines charts one quantity against another.
type Lines struct {
	Title, Subtitle string
	X, Y            Axis
	Series          []Series
	Bands           []Band
	Marks           []Mark
}

// Chart checks the data and builds the chart.
func (l Lines) Chart() (*Chart, error) { return l.build(usualWidth) }

func (l Lines) build(pageWidth vg.Length) (*Chart, error) {
	x, y, err := l.extents()
	if err != nil {
		return nil, err
	}
	c := newChart(l.Title, l.Subtitle, pageWidth, l.build)
	if err := c.addMarks(l.Marks, x, y); err != nil {
		return nil, err
	}
	var inset float64 // keeps markers off the edges
	if slices.ContainsFunc(l.Series, func(s Series) bool { return s.Style == Points }) {
		inset = 0.02
	}
	x.setX(c, c.textWidth()-tickRoom-markGutter(c.marks), inset, inset)
	y.setY(c, usualPlotHeight, 0.04, 0.04)

	// faint paths go behind the other series, and points in front of them.
	var back, middle, front []layer
	hues := hues{groups: map[string]int{}}
	for _, s := range l.Series {
		pen := s.pen(hues.of(s))
		c.legend.add(s.Name, pen.swatch())
		draw := func(f frame) { s.draw(f, pen, l.X, l.Y) }
		switch s.Style {
		case faint:
			back = append(back, draw)
		case Points:
			front = append(front, draw)
		default:
			middle = append(middle, draw)
		}
	}
	c.Plot.Add(layer(uprightGrid), layer(levelGrid), layer(c.drawMarkRanges))
	for i, b := range l.Bands {
		colour := hue(hues.ofGroup(b.Group))
		c.legend.add(b.Name, b.swatch(colour, l.Bands, i))
		c.Plot.Add(layer(func(f frame) { b.draw(f, colour, l.X) }))
	}
	for _, series := range slices.Concat(back, []layer{c.drawMarkLines}, middle, front) {
		c.Plot.Add(series)
	}
	return c, nil
}

func (l Lines) extents() (x, y *extent, err error) {
	x, y = newExtent(l.X), newExtent(l.Y)
	include := func(xs, ys []float64) {
		for i := range ys {
			if x.shows(xs[i]) && y.shows(ys[i]) {
				x.include(xs[i])
				y.include(ys[i])
			}
		}
	}
	for i, s := range l.Series {
		owner := describe("Series", i, s.Name)
		if err := cmp.Or(
			checkColumns(owner, len(s.X), "X", column{field: "X", values: s.X}, column{field: "Y", values: s.Y}),
			checkErrorBars(owner, len(s.X), "X", s.Low, s.High),
		); err != nil {
			return nil, nil, err
		}
		include(s.X, s.Y)
		include(s.X, s.Low)
		include(s.X, s.High)
	}
	for i, b := range l.Bands {
		if err := checkColumns(describe("Bands", i, b.Name), len(b.X), "X",
			column{field: "X", values: b.X}, column{field: "Low", values: b.Low}, column{field: "High", values: b.High},
		); err != nil {
			return nil, nil, err
		}
		include(b.X, b.Low)
		include(b.X, b.High)
	}
	if x.empty() {
		return nil, nil, errNothingToDraw
	}
	return x, y, nil
}

// hues hands out places in the palette: one to each group, and one to each
// series that has no group.
type hues struct {
	groups map[string]int
	used   int
}

func (h *hues) of(s Series) int {
	switch {
	case s.Style == faint:
		return 0
	case s.Group != "":
		return h.ofGroup(s.Group)
	}
	h.used++
	return h.used - 1
}

func (h *hues) ofGroup(group string) int {
	if _, known := h.groups[group]; !known && group != "" {
		h.groups[group] = h.used
		h.used++
	}
	return h.groups[group]
}
