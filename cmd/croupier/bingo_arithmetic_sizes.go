package main

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats/chart"
)

// cardRuns compare arithmetic bingo cards, from the smallest size up.
type cardRuns []cardRun

func (runs cardRuns) findings(flags *batchFlags) *findings {
	first, last := runs[0], runs[len(runs)-1]
	found := &findings{
		headline: fmt.Sprintf("Arithmetic bingo takes %s turns on average at size %d", estimated(chart.Number, first.Estimate), first.offer.Size),
		tables:   []table{runs.turnsTable()},
		figures:  runs.figures(),
		sheets:   runs.sheets(),
	}
	if len(runs) > 1 {
		found.headline += fmt.Sprintf(", and %s at size %d", estimated(chart.Number, last.Estimate), last.offer.Size)
	}
	found.headline += "."
	if first.maxTurns > 0 {
		found.headline += " " + runs.verdict() + "."
		found.tables = append(found.tables, runs.worthTable())
	}
	var sizes []cardRunJSON
	for _, run := range runs {
		sizes = append(sizes, run.json(flags))
		if run.Partial { // the usual note offers --checkpoint, which needs one size
			found.notes = append(found.notes, fmt.Sprintf("This result is partial: the run was interrupted at size %d.", run.offer.Size))
		} else {
			found.notes = append(found.notes, flags.endNotes(run.Status, run.Margin())...)
		}
	}
	found.notes = append(slices.Compact(found.notes), turnLimitNote(first.maxTurns))
	found.json = struct {
		Game    string        `json:"game"`
		Partial bool          `json:"partial"`
		Sizes   []cardRunJSON `json:"sizes"`
	}{"arithmetic", last.Partial, sizes}
	return found
}

// verdict says which sizes favour the player beyond their sampling error.
func (runs cardRuns) verdict() string {
	var paying []string
	for _, run := range runs {
		if run.worth.ExpectedValue.Low > 0 {
			paying = append(paying, whole(run.offer.Size))
		}
	}
	verdict := "sizes " + inWords(paying) + " are clearly worth their price"
	switch len(paying) {
	case 0:
		verdict = "no size is clearly worth its price"
	case len(runs):
		verdict = "every size is worth its price"
	case 1:
		verdict = "only size " + paying[0] + " is clearly worth its price"
	}
	return fmt.Sprintf("Within %s, %s", counted(runs[0].maxTurns, "turn"), verdict)
}

func (runs cardRuns) turnsTable() table {
	t := table{title: "Turns to bingo", columns: []string{"Size", "Cards", "Mean", "95% interval", "Exact", "Median", "Nine cards in ten"}}
	for _, run := range runs {
		exact := "-"
		if run.Exact.Len() > 0 {
			exact = number(run.Exact.Mean())
		}
		t.add(whole(run.offer.Size), whole(run.Trials), estimated(chart.Number, run.Estimate), interval(chart.Number, run.Estimate), exact,
			whole(run.Tally.Quantile(0.5)), whole(run.Tally.Quantile(0.05))+" to "+whole(run.Tally.Quantile(0.95)))
	}
	return t
}

func (runs cardRuns) worthTable() table {
	t := table{
		title:   "Within " + counted(runs[0].maxTurns, "turn") + ", as 95% intervals",
		columns: []string{"Size", "Price", "Prize", "Chance to win", "Expected value", "Fair prize"},
	}
	for _, run := range runs {
		fairPrize := run.fairPrizeFloor()
		if run.hasFairPrize() {
			fairPrize = interval(chart.Dollars, run.worth.FairPrize)
		}
		t.add(whole(run.offer.Size), run.offer.Price.String(), run.offer.Prize.String(),
			interval(chart.Percent, run.worth.PWin), interval(chart.Dollars, run.worth.ExpectedValue), fairPrize)
	}
	return t
}

func (runs cardRuns) sheets() []sheet {
	sizes := sheet{name: "arithmetic-sizes", columns: []string{
		"size", "price", "prize", "trials", "mean_turns", "mean_turns_low", "mean_turns_high", "max_turns",
		"p_win", "p_win_low", "p_win_high", "expected_value", "expected_value_low", "expected_value_high",
		"fair_prize", "fair_prize_low", "fair_prize_high",
	}}
	counts := sheet{name: "arithmetic-turns", columns: []string{"size", "turns", "count"}}
	for _, run := range runs {
		row := []any{run.offer.Size, run.offer.Price, run.offer.Prize, run.Trials, run.Mean, run.Low, run.High}
		if chance, value, fair := run.worth.PWin, run.worth.ExpectedValue, run.worth.FairPrize; run.maxTurns > 0 {
			row = append(row, run.maxTurns, chance.Mean, chance.Low, chance.High, value.Mean, value.Low, value.High, nil, fair.Low, nil)
			if run.hasFairPrize() {
				row = append(row[:len(row)-3], fair.Mean, fair.Low, fair.High)
			}
		}
		sizes.add(append(row, make([]any, len(sizes.columns)-len(row))...)...)
		for _, bin := range run.Tally.Bins() {
			counts.add(run.offer.Size, bin.Value, bin.Count)
		}
	}
	return []sheet{sizes, counts}
}
