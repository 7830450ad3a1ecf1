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
	r, err := d.report(ctx, game)
	if err != nil {
		return nil, setting.Errorf("rounds", "{rounds}: %w", err)
	}
	return r, nil
}

// A solvedDay has the figures of a day that take any work.
type solvedDay struct {
	outcomes     stats.Distribution[stats.Money] // empty if they are too many even to pool
	binWidth     stats.Money
	mean, stdDev float64
	pAhead       float64
	quantiles    []quantile[stats.Money]
	closingLoss  stats.Money
}

// A quantile is the value that a share P of results do not exceed.
type quantile[V stats.Value] struct {
	P     float64 `json:"p"`
	Value V       `json:"value"`
	CI95  *[2]V   `json:"ci95,omitempty"` // nil if it is exact
	CI    *[2]V   `json:"ci,omitempty"`   // at any other confidence that was asked for
}

func (d day) solve(ctx context.Context) (s solvedDay, err error) {
	shares := append(slices.Clone(numbers.Quantiles), 1-d.risk)
	var values []stats.Money
	switch s.outcomes, s.binWidth, err = d.Distribution(ctx); {
	case err == nil && s.binWidth == 0:
		s.mean, s.stdDev, s.pAhead = s.outcomes.Mean(), s.outcomes.StdDev(), s.outcomes.AtLeast(stats.Cent)
		for _, share := range shares {
			values = append(values, s.outcomes.Quantile(share))
		}
	case err == nil || errors.Is(err, stats.ErrTooLarge):
		s.mean, s.stdDev = d.Mean(), d.StdDev()
		if s.pAhead, err = d.AtLeast(ctx, stats.Cent); err == nil {
			values, err = d.Quantiles(ctx, shares...)
		}
	}
	if err != nil {
		return s, err
	}
	for i, share := range numbers.Quantiles {
		s.quantiles = append(s.quantiles, quantile[stats.Money]{P: share, Value: values[i]})
	}
	s.closingLoss = max(0, values[len(values)-1])
	return s, nil
}

func (d day) report(ctx context.Context, game Description) (*report.Report, error) {
	s, err := d.solve(ctx)
	if err != nil {
		return nil, err
	}
	reserve, isExact, err := d.Reserve(ctx, d.risk)
	if err != nil {
		return nil, err
	}
	r := &report.Report{Facts: report.Facts{
		"rounds": d.rounds, "stakes": d.stakes, "house_risk": d.risk, "reserve_is_bound": !isExact,
		"outcomes": s.outcomes, "quantiles": s.quantiles, "rounding": 0,
	}}
	if s.binWidth > 0 {
		r.Facts["bin_width"] = s.binWidth
	}
	title, reserveLabel := "After "+numbers.Counted(d.rounds, game.Round), "House's reserve"
	if len(d.stakes) > 1 {
		title += fmt.Sprintf(" at %d stakes", len(d.stakes))
	}
	if !isExact {
		reserveLabel += " (a safe bound)"
		r.Notef("The reserve is an upper bound. It covers the house at every moment, " +
			"in whatever order the rounds come, but less might do.")
	}
	dollars := func(key, label string, value float64) report.Measure {
		return report.NewMeasure(key, label, unit.Dollars).WithExact(value)
	}
	back := report.NewMeasure("return_to_player", "Return at these stakes", unit.Percent).WithExact(1 + d.Mean()/d.wagered)
	back = back.If(d.wagered > 0)
	ahead := report.NewMeasure("p_ahead", "Chance of being ahead (the house loses)", unit.Percent).WithExact(s.pAhead)
	r.AddMeasures(title,
		dollars("wagered", "Wagered", d.wagered), back, ahead,
		dollars("mean", "Mean net gain", s.mean), dollars("stddev", "", s.stdDev),
		dollars("reserve", reserveLabel+", ever short "+unit.OneIn(d.risk), reserve.Dollars()),
		dollars("closing_loss", "House's loss at the close, passed "+unit.OneIn(d.risk), s.closingLoss.Dollars()))
	r.Tables[0].Add("Median net gain", valueAt(s.quantiles, 0.5))
	r.Tables[0].Add("Middle 90%", fmt.Sprintf("%v to %v", valueAt(s.quantiles, 0.05), valueAt(s.quantiles, 0.95)))

	const noise = 1e-12 // of the sums
	if lost := game.Odds.ReturnToPlayer() - back.Value(); math.Abs(lost) > noise*max(1, back.Value()) {
		r.Facts["rounding"] = lost
		r.Headline = fmt.Sprintf("At the stakes given the return is %v, as prizes round down to the cent: "+
			"a house edge of %v.",
			back, unit.Percent.Brief(1-back.Value()))
	}
	if s.outcomes.Len() > 0 {
		r.Sheets = append(r.Sheets, report.OddsSheet(game.Stem+"-total", s.outcomes))
		r.AddChart(game.Stem+"-total", chart.Histograms{
			Title:    fmt.Sprintf("After %s, the player is ahead %v of the time", numbers.Counted(d.rounds, game.Round), ahead),
			Subtitle: "Exact, for " + game.Play,
			X:        chart.Axis{Label: "The player's total net gain", Unit: unit.Dollars},
			Rows:     []chart.HistogramRow{chart.Row("exact", s.outcomes)},
			Marks:    []chart.Mark{{Name: "Even", Value: 0}},
		}.Chart)
	}
	return r, nil
}

func valueAt(quantiles []quantile[stats.Money], share float64) stats.Money {
	return quantiles[slices.Index(numbers.Quantiles, share)].Value
}
