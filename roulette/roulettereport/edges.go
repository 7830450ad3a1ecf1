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
// their own for spots that differ from their kind. It is nil for the usual tables.
func edgesAt(v roulette.Table) (edges []edge) {
	if v.Wheel >= roulette.European && v.Wheel <= roulette.TripleZero && len(v.Red)+len(v.Pays) == 0 && v.Bonus == nil {
		return nil
	}
	var pockets []string
	for _, p := range slices.Sorted(slices.Values(v.Order())) {
		pockets = append(pockets, p.String())
	}
	for _, kind := range [][2]string{
		{"One number", strings.Join(pockets, " ")}, {"Split", "1+2"}, {"Street", "1-2-3"}, {"Corner", "1-2-4-5"},
		{"Top line", "topline"},
		{"Six line", "1-2-3-4-5-6"}, {"Dozen", "dozen1 dozen2 dozen3"}, {"Column", "column1 column2 column3"},
		{"Even money", "red black odd even low high"},
	} {
		var unlike []edge
		spots := map[edge][]string{}
		for spot := range strings.FieldsSeq(kind[1]) {
			if e, ok := edgeOf(v, roulette.Spot(spot)); ok {
				if spots[e] = append(spots[e], spot); len(spots[e]) == 1 {
					unlike = append(unlike, e)
				}
			}
		}
		slices.SortStableFunc(unlike, func(a, b edge) int { return len(spots[b]) - len(spots[a]) })
		for i, e := range unlike {
			name := kind[0]
			if i > 0 || len(unlike) > 1 && len(spots[e]) <= 3 {
				name += ": " + strings.Join(spots[e], ", ")
			}
			edges = append(edges, edge{Bet: name, Pays: e.Pays, HouseEdge: e.HouseEdge})
		}
	}
	return edges
}

func edgeOf(v roulette.Table, spot roulette.Spot) (edge, bool) {
	layout, err := v.Place(roulette.Bet{Spot: spot, Amount: stats.Dollar})
	if err != nil {
		return edge{}, false
	}
	order := v.Order()
	winner := order[slices.IndexFunc(order, layout.Covers)]
	// Rounding lets equal edges be equal, whatever order their terms were added in.
	return edge{Pays: layout.Settle(winner).Dollars(), HouseEdge: math.Round(layout.Odds().HouseEdge()*1e12) / 1e12}, true
}

// addEdges adds the edge of every kind of bet as a chart, and if asked as a table.
func addEdges(r *report.Report, v roulette.Table, asTable bool) {
	edges := edgesAt(v)
	table, draw := showEdges(v, edges)
	r.AddChart("roulette-edges", draw)
	if edges != nil {
		r.Facts["edges"] = edges
	}
	if asTable {
		r.Facts["lists_edges"] = true
		r.AddTables(table)
	}
}

// showEdges sets out a table's own edges, or else those of the usual tables.
func showEdges(v roulette.Table, edges []edge) (report.Table, func() (*chart.Chart, error)) {
	if len(edges) == 0 {
		list := newEdgeList()
		return list.table(), list.chart
	}
	table := report.Table{Columns: []string{"Bet", "Pays", "House edge"}}
	bars := chart.Bars{
		Title: "What does each bet cost?", Subtitle: "Exact, at " + tableName(v), Horizontal: true,
		Value:  chart.Axis{Label: "House edge, as a share of the stake", Unit: unit.Percent},
		Series: []chart.BarSeries{{ShowValues: true}},
	}
	for _, e := range edges {
		table.Add(e.Bet, fmt.Sprintf("%v:1", e.Pays), unit.Percent.Aligned(e.HouseEdge))
		bars.Categories, bars.Series[0].Values = append(bars.Categories, e.Bet), append(bars.Series[0].Values, e.HouseEdge)
	}
	return table, bars.Chart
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
		{name: "Top line", spot: "topline"},
		{name: "Six line", spot: "1-2-3-4-5-6"},
		{name: "Dozen or column", spot: "dozen1"},
		{name: "Even money", spot: roulette.Red},
		{name: "Even money, la partage", spot: roulette.Red, rule: roulette.Partage},
		{name: "Even money, en prison", spot: roulette.Red, rule: roulette.Prison},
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

func (l edgeList) table() report.Table {
	t := report.Table{Columns: []string{"House edge"}}
	for _, wheel := range l.wheels {
		t.Columns = append(t.Columns, wheel.Name)
	}
	for i, kind := range l.kinds {
		row := []any{kind}
		for _, wheel := range l.wheels {
			row = append(row, unit.Percent.Format(wheel.Values[i]))
		}
		t.Add(row...)
	}
	return t
}

func (l edgeList) chart() (*chart.Chart, error) {
	return chart.Bars{
		Title:      "The wheel and the rule set the house edge",
		Subtitle:   "Exact. The top line exists only on the American wheel.",
		Categories: l.kinds,
		Value:      chart.Axis{Label: "House edge, as a share of the stake", Unit: unit.Percent},
		Series:     l.wheels,
		Horizontal: true,
	}.Chart()
}
