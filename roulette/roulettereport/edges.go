package roulettereport

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// An edge is what a kind of bet is worth at one table.
type edge struct {
	Bet       string  `json:"bet"`
	Pays      float64 `json:"pays"` // to 1, without any bonus
	HouseEdge float64 `json:"house_edge"`
}

// edgesAt returns the edge of each kind of bet that the table takes, with a row of
// their own for spots that differ from their kind.
func edgesAt(t roulette.Table) (edges []edge) {
	var pockets []string
	for _, p := range slices.Sorted(slices.Values(t.Order())) {
		pockets = append(pockets, p.String())
	}
	for _, kind := range []struct{ name, spots string }{
		{"One number", strings.Join(pockets, " ")},
		{"Split", "1+2"},
		{"Street", "1-2-3"},
		{"Corner", "1-2-4-5"},
		{"Top line", "topline"},
		{"Six line", "1-2-3-4-5-6"},
		{"Dozen", "dozen1 dozen2 dozen3"},
		{"Column", "column1 column2 column3"},
		{"Even money", "red black odd even low high"},
	} {
		var distinct []edge
		spots := map[edge][]string{}
		for spot := range strings.FieldsSeq(kind.spots) {
			if e, ok := edgeOf(t, roulette.Spot(spot)); ok {
				if spots[e] == nil {
					distinct = append(distinct, e)
				}
				spots[e] = append(spots[e], spot)
			}
		}
		slices.SortStableFunc(distinct, func(a, b edge) int { return len(spots[b]) - len(spots[a]) })
		for i, e := range distinct {
			name := kind.name
			if i > 0 || len(distinct) > 1 && len(spots[e]) <= 3 {
				name += ": " + strings.Join(spots[e], ", ")
			}
			edges = append(edges, edge{Bet: name, Pays: e.Pays, HouseEdge: e.HouseEdge})
		}
	}
	return edges
}

func edgeOf(t roulette.Table, spot roulette.Spot) (edge, bool) {
	layout, err := t.Place(roulette.Bet{Spot: spot, Amount: stats.Dollar})
	if err != nil {
		return edge{}, false
	}
	order := t.Order()
	winner := order[slices.IndexFunc(order, layout.Covers)]
	// Rounding lets equal edges be equal, whatever order their terms were added in.
	houseEdge := math.Round(layout.Odds().HouseEdge()*1e12) / 1e12
	return edge{Pays: layout.Settle(winner).Dollars(), HouseEdge: houseEdge}, true
}

// addEdges adds the edge of every kind of bet as a chart, and if asked as a table.
// One of the usual tables is shown beside the others.
func addEdges(r *report.Report, t roulette.Table, asTable bool) {
	var (
		table report.Table
		bars  chart.Bars
	)
	if t.Wheel <= roulette.TripleZero && len(t.Red)+len(t.Pays) == 0 && t.Bonus == nil {
		table, bars = showUsualEdges()
	} else {
		edges := edgesAt(t)
		r.Facts["edges"] = edges
		table, bars = showEdges(t, edges)
	}
	bars.Horizontal = true
	bars.Value = chart.Axis{Label: "House edge, as a share of the stake", Unit: unit.Percent}
	r.AddChart("roulette-edges", bars.Chart)
	if asTable {
		r.Facts["lists_edges"] = true
		r.AddTables(table)
	}
}

func showEdges(t roulette.Table, edges []edge) (report.Table, chart.Bars) {
	table := report.Table{Columns: []string{"Bet", "Pays", "House edge"}}
	bars := chart.Bars{
		Title: "What does each bet cost?", Subtitle: "Exact, at " + tableName(t),
		Series: []chart.BarSeries{{ShowValues: true}},
	}
	for _, e := range edges {
		table.Add(e.Bet, fmt.Sprintf("%v:1", e.Pays), unit.Percent.Aligned(e.HouseEdge))
		bars.Categories = append(bars.Categories, e.Bet)
		bars.Series[0].Values = append(bars.Series[0].Values, e.HouseEdge)
	}
	return table, bars
}

var usualBets = []struct {
	name string
	spot roulette.Spot
	rule roulette.Rule
}{
	{name: "One number", spot: "17"},
	{name: "Split", spot: "17-20"},
	{name: "Street", spot: "1-2-3"},
	{name: "Corner", spot: "1-2-4-5"},
	{name: "Top line", spot: "topline"},
	{name: "Six line", spot: "1-2-3-4-5-6"},
	{name: "Dozen or column", spot: "dozen1"},
	{name: "Even money", spot: roulette.Red},
	{name: "Even money, la partage", spot: roulette.Red, rule: roulette.Partage},
	{name: "Even money, en prison", spot: roulette.Red, rule: roulette.Prison},
}

// showUsualEdges has a column and a series for each full-size wheel.
func showUsualEdges() (report.Table, chart.Bars) {
	table := report.Table{Columns: []string{"House edge"}}
	bars := chart.Bars{
		Title:    "The wheel and the rule set the house edge",
		Subtitle: "Exact. The top line exists only on the American wheel.",
	}
	for _, name := range []string{"European", "American", "Triple zero"} {
		table.Columns = append(table.Columns, name)
		bars.Series = append(bars.Series, chart.BarSeries{Name: name, ShowValues: true})
	}
	for _, bet := range usualBets {
		row := []any{bet.name}
		for wheel := range bars.Series {
			edge := math.NaN()
			t := roulette.Table{Wheel: roulette.Wheel(wheel), Rule: bet.rule}
			if layout, err := t.Place(roulette.Bet{Spot: bet.spot, Amount: stats.Dollar}); err == nil {
				edge = layout.Odds().HouseEdge()
			}
			row = append(row, unit.Percent.Format(edge))
			bars.Series[wheel].Values = append(bars.Series[wheel].Values, edge)
		}
		table.Add(row...)
		bars.Categories = append(bars.Categories, bet.name)
	}
	return table, bars
}
