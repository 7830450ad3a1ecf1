package main

import (
	"fmt"

	"github.com/croupier/croupier/stats/chart"
)

type fpgaSimCommand struct {
	boardSessionFlags
	batchFlags
	outputFlags
}

func (*fpgaSimCommand) Help() string {
	return `A trial is a session, which presses KEY0 on one setting of the switches until it is broke, with too little left for the bets, or until --max-spins. Its value, which --precision applies to, is the number of spins that it lasts. It plays a million unless told otherwise.

Examples:
  croupier fpga sim --switches 0x24853 --out charts
  croupier fpga sim --bet 17:1 --max-spins 100 --precision 0.05
  croupier fpga sim --bet red:7 --trials 1e7 --json`
}

func (c *fpgaSimCommand) analyze(e *env) (*findings, error) {
	circuit, switches, err := c.circuit()
	if err != nil {
		return nil, err
	}
	opts, err := c.options(e)
	if err != nil {
		return nil, err
	}
	result, err := circuit.Simulate(e.ctx, switches, c.MaxSpins.asInt(), opts)
	if result == nil {
		return nil, err
	}

	exact := result.Odds
	figures := newComparison("")
	for _, spins := range c.milestones(exact) {
		figures.compare("Broke within "+counted(spins, "spin"), chart.Percent, result.RuinBy(spins), new(exact.RuinBy(spins)))
	}
	figures.compare("Broke with money left", chart.Percent, result.PStuck, &exact.PStuck)
	figures.compare("Mean final balance", chart.Dollars, result.MeanFinal, new(exact.Final.Mean()))
	figures.compare("Mean spins", chart.Number, result.Estimate, new(exact.Spins.Mean()))

	sim := newSimJSON(&c.batchFlags, &result.Result)
	charts := fateCharts{&c.boardSessionFlags, switches, exact, result}
	return &findings{
		headline: fmt.Sprintf("%s, out of %s played; the exact chance is %s.",
			c.headline(switches, estimated(chart.Percent, result.PRuin)), whole(result.Trials), percent(exact.PRuin)),
		tables: []table{figures},
		notes:  append([]string{c.brokeNote(switches)}, sim.notes(&c.batchFlags)...),
		json: struct {
			boardSessionJSON
			PRuin     estimateJSON `json:"p_ruin"`
			PStuck    estimateJSON `json:"p_stuck"`
			MeanFinal estimateJSON `json:"mean_final"`
			simJSON[int]
		}{
			c.sessionJSON(switches), newEstimateJSON(result.PRuin, &exact.PRuin), newEstimateJSON(result.PStuck, &exact.PStuck),
			newEstimateJSON(result.MeanFinal, new(exact.Final.Mean())), sim,
		},
		figures: charts.figures(),
		sheets:  []sheet{charts.ruinSheet()},
	}, err
}
