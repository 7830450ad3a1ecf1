package main

import (
	"fmt"
	"math"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

type rouletteOddsCommand struct {
	layoutFlags
	Rounds count `placeholder:"N" help:"Also give the odds of the total of this many rounds."`
	outputFlags
}

func (*rouletteOddsCommand) Help() string {
	return `The value is the net gain of a spin. Without --bet, it also lists the house edge of every kind of bet.

Examples:
  croupier roulette odds --bet 17
  croupier roulette odds --wheel american --bet red:10 --bet 17-20:2.50
  croupier roulette odds --bet red --rule prison --rounds 100`
}

// totalJSON is the sum of the net gains of several rounds.
type totalJSON struct {
	Rounds int64   `json:"rounds"`
	PAhead float64 `json:"p_ahead"`
	oddsJSON[stats.Money]
}

func (c *rouletteOddsCommand) analyze(*env) (*findings, error) {
	layout, err := c.layout()
	if err != nil {
		return nil, err
	}
	odds := layout.Odds()
	out := struct {
		layoutJSON
		wagerJSON
		oddsJSON[stats.Money]
		Total *totalJSON `json:"total,omitempty"`
	}{newLayoutJSON(layout), newWagerJSON(odds), newOddsJSON(odds.Distribution), nil}

	edges := newEdgeList()
	found := &findings{
		headline: fmt.Sprintf("%s loses %s a spin on average: a house edge of %s.",
			describeLayout(layout), dollars(-odds.Mean()), percent(odds.HouseEdge())),
		tables: []table{outcomeTable("Net gain", odds.Distribution), {rows: [][]string{
			{"Stake", odds.Stake.String()},
			{"Mean net gain", dollars(odds.Mean())},
			{"Standard deviation", dollars(odds.StdDev())},
			{"Return to player", percent(odds.ReturnToPlayer())},
			{"Chance of a gain", percent(odds.WinRate())},
		}}},
		json:    &out,
		figures: []figure{{"roulette-edges", edges.chart}},
		sheets:  []sheet{oddsSheet("roulette-odds", odds.Distribution)},
	}
	if len(c.Bet) == 0 {
		found.tables = append(found.tables, edges.table())
	}
	if c.Rounds > 0 {
		total, err := odds.Sum(c.Rounds.asInt())
		if err != nil {
			return nil, fmt.Errorf("--rounds: %w", err)
		}
		out.Total = &totalJSON{int64(c.Rounds), total.AtLeast(stats.Cent), newOddsJSON(total)}
		addTotal(found, out.Total, total, describeLayout(layout))
	}
	return found, nil
}

func addTotal(found *findings, t *totalJSON, total stats.Distribution[stats.Money], bets string) {
	title := "After " + counted(t.Rounds, "round")
	found.tables = append(found.tables, table{title: title, rows: [][]string{
		{"Chance of being ahead", percent(t.PAhead)},
		{"Mean net gain", dollars(t.Mean)},
		{"Median", total.Quantile(0.5).String()},
		{"Middle 90%", fmt.Sprintf("%v to %v", total.Quantile(0.05), total.Quantile(0.95))},
	}})
	found.sheets = append(found.sheets, oddsSheet("roulette-total", total))
	found.figures = append(found.figures, figure{"roulette-total", chart.Histograms{
		Title:    fmt.Sprintf("%s, the chance of being ahead is %s", title, chart.Percent.Format(t.PAhead)),
		Subtitle: bets,
		X:        chart.Axis{Label: "Total net gain", Unit: chart.Dollars},
		Rows:     []chart.HistogramRow{chart.Row("Exact", total)},
		Marks:    []chart.Mark{{Name: "Even", Value: 0}},
	}.Chart})
}

// An edgeList holds the house edge of each kind of bet, as a series a wheel.
type edgeList struct {
	kinds  []string
	wheels []chart.BarSeries
}

func newEdgeList() (list edgeList) {
	kinds := []struct {
		name string
		spot roulette.Spot
		rule roulette.Rule
	}{
		{name: "One number", spot: "17"},
		{name: "Split", spot: "17-20"},
		{name: "Street", spot: "1-2-3"},
		{name: "Corner", spot: "1-2-4-5"},
		{name: "Top line", spot: roulette.TopLine},
		{name: "Six line", spot: "1-2-3-4-5-6"},
		{name: "Dozen or column", spot: roulette.Dozen1},
		{name: "Even money", spot: roulette.Red},
		{"Even money, la partage", roulette.Red, roulette.Partage},
		{"Even money, en prison", roulette.Red, roulette.Prison},
	}
	list.wheels = []chart.BarSeries{{Name: "European"}, {Name: "American"}, {Name: "Triple zero"}}
	for _, kind := range kinds {
		list.kinds = append(list.kinds, kind.name)
		for wheel := range list.wheels {
			edge := math.NaN()
			table := roulette.Table{Wheel: roulette.Wheel(wheel), Rule: kind.rule}
			if layout, err := table.Place(roulette.Bet{Spot: kind.spot, Amount: stats.Dollar}); err == nil {
				edge = layout.Odds().HouseEdge()
			}
			list.wheels[wheel].Values, list.wheels[wheel].ShowValues = append(list.wheels[wheel].Values, edge), true
		}
	}
	return list
}

func (l edgeList) table() table {
	t := table{columns: []string{"House edge"}}
	for _, wheel := range l.wheels {
		t.columns = append(t.columns, wheel.Name)
	}
	for i, kind := range l.kinds {
		row := []string{kind}
		for _, wheel := range l.wheels {
			row = append(row, chart.Percent.Format(wheel.Values[i]))
		}
		t.add(row...)
	}
	return t
}

func (l edgeList) chart() (*chart.Chart, error) {
	return chart.Bars{
		Title:      "The wheel and the rule set the house edge",
		Subtitle:   "Exact. The top line exists only on the American wheel.",
		Categories: l.kinds,
		Value:      chart.Axis{Label: "House edge, as a share of the stake", Unit: chart.Percent},
		Series:     l.wheels,
		Horizontal: true,
	}.Chart()
}
