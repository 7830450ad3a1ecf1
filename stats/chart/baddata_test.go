package chart

import (
	"bytes"
	"io"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/stats/unit"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one that says %q", err, want)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	one, two, a := []float64{1}, []float64{1, 2}, []string{"a"}
	for _, test := range []struct {
		spec spec
		want string
	}{
		{Lines{}, "nothing to draw"},
		{Bars{}, "nothing to draw"},
		{Histograms{}, "nothing to draw"},
		{HeatMap{}, "nothing to draw"},
		{Diagram{}, "nothing to draw"},
		{Lines{Y: Axis{Log: true}, Series: []Series{{X: one, Y: []float64{0}}}}, "positive if its axis is logarithmic"},
		{Histograms{X: Axis{Log: true}, Rows: []HistogramRow{{Values: []float64{5e-324}}}}, "nothing to draw"},
		{Lines{Series: []Series{{Name: "Flat", X: two, Y: one}}}, `Series[0] ("Flat"): Y has length 1, not 2`},
		{Lines{Series: []Series{{X: one, Y: one, Low: one}}}, "High has length 0"},
		{Lines{Series: []Series{{X: one, Y: []float64{math.Inf(1)}}}}, "Y holds +Inf"},
		{Lines{Bands: []Band{{X: one, Low: one}}}, "Bands[0]: High"},
		{Bars{Categories: a, Series: []BarSeries{{Values: two}}}, "one for each category"},
		{Bars{Categories: a, Series: []BarSeries{{Values: one, Notes: systems}}}, "Notes has length 13"},
		{Histograms{Rows: []HistogramRow{{Values: one, Weights: []float64{-1}}}}, "negative"},
		{HeatMap{Rows: a}, "one slice for each row"},
		{HeatMap{Rows: a, Columns: a, Values: [][]float64{two}}, "one for each column"},
		{Diagram{Dots: []Point{{X: math.NaN()}}}, "finite coordinates"},
	} {
		_, err := test.spec.Chart()
		wantError(t, err, test.want)
	}
}

// awkwardSpec draws any kind of chart, with the right lengths and unruly values.
func awkwardSpec(t *rapid.T) spec {
	number := rapid.OneOf(
		rapid.Float64Range(-10, 10), rapid.Float64Range(-largestValue, largestValue),
		rapid.SampledFrom([]float64{0, 1, 1 + 1e-15, 1 + 1e-10, 1e12, 5e-324, 1e-300, largestValue, math.NaN()}),
	)
	word := rapid.OneOf(rapid.StringN(0, 8, -1), rapid.SampledFrom([]string{"17", "\n", strings.Repeat("wide ", 40)}))
	n := rapid.IntRange(1, 4).Draw(t, "n")
	values := func() []float64 { return rapid.SliceOfN(number, n, n).Draw(t, "values") }
	names := func() []string { return rapid.SliceOfN(word, n, n).Draw(t, "names") }
	flip := func() bool { return rapid.Bool().Draw(t, "flag") }
	units := rapid.SampledFrom([]unit.Unit{unit.Number, unit.Dollars, unit.Percent, unit.Multiple})
	axis := func() Axis { return Axis{word.Draw(t, "label"), units.Draw(t, "unit"), flip()} }
	style := func() Style { return Style(rapid.IntRange(0, 5).Draw(t, "style")) }
	point := func() Point { return Point{number.Draw(t, "x"), number.Draw(t, "y")} }
	var marks []Mark
	if flip() {
		marks = []Mark{{names()[0], values()[0], values()[0], values()[0], flip()}}
	}

	switch rapid.IntRange(0, 4).Draw(t, "kind") {
	case 0:
		return Lines{
			Title: names()[0], X: axis(), Y: axis(), Marks: marks,
			Series: []Series{{Name: names()[0], X: values(), Y: values(), Low: values(), High: values(), Style: style()}},
			Bands:  []Band{{X: values(), Low: values(), High: values()}},
		}
	case 1:
		return Bars{Categories: names(), Value: axis(), Marks: marks, Horizontal: flip(), Stacked: flip(), Series: []BarSeries{
			{Values: values(), Style: style(), ShowValues: flip()},
			{Values: values(), Low: values(), High: values(), Style: style(), Notes: names()},
		}}
	case 2:
		return Histograms{X: axis(), Marks: marks, Rows: []HistogramRow{{Name: names()[0], Values: values()}, {Values: values(), Weights: count(n)}}}
	case 3:
		return HeatMap{Columns: names(), Rows: numberLabels(1, 2), Values: [][]float64{values(), values()}, Unit: axis().Unit}
	default:
		return Diagram{Dots: []Point{point()}, Path: []Point{point(), point()}, Boxes: []Box{{point(), point(), names()[0], flip()}}}
	}
}

func TestWhatIsAcceptedCanBeDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, err := awkwardSpec(t).Chart()
		if err != nil {
			return
		}
		var svg bytes.Buffer
		if err := c.WriteSVG(&svg); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(svg.String(), "NaN") || strings.Contains(svg.String(), "Inf") {
			t.Fatal("the SVG has a coordinate that is not finite")
		}
		if rapid.IntRange(0, 19).Draw(t, "png") == 7 { // PNGs are slow, so only some
			if err := c.WritePNG(io.Discard); err != nil {
				t.Fatal(err)
			}
		}
	})
}
