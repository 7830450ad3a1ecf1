package main

import (
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
)

type plinkoSimCommand struct {
	boardFlags
	batchFlags
	outputFlags
}

func (*plinkoSimCommand) Help() string {
	return `A trial is a chip, and its value is the prize or the multiplier. It drops a million unless told otherwise. The board is the classic one unless you choose another; --rows alone means medium risk.

Examples:
  croupier plinko sim --slot 4 --trials 1e9
  croupier plinko sim --rows 16 --risk high --precision 0.001
  croupier plinko sim --slot 0 --rng glibc --trials 10000 --json`
}

// dropSimJSON has simulated figures under the keys of chipJSON.
type dropSimJSON struct {
	dropJSON
	simJSON[stats.Money]
	ReturnToPlayer *estimateJSON `json:"return_to_player"`
	HouseEdge      *estimateJSON `json:"house_edge"`
	Volatility     *estimateJSON `json:"volatility"`
	HitRate        *estimateJSON `json:"hit_rate"`
	WinRate        *estimateJSON `json:"win_rate"`
	TopPrize       stats.Money   `json:"top_prize"`
	PTopPrize      *estimateJSON `json:"p_top_prize"`
	Bins           []binSimJSON  `json:"bins"`
}

type binSimJSON struct {
	binJSON
	Count int64 `json:"count"`
}

func (c *plinkoSimCommand) analyze(e *env) (*findings, error) {
	d, err := c.drop(e)
	if err != nil {
		return nil, err
	}
	opts, err := c.options(e)
	if err != nil {
		return nil, err
	}
	result, err := d.board.Simulate(e.ctx, d.slot, opts)
	if result == nil {
		return nil, err
	}

	out := dropSimJSON{dropJSON: d.json(), simJSON: newSimJSON(&c.batchFlags, result), TopPrize: d.odds.Max()}
	bins := sheet{name: "plinko-bins", columns: []string{"bin", "prize", "count", "exact_probability"}}
	for bin, n := range result.Counts {
		out.Bins = append(out.Bins, binSimJSON{binJSON{d.board.Prize(bin), d.chances[bin]}, n})
		bins.add(bin, d.board.Prize(bin), n, d.chances[bin])
	}
	outcome := fmt.Sprintf("won %s a chip; the exact mean is %s", estimated(chart.Dollars, result.Estimate), dollars(d.odds.Mean()))
	if d.odds.Stake > 0 {
		outcome = fmt.Sprintf("returned %s of the stake; the exact return is %s",
			estimated(chart.Percent, d.inStakes(result.Estimate)), percent(d.odds.ReturnToPlayer()))
	}
	return &findings{
		headline: fmt.Sprintf("%s %s %s.", counted(result.Trials, "chip"), d.place(), outcome),
		tables:   []table{d.comparison(result, &out)},
		notes:    out.notes(&c.batchFlags),
		json:     &out,
		figures:  c.figures(e, d, result),
		sheets:   []sheet{simSheet("plinko", result), bins},
	}, err
}

func (d *drop) inStakes(e stats.Estimate) stats.Estimate {
	return rescaled(e, 0, 1/d.odds.Stake.Dollars())
}

// comparison returns the simulated figures beside the exact ones, and puts them in out.
func (d *drop) comparison(result *batch.Result[stats.Money], out *dropSimJSON) table {
	exact, figures := newChipJSON(d.odds), newComparison("")
	compare := func(label string, unit chart.Unit, e stats.Estimate, exact *float64) *estimateJSON {
		figures.compare(label, unit, e, exact)
		return new(newEstimateJSON(e, exact))
	}
	above := func(amount stats.Money) stats.Estimate {
		return shareOf(result.Tally, func(prize stats.Money) bool { return prize > amount })
	}
	stdDev := result.Tally.StdDevWithin(d.odds.Min(), d.odds.Max())
	if d.unit == chart.Dollars {
		compare("Mean prize", chart.Dollars, result.Estimate, new(d.odds.Mean()))
		compare("Standard deviation", chart.Dollars, stdDev, new(d.odds.StdDev()))
	}
	out.WinRate = new(newEstimateJSON(above(d.odds.Stake), &exact.WinRate))
	if d.odds.Stake > 0 {
		out.ReturnToPlayer = compare("Return to player", chart.Percent, d.inStakes(result.Estimate), exact.ReturnToPlayer)
		out.HouseEdge = compare("House edge", chart.Percent, rescaled(d.inStakes(result.Estimate), 1, -1), exact.HouseEdge)
		out.Volatility = compare("Volatility", chart.Multiple, d.inStakes(stdDev), exact.Volatility)
		compare("Chance of a gain", chart.Percent, above(d.odds.Stake), &exact.WinRate)
	}
	out.HitRate = compare("Hit rate (any prize)", chart.Percent, above(0), &exact.HitRate)
	out.PTopPrize = compare(fmt.Sprintf("Top prize, %s (%s)", d.prize(exact.TopPrize), oneIn(exact.PTopPrize)),
		chart.Percent, above(exact.TopPrize-stats.Cent), &exact.PTopPrize)
	return figures
}

func (c *plinkoSimCommand) figures(e *env, d *drop, result *batch.Result[stats.Money]) []figure {
	var shares []stats.Estimate
	for _, n := range result.Counts {
		shares = append(shares, stats.Proportion(n, result.Trials))
	}
	label := "Prize of a chip"
	if d.unit == chart.Multiple {
		label = "Prize of a $1 chip"
	}
	figures := append(simFigures("plinko", label, result), figure{"plinko-bins", withSimulated(d.binBars(), shares).Chart})
	if slots := d.board.Slots(); slots > 1 && slots <= mostCompared {
		figures = append(figures, figure{"plinko-slots", func() (*chart.Chart, error) { return c.slotChart(e, d, result.Trials) }})
	}
	bin, path := d.board.DropPath(c.RNG.Stream(uint64(c.Seed), 0), d.slot, nil)
	return append(figures, d.pathFigures(fmt.Sprintf("One chip %s, with seed %d", d.place(), c.Seed), bin, path)...)
}

// slotChart drops a short batch from every slot.
func (c *plinkoSimCommand) slotChart(e *env, d *drop, trials int64) (*chart.Chart, error) {
	const mostChips, mostBounces = 100_000, 100_000_000
	slots, err := d.everySlot()
	if err != nil {
		return nil, err
	}
	opts := c.sideOptions()
	opts.Trials, opts.Precision = min(trials, mostChips, int64(mostBounces/d.config.Rows/len(slots))), 0
	var means []stats.Estimate
	for slot := range slots {
		result, err := d.board.Simulate(e.ctx, slot, opts)
		if err != nil {
			return nil, err
		}
		means = append(means, result.Estimate)
	}
	bars := withSimulated(slotBars(slots), means)
	bars.Subtitle += ", and " + counted(opts.Trials, "chip") + " dropped from each"
	return bars.Chart()
}
