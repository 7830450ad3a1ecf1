package roulettereport_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

func TestTheRunningChartSpeaksOfTheCountsAlone(t *testing.T) {
	order := roulette.European.Order()
	for want, spins := range map[string][]roulette.Pocket{
		// Each spin follows from the last, but the counts are as even as can be.
		"The counts end up no more uneven than a fair wheel's":   slices.Repeat(order, 10),
		"The counts end up more uneven than 95% of fair wheels'": slices.Repeat(order[:20], 20),
	} {
		log, err := roulette.NewLog(roulette.European, spins)
		if err != nil {
			t.Fatal(err)
		}
		found, err := roulettereport.Audit(t.Context(), log, batch.Options{Trials: 999})
		if err != nil || found.Facts["biased"] != true {
			t.Fatalf("got %v, %v", found, err)
		}
		i := slices.IndexFunc(found.Charts, func(c report.Chart) bool { return c.Name == "audit-running" })
		drawn, err := found.Charts[i].Draw()
		if err != nil {
			t.Fatal(err)
		}
		if got := drawn.Plot.Title.Text; got != want {
			t.Errorf("the title is %q; want %q", got, want)
		}
	}
}
