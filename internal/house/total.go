package house

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// newTotal returns nil if no rounds are asked for.
func newTotal(ctx context.Context, odds stats.Odds, at atStake, r report.HouseRequest) (*report.Total, error) {
	t := &report.Total{Stakes: r.Stakes, Risk: cmp.Or(r.Risk, 0.001)}
	if r.Rounds != 0 {
		t.Stakes = append([]report.StakeRounds{{Stake: odds.Stake, Rounds: r.Rounds}}, r.Stakes...)
	}
	switch {
	case len(t.Stakes) == 0 && r.Risk != 0:
		return nil, errors.New("--house-risk is for a day's play: add --rounds or --stakes")
	case len(t.Stakes) == 0:
		return nil, nil
	case !(t.Risk >= 1e-9 && t.Risk <= 0.5):
		return nil, fmt.Errorf("--house-risk cannot be %v: use 1e-9 to 50%%, such as 0.1%%", t.Risk)
	case len(t.Stakes) > stats.MaxKinds:
		return nil, fmt.Errorf("--stakes has %d stakes: use at most %d", len(t.Stakes), stats.MaxKinds)
	}
	var sum stats.Total[stats.Money]
	for _, s := range t.Stakes {
		scaled := odds
		if s.Stake != odds.Stake {
			var err error
			if scaled, err = at(s.Stake); err != nil {
				return nil, fmt.Errorf("--stakes: %w", err)
			}
		}
		sum = sum.Add(scaled.Net().Total(s.Rounds))
		t.Rounds, t.Wagered = t.Rounds+s.Rounds, t.Wagered+float64(float64(s.Rounds)*s.Stake.Dollars())
	}
	if t.Wagered > 0 {
		t.ReturnToPlayer = 1 + sum.Mean()/t.Wagered
		const noise = 1e-12 // of the sums
		if lost := odds.ReturnToPlayer() - t.ReturnToPlayer; math.Abs(lost) > noise*max(1, t.ReturnToPlayer) {
			t.Rounding = lost
		}
	}
	if err := solve(ctx, t, sum); err != nil {
		return nil, fmt.Errorf("--rounds: %w", err)
	}
	return t, nil
}

func solve(ctx context.Context, t *report.Total, sum stats.Total[stats.Money]) error {
	listed, width, err := sum.Distribution(ctx)
	if err != nil && !errors.Is(err, stats.ErrTooLarge) {
		return err
	}
	quantiles := func(p ...float64) ([]stats.Money, error) { return sum.Quantiles(ctx, p...) }
	if err == nil && width == 0 {
		t.Exact, t.PAhead = analysis.NewExact(listed), listed.AtLeast(stats.Cent)
		quantiles = func(p ...float64) (values []stats.Money, _ error) {
			for _, share := range p {
				values = append(values, listed.Quantile(share))
			}
			return values, nil
		}
	} else {
		t.Exact, t.BinWidth = report.Exact[stats.Money]{Mean: sum.Mean(), StdDev: sum.StdDev(), Outcomes: listed}, width
		if t.PAhead, err = sum.AtLeast(ctx, stats.Cent); err != nil {
			return err
		}
	}
	values, err := quantiles(show.Quantiles...)
	if err != nil {
		return err
	}
	for i, v := range values {
		t.Quantiles = append(t.Quantiles, report.Quantile[stats.Money]{P: show.Quantiles[i], Value: v})
	}
	if values, err = quantiles(1 - t.Risk); err != nil {
		return err
	}
	reserve, exact, err := sum.Reserve(ctx, t.Risk)
	t.ClosingLoss, t.Reserve, t.ReserveIsBound = max(0, values[0]), reserve, !exact
	return err
}

func quantile(t *report.Total, p float64) stats.Money {
	for _, q := range t.Quantiles {
		if q.P == p {
			return q.Value
		}
	}
	return 0
}

func addTotal(doc *report.Document, t *report.Total, game, subtitle string) {
	title := "After " + numbers.Counted(t.Rounds, "round")
	if len(t.Stakes) > 1 {
		title += fmt.Sprintf(" at %d stakes", len(t.Stakes))
	}
	if t.Rounding != 0 {
		const own = "At the game's own stake"
		if len(doc.Tables) > 0 {
			doc.Tables[0].Title = cmp.Or(doc.Tables[0].Title, own)
		}
		doc.Notes = append(doc.Notes, own+": "+doc.Headline)
		doc.Headline = fmt.Sprintf(
			"At the stakes given the return is %v, as prizes round down to the cent: a house edge of %v.",
			show.Percent(t.ReturnToPlayer), show.Percent(1-t.ReturnToPlayer))
	}
	reserve := "House's reserve"
	if t.ReserveIsBound {
		reserve += " (a safe bound)"
		doc.Notes = append(doc.Notes, "The reserve is an upper bound. It covers the house at every moment, "+
			"in whatever order the rounds come, but less might do.")
	}
	doc.Tables = append(doc.Tables, report.Table{Title: title, Rows: [][]any{
		{"Wagered", show.Fixed(chart.Dollars, t.Wagered, 2)},
		{"Return at these stakes", show.Percent(t.ReturnToPlayer)},
		{"Chance of being ahead (the house loses)", show.Percent(t.PAhead)},
		{"Mean net gain", show.Dollars(t.Mean)},
		{"Median", quantile(t, 0.5)},
		{"Middle 90%", fmt.Sprintf("%v to %v", quantile(t, 0.05), quantile(t, 0.95))},
		{reserve + ", ever short " + show.OneIn(t.Risk), t.Reserve},
		{"House's loss at the close, passed " + show.OneIn(t.Risk), t.ClosingLoss},
	}})
	if t.Outcomes.Len() == 0 {
		return
	}
	doc.Sheets = append(doc.Sheets, show.OddsSheet(game+"-total", t.Outcomes))
	doc.Charts = append(doc.Charts, show.Chart(game+"-total", chart.Histograms{
		Title:    fmt.Sprintf("After %s, the player is ahead %s of the time", numbers.Counted(t.Rounds, "round"), chart.Percent.Format(t.PAhead)),
		Subtitle: subtitle,
		X:        chart.Axis{Label: "The player's total net gain", Unit: chart.Dollars},
		Rows:     []chart.HistogramRow{chart.Row("exact", t.Outcomes)},
		Marks:    []chart.Mark{{Name: "Even", Value: 0}},
	}.Chart))
}
