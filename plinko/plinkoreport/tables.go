package plinkoreport

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// An onlineTable is a board of [plinko.Online], with its figures.
type onlineTable struct {
	Rows     int         `json:"rows"`
	Risk     plinko.Risk `json:"risk"`
	TopPrize stats.Money `json:"top_prize"`
	measures report.Measures
}

// Tables compares the online tables of low, medium and high risk.
func Tables() (*report.Report, error) {
	var tables []onlineTable
	for risk := plinko.Low; risk <= plinko.High; risk++ {
		for rows := limits.FewestOnlineRows; rows <= limits.MostOnlineRows; rows++ {
			board, err := plinko.Online(rows, risk)
			if err != nil {
				return nil, err
			}
			odds, err := board.Odds(0)
			if err != nil {
				return nil, err
			}
			tables = append(tables, onlineTable{rows, risk, odds.Prizes().Max(), gamereport.Description{Odds: odds}.Measures()})
		}
	}
	return compareTables(tables), nil
}

func compareTables(tables []onlineTable) *report.Report {
	var parts []*report.Report
	list := report.Table{Columns: []string{"Table", "Return", "Volatility", "Chance of a gain", "Top prize", "Its odds"}}
	csv := report.Table{
		Title:   "plinko-tables",
		Columns: []string{"rows", "risk", "return_to_player", "volatility", "win_rate", "top_prize", "p_top_prize"},
	}
	returns := chart.Lines{
		Subtitle: "Exact. Each point is one of the 27 online tables, of 8 to 16 rows. Note the narrow scale of return.",
		X:        chart.Axis{Label: "Volatility: the standard deviation of the multiplier", Unit: unit.Multiple, Log: true},
		Y:        chart.Axis{Label: "Return to player", Unit: unit.Percent},
	}
	volatilities := chart.Lines{
		Title:    "Only at high risk do more rows make a table much wilder",
		Subtitle: "Exact. Volatility is the standard deviation of the multiplier.",
		X:        chart.Axis{Label: "Rows"},
		Y:        chart.Axis{Label: "Volatility", Unit: unit.Multiple},
	}
	var rtps, spreads []float64
	for i, t := range tables {
		if i == 0 || t.Risk != tables[i-1].Risk {
			name := t.Risk.String() + " risk"
			returns.Series = append(returns.Series, chart.Series{Name: name, Style: chart.Points})
			volatilities.Series = append(volatilities.Series, chart.Series{Name: name})
		}
		points, line := &returns.Series[len(returns.Series)-1], &volatilities.Series[len(returns.Series)-1]
		parts = append(parts, &report.Report{Subject: t, Measures: t.measures})
		rtp, volatility := t.measures.Get("return_to_player").Value(), t.measures.Get("volatility").Value()
		wins, top := t.measures.Get("win_rate").Value(), t.measures.Get("p_top_prize").Value()
		list.Add(fmt.Sprintf("%2d rows, %v", t.Rows, t.Risk), unit.Percent.Round(rtp, 4), unit.Multiple.Round(volatility, 3),
			unit.Percent.Round(wins, 1), unit.Multiple.Exact(t.TopPrize.Dollars()), unit.OneIn(top))
		csv.Add(t.Rows, t.Risk, rtp, volatility, wins, t.TopPrize, top)
		points.X, points.Y = append(points.X, volatility), append(points.Y, rtp)
		line.X, line.Y = append(line.X, float64(t.Rows)), append(line.Y, volatility)
		rtps = append(rtps, rtp)
		spreads = append(spreads, volatility)
	}
	calmest, wildest := slices.Min(spreads), slices.Max(spreads)
	returns.Title = fmt.Sprintf("The tables differ %.0f-fold in volatility, and hardly at all in return", wildest/calmest)
	return &report.Report{
		Facts: report.Facts{"tables": parts},
		Title: "The online Plinko tables",
		Headline: fmt.Sprintf("The %d online tables all return from %s to %s, "+
			"while their volatility runs from %s to %s the stake.",
			len(tables), unit.Percent.Round(slices.Min(rtps), 2), unit.Percent.Round(slices.Max(rtps), 2),
			unit.Multiple.Round(calmest, 2), unit.Multiple.Round(wildest, 2)),
		Tables: []report.Table{list},
		Charts: []report.Chart{
			{Name: "plinko-tables", Draw: returns.Chart}, {Name: "plinko-volatility", Draw: volatilities.Chart},
		},
		Sheets: []report.Table{csv},
	}
}
