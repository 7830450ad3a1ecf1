package house

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// newTotal returns nil if no rounds are asked for.
func newTotal(ctx context.Context, odds stats.Odds, r report.HouseRequest) (*report.Total, error) {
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
			if scaled, err = odds.AtStake(s.Stake); err != nil {
				return nil, fmt.Errorf("--stakes: %w", err)
			}
		}
		sum = sum.Add(scaled.Net().Total(s.Rounds))
		t.Rounds, t.Wagered = t.Rounds+s.Rounds, t.Wagered+float64(float64(s.Rounds)*s.Stake.Dollars())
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
	if values, err = quantiles(1 - t.Risk); err == nil {
		t.Reserve = max(0, values[0])
	}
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
	doc.Tables = append(doc.Tables, report.Table{Title: title, Rows: [][]any{
		{"Wagered", show.Fixed(chart.Dollars, t.Wagered, 2)},
		{"Chance of being ahead (the house loses)", show.Percent(t.PAhead)},
		{"Mean net gain", show.Dollars(t.Mean)},
		{"Median", quantile(t, 0.5)},
		{"Middle 90%", fmt.Sprintf("%v to %v", quantile(t, 0.05), quantile(t, 0.95))},
		{"House's reserve, short " + show.OneIn(t.Risk), t.Reserve},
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
