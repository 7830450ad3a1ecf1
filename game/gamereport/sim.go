package gamereport

import (
	"cmp"
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of a game of your own.
type SimRequest[V stats.Value] struct {
	// Game holds functions, so it does not go through JSON.
	Game batch.Game[V] `json:"-"`
	// Label names a trial's value, such as "Prize of a spin".
	Label   string        `json:"label"`
	Options batch.Options `json:"options"`
}

// SimFindings are what a batch came to.
type SimFindings[V stats.Value] struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	report.Sample[V]
	ChartData *batch.Result[V] `json:"chart_data,omitempty"`
}

// Sim plays a game, and holds the result against its exact odds if it has any.
func Sim[V stats.Value](ctx context.Context, r SimRequest[V]) (*SimFindings[V], error) {
	result, err := batch.Simulate(ctx, r.Game, r.Options)
	if result == nil {
		return nil, err
	}
	return &SimFindings[V]{
		Name: cmp.Or(r.Game.Name, "the game"), Label: cmp.Or(r.Label, "Value of a trial"),
		Sample: analysis.NewSample(r.Options, *result), ChartData: result,
	}, err
}

// Document sets the findings out.
func (f *SimFindings[V]) Document() report.Document {
	unit := chart.Number
	if _, isMoney := any(V(0)).(stats.Money); isMoney {
		unit = chart.Dollars
	}
	var figures report.Table
	figures.Compare(f.Label+", mean", unit, f.Estimate)
	doc := report.Document{
		Title:    "A simulation of " + f.Name,
		Headline: fmt.Sprintf("Over %s, %s came to %v on average.", numbers.Counted(f.Trials, "trial"), f.Name, report.SimulatedFigure(unit, f.Simulated())),
		Tables:   []report.Table{figures},
		Notes:    show.SampleNotes(f.Sample),
	}
	if f.ChartData != nil {
		doc.Charts, doc.Sheets = show.BatchCharts("game", f.Label, f.ChartData), []report.Table{show.BatchSheet("game", f.ChartData)}
	}
	return doc
}
