package chart

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/strategy"
)

// States draws a script's states, from [strategy.Lab.States], as a column of
// boxes. The moves after a win run down its left, and the others down its right.
type States struct {
	Title, Subtitle string
	States          []strategy.State
}

const stateHeight, stateGap vg.Length = 38, 8

// stateWidth leaves a sixth of the frame on each side, for the moves.
func stateWidth(f frame) vg.Length { return f.Size().X * 2 / 3 }

// Chart checks the data and builds the chart.
func (s States) Chart() (*Chart, error) { return s.build(usualWidth) }

func (s States) build(pageWidth vg.Length) (*Chart, error) {
	if len(s.States) == 0 {
		return nil, errNothingToDraw
	}
	if len(s.States) > limits.DiagramStates {
		return nil, fmt.Errorf("chart: cannot draw %d states; give up to %d", len(s.States), limits.DiagramStates)
	}
	c := newChart(s.Title, s.Subtitle, pageWidth, s.build)
	for _, state := range s.States {
		for _, exit := range state.Exits {
			if exit.To < 0 || exit.To >= len(s.States) {
				return nil, fmt.Errorf("chart: a move leads to state %d, and there is none such", exit.To)
			}
			name, colour := "After a win", hue(0)
			if exit.Verdict != strategy.Win {
				name, colour = "After any other round", accent
			}
			c.legend.add(name, filledSwatch(colour))
		}
	}
	c.plotHeight = vg.Length(len(s.States)) * (stateHeight + stateGap)
	centreAxis(&c.Plot.X, 0, 1)
	centreAxis(&c.Plot.Y, 0, 1)
	c.Plot.Add(layer(s.drawBoxes), layer(func(f frame) {
		s.drawMoves(f, true)
		s.drawMoves(f, false)
	}))
	return c, nil
}

// stateCentre returns the middle of a state's box.
func stateCentre(f frame, state int) vg.Point {
	return vg.Point{X: f.Center().X, Y: f.Max.Y - (vg.Length(state)+0.5)*(stateHeight+stateGap)}
}

func (s States) drawBoxes(f frame) {
	bold, small := typeface{size: 12, colour: ink, bold: true}, typeface{size: 10.5, colour: grey}
	half := vg.Point{X: stateWidth(f) / 2, Y: stateHeight / 2}
	for i, state := range s.States {
		centre := stateCentre(f, i)
		f.box(tint(grey, 0.1), centre.Sub(half), centre.Add(half))
		write := func(face typeface, x, y, width vg.Length, align alignment, text string) {
			face.draw(f.Canvas, centre.Add(vg.Point{X: x, Y: y}), align, face.shorten(text, width))
		}
		var memory, exits []string
		for _, v := range state.Memory {
			memory = append(memory, v.Name+" = "+v.Value)
		}
		for _, exit := range state.Exits {
			exits = append(exits, fmt.Sprintf("%s → %d", exit.When, exit.To+1))
		}
		bets := state.Bets.String()
		if state.Leaves {
			bets = "leaves"
		}
		left, room := 30-half.X, 2*half.X-38
		write(bold, left-15, 0, 30, alignCentre, strconv.Itoa(i+1))
		write(noteType, left, 8, room, alignLeft, bets)
		moves, remembered := strings.Join(exits, "; "), strings.Join(memory, ", ")
		write(small, left, -8, room, alignLeft, moves)
		y, free := vg.Length(8), room-noteType.width(bets)-12
		if below := room - small.width(moves) - 12; free < small.width(remembered) && below > free {
			y, free = -8, below
		}
		write(small, left+room, y, max(0, free), alignRight, remembered)
	}
}

// drawMoves draws one side. All the moves to a state join one upright line.
func (s States) drawMoves(f frame, wins bool) {
	type route struct {
		to, first, last, lane int
		from                  []int
	}
	var routes []route
	for to := range s.States {
		r := route{to: to, first: to, last: to}
		for from, state := range s.States {
			if slices.ContainsFunc(state.Exits, func(e strategy.Exit) bool {
				return e.To == to && e.Verdict == strategy.Win == wins
			}) {
				r.from, r.first, r.last = append(r.from, from), min(r.first, from), max(r.last, from)
			}
		}
		if r.from != nil {
			routes = append(routes, r)
		}
	}
	// Short routes take the inner lanes, and share one if they do not meet.
	slices.SortStableFunc(routes, func(a, b route) int { return a.last - a.first - (b.last - b.first) })
	lanes := 1
	for i := range routes {
		r := &routes[i]
		for slices.ContainsFunc(routes[:i], func(o route) bool {
			return o.lane == r.lane && o.first <= r.last && r.first <= o.last
		}) {
			r.lane++
		}
		lanes = max(lanes, r.lane+1)
	}
	side, colour := vg.Length(1), accent
	if wins {
		side, colour = -1, hue(0)
	}
	const nearest, offset = 18, 8
	apart := min(14, ((f.Size().X-stateWidth(f))/2-nearest)/vg.Length(lanes))
	for _, r := range routes {
		at := func(state int, out, up vg.Length) vg.Point {
			return stateCentre(f, state).Add(vg.Point{X: side * (stateWidth(f)/2 + out), Y: up})
		}
		lane := nearest + vg.Length(r.lane)*apart
		for _, from := range r.from {
			f.line(stroke(colour, 1), at(from, 0, -offset), at(from, lane, -offset), at(r.to, lane, offset), at(r.to, 4, offset))
			disc.fill(f.Canvas, colour, at(from, lane, -offset), 2)
		}
		f.FillPolygon(colour, []vg.Point{at(r.to, 0, offset), at(r.to, 8, offset+3.5), at(r.to, 8, offset-3.5)})
	}
}
