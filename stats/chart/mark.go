package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Mark is a reference line, such as a target or an exact answer. Its name is
// written beside the plot, clear of the data.
type Mark struct {
	Name  string
	Value float64

	// Low and High, if Low is less than High, bound a shaded range.
	Low, High float64

	// Vertical puts the mark at a value of X rather than Y. Only [Lines]
	// needs it: other charts have just one axis of values.
	Vertical bool
}

const (
	markNameWidth vg.Length = 84
	noteGap       vg.Length = 8
)

// addMarks gives the chart the marks that its axes can show, and makes room
// for them on those axes.
func (c *Chart) addMarks(marks []Mark, x, y *extent) error {
	for i, m := range marks {
		numbers := column{field: "Value, Low or High", values: []float64{m.Value, m.Low, m.High}}
		if err := checkColumns(describe("Marks", i, m.Name), 3, "", numbers); err != nil {
			return err
		}
		axis := y
		if m.Vertical {
			axis = x
		}
		if !axis.shows(m.Value) {
			continue
		}
		axis.include(m.Value)
		if m.shaded() {
			axis.include(m.Low, m.High)
		}
		c.marks = append(c.marks, m)
	}
	slices.SortStableFunc(c.marks, func(a, b Mark) int { return cmp.Compare(a.Value, b.Value) })
	return nil
}

// turned returns copies of the marks that all lie the same way.
func turned(marks []Mark, vertical bool) []Mark {
	marks = slices.Clone(marks)
	for i := range marks {
		marks[i].Vertical = vertical
	}
	return marks
}

func (m Mark) shaded() bool { return m.Low < m.High }

func (m Mark) across(f frame, v float64) []vg.Point {
	if m.Vertical {
		return f.upright(v)
	}
	return f.level(v)
}

func (c *Chart) drawMarkRanges(f frame) {
	for _, m := range c.marks {
		if m.shaded() {
			f.box(translucent(grey, 0.16), m.across(f, m.Low)[0], m.across(f, m.High)[1])
		}
	}
}

func (c *Chart) drawMarkLines(f frame) {
	for _, m := range c.marks {
		f.line(stroke(ink, 1, 4, 3), m.across(f, m.Value)...)
	}
}

func (m Mark) nameBeside() paragraph {
	return paragraph{typeface: noteType, lines: noteType.wrap(m.Name, markNameWidth)}
}

// markGutter returns the width that the names of level marks need.
func markGutter(marks []Mark) vg.Length {
	var gutter vg.Length
	for _, m := range marks {
		if !m.Vertical && m.Name != "" {
			gutter = max(gutter, m.nameBeside().width()+noteGap)
		}
	}
	return gutter
}

// A placedName is a line of text and the position of its left end.
type placedName struct {
	text string
	at   vg.Point
}

// placeNamesAbove sets the names of vertical marks over the data area, in as
// many tiers as keep them apart, and returns the height of the tiers.
func (c *Chart) placeNamesAbove(data draw.Canvas, p *plot.Plot) ([]placedName, vg.Length) {
	f, marks := frame{data, p}, c.marks
	var names []placedName
	var tierEnds []vg.Length
	for _, m := range marks {
		if !m.Vertical || m.Name == "" || !f.holds(f.upright(m.Value)[0]) {
			continue
		}
		text := noteType.shorten(m.Name, c.textWidth())
		width := noteType.width(text)
		left := clamp(f.upright(m.Value)[0].X-width/2, pageMargin, c.pageWidth()-pageMargin-width)
		tier := slices.IndexFunc(tierEnds, func(end vg.Length) bool { return end+noteGap <= left })
		if tier < 0 {
			tier, tierEnds = len(tierEnds), append(tierEnds, 0)
		}
		tierEnds[tier] = left + width
		y := data.Max.Y + (vg.Length(tier)+0.6)*noteType.lineHeight()
		names = append(names, placedName{text, vg.Point{X: left, Y: y}})
	}
	return names, vg.Length(len(tierEnds)) * noteType.lineHeight()
}

func (c *Chart) drawMarkNames(data draw.Canvas, p *plot.Plot) {
	marks := c.marks
	above, _ := c.placeNamesAbove(data, p)
	for _, name := range above {
		noteType.draw(data, name.at, alignLeft, name.text)
	}

	// Names beside the plot go from the lowest up, each clearing the last.
	f := frame{data, p}
	floor := data.Min.Y - noteType.lineHeight()/2
	for _, m := range marks {
		if m.Vertical || m.Name == "" || !f.holds(f.level(m.Value)[0]) {
			continue
		}
		name := m.nameBeside()
		floor = max(f.level(m.Value)[0].Y+name.height()/2, floor+name.height())
		name.draw(data, vg.Point{X: data.Max.X + noteGap, Y: floor}, alignLeft)
	}
}
