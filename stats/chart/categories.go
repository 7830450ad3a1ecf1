package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

const (
	rowNameWidth  vg.Length = 200
	tallestPlot   vg.Length = 1200
	columnNameGap vg.Length = 3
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
		name := axisType.shorten(names[i], rowNameWidth)
		ticks = append(ticks, plot.Tick{Value: float64(-i), Label: name})
		widest = max(widest, axisType.width(name))
	}
	y := &c.Plot.Y
	y.Label.Text, y.Tick.Marker, y.Tick.Label.Color = label, ticks, ink
	y.Min, y.Max = 0.5-float64(n), 0.5
	return textWidth - widest - 10
}

// setColumns lists names along a horizontal axis of the given width, with the
// ith at i. It wraps and shrinks them to fit, and failing that shows only some.
// It reports whether it shows them all.
func (c *Chart) setColumns(label string, names []string, width vg.Length) bool {
	x := &c.Plot.X
	x.Label.Text, x.Tick.Label.Color = label, ink
	x.Min, x.Max = -0.5, float64(len(names))-0.5

	slot := width / vg.Length(len(names))
	room := slot - columnNameGap
	var ticks plot.ConstantTicks
	face, fits := axisType.shrunk(room, strings.Fields(strings.Join(names, " "))...)
	for i := 0; fits && i < len(names); i++ {
		lines := face.wrap(names[i], room+0.01)
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: strings.Join(lines, "\n")})
		fits = len(lines) <= 3
	}
	if fits {
		x.Tick.Marker, x.Tick.Label.Font = ticks, face.font()
		return true
	}

	ticks = nil
	stride := strideFor(min(axisType.width(names...), rowNameWidth/2)+12, slot)
	for i := firstRound(names, stride); i < len(names); i += stride {
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: axisType.shorten(names[i], rowNameWidth/2)})
	}
	x.Tick.Marker = ticks
	x.Tick.LineStyle, x.Tick.Length = stroke(lightGrey, 0.8), 4
	return false
}

// strideFor returns a round number of slots that is at least as long as needed.
func strideFor(needed, slot vg.Length) int {
	return int(roundStep(math.Ceil(float64(needed / slot))))
}

// firstRound returns where to start so that numbered names thin to 5, 10, 15
// rather than 1, 6, 11.
func firstRound(names []string, stride int) int {
	return max(0, slices.IndexFunc(names[:min(stride, len(names))], func(name string) bool {
		n, err := strconv.Atoi(name)
		return err == nil && n%stride == 0
	}))
}

// numbered reports whether every name is a figure, from which a reader can
// infer the ones left out.
func numbered(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		return !strings.ContainsAny(name, "0123456789") || strings.Contains(name, " ")
	})
}
