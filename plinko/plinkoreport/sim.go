package plinkoreport

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// addSim adds the chips that each bin had, the path of one, and at full detail a batch from every slot.
func (d *drop) addSim(
	ctx context.Context, r *report.Report, request gamereport.SimRequest, result *batch.Result[stats.Money],
) error {
	bins := d.bins()
	sheet := report.Table{Title: "plinko-bins", Columns: []string{"bin", "prize", "count", "exact_probability"}}
	var shares []stats.Estimate
	for i, n := range result.Counts {
		bins[i].Count = &n
		sheet.Add(i, bins[i].Prize, n, bins[i].Probability)
		shares = append(shares, result.Confidence.Proportion(n, result.Trials))
	}
	r.Title = "A simulation of " + d.boardName()
	r.AddFacts(report.Facts{"bins": bins})
	r.Sheets = append(r.Sheets, sheet)
	r.AddChart("plinko-bins", d.binBars().WithSimulated(shares).Chart)

	opts := request.Options
	if request.Detail == report.Full && !opts.IsShard() && !result.Partial {
		if err := d.dropFromEverySlot(ctx, r, result.Trials, opts.Unstored()); err != nil {
			return err
		}
	}
	landed, path := d.board.DropPath(opts.Generator.Stream(opts.Seed, 0), d.slot, nil)
	d.addPath(r, fmt.Sprintf("One chip %s, with seed %d", d.place(), opts.Seed), landed, path)
	return nil
}

func (d *drop) dropFromEverySlot(ctx context.Context, r *report.Report, chips int64, opts batch.Options) error {
	const mostChips, mostBounces = 100_000, 100_000_000
	slots := d.everySlot()
	if slots == nil {
		return nil
	}
	opts.Trials, opts.Precision = min(chips, mostChips, int64(mostBounces/d.config.Rows/len(slots))), 0
	var means []stats.Estimate
	for slot := range slots {
		result, err := d.board.Simulate(ctx, slot, opts)
		if err != nil {
			return err
		}
		means = append(means, result.Estimate)
	}
	bars := slotBars(slots).WithSimulated(means)
	bars.Subtitle += ", and " + numbers.Counted(opts.Trials, "chip") + " dropped from each"
	r.AddChart("plinko-slots", bars.Chart)
	return nil
}
