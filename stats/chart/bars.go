package chart

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Bars charts values by category. Each series of bars has its own colour and
// its own place within every category.
type Bars struct {
	Title, Subtitle string
	CategoryLabel   string
	Categories      []string
	Value           Axis
	Series          []BarSeries
	Marks           []Mark // on the value axis

	// Horizontal lists the categories down the page, which grows to hold
	// them. Names too long to stand side by side are listed so regardless;
	// numbers are thinned out instead.
	Horizontal bool

	// Stacked piles the bars of a category on one another.
	Stacked bool
}

// A BarSeries holds one value for each category of [Bars].
type BarSeries struct {
	Name      string    // for the legend, which omits empty and repeated names
	Values    []float64 // NaN where the category has none
	Low, High []float64 // optional ends of an error bar for each value

	// Style is Points for markers. They go over the series of bars just
	// before them, if there is one: simulated over exact, for instance.
	Style Style

	// Notes are optional texts for each value. They stand above upright
	// bars, where there is room, and in a column beside horizontal ones.
	Notes []string

	// ShowValues writes each value at the start of its note.
	ShowValues bool
}

// Chart checks the data and builds the chart.
func (b Bars) Chart() (*Chart, error) { return b.build(usualWidth) }

func (b Bars) build(pageWidth vg.Length) (*Chart, error) {
	if err := b.check(); err != nil {
		return nil, err
	}
	c := newChart(b.Title, b.Subtitle, pageWidth, b.build)
	if !b.Horizontal {
		width := c.textWidth() - tickRoom - markGutter(turned(b.Marks, false))
		if !c.setColumns(b.CategoryLabel, b.Categories, width) && !numbered(b.Categories) {
			b.Horizontal, c = true, newChart(b.Title, b.Subtitle, pageWidth, b.build)
		}
	}
	l := b.arrange(&c.legend)
	values := l.extent()
	if values.empty() {
		return nil, errNothingToDraw
	}
	if err := c.addMarks(turned(b.Marks, b.Horizontal), values, values); err != nil {
		return nil, err
	}
	below, above := 0.05, 0.05
	switch {
	case l.hasBars && b.Value.Log:
		values.include(values.low / 2) // so that the least bar has some length
	case l.hasBars:
		values.include(0)
	}

	grid := levelGrid
	if b.Horizontal {
		grid = uprightGrid
		if l.noteWidth > 0 {
			c.gutter = l.noteWidth + noteGap
		}
		rowHeight := max(vg.Length(l.lanes)*17+4, min(34, usualPlotHeight/vg.Length(len(b.Categories))))
		values.setX(c, c.setRows(b.CategoryLabel, b.Categories, rowHeight)-c.gutter, below, above)
	} else {
		if l.noteWidth > 0 {
			above = 0.09
		}
		values.setY(c, usualPlotHeight, below, above)
	}
	c.Plot.Add(layer(grid), layer(l.drawGuides), layer(l.drawBars), layer(c.drawMarkRanges),
		layer(c.drawMarkLines), layer(l.drawMarkers), layer(l.drawNotes))
	return c, nil
}

func (b Bars) check() error {
	n := len(b.Categories)
	for i, s := range b.Series {
		owner := describe("Series", i, s.Name)
		if err := cmp.Or(
			checkColumns(owner, n, "category", column{field: "Values", values: s.Values}),
			checkErrorBars(owner, n, "category", s.Low, s.High),
		); err != nil {
			return err
		}
		if len(s.Notes) != 0 && len(s.Notes) != n {
			return fmt.Errorf("chart: %s: Notes has length %d, not %d; give one for each category", owner, len(s.Notes), n)
		}
	}
	if n == 0 {
		return errNothingToDraw
	}
	return nil
}

// arrange gives each series its lane, its colour and its entry in the legend.
func (b Bars) arrange(key *legend) *barLayout {
	l := &barLayout{spec: b}
	rises, falls := make([]float64, len(b.Categories)), make([]float64, len(b.Categories))
	colours, markers := 0, 0
	for i, s := range b.Series {
		placed := placedSeries{BarSeries: s, bases: make([]float64, len(s.Values))}
		overlay := s.Style == Points && l.hasBars
		if !overlay && (l.lanes == 0 || !b.Stacked) {
			l.lanes++
		}
		placed.lane = l.lanes - 1
		if overlay {
			placed.colour = ink
		} else {
			placed.colour = barColour(colours, b.drawsOver(i))
			colours++
		}
		if s.Style == Points {
			placed.glyph = glyphs[markers%len(glyphs)]
			markers++
			key.add(s.Name, placed.glyph.swatch(placed.colour))
		} else {
			l.hasBars = true
			key.add(s.Name, filledSwatch(placed.colour))
			if b.Stacked {
				stack(placed.bases, s.Values, rises, falls)
			}
		}
		l.series = append(l.series, placed)
	}
	l.gatherNotes()
	return l
}

// drawsOver reports whether markers or a shaded range go over the ith series.
func (b Bars) drawsOver(i int) bool {
	if b.Series[i].Style == Points {
		return false
	}
	return i+1 < len(b.Series) && b.Series[i+1].Style == Points || slices.ContainsFunc(b.Marks, Mark.shaded)
}

// barColour returns the colour of the nth series, paler if the palette has come
// round again or if something must show against it.
func barColour(n int, underneath bool) color.NRGBA {
	strength := 1.0
	if n/len(palette)%2 == 1 {
		strength *= 0.45
	}
	if underneath {
		strength *= 0.6
	}
	return tint(hue(n), strength)
}

// stack sets each value's base on top of the pile of its sign, and adds to it.
func stack(bases, values, rises, falls []float64) {
	for i, v := range values {
		pile := rises
		if v < 0 {
			pile = falls
		}
		bases[i] = pile[i]
		if !math.IsNaN(v) {
			pile[i] += v
		}
	}
}
