package arithmeticreport

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A CompareSimsRequest asks for a batch of each of some cards, from the smallest up.
type CompareSimsRequest struct {
	Offers   []arithmetic.Offer `json:"offers"`
	MaxTurns *int               `json:"max_turns"`
	Options  batch.Options      `json:"options"`
}

// CompareSimsFindings compare cards of several sizes.
type CompareSimsFindings struct {
	Game    string        `json:"game"` // "arithmetic"
	Partial bool          `json:"partial"`
	Sizes   []SimFindings `json:"sizes"`
}

// CompareSims is [Sim] for several sizes. It takes a checkpoint or a shard only for one.
func CompareSims(ctx context.Context, r CompareSimsRequest) (found *CompareSimsFindings, err error) {
	if len(r.Offers) == 0 {
		return nil, errors.New("there are no cards to compare: give the Offers of a price chart")
	}
	if err := analysis.RefuseStorage(r.Options, "give one --size"); err != nil && len(r.Offers) > 1 {
		return nil, err
	}
	found = &CompareSimsFindings{Game: gameName}
	for i := 0; i < len(r.Offers) && err == nil; i++ {
		var size *SimFindings
		if size, err = Sim(ctx, SimRequest{Card: Card{Offer: r.Offers[i], MaxTurns: r.MaxTurns}, Options: r.Options}); size == nil {
			return nil, err
		}
		found.Sizes, found.Partial = append(found.Sizes, *size), size.Partial
	}
	return found, err
}

type cardRuns []cardRun

// Document sets the findings out.
func (f *CompareSimsFindings) Document() report.Document {
	doc := report.Document{Title: "Arithmetic bingo, size by size"}
	var runs cardRuns
	for _, size := range f.Sizes {
		runs = append(runs, size.run())
		if size.Partial { // the usual note offers --checkpoint, which needs one size
			doc.Notes = append(doc.Notes, fmt.Sprintf("This result is partial: the run was interrupted at size %d.", size.Size))
		} else {
			doc.Notes = append(doc.Notes, show.Shortfall(size.Run, size.Simulated().Margin())...)
		}
	}
	if runs == nil {
		return doc
	}
	first, last := runs[0], runs[len(runs)-1]
	doc.Headline = fmt.Sprintf("Arithmetic bingo takes %v turns on average at size %d", report.SimulatedFigure(chart.Number, first.Simulated()), first.Size)
	if len(runs) > 1 {
		doc.Headline += fmt.Sprintf(", and %v at size %d", report.SimulatedFigure(chart.Number, last.Simulated()), last.Size)
	}
	doc.Headline += "."
	doc.Tables, doc.Charts, doc.Sheets = []report.Table{runs.turnsTable()}, runs.charts(), runs.sheets()
	if first.limit() > 0 {
		doc.Headline += " " + runs.verdict() + "."
		doc.Tables = append(doc.Tables, runs.worthTable())
	}
	doc.Notes = append(slices.Compact(doc.Notes), turnLimitNote(first.limit()))
	return doc
}

// verdict says which sizes favour the player beyond their sampling error.
func (runs cardRuns) verdict() string {
	var paying []string
	for _, run := range runs {
		if run.worth.ExpectedValue.Low > 0 {
			paying = append(paying, numbers.Whole(run.Size))
		}
	}
	verdict := "sizes " + words.List(paying) + " are clearly worth their price"
	switch len(paying) {
	case 0:
		verdict = "no size is clearly worth its price"
	case len(runs):
		verdict = "every size is worth its price"
	case 1:
		verdict = "only size " + paying[0] + " is clearly worth its price"
	}
	return fmt.Sprintf("Within %s, %s", numbers.Counted(runs[0].limit(), "turn"), verdict)
}

func (runs cardRuns) turnsTable() report.Table {
	t := report.Table{Title: "Turns to bingo", Columns: []string{"Size", "Cards", "Mean", runs[0].Confidence.String() + " interval", "Exact", "Median", "Nine cards in ten"}}
	for _, run := range runs {
		exact := any("-")
		if run.ExactMean != nil {
			exact = show.Number(*run.ExactMean)
		}
		t.Add(run.Size, run.Trials, report.SimulatedFigure(chart.Number, run.Simulated()), show.Interval(chart.Number, run.Simulated()), exact,
			numbers.Whole(run.turns.Quantile(0.5)), numbers.Whole(run.turns.Quantile(0.05))+" to "+numbers.Whole(run.turns.Quantile(0.95)))
	}
	return t
}

func (runs cardRuns) worthTable() report.Table {
	t := report.Table{
		Title:   "Within " + numbers.Counted(runs[0].limit(), "turn") + ", as " + runs[0].Confidence.String() + " intervals",
		Columns: []string{"Size", "Price", "Prize", "Chance to win", "Expected value", "Fair prize"},
	}
	for _, run := range runs {
		fairPrize := any(run.fairPrizeFloor())
		if run.hasFairPrize() {
			fairPrize = show.Interval(chart.Dollars, run.worth.FairPrize)
		}
		t.Add(run.Size, run.Price, run.Prize,
			show.Interval(chart.Percent, run.worth.PWin), show.Interval(chart.Dollars, run.worth.ExpectedValue), fairPrize)
	}
	return t
}

func (runs cardRuns) sheets() []report.Table {
	sizes := report.Table{Title: "arithmetic-sizes", Columns: []string{
		"size", "price", "prize", "trials", "mean_turns", "mean_turns_low", "mean_turns_high", "max_turns",
		"p_win", "p_win_low", "p_win_high", "expected_value", "expected_value_low", "expected_value_high",
		"fair_prize", "fair_prize_low", "fair_prize_high",
	}}
	counts := report.Table{Title: "arithmetic-turns", Columns: []string{"size", "turns", "count"}}
	for _, run := range runs {
		row := []any{run.Size, run.Price, run.Prize, run.Trials, run.Mean, run.Simulated().Low, run.Simulated().High}
		if chance, value, fair := run.worth.PWin, run.worth.ExpectedValue, run.worth.FairPrize; run.limit() > 0 {
			row = append(row, run.limit(), chance.Mean, chance.Low, chance.High, value.Mean, value.Low, value.High, nil, fair.Low, nil)
			if run.hasFairPrize() {
				row = append(row[:len(row)-3], fair.Mean, fair.Low, fair.High)
			}
		}
		sizes.Add(append(row, make([]any, len(sizes.Columns)-len(row))...)...)
		for _, bin := range run.turns.Bins() {
			counts.Add(run.Size, bin.Value, bin.Count)
		}
	}
	return []report.Table{sizes, counts}
}
