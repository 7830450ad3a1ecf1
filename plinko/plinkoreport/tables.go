package plinkoreport

import (
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A TablesRequest asks for the online tables side by side. It has no settings.
type TablesRequest struct{}

// TablesFindings compare the 27 common online tables.
type TablesFindings struct {
	Tables []Table `json:"tables"`
}

// A Table is one of the online ones.
type Table struct {
	Rows int         `json:"rows"`
	Risk plinko.Risk `json:"risk"`
	report.Payback[float64]
}

// Tables works out the odds of the online tables of low, medium and high risk.
func Tables(context.Context, TablesRequest) (*TablesFindings, error) {
	found := new(TablesFindings)
	for risk := plinko.Low; risk <= plinko.High; risk++ {
		for rows := plinko.MinOnlineRows; rows <= plinko.MaxOnlineRows; rows++ {
			board, err := plinko.Online(rows, risk)
			if err != nil {
				return nil, err
			}
			odds, err := board.Odds(0)
			if err != nil {
				return nil, err
			}
			found.Tables = append(found.Tables, Table{Rows: rows, Risk: risk, Payback: analysis.NewPayback(odds)})
		}
	}
	return found, nil
}

// Document sets the findings out.
func (f *TablesFindings) Document() report.Document {
	list := report.Table{Columns: []string{"Table", "Return", "Volatility", "Chance of a gain", "Top prize", "Its odds"}}
	csv := report.Table{Title: "plinko-tables", Columns: []string{"rows", "risk", "return_to_player", "volatility", "win_rate", "top_prize", "p_top_prize"}}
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
	for i, t := range f.Tables {
		if i == 0 || t.Risk != f.Tables[i-1].Risk {
			name := t.Risk.String() + " risk"
			returns.Series = append(returns.Series, chart.Series{Name: name, Style: chart.Points})
			volatilities.Series = append(volatilities.Series, chart.Series{Name: name})
		}
		points, line := &returns.Series[len(returns.Series)-1], &volatilities.Series[len(returns.Series)-1]
		rtp, volatility := analysis.OrZero(t.ReturnToPlayer), analysis.OrZero(t.Volatility)
		list.Add(fmt.Sprintf("%2d rows, %v", t.Rows, t.Risk), show.Fixed(chart.Percent, rtp, 4), show.Fixed(chart.Multiple, volatility, 3),
			show.Fixed(chart.Percent, t.WinRate, 1), report.ExactFigure(chart.Multiple, t.TopPrize.Dollars()), show.OneIn(t.PTopPrize))
		csv.Add(t.Rows, t.Risk, rtp, volatility, t.WinRate, t.TopPrize, t.PTopPrize)
		points.X, points.Y = append(points.X, volatility), append(points.Y, rtp)
		line.X, line.Y = append(line.X, float64(t.Rows)), append(line.Y, volatility)
		lowest, highest, calmest, wildest = min(lowest, rtp), max(highest, rtp), min(calmest, volatility), max(wildest, volatility)
	}
	returns.Title = fmt.Sprintf("The tables differ %.0f-fold in volatility, and hardly at all in return", wildest/calmest)
	return report.Document{
		Title: "The online Plinko tables",
		Headline: fmt.Sprintf("The %d online tables all return from %s to %s, while their volatility runs from %s to %s the stake.", len(f.Tables),
			show.Fixed(chart.Percent, lowest, 2), show.Fixed(chart.Percent, highest, 2), show.Fixed(chart.Multiple, calmest, 2), show.Fixed(chart.Multiple, wildest, 2)),
		Tables: []report.Table{list},
		Charts: []report.Chart{show.Chart("plinko-tables", returns.Chart), show.Chart("plinko-volatility", volatilities.Chart)},
		Sheets: []report.Table{csv},
	}
}
