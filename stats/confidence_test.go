package stats_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/croupier/croupier/stats"
)

func ExampleConfidence() {
	level := stats.Confidence(0.99)
	heads := level.Proportion(6000, 10_000)
	fmt.Println(heads)
	fmt.Println(heads.At95())
	fmt.Println(heads.Scale(-1, 1))
	// Output:
	// 0.600 (99%: 0.587 to 0.613)
	// 0.6000 (95%: 0.5903 to 0.6096)
	// 0.400 (99%: 0.387 to 0.413)
}

func TestZIsTheNormalQuantile(t *testing.T) {
	for _, level := range []float64{0.5, 0.8, 0.9, 0.95, 0.99, 0.999, 0.999999} {
		if got, want := stats.Confidence(level).Z(), distuv.UnitNormal.Quantile((1+level)/2); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v reaches %v, want %v", level, got, want)
		}
	}
}

// The coverage is summed over every count of hits, so nothing here is sampled.
func TestIntervalsCoverAtTheirLevel(t *testing.T) {
	for _, level := range []stats.Confidence{0.8, 0.99, 0.999} {
		for _, p := range []float64{0.02, 0.3} {
			law, covered := distuv.Binomial{N: 1000, P: p}, 0.0
			for hits := range int64(400) {
				if level.Proportion(hits, 1000).Contains(p) {
					covered += law.Prob(float64(hits))
				}
			}
			if missed := (1 - covered) / (1 - level.Level()); missed > 1.1 || missed < 0.5 {
				t.Errorf("%v covers a chance of %v %v of the time", level, p, covered)
			}
		}
	}
}

func TestTinyEstimatesKeepTheirDigits(t *testing.T) {
	for want, e := range map[string]stats.Estimate{
		"1.002e-09 (95%: 9.92e-10 to 1.012e-09)": {Mean: 1.002e-9, Low: 0.992e-9, High: 1.0125e-9},
		"1.0e-09 (95%: 0.00000 to 0.00048)":      {Mean: 1e-9, High: 0.00048},
		"0.00020 (95%: 0.00 to 0.48)":            {Mean: 0.0002, High: 0.48},
		"1e-30 (95%: 1e-30 to 1e-30)":            {Mean: 1e-30, Low: 1e-30, High: 1e-30},
	} {
		if got := e.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
