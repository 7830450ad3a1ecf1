package chart

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// groupWidth is the share of a category's slot that its bars fill.
const groupWidth = 0.78

// A barLayout is Bars with every series in its place. Each category is divided
// into lanes, and a lane holds a bar or a stack, its markers and one note.
type barLayout struct {
	spec      Bars
	series    []placedSeries
	lanes     int
	hasBars   bool
	notes     []barNote
	noteWidth vg.Length
}

type placedSeries struct {
	BarSeries
	lane   int
	colour color.Color
	glyph  glyph
	bases  []float64 // where each bar starts: zero unless stacked
}

type barNote struct {
	text           string
	category, lane int
	reach          float64 // the highest value drawn in the lane
}

// reach returns the value and the ends of the error bar, as they are drawn.
func (s placedSeries) reach(i int) (value, low, high float64) {
	if len(s.Low) == 0 || math.IsNaN(s.Values[i]) {
		return s.bases[i] + s.Values[i], math.NaN(), math.NaN()
	}
	return s.bases[i] + s.Values[i], s.bases[i] + s.Low[i], s.bases[i] + s.High[i]
}

func (l *barLayout) extent() *extent {
	values := newExtent(l.spec.Value)
	for _, s := range l.series {
		for i := range s.Values {
			values.include(s.reach(i))
		}
	}
	return values
}

func (l *barLayout) gatherNotes() {
	for i := range l.spec.Categories {
		for lane := range l.lanes {
			var texts []string
			reach := newExtent(l.spec.Value)
			for _, s := range l.series {
				if s.lane != lane {
					continue
				}
				reach.include(s.reach(i))
				if s.Style != Points {
					reach.include(0)
				}
				if s.ShowValues {
					texts = append(texts, l.spec.Value.Unit.Format(s.Values[i]))
				}
				if len(s.Notes) > 0 {
					texts = append(texts, s.Notes[i])
				}
			}
			texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
			if text := noteType.shorten(strings.Join(texts, " · "), rowNameWidth); text != "" {
				l.notes = append(l.notes, barNote{text, i, lane, reach.high})
				l.noteWidth = max(l.noteWidth, noteType.width(text))
			}
		}
	}
}

// at places a value in a lane of a category; across is 0.5 for the lane's middle.
func (l *barLayout) at(f frame, category, lane int, across, value float64) vg.Point {
	position := float64(category) + groupWidth*((float64(lane)+across)/float64(l.lanes)-0.5)
	if l.spec.Horizontal {
		return f.at(value, -position)
	}
	return f.at(position, value)
}

func (l *barLayout) laneWidth(f frame) vg.Length {
	return distance(l.at(f, 0, 0, 0, 1), l.at(f, 0, 0, 1, 1))
}

// drawGuides leads the eye from each name to its markers when no bar does.
func (l *barLayout) drawGuides(f frame) {
	if l.hasBars {
		return
	}
	for i := range l.spec.Categories {
		guide := f.upright(float64(i))
		if l.spec.Horizontal {
			guide = f.level(float64(-i))
		}
		f.line(stroke(gridGrey, 0.8), guide...)
	}
}

func (l *barLayout) drawBars(f frame) {
	const inset = 0.03 // parts neighbouring bars
	for _, s := range l.series {
		for i := range s.Values {
			if value, _, _ := s.reach(i); s.Style != Points && l.spec.Value.shows(value) {
				f.box(s.colour, l.at(f, i, s.lane, inset, s.bases[i]), l.at(f, i, s.lane, 1-inset, value))
			}
		}
	}
}

func (l *barLayout) drawMarkers(f frame) {
	radius := clamp(l.laneWidth(f)/4, 1.8, 3.6)
	for _, s := range l.series {
		var colour color.Color = ink
		if s.Style == Points {
			colour = s.colour
		}
		for i := range s.Values {
			value, low, high := s.reach(i)
			if !math.IsNaN(low) && l.spec.Value.shows(high) {
				f.errorBar(colour, l.at(f, i, s.lane, 0.5, low), l.at(f, i, s.lane, 0.5, high), radius)
			}
			if at := l.at(f, i, s.lane, 0.5, value); s.Style == Points && f.holds(at) {
				s.glyph.fill(f.Canvas, colour, at, radius)
			}
		}
	}
}

func (l *barLayout) drawNotes(f frame) {
	if l.spec.Horizontal {
		l.drawNotesBeside(f)
	} else {
		l.drawNotesAbove(f)
	}
}

// pitch returns the distance from one lane's middle to the next.
func (l *barLayout) pitch(f frame) vg.Length {
	if l.lanes == 1 {
		return l.laneWidth(f) / groupWidth
	}
	return l.laneWidth(f)
}

func (l *barLayout) drawNotesBeside(f frame) {
	face := noteType
	face.size = min(face.size, l.pitch(f))
	if face.size < smallestType {
		return
	}
	for _, note := range l.notes {
		if y := l.at(f, note.category, note.lane, 0.5, 1).Y; f.ContainsY(y) {
			face.draw(f.Canvas, vg.Point{X: f.Max.X + noteGap + l.noteWidth, Y: y}, alignRight, note.text)
		}
	}
}

// drawNotesAbove shrinks the notes to their lanes. If that is not enough, it
// leaves out those that would run into the one before.
func (l *barLayout) drawNotesAbove(f frame) {
	face := noteType
	face.size = clamp(face.size*(l.pitch(f)-2)/max(l.noteWidth, 1), smallestType, face.size)
	var taken vg.Rectangle
	for _, note := range l.notes {
		at := l.at(f, note.category, note.lane, 0.5, note.reach)
		if !f.ContainsX(at.X) {
			continue
		}
		half := vg.Point{X: face.width(note.text) / 2, Y: face.size / 2}
		at = vg.Point{X: min(at.X, f.Max.X+pageMargin-half.X-2), Y: f.nearest(at).Y + half.Y + 4}
		if box := (vg.Rectangle{Min: at.Sub(half), Max: at.Add(half)}); !overlap(box, taken) {
			face.draw(f.Canvas, at, alignCentre, note.text)
			taken = box
		}
	}
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X+1 && b.Min.X < a.Max.X+1 && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
