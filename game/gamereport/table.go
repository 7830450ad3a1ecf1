package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/house"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A PayTable is a game given by its pay table. It is a [Game], so [Strategy] takes it.
// It needs a Table.
type PayTable struct {
	Name  string      `json:"name"`
	Table *game.Table `json:"table"`
}

func (p PayTable) name() string { return cmp.Or(p.Name, "the pay table") }

func (p PayTable) check() error {
	if p.Table == nil || p.Table.Odds().Len() == 0 {
		return errors.New("the request has no pay table")
	}
	return nil
}

// Describe makes it a [Game].
func (p PayTable) Describe() (Description, error) {
	if err := p.check(); err != nil {
		return Description{}, err
	}
	wager, err := p.Table.Wager()
	return Description{Name: p.name(), Wager: wager, Stake: cmp.Or(p.Table.Config().Stake, stats.Dollar), Reading: p.Table.Config().Reading}, err
}

func (p PayTable) notes(config game.Config) []string {
	if stake := p.Table.Odds().Stake; stake != stats.Dollar && config.Stake == 0 {
		return append(config.Notes, fmt.Sprintf("Amounts are for a stake of %v, at which every prize is a whole number of cents.", stake))
	}
	return config.Notes
}

// A TableOddsRequest asks for the exact figures of a pay table.
type TableOddsRequest struct {
	Game PayTable `json:"game"`
	report.HouseRequest
}

// TableOdds is [Odds] for a pay table, whose PAR sheet keeps its names and weights.
func TableOdds(ctx context.Context, r TableOddsRequest) (*OddsFindings, error) {
	if err := r.Game.check(); err != nil {
		return nil, err
	}
	odds, config := r.Game.Table.Odds(), r.Game.Table.Config()
	answers, err := house.AnswerListed(ctx, r.HouseRequest, odds, func() (*report.PAR, error) { return listRows(config, odds.Stake), nil })
	if err != nil {
		return nil, err
	}
	found := newOddsFindings(r.Game.name(), odds, answers)
	found.Reading, found.Notes = config.Reading, r.Game.notes(config)
	return found, nil
}

func prizeOf(row game.Row, stake stats.Money) stats.Money {
	return stats.Money(math.Round(row.Pays * float64(stake)))
}

func listRows(config game.Config, stake stats.Money) *report.PAR {
	par := &report.PAR{Prizes: make([]report.Prize, len(config.Rows))}
	for _, row := range config.Rows {
		par.Combinations += row.Weight
	}
	for i, row := range config.Rows {
		par.Prizes[i] = report.Prize{Name: row.Name, Prize: prizeOf(row, stake), Probability: float64(row.Weight) / float64(par.Combinations)}
		if !config.Approximate {
			par.Prizes[i].Combinations = row.Weight
		}
	}
	if config.Approximate {
		par.Combinations = 0
	}
	slices.SortStableFunc(par.Prizes, func(a, b report.Prize) int { return cmp.Compare(b.Prize, a.Prize) })
	return par
}

// A TableSimRequest asks for a batch of rounds of a pay table: a million, unless
// its options say otherwise.
type TableSimRequest struct {
	Game    PayTable      `json:"game"`
	Options batch.Options `json:"options"`
}

// TableSimFindings are the simulated figures of a round's prize, beside the exact ones.
type TableSimFindings struct {
	Name  string      `json:"name"`
	Stake stats.Money `json:"stake"`
	report.Sample[stats.Money]
	report.Payback[report.Estimate]
	// Reading says what the pay table's file was taken to hold.
	Reading string `json:"reading,omitempty"`
	// Notes say how the pay table was adjusted.
	Notes []string `json:"notes,omitempty"`

	ChartData *batch.Result[stats.Money] `json:"chart_data,omitempty"`
}

// TableSim plays a pay table, and holds the result against its exact odds.
func TableSim(ctx context.Context, r TableSimRequest) (*TableSimFindings, error) {
	if err := r.Game.check(); err != nil {
		return nil, err
	}
	result, err := r.Game.Table.Simulate(ctx, r.Options)
	if result == nil {
		return nil, err
	}
	odds, config := r.Game.Table.Odds(), r.Game.Table.Config()
	prizes := make([]stats.Money, len(config.Rows))
	for i, row := range config.Rows {
		prizes[i] = prizeOf(row, odds.Stake)
	}
	return &TableSimFindings{
		Name: r.Game.name(), Stake: odds.Stake, Sample: analysis.NewSample(r.Options, *result),
		Payback: analysis.EstimatePayback(result, prizes, odds), Reading: config.Reading, Notes: r.Game.notes(config), ChartData: result,
	}, err
}

// Document sets the findings out.
func (f *TableSimFindings) Document() report.Document {
	var figures report.Table
	show.ComparePayback(&figures, f.Payback, fmt.Sprint("Top prize, ", f.TopPrize))
	returned := analysis.OrZero(f.ReturnToPlayer)
	doc := report.Document{
		Title: "A simulation of " + f.Name,
		Headline: fmt.Sprintf("Over %s, %s returned %v of the stake; the exact return is %v.", numbers.Counted(f.Trials, "round"), f.Name,
			report.SimulatedFigure(chart.Percent, returned.Simulated()), show.Percent(analysis.OrZero(returned.ExactMean))),
		Tables: []report.Table{figures},
		Notes:  slices.Concat(asNotes(f.Reading), show.SampleNotes(f.Sample), f.Notes),
	}
	if f.ChartData != nil {
		doc.Charts = show.BatchCharts("game", fmt.Sprintf("Prize of a %v round", f.Stake), f.ChartData)
		doc.Sheets = []report.Table{show.BatchSheet("game", f.ChartData)}
	}
	return doc
}
