package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A day is the players' net gains over many rounds.
type day struct {
	stats.Total[stats.Money]
	stakes  []StakeRounds
	rounds  int64
	wagered float64
	risk    float64

	// These are set by solve.
	outcomes     stats.Distribution[stats.Money] // empty if they are too many even to pool
	binWidth     stats.Money
	mean, stdDev float64
	pAhead       float64
	quantiles    []stats.Money // at each of numbers.Quantiles, and then at 1 − risk
	reserve      stats.Money
	isExact      bool // the reserve is no mere bound
}

// total returns nil if no rounds are asked for. Its report has a headline only if
// rounding gives these stakes another return than the game's own.
func (h HouseRequest) total(ctx context.Context, game Description) (*report.Report, error) {
	d := day{stakes: h.Stakes, risk: cmp.Or(h.HouseRisk, 0.001)}
	if h.Rounds != 0 {
		d.stakes = append([]StakeRounds{{game.Odds.Stake(), h.Rounds}}, h.Stakes...)
	}
	switch {
	case len(d.stakes) == 0 && h.HouseRisk != 0:
		return nil, setting.Errorf("house-risk", "{house-risk} is for a day's play: add {rounds} or {stakes}")
	case len(d.stakes) == 0:
		return nil, nil
	case !(d.risk >= 1e-9 && d.risk <= 0.5):
		return nil, setting.Errorf("house-risk", "{house-risk} cannot be %v: use 1e-9 to 50%%, such as 0.1%%", d.risk)
	case len(d.stakes) > limits.TotalKinds:
		return nil, setting.Errorf("stakes", "{stakes} has %d stakes: use at most %d", len(d.stakes), limits.TotalKinds)
	}
	for _, s := range d.stakes {
		odds := game.Odds
		if s.Stake != odds.Stake() {
			var err error
			if odds, err = game.AtStake(s.Stake); err != nil {
				return nil, setting.Errorf("stakes", "{stakes}: %w", err)
			}
		}
		d.Total = d.Add(odds.Net().Total(s.Rounds))
		d.rounds += s.Rounds
		d.wagered += float64(float64(s.Rounds) * s.Stake.Dollars())
	}
	if err := d.solve(ctx); err != nil {
		return nil, setting.Errorf("rounds", "{rounds}: %w", err)
	}
	return d.report(game), nil
}

func (d *day) solve(ctx context.Context) (err error) {
	shares := append(slices.Clone(numbers.Quantiles), 1-d.risk)
	switch d.outcomes, d.binWidth, err = d.Distribution(ctx); {
	case err == nil && d.binWidth == 0:
		d.mean, d.stdDev, d.pAhead = d.outcomes.Mean(), d.outcomes.StdDev(), d.outcomes.AtLeast(stats.Cent)
		for _, share := range shares {
			d.quantiles = append(d.quantiles, d.outcomes.Quantile(share))
		}
	case err == nil || errors.Is(err, stats.ErrTooLarge):
		d.mean, d.stdDev = d.Mean(), d.StdDev()
		if d.pAhead, err = d.AtLeast(ctx, stats.Cent); err == nil {
			d.quantiles, err = d.Quantiles(ctx, shares...)
		}
	}
	if err == nil {
		d.reserve, d.isExact, err = d.Reserve(ctx, d.risk)
	}
	return err
}

// quantile takes a share that is one of numbers.Quantiles.
func (d *day) quantile(share float64) stats.Money {
	return d.quantiles[slices.Index(numbers.Quantiles, share)]
}

func (d *day) report(game Description) *report.Report {
	r := &report.Report{Facts: report.Facts{
		"rounds": d.rounds, "stakes": d.stakes, "house_risk": d.risk, "reserve_is_bound": !d.isExact,
		"outcomes": d.outcomes, "quantiles": exactQuantiles(d.quantile), "rounding": 0,
	}}
	if d.binWidth > 0 {
		r.Facts["bin_width"] = d.binWidth
	}
	title, reserveLabel := "After "+numbers.Counted(d.rounds, game.Round), "House's reserve"
	if len(d.stakes) > 1 {
		title += fmt.Sprintf(" at %d stakes", len(d.stakes))
	}
	if !d.isExact {
		reserveLabel += " (a safe bound)"
		r.Notef("The reserve is an upper bound. It covers the house at every moment, " +
			"in whatever order the rounds come, but less might do.")
	}
	dollars := func(key, label string, value float64) report.Measure {
		return report.NewMeasure(key, label, unit.Dollars).WithExact(value)
	}
	back := report.NewMeasure("return_to_player", "Return at these stakes", unit.Percent).WithExact(1 + d.Mean()/d.wagered)
	back = back.If(d.wagered > 0)
	ahead := report.NewMeasure("p_ahead", "Chance of being ahead (the house loses)", unit.Percent).WithExact(d.pAhead)
	closingLoss := max(0, d.quantiles[len(d.quantiles)-1])
	r.AddMeasures(title,
		dollars("wagered", "Wagered", d.wagered), back, ahead,
		dollars("mean", "Mean net gain", d.mean), dollars("stddev", "", d.stdDev),
		dollars("reserve", reserveLabel+", ever short "+unit.OneIn(d.risk), d.reserve.Dollars()),
		dollars("closing_loss", "House's loss at the close, passed "+unit.OneIn(d.risk), closingLoss.Dollars()))
	r.Tables[0].Add("Median net gain", d.quantile(0.5))
	r.Tables[0].Add("Middle 90%", fmt.Sprintf("%v to %v", d.quantile(0.05), d.quantile(0.95)))

	const noise = 1e-12 // of the sums
	if lost := game.Odds.ReturnToPlayer() - back.Value(); math.Abs(lost) > noise*max(1, back.Value()) {
		r.Facts["rounding"] = lost
		r.Headline = fmt.Sprintf("At the stakes given the return is %v, as prizes round down to the cent: "+
			"a house edge of %v.", back, unit.Percent.Brief(1-back.Value()))
	}
	if d.outcomes.Len() > 0 {
		r.Sheets = append(r.Sheets, report.OddsSheet(game.Stem+"-total", d.outcomes))
		r.AddChart(game.Stem+"-total", chart.Histograms{
			Title:    fmt.Sprintf("After %s, the player is ahead %v of the time", numbers.Counted(d.rounds, game.Round), ahead),
			Subtitle: "Exact, for " + game.Play,
			X:        chart.Axis{Label: "The player's total net gain", Unit: unit.Dollars},
			Rows:     []chart.HistogramRow{chart.Row("exact", d.outcomes)},
			Marks:    []chart.Mark{{Name: "Even", Value: 0}},
		}.Chart)
	}
	return r
}
