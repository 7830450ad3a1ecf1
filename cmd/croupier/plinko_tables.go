package main

import (
	"fmt"
	"math"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats/chart"
)

type onlineTableJSON struct {
	Rows int    `json:"rows"`
	Risk string `json:"risk"`
	chipJSON
}

// compareOnlineTables is plinko odds --tables.
func compareOnlineTables() (*findings, error) {
	var tables []onlineTableJSON
	list := table{columns: []string{"Table", "Return", "Volatility", "Chance of a gain", "Top prize", "Its odds"}}
	csv := sheet{name: "plinko-tables", columns: []string{"rows", "risk", "return_to_player", "volatility", "win_rate", "top_prize", "p_top_prize"}}
	returns := chart.Lines{
		Subtitle: "Exact. Each point is one of the 27 online tables, of 8 to 16 rows. Note the narrow scale of return.",
		X:        chart.Axis{Label: "Volatility: the standard deviation of the multiplier", Unit: chart.Multiple, Log: true},
		Y:        chart.Axis{Label: "Return to player", Unit: chart.Percent},
	}
	volatilities := chart.Lines{
		Title:    "Only at high risk do more rows make a table much wilder",
		Subtitle: "Exact. Volatility is the standard deviation of the multiplier.",
		X:        chart.Axis{Label: "Rows"},
		Y:        chart.Axis{Label: "Volatility", Unit: chart.Multiple},
	}
	lowest, highest, calmest, wildest := math.Inf(1), 0.0, math.Inf(1), 0.0
	for risk := plinko.Low; risk <= plinko.High; risk++ {
		name := risk.String() + " risk"
		points, line := chart.Series{Name: name, Style: chart.Points}, chart.Series{Name: name}
		for rows := plinko.MinOnlineRows; rows <= plinko.MaxOnlineRows; rows++ {
			board, err := plinko.Online(rows, risk)
			if err != nil {
				return nil, err
			}
			d, err := newDrop(board, 0)
			if err != nil {
				return nil, err
			}
			t := onlineTableJSON{rows, risk.String(), newChipJSON(d.odds)}
			rtp, volatility := *t.ReturnToPlayer, *t.Volatility
			tables = append(tables, t)
			list.add(fmt.Sprintf("%2d rows, %v", rows, risk), fixed(chart.Percent, rtp, 4), fixed(chart.Multiple, volatility, 3),
				fixed(chart.Percent, t.WinRate, 1), d.prize(t.TopPrize), oneIn(t.PTopPrize))
			csv.add(rows, t.Risk, rtp, volatility, t.WinRate, t.TopPrize, t.PTopPrize)
			points.X, points.Y = append(points.X, volatility), append(points.Y, rtp)
			line.X, line.Y = append(line.X, float64(rows)), append(line.Y, volatility)
			lowest, highest, calmest, wildest = min(lowest, rtp), max(highest, rtp), min(calmest, volatility), max(wildest, volatility)
		}
		returns.Series, volatilities.Series = append(returns.Series, points), append(volatilities.Series, line)
	}
	returns.Title = fmt.Sprintf("The tables differ %.0f-fold in volatility, and hardly at all in return", wildest/calmest)
	return &findings{
		headline: fmt.Sprintf("The %d online tables all return from %s to %s, while their volatility runs from %s to %s the stake.", len(tables),
			fixed(chart.Percent, lowest, 2), fixed(chart.Percent, highest, 2), fixed(chart.Multiple, calmest, 2), fixed(chart.Multiple, wildest, 2)),
		tables:  []table{list},
		json:    map[string]any{"tables": tables},
		figures: []figure{{"plinko-tables", returns.Chart}, {"plinko-volatility", volatilities.Chart}},
		sheets:  []sheet{csv},
	}, nil
}
