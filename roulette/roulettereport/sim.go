package roulettereport

import (
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of spins: a million, unless its options say otherwise.
type SimRequest struct {
	Game    Game          `json:"game"`
	Options batch.Options `json:"options"`
}

// SimFindings are the simulated figures of a round's net gain, beside the exact ones.
type SimFindings struct {
	Variant
	Bets  []roulette.Bet `json:"bets"`
	Stake stats.Money    `json:"stake"`
	report.Sample[stats.Money]
	HouseEdge report.Estimate `json:"house_edge"`
	WinRate   report.Estimate `json:"win_rate"`
	// Counts are the spins that each pocket had, by its name.
	Counts map[string]int64 `json:"pockets"`

	ChartData *batch.Result[stats.Money] `json:"chart_data,omitempty"`
}

// Sim plays some bets again and again.
func Sim(ctx context.Context, r SimRequest) (*SimFindings, error) {
	layout, game, err := r.Game.place()
	if err != nil {
		return nil, err
	}
	result, err := layout.Simulate(ctx, r.Options)
	if result == nil {
		return nil, err
	}
	odds := layout.Odds()
	edge := result.Scale(-1/odds.Stake.Dollars(), 0)
	wins := result.Share(stats.Cent, stats.MaxMoney)
	pockets := map[string]int64{}
	for _, p := range game.Order() {
		pockets[p.String()] = result.Counts[p]
	}
	return &SimFindings{
		Variant: Variant(game.Variant), Bets: game.Bets, Stake: odds.Stake, Sample: analysis.NewSample(r.Options, *result),
		HouseEdge: report.NewEstimate(edge, new(odds.HouseEdge())), WinRate: report.NewEstimate(wins, new(odds.WinRate())),
		Counts: pockets, ChartData: result,
	}, err
}

// Document sets the findings out.
func (f *SimFindings) Document() report.Document {
	var figures report.Table
	figures.Compare("Mean net gain", chart.Dollars, f.Estimate)
	figures.Compare("House edge", chart.Percent, f.HouseEdge)
	figures.Compare("Chance of a gain", chart.Percent, f.WinRate)
	doc := report.Document{
		Title: "A simulation of " + f.describeBets(f.Bets, f.Stake),
		Headline: fmt.Sprintf("Over %s, %s came to %v a spin; the exact mean is %v.", numbers.Counted(f.Trials, "spin"),
			f.describeBets(f.Bets, f.Stake), report.SimulatedFigure(chart.Dollars, f.Simulated()), show.Dollars(analysis.OrZero(f.ExactMean))),
		Tables: []report.Table{figures},
		Notes:  show.SampleNotes(f.Sample),
	}
	if result := f.ChartData; result != nil {
		pockets := report.Table{Title: "roulette-pockets", Columns: []string{"pocket", "count"}}
		for _, p := range slices.Sorted(slices.Values(roulette.Variant(f.Variant).Order())) {
			pockets.Add(p, f.Counts[p.String()])
		}
		doc.Charts, doc.Sheets = show.BatchCharts("roulette", "Net gain of a spin", result), []report.Table{show.BatchSheet("roulette", result), pockets}
	}
	return doc
}
