package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

const (
	rowNameWidth  vg.Length = 200
	tallestPlot   vg.Length = 1200
	columnNameGap vg.Length = 4
)

// setRows lists names down the vertical axis, with the ith at −i. It gives each
// the height asked for if the page allows, and returns the width left for data.
func (c *Chart) setRows(label string, names []string, rowHeight vg.Length) vg.Length {
	n := vg.Length(len(names))
	c.plotHeight = min(n*rowHeight, tallestPlot)
	stride := strideFor(axisType.size, c.plotHeight/n)
	var ticks plot.ConstantTicks
	var widest vg.Length
	for i := 0; i < len(names); i += stride {
		name := axisType.shorten(names[i], min(rowNameWidth, 0.4*c.textWidth()))
		ticks = append(ticks, plot.Tick{Value: float64(-i), Label: name})
		widest = max(widest, axisType.width(name))
	}
	y := &c.Plot.Y
	y.Label.Text, y.Tick.Marker, y.Tick.Label.Color = label, ticks, ink
	y.Min, y.Max = 0.5-float64(n), 0.5
	return c.textWidth() - widest - 10
}

// setColumns lists names along a horizontal axis of the given width, with the
// ith at i. It reports whether there is room for them all.
func (c *Chart) setColumns(label string, names []string, width vg.Length) bool {
	x := &c.Plot.X
	x.Label.Text, x.Tick.Label.Color = label, ink
	x.Min, x.Max = -0.5, float64(len(names))-0.5

	slot := width / vg.Length(len(names))
	labels, face := wrapped(names, slot)
	if numbered(names) && !counting(names) && (labels == nil || face.size < noteType.size-1) {
		labels, face = staggered(names, slot)
	}
	complete := labels != nil
	if !complete {
		labels, face = thinned(names, slot), axisType
		x.Tick.LineStyle, x.Tick.Length = stroke(lightGrey, 0.8), 4
	}
	var ticks plot.ConstantTicks
	for i, label := range labels {
		if label != "" {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: label})
		}
	}
	x.Tick.Marker, x.Tick.Label.Font = ticks, face.font()
	return complete
}

// wrapped fits each name to its slot in up to three lines, or returns nil.
func wrapped(names []string, slot vg.Length) ([]string, typeface) {
	room := slot - columnNameGap
	face, fits := axisType.shrunk(room, strings.Fields(strings.Join(names, " "))...)
	labels := make([]string, len(names))
	for i, name := range names {
		lines := face.wrap(name, room+0.01)
		if !fits || len(lines) > 3 {
			return nil, face
		}
		labels[i] = strings.Join(lines, "\n")
	}
	return labels, face
}

// staggered drops every other name to a second line, or returns nil if that is
// not enough. It suits numbers in no order, like the pockets of a wheel.
func staggered(names []string, slot vg.Length) ([]string, typeface) {
	face, fits := noteType.shrunk(2*(slot-columnNameGap), names...)
	if !fits {
		return nil, face
	}
	labels := slices.Clone(names)
	for i := 1; i < len(labels); i += 2 {
		labels[i] = "\n" + labels[i]
	}
	return labels, face
}

// thinned blanks all the names but a few, evenly spaced.
func thinned(names []string, slot vg.Length) []string {
	const widest = rowNameWidth / 2
	labels := make([]string, len(names))
	stride := strideFor(min(axisType.width(names...), widest)+12, slot)
	for i := firstRound(names, stride); i < len(names); i += stride {
		labels[i] = axisType.shorten(names[i], widest)
	}
	return labels
}

// strideFor returns a round number of slots that is at least as long as needed.
func strideFor(needed, slot vg.Length) int {
	return int(roundStep(math.Ceil(float64(needed / slot))))
}

// firstRound returns where to start so that numbered names thin to 5, 10, 15
// rather than 1, 6, 11.
func firstRound(names []string, stride int) int {
	if len(names) < 3 {
		return 0
	}
	middle := len(names) / 2
	step := float64(stride) * (figure(names[middle+1]) - figure(names[middle]))
	even := math.Abs(float64(stride)*(figure(names[middle])-figure(names[middle-1]))/step-1) < 1e-6
	return max(0, slices.IndexFunc(names[:min(stride, len(names))], func(name string) bool {
		if !even { // as on a logarithmic scale
			return math.Abs(math.Remainder(math.Log10(math.Abs(figure(name))), 1)) < 1e-9
		}
		return math.Abs(math.Remainder(figure(name), step)) < 1e-9
	}))
}

// figure returns the number in a name such as −$1,000, or NaN.
func figure(name string) float64 {
	digits := strings.Map(func(r rune) rune {
		if r == '−' {
			return '-'
		}
		if r == '-' || r == '.' || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, name)
	if n, err := strconv.ParseFloat(digits, 64); err == nil && !strings.HasPrefix(name, "<") {
		return n
	}
	return math.NaN()
}

// numbered reports whether every name is a figure, from which a reader can
// infer the ones left out.
func numbered(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		return !strings.ContainsAny(name, "0123456789") || strings.Contains(name, " ")
	})
}

// counting reports whether the names are consecutive whole numbers.
func counting(names []string) bool {
	first, _ := strconv.Atoi(names[0]) // if it is no number, the loop finds out
	for i, name := range names {
		if name != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}
