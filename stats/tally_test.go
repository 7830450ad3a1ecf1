package stats_test

import (
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
)

func tallyOf[V stats.Value](values ...V) (tally stats.Tally[V]) {
	for _, v := range values {
		tally.Add(v)
	}
	return tally
}

func stored(t rapid.TB, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTallyAgreesWithGonum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var tally stats.Tally[stats.Money]
		var dollars []float64
		for _, cents := range rapid.SliceOfN(rapid.IntRange(-1e5, 1e5), 2, 100).Draw(t, "cents") {
			tally.Add(stats.Money(cents))
			dollars = append(dollars, float64(cents)/100)
		}
		slices.Sort(dollars)
		mean, deviation := stat.MeanStdDev(dollars, nil)
		near(t, "mean", tally.Mean(), mean, 1e-9)
		near(t, "standard deviation", tally.StdDev(), deviation, 1e-9)
		near(t, "standard error", tally.Estimate(0, tally.Min(), tally.Max()).StdErr, stat.StdErr(deviation, float64(len(dollars))), 1e-9)
		for _, p := range []float64{0, 0.25, 0.5, 1} {
			near(t, "quantile", tally.Quantile(p).Dollars(), stat.Quantile(p, stat.Empirical, dollars, nil), 0)
		}
	})
}

func TestTalliesMergeInAnyOrderThroughJSON(t *testing.T) {
	if testing.Short() {
		t.Skip("it stores many large tallies")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for name, draw := range map[string]func() int64{
		"few values":        func() int64 { return random.Int64N(37) - 5 },
		"just too many":     func() int64 { return random.Int64N(4200) },
		"many, both signs":  func() int64 { return random.Int64N(2e9) - 1e9 },
		"of every size":     func() int64 { return int64(random.Uint64()) >> random.IntN(64) },
		"with the extremes": func() int64 { return []int64{math.MinInt64, math.MaxInt64, random.Int64()}[random.IntN(3)] },
	} {
		values := make([]int64, 20_000)
		for i := range values {
			values[i] = draw()
		}
		whole := tallyOf(values...)
		if whole.Rounded() != (name != "few values") || len(whole.Bins()) > 4096 {
			t.Errorf("%s: %d bins, rounded: %v", name, len(whole.Bins()), whole.Rounded())
		}
		for _, size := range []int{100, 3000, 15_000} {
			random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
			var merged stats.Tally[int64]
			for part := range slices.Chunk(values, size) {
				var read stats.Tally[int64]
				if err := json.Unmarshal([]byte(stored(t, tallyOf(part...))), &read); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				merged.Merge(read)
			}
			if stored(t, merged) != stored(t, whole) {
				t.Errorf("%s: parts of %d merge to another tally", name, size)
			}
		}
	}
}

func TestTallyIsExactAtTheLimits(t *testing.T) {
	const most = stats.MaxMoney
	tally := tallyOf(most, most, most, most, most, most, most-1, -most, -most, 1)
	for range 14 {
		var tenfold stats.Tally[stats.Money]
		for range 10 {
			tenfold.Merge(tally)
		}
		tally = tenfold
	}
	// Ten values add up to 5e15, and their squares to 9e30 − 2e15 + 2.
	const want = `{"moments":{"count":1000000000000000,"sum":500000000000000000000000000000,` +
		`"squares":899999999999999800000000000000200000000000000,"min":-1000000000000000,"max":1000000000000000},"bits":64,` +
		`"bins":[[-1000000000000000,200000000000000],[1,100000000000000],[999999999999999,100000000000000],[1000000000000000,600000000000000]]}`
	if got := stored(t, tally); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	near(t, "mean", tally.Mean(), 5e12, 0)
}

func TestACentOfSpreadShowsOnTheLargestAmounts(t *testing.T) {
	var m stats.Moments[stats.Money]
	m.AddN(stats.MaxMoney, 5e14)
	m.AddN(stats.MaxMoney-2, 5e14)
	near(t, "standard deviation", m.StdDev(), 0.01, 1e-16)
}

func TestAddNAgreesWithBigIntegers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var m stats.Moments[int64]
		var want, got struct{ Sum, Squares big.Int }
		for _, v := range rapid.SliceOfN(rapid.Int64(), 1, 8).Draw(t, "values") {
			n := rapid.Int64Range(-1, 1e17).Draw(t, "n")
			m.AddN(v, n)
			term := new(big.Int).Mul(big.NewInt(v), big.NewInt(max(n, 0)))
			want.Sum.Add(&want.Sum, term)
			want.Squares.Add(&want.Squares, term.Mul(term, big.NewInt(v)))
		}
		if err := json.Unmarshal([]byte(stored(t, m)), &got); err != nil || stored(t, &got) != stored(t, &want) {
			t.Errorf("got %s, %v; want %s", stored(t, &got), err, stored(t, &want))
		}
	})
}

func TestRoundedQuantilesStayInTheirIntervals(t *testing.T) {
	var tally stats.Tally[int]
	for v := -50_001; v <= 49_998; v++ {
		tally.Add(v)
	}
	for p, want := range map[float64]int{0: -50_001, 0.1: -40_002, 0.9: 39_998, 1: 49_998} {
		low, high := tally.QuantileInterval(0, p)
		near(t, "quantile", float64(tally.Quantile(p)), float64(want), 0.005*math.Abs(float64(want)))
		if want < low || want > high {
			t.Errorf("the interval of quantile %v is %d to %d, which misses %d", p, low, high, want)
		}
	}
}

func TestImpossibleStoredTalliesAreRefused(t *testing.T) {
	const moments = `{"moments":{"count":2,"sum":4,"squares":10,"min":1,"max":3},`
	for name, text := range map[string]string{
		"no sums":           `{"moments":{"count":0},"bits":64}`,
		"a sum of nothing":  `{"moments":{"count":0,"sum":1,"squares":1},"bits":64}`,
		"mean out of range": `{"moments":{"count":1,"sum":5,"squares":25,"min":1,"max":1},"bits":64,"bins":[[1,1]]}`,
		"negative variance": `{"moments":{"count":2,"sum":4,"squares":7,"min":1,"max":3},"bits":64,"bins":[[1,1],[3,1]]}`,
		"too few in bins":   moments + `"bits":64,"bins":[[1,1]]}`,
		"too many in bins":  moments + `"bits":64,"bins":[[1,1],[3,2]]}`,
		"bin out of range":  moments + `"bits":64,"bins":[[1,1],[4,1]]}`,
		"no bits":           moments + `"bits":0,"bins":[[1,1],[3,1]]}`,
	} {
		tally := tallyOf(7)
		if err := json.Unmarshal([]byte(text), &tally); err == nil || tally.Max() != 7 {
			t.Errorf("%s: error %v, tally %s", name, err, stored(t, tally))
		}
	}
}

func FuzzTallyJSON(f *testing.F) {
	f.Add(`{"moments":{"count":2,"sum":4,"squares":10,"min":1,"max":3},"bits":64,"bins":[[1,1],[3,1]]}`)
	f.Fuzz(func(t *testing.T, text string) {
		var tally, again stats.Tally[int64]
		if json.Unmarshal([]byte(text), &tally) != nil {
			return
		}
		if low, high := tally.QuantileInterval(0, 0.5); low > high || math.IsNaN(tally.Estimate(0, tally.Min(), tally.Max()).Margin()) {
			t.Errorf("median %d to %d, estimate %v", low, high, tally.Estimate(0, tally.Min(), tally.Max()))
		}
		if err := json.Unmarshal([]byte(stored(t, tally)), &again); err != nil || stored(t, again) != stored(t, tally) {
			t.Errorf("%s is read back as %s, %v", stored(t, tally), stored(t, again), err)
		}
	})
}

func TestAddAllocatesNothing(t *testing.T) {
	tally := tallyOf(1, 2)
	if n := testing.AllocsPerRun(100, func() { tally.Add(1); tally.AddN(2, 5) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTallyAdd(b *testing.B) {
	var tally stats.Tally[stats.Money]
	for v := 0; b.Loop(); v++ {
		tally.Add(stats.Money(v&31) * stats.Dollar)
	}
}

func TestAddAllIsAddingEach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		reach := rapid.SampledFrom([]int64{3, 1100, 1 << 28, 1 << 62}).Draw(t, "reach")
		values := rapid.SliceOf(rapid.Int64Range(-reach, reach)).Draw(t, "values")
		values = slices.Repeat(values, rapid.SampledFrom([]int{1, 300}).Draw(t, "times"))
		var each, all stats.Tally[int64]
		for _, v := range values {
			each.Add(v)
		}
		if all.AddAll(values); all.Moments != each.Moments || !slices.Equal(all.Bins(), each.Bins()) {
			t.Fatalf("got %v, want %v", all.Bins(), each.Bins())
		}
	})
}
