package chart

import (
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats/unit"
)

func TestTicks(t *testing.T) {
	for _, test := range []struct {
		ticker    ticker
		low, high float64
		want      string
	}{
		{ticker{}, 0, 1.5e9, "0 500M 1B 1.5B"},
		{ticker{}, 1e6, 1e6 + 2, "1,000,000.0 1,000,000.5 1,000,001.0 1,000,001.5 1,000,002.0"},
		{ticker{whole: true}, 0, 2, "0 1 2"},
		{ticker{unit: unit.Dollars}, -1000, 1000, "−$1,000 −$500 $0 $500 $1,000"},
		{ticker{unit: unit.Dollars}, 0, 0.3, "$0.00 $0.10 $0.20 $0.30"},
		{ticker{unit: unit.Dollars}, -0.0271, -0.0269, "−$0.02710 −$0.02705 −$0.02700 −$0.02695 −$0.02690"},
		{ticker{unit: unit.Percent}, 0, 1, "0% 20% 40% 60% 80% 100%"},
		{ticker{unit: unit.Multiple, log: true}, 0.1, 1000, "0.1× 1× 10× 100× 1K×"},
		{ticker{unit: unit.Percent, log: true}, 1. / 65536, 0.2, "0.01% 0.1% 1% 10%"},
		{ticker{log: true}, 1, 1e12, "1 1K 1M 1B 1T"},
		{ticker{log: true}, 1e4, 1e5, "10K 20K 50K 100K"},
		{ticker{log: true}, 2, 5, "2 3 4 5"},
	} {
		test.ticker.length = 140
		var labels []string
		for _, tick := range test.ticker.Ticks(test.low, test.high) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != test.want {
			t.Errorf("ticks from %g to %g are %q, want %q", test.low, test.high, got, test.want)
		}
	}
}

func TestBinsHoldEquallyManyOfEvenlySpacedValues(t *testing.T) {
	var row HistogramRow
	for v := -150.0; v <= 150; v += 2 {
		row.Values = append(row.Values, v)
	}
	s := newSample(row, Axis{})
	shares := newBins(&extent{low: -150, high: 150}, []sample{s}, 64).shares(s)
	if inner := shares[1 : len(shares)-2]; slices.Min(inner) != slices.Max(inner) {
		t.Errorf("a flat distribution has bins of %v", inner)
	}
}
