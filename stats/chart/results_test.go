package chart

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/unit"
)

// keep builds a chart, and saves it if the gallery is asked for.
func keep(t *testing.T, name string, s spec) *Chart {
	t.Helper()
	c := build(t, s)
	if *galleryDir != "" {
		if err := c.Save(filepath.Join(*galleryDir, name+".png")); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

// perfectRun is a batch in which each value came up equally often.
func perfectRun[V stats.Value](values []V, times int64) *batch.Result[V] {
	run := &batch.Result[V]{Exact: stats.EquallyLikely(values...)}
	for _, v := range values {
		run.Tally.AddN(v, times)
	}
	run.Trials = run.Tally.Count()
	return run
}

func TestEvenValuesMakeEvenBars(t *testing.T) {
	for _, c := range []struct{ first, step, count int }{
		{0, 1, 10_000}, {-50_000, 1, 100_000}, {1, 1, 5000}, {1e9, 1, 20_000}, {0, 7, 1000}, {3, 25, 130}, {0, 1, 61},
	} {
		values := make([]int, c.count)
		for i := range values {
			values[i] = c.first + i*c.step
		}
		bars := Payouts(perfectRun(values, 1000), Axis{Label: "Number"})
		keep(t, "even-"+strconv.Itoa(c.count), bars)
		exact, simulated := bars.Series[0].Values, bars.Series[1].Values
		if len(exact) < 15 || len(exact) > mostBars || len(slices.Compact(slices.Clone(bars.Categories))) != len(exact) {
			t.Errorf("%+v: the bars are %q", c, bars.Categories)
		}
		for i := range exact {
			// The end bars may be part full, and 0 is on one side of an edge.
			uneven := i > 0 && i < len(exact)-1 && math.Abs(simulated[i]/simulated[1]-1) > 0.001
			if uneven || math.Abs(simulated[i]-exact[i]) > 1e-9 {
				t.Errorf("%+v: bar %s has %v for an exact %v, and the second has %v", c, bars.Categories[i], simulated[i], exact[i], simulated[1])
			}
		}
	}
}

func TestSkewedGamesKeepTheirShape(t *testing.T) {
	// The prizes of Plinko's 16 rows at high risk, in cents, from the edge to the middle.
	prizes := []stats.Money{100_000, 13_000, 2600, 900, 400, 200, 20, 20, 20}
	var chips []stats.Money
	for path := range 1 << 16 {
		rights := bits.OnesCount(uint(path))
		chips = append(chips, prizes[min(rights, 16-rights)])
	}
	ten, err := stats.EquallyLikely(chips...).Sum(10)
	if err != nil {
		t.Fatal(err)
	}
	for name, game := range map[string]batch.Game[stats.Money]{
		"ten-chips": {Exact: ten, Play: func(src rand.Source) (total stats.Money) {
			for range 10 {
				total += chips[src.Uint64()>>48]
			}
			return total
		}},
		"lognormal": {Play: func(src rand.Source) stats.Money { return stats.Money(math.Exp(7 + 2.5*rand.New(src).NormFloat64())) }},
		"two-tails": {Play: func(src rand.Source) stats.Money { return stats.Money(500 * math.Tan(math.Pi*rand.New(src).Float64())) }},
	} {
		run, err := batch.Simulate(t.Context(), game, batch.Options{Trials: 200_000})
		if err != nil {
			t.Fatal(err)
		}
		bars := Payouts(run, Axis{Label: "Total"})
		keep(t, name, bars)
		simulated, misses := bars.Series[len(bars.Series)-1], 0
		for i, exact := range bars.Series[0].Values {
			if exact < simulated.Low[i] || exact > simulated.High[i] {
				misses++
			}
		}
		if tallest := slices.Max(simulated.Values); tallest > 0.25 || misses > len(bars.Categories)/6 {
			t.Errorf("%s: the tallest of %d bars has %v, and %d intervals miss", name, len(bars.Categories), tallest, misses)
		}
	}
}

func TestPayoutsLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bars := Payouts(perfectRun(rapid.SliceOfN(rapid.IntRange(math.MinInt/4, math.MaxInt/4), 1, 100).Draw(t, "values"), 3), Axis{})
		for _, series := range bars.Series {
			total := 0.0
			for _, share := range series.Values {
				total += share
			}
			if math.Abs(total-1) > 1e-9 || len(bars.Categories) > mostBars+1 {
				t.Fatalf("%d bars hold %v", len(bars.Categories), total)
			}
		}
	})
}

// With every session at ruin or the target, each bar fills most of its row,
// keeps its label, and is drawn to the scale of the rest.
func TestFinalBankrollsHaveRoom(t *testing.T) {
	h := Histograms{X: Axis{Label: "Final bankroll", Unit: unit.Dollars}, Marks: []Mark{{Name: "Start", Value: 1000}, {Name: "Target", Value: 1500}}}
	var want []string
	for i, name := range systems[:9] {
		ruin := float64(90 - 6*i)
		h.Rows = append(h.Rows, HistogramRow{Name: name, Values: []float64{0, 1500, 1530}, Weights: []float64{ruin, 96 - ruin, 4}})
		want = append(want, unit.Number.Format(ruin)+"%", unit.Number.Format(100-ruin)+"%")
	}
	c := keep(t, "final-spikes", h)
	got := texts(t, c)
	for _, text := range append(want, "Share in bins of $100") {
		if !slices.Contains(got, text) {
			t.Errorf("there is no %q in %q", text, got)
		}
	}
	var heights []float64
	bar := regexp.MustCompile(`d="M[\d.]+,([\d.]+)L[^"]*?,([\d.]+)L[^L"]*Z" style="fill:#0072B2"`)
	for _, ys := range bar.FindAllStringSubmatch(string(written(t, c.WriteSVG)), -1) {
		heights = append(heights, math.Abs(figure(ys[2])-figure(ys[1])))
	}
	if len(heights) < 18 || slices.Max(heights) < 36 {
		t.Errorf("the bars' heights are %v points", heights)
	}
}
