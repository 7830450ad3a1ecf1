package chart

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/croupier/croupier/stats/unit"
)

// An Axis describes a scale of numbers. The zero value is linear and unlabelled.
// Its range follows the data; to choose one, set Min and Max on the chart's Plot.
type Axis struct {
	Label string
	Unit  unit.Unit
	Log   bool // leaves out values below 1e-100, zero among them
}

// shows reports whether v has a place on the axis.
func (a Axis) shows(v float64) bool { return !math.IsNaN(v) && (v >= 1/largestValue || !a.Log) }

// An extent gathers the range of the values that an axis shows.
type extent struct {
	Axis
	low, high float64
	whole     bool
}

func newExtent(a Axis) *extent {
	return &extent{Axis: a, low: math.Inf(1), high: math.Inf(-1), whole: true}
}

func (e *extent) include(values ...float64) {
	for _, v := range values {
		if e.shows(v) {
			e.low, e.high = min(e.low, v), max(e.high, v)
			e.whole = e.whole && v == math.Trunc(v)
		}
	}
}

func (e *extent) empty() bool { return e.low > e.high }

// padded returns the range, widened at each end by a share of its length.
// Zero is a natural edge, which padding does not cross.
func (e *extent) padded(below, above float64) (low, high float64) {
	low, high = e.low, e.high
	size := max(math.Abs(low), math.Abs(high))
	constant := high-low <= size*1e-11
	switch {
	case e.Log && constant:
		return low / 2, high * 2
	case e.Log:
		ratio := math.Log(high) - math.Log(low)
		return low / math.Exp(below*ratio), high * math.Exp(above*ratio)
	case size < 1/largestValue:
		return 0, 1
	case constant:
		return low - size/2, high + size/2
	}
	low, high = low-below*(e.high-e.low), high+above*(e.high-e.low)
	if e.low >= 0 {
		low = max(low, 0)
	}
	if e.high <= 0 {
		high = min(high, 0)
	}
	return low, high
}

// setX makes the extent the chart's horizontal axis, which is about length long.
func (e *extent) setX(c *Chart, length vg.Length, below, above float64) {
	e.set(&c.Plot.X, ticker{horizontal: true, length: length}, below, above)
}

// setY makes the extent the chart's vertical axis.
func (e *extent) setY(c *Chart, length vg.Length, below, above float64) {
	e.set(&c.Plot.Y, ticker{length: length}, below, above)
}

func (e *extent) set(axis *plot.Axis, t ticker, below, above float64) {
	t.unit, t.log, t.whole = e.Unit, e.Log, e.whole && e.Unit != unit.Percent
	axis.Label.Text, axis.Tick.Marker = e.Label, t
	axis.Min, axis.Max = e.padded(below, above)
	if e.Log {
		axis.Scale = logScale{}
	}
}

// logScale is plot.LogScale, except that it puts values that are not positive
// beyond the low end, so that a bar or a band can run off the edge.
type logScale struct{}

func (logScale) Normalize(low, high, v float64) float64 {
	if low <= 0 {
		panic("a logarithmic axis needs a positive Min")
	}
	if v <= 0 {
		return -1
	}
	return (math.Log(v) - math.Log(low)) / (math.Log(high) - math.Log(low))
}

// largestValue leaves room for sums and padding without overflow.
const largestValue = 1e100

var errNothingToDraw = errors.New("chart: nothing to draw; give at least one value that is not NaN, and that is " +
	"positive if its axis is logarithmic")

// A column is one of a struct's slices of numbers, to be checked.
type column struct {
	field    string
	values   []float64
	optional bool
}

// checkColumns checks that each column holds n values that can be drawn, one
// for each of the things that per names.
func checkColumns(owner string, n int, per string, columns ...column) error {
	for _, c := range columns {
		if len(c.values) != n && (len(c.values) > 0 || !c.optional) {
			return fmt.Errorf("chart: %s: %s has length %d, not %d; give one for each %s", owner, c.field, len(c.values), n, per)
		}
		for _, v := range c.values {
			if math.Abs(v) > largestValue {
				return fmt.Errorf("chart: %s: %s holds %g, which is too large to draw; use NaN to leave a value out",
					owner, c.field, v)
			}
		}
	}
	return nil
}

// checkErrorBars checks the optional ends of n error bars.
func checkErrorBars(owner string, n int, per string, low, high []float64) error {
	optional := len(low) == 0 && len(high) == 0
	return checkColumns(owner, n, per, column{"Low", low, optional}, column{"High", high, optional})
}

// describe names an element of a slice in an error message.
func describe(field string, i int, name string) string {
	if name == "" {
		return fmt.Sprintf("%s[%d]", field, i)
	}
	return fmt.Sprintf("%s[%d] (%q)", field, i, name)
}
