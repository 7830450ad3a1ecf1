package arithmeticreport

import (
	"fmt"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// cardRuns are the batches of several sizes, from the smallest up.
type cardRuns []cardRun

func (runs cardRuns) compare(opts batch.Options, partial bool) *report.Report {
	first, last := runs[0], runs[len(runs)-1]
	r := &report.Report{Title: "Arithmetic bingo, size by size", Sheets: runs.sheets()}
	var sizes []*report.Report
	for _, run := range runs {
		sizes = append(sizes, run.report)
		if opts.Precision > 0 && run.Margin() > opts.Precision && !run.Partial {
			r.Notef("The run ended at {trials} before it reached a precision of %v.", opts.Precision)
		}
	}
	r.Facts = report.Facts{"game": gameName, "partial": partial, "sizes": sizes}
	if partial {
		r.Notef("This result is partial: the run was interrupted at size %d.", last.Size)
	}
	r.Headline = fmt.Sprintf("Arithmetic bingo takes %v turns on average at size %d",
		first.report.Measures.Get("mean"), first.Size)
	if len(runs) > 1 {
		r.Headline += fmt.Sprintf(", and %v at size %d", last.report.Measures.Get("mean"), last.Size)
	}
	r.Headline += "."
	r.AddTables(runs.turnsTable())
	if first.limit() > 0 {
		r.Headline += " " + runs.verdict() + "."
		r.AddTables(runs.worthTable())
	}
	r.Notes = append(r.Notes, turnLimitNote(first.limit()))
	runs.addCharts(r)
	return r
}

// verdict says which sizes favour the player beyond their sampling error.
func (runs cardRuns) verdict() string {
	var paying []string
	for _, run := range runs {
		if run.estimate("expected_value").Low > 0 {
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
	t := report.Table{Title: "Turns to bingo", Columns: []string{
		"Size", "Cards", "Mean", runs[0].Confidence.String() + " interval", "Exact", "Median", "Nine cards in ten",
	}}
	for _, run := range runs {
		exact := any("-")
		if run.Exact.Len() > 0 {
			exact = unit.Number.Exact(run.Exact.Mean())
		}
		t.Add(run.Size, run.Trials, unit.Number.Estimated(run.Estimate), unit.Number.Interval(run.Estimate), exact,
			numbers.Whole(run.Tally.Quantile(0.5)),
			numbers.Whole(run.Tally.Quantile(0.05))+" to "+numbers.Whole(run.Tally.Quantile(0.95)))
	}
	return t
}

func (runs cardRuns) worthTable() report.Table {
	t := report.Table{
		Title:   "Within " + numbers.Counted(runs[0].limit(), "turn") + ", as " + runs[0].Confidence.String() + " intervals",
		Columns: []string{"Size", "Price", "Prize", "Chance to win", "Expected value", "Fair prize"},
	}
	for _, run := range runs {
		t.Add(run.Size, run.Price, run.Prize,
			unit.Percent.Interval(run.estimate("p_win")), unit.Dollars.Interval(run.estimate("expected_value")),
			unit.Dollars.Interval(run.estimate("fair_prize")))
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
		row := []any{run.Size, run.Price, run.Prize, run.Trials, run.Mean, run.Low, run.High}
		if run.limit() > 0 {
			chance, value, fair := run.estimate("p_win"), run.estimate("expected_value"), run.estimate("fair_prize")
			row = append(row, run.limit(), chance.Mean, chance.Low, chance.High, value.Mean, value.Low, value.High)
			if run.hasFairPrize() {
				row = append(row, fair.Mean, fair.Low, fair.High)
			} else {
				row = append(row, nil, fair.Low)
			}
		}
		sizes.Add(append(row, make([]any, len(sizes.Columns)-len(row))...)...)
		for _, bin := range run.Tally.Bins() {
			counts.Add(run.Size, bin.Value, bin.Count)
		}
	}
	return []report.Table{sizes, counts}
}
