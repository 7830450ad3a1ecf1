package unit_test

import (
	"math"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/unit"
)

func TestFigures(t *testing.T) {
	for want, figure := range map[string]unit.Figure{
		"2.7027%":     unit.Percent.Exact(1.0 / 37),
		"99.9999901%": {Value: 1 - 9.9e-8, Unit: unit.Percent, Decimals: 7},
		"99.9999999%": unit.Percent.Exact(1 - 1e-9),
		"-$0.027027":  unit.Dollars.Exact(-1.0 / 37),
		"$1,234.50":   unit.Dollars.Exact(1234.5),
		"$5":          unit.Dollars.Exact(5),
		"1.235e-20":   unit.Number.Exact(1.23456e-20),
		"0%":          unit.Percent.Exact(0),
		"59.85%":      unit.Percent.Estimated(stats.Estimate{Mean: 0.59854, Low: 0.5954, High: 0.6015}),
	} {
		if got := figure.String(); got != want {
			t.Errorf("%+v is shown as %s, want %s", figure.Value, got, want)
		}
	}
}
func TestFormat(t *testing.T) {
	for _, test := range []struct {
		unit  unit.Unit
		value float64
		want  string
	}{
		{unit.Number, 12345.6, "12,346"},
		{unit.Number, 999_999_999, "1B"},
		{unit.Number, 2.5e-20, "2.5e−20"},
		{unit.Number, math.NaN(), ""},
		{unit.Number, math.Inf(-1), "−∞"},
		{unit.Dollars, 0, "$0"},
		{unit.Dollars, 12.5, "$12.50"},
		{unit.Dollars, -1. / 19, "−$0.0526"},
		{unit.Percent, 1. / 65536, "0.00153%"},
		{unit.Percent, 0.9999, "99.99%"},
		{unit.Percent, 1, "100%"},
		{unit.Multiple, 2.5, "2.5×"},
	} {
		if got := test.unit.Format(test.value); got != test.want {
			t.Errorf("Format(%g) = %q, want %q", test.value, got, test.want)
		}
	}
}
