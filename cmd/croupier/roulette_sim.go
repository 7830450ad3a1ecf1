package main

import (
	"fmt"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

type rouletteSimCommand struct {
	layoutFlags
	batchFlags
	outputFlags
}

func (*rouletteSimCommand) Help() string {
	return `A trial is a spin, and its value is the net gain. It plays a million unless told otherwise.

Examples:
  croupier roulette sim --bet 17 --trials 1e9
  croupier roulette sim --bet red:10 --rule partage --precision 0.001
  croupier roulette sim --bet 17 --rng glibc --trials 1000 --json`
}

func (c *rouletteSimCommand) analyze(e *env) (*findings, error) {
	layout, err := c.layout()
	if err != nil {
		return nil, err
	}
	opts, err := c.options(e)
	if err != nil {
		return nil, err
	}
	result, err := layout.Simulate(e.ctx, opts)
	if result == nil {
		return nil, err
	}

	odds := layout.Odds()
	edge := rescaled(result.Estimate, 0, -1/odds.Stake.Dollars())
	wins := shareOf(result.Tally, func(gain stats.Money) bool { return gain > 0 })
	figures := newComparison("")
	figures.compare("Mean net gain", chart.Dollars, result.Estimate, new(odds.Mean()))
	figures.compare("House edge", chart.Percent, edge, new(odds.HouseEdge()))
	figures.compare("Chance of a gain", chart.Percent, wins, new(odds.WinRate()))

	pockets := sheet{name: "roulette-pockets", columns: []string{"pocket", "count"}}
	byPocket := map[string]int64{}
	for p, n := range result.Counts {
		pockets.add(roulette.Pocket(p), n)
		byPocket[roulette.Pocket(p).String()] = n
	}
	sim := newSimJSON(&c.batchFlags, result)
	return &findings{
		headline: fmt.Sprintf("Over %s, %s came to %s a spin; the exact mean is %s.",
			counted(result.Trials, "spin"), describeLayout(layout), estimated(chart.Dollars, result.Estimate), dollars(odds.Mean())),
		tables: []table{figures},
		notes:  sim.notes(&c.batchFlags),
		json: struct {
			layoutJSON
			simJSON[stats.Money]
			HouseEdge estimateJSON     `json:"house_edge"`
			WinRate   estimateJSON     `json:"win_rate"`
			Pockets   map[string]int64 `json:"pockets"`
		}{newLayoutJSON(layout), sim, newEstimateJSON(edge, new(odds.HouseEdge())), newEstimateJSON(wins, new(odds.WinRate())), byPocket},
		figures: simFigures("roulette", "Net gain of a spin", result),
		sheets:  []sheet{simSheet("roulette", result), pockets},
	}, err
}
