package roulettereport

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// combinations returns how many equally likely ways a round can go: a spin; then a
// second spin, or the pick of lucky numbers; and then a multiplier. It returns 0 for
// a bonus that is not given in whole numbers.
func combinations(t roulette.Table, odds stats.Odds) uint64 {
	pockets, weight := float64(len(t.Order())), 0.0
	if t.Bonus != nil {
		for _, w := range t.Bonus.Weights {
			weight += w
		}
		weight = cmp.Or(weight, float64(len(t.Bonus.Multipliers)))
	}
	isFraction := func(x float64) bool { return math.Round(x) < 1 || math.Abs(x-math.Round(x)) > 1e-12*x }
	for _, ways := range []float64{pockets, pockets * pockets, float64(pockets * pockets * weight)} {
		splitsAWay := func(o stats.Outcome[stats.Money]) bool { return isFraction(float64(o.Probability * ways)) }
		if ways < 1e9 && !isFraction(ways) && !slices.ContainsFunc(odds.Net().Outcomes(), splitsAWay) {
			return uint64(math.Round(ways))
		}
	}
	return 0
}

func verdict(measures report.Measures) string {
	mean, edge := measures.Get("mean"), measures.Get("house_edge")
	switch {
	case math.Abs(edge.Value()) < 1e-14:
		return " is a fair bet: the house has no edge."
	case edge.Value() < 0:
		return fmt.Sprintf(" gains %v a spin on average: the player has an edge of %v.", mean, edge.Scaled(edge, -1, 0))
	}
	return fmt.Sprintf(" loses %v a spin on average: a house edge of %v.", mean.Scaled(mean, -1, 0), edge)
}

// addPockets adds the spins that each pocket had.
func (g Game) addPockets(
	_ context.Context, r *report.Report, _ gamereport.SimRequest, result *batch.Result[stats.Money],
) error {
	counts := map[string]int64{}
	sheet := report.Table{Title: "roulette-pockets", Columns: []string{"pocket", "count"}}
	for _, p := range slices.Sorted(slices.Values(g.Order())) {
		counts[p.String()] = result.Counts[p]
		sheet.Add(p, result.Counts[p])
	}
	r.AddFacts(report.Facts{"pockets": counts})
	r.Sheets = append(r.Sheets, sheet)
	return nil
}
