package plinkoreport

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A DesignRequest asks for a board that meets a goal.
type DesignRequest struct {
	Goal plinko.Goal `json:"goal"`
}

// MarshalJSON spells the goal's keys in lower case, like all others.
func (r DesignRequest) MarshalJSON() ([]byte, error) {
	g := r.Goal
	return json.Marshal(map[string]map[string]any{"goal": {
		"rows": g.Rows, "return": g.Return, "top": g.Top, "min": g.Min, "volatility": g.Volatility, "risk": g.Risk,
	}})
}

// DesignFindings are the odds of a board that was made to meet a goal.
type DesignFindings struct {
	OddsFindings
	ChartData *plinko.Goal `json:"chart_data,omitempty"`
}

// Design makes a pay table, as [plinko.Design] does, and works out its odds.
func Design(ctx context.Context, r DesignRequest) (*DesignFindings, error) {
	board, err := plinko.Design(r.Goal)
	if err != nil {
		return nil, err
	}
	odds, err := Odds(ctx, OddsRequest{Game: Game{Board: board}, HouseRequest: report.HouseRequest{Detail: report.Brief}})
	if err != nil {
		return nil, err
	}
	return &DesignFindings{OddsFindings: *odds, ChartData: &r.Goal}, nil
}

// Document sets the findings out.
func (f *DesignFindings) Document() report.Document {
	return f.document(func(d *drop) report.Document {
		doc, against := f.setOut(d), ""
		if f.ChartData != nil {
			against = fmt.Sprint(" against a target of ", show.Percent(f.ChartData.Return))
		}
		doc.Headline = fmt.Sprintf("This table of %d rows returns %v%s, with a top prize of %s and a volatility of %s.",
			d.config.Rows, show.Percent(d.odds.ReturnToPlayer()), against, d.prize(f.TopPrize), chart.Multiple.Format(f.StdDev))
		var file strings.Builder
		_ = d.board.WriteTOML(&file) // a Builder takes all
		listing := report.Table{Title: "Board file"}
		for line := range strings.Lines(file.String()) {
			listing.Add(strings.TrimSpace(line))
		}
		doc.Tables = append(doc.Tables, listing)
		return doc
	})
}
