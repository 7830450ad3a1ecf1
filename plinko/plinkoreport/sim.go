package plinkoreport

import (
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

// A SimRequest asks for a batch of chips: a million, unless its options say otherwise.
type SimRequest struct {
	Game    Game          `json:"game"`
	Options batch.Options `json:"options"`
	// Detail must be full for the chart of every slot, which needs batches of its own.
	Detail report.Detail `json:"-"`
}

// SimFindings are the simulated figures of a chip's prize, beside the exact ones.
type SimFindings struct {
	Game
	report.Sample[stats.Money]
	// Spread is the standard deviation of the prize, in dollars.
	Spread report.Estimate `json:"spread"`
	report.Payback[report.Estimate]
	Bins []BinCount `json:"bins"`

	ChartData *simCharts `json:"chart_data,omitempty"`
}

// A BinCount is a bin, and the chips that landed in it.
type BinCount struct {
	Bin
	Count int64 `json:"count"`
}

// simCharts hold what only a simulation's charts and sheets need.
type simCharts struct {
	Result batch.Result[stats.Money] `json:"result"`
	// BySlot are the mean prizes of so many ChipsEach from every slot.
	BySlot    []stats.Estimate `json:"by_slot"`
	ChipsEach int64            `json:"chips_each"`
}

// Sim drops chips from one slot.
func Sim(ctx context.Context, r SimRequest) (*SimFindings, error) {
	d, err := r.Game.drop()
	if err != nil {
		return nil, err
	}
	result, err := d.board.Simulate(ctx, d.slot, r.Options)
	if result == nil {
		return nil, err
	}
	stdDev := result.Tally.StdDevAt(result.Confidence, d.odds.Min(), d.odds.Max())
	found := &SimFindings{
		Game: r.Game.withDefaults(), Sample: analysis.NewSample(r.Options, *result), Spread: report.NewEstimate(stdDev, new(d.odds.StdDev())),
		Payback: analysis.EstimatePayback(result, d.config.Prizes, d.odds), ChartData: &simCharts{Result: *result},
	}
	for bin, n := range result.Counts {
		found.Bins = append(found.Bins, BinCount{Bin: Bin{Prize: d.board.Prize(bin), Probability: d.chances[bin]}, Count: n})
	}
	if err == nil && r.Detail == report.Full && !analysis.IsShard(r.Options) {
		err = found.ChartData.dropFromEverySlot(ctx, d, analysis.Side(r.Options))
	}
	return found, err
}

func (c *simCharts) dropFromEverySlot(ctx context.Context, d *drop, opts batch.Options) error {
	const mostChips, mostBounces = 100_000, 100_000_000
	slots := d.board.Slots()
	if slots == 1 || slots > mostCompared {
		return nil
	}
	c.ChipsEach = min(c.Result.Trials, mostChips, int64(mostBounces/d.config.Rows/slots))
	opts.Trials, opts.Precision = c.ChipsEach, 0
	for slot := range slots {
		result, err := d.board.Simulate(ctx, slot, opts)
		if err != nil {
			return err
		}
		c.BySlot = append(c.BySlot, result.Estimate)
	}
	return nil
}

// Document sets the findings out.
func (f *SimFindings) Document() report.Document { return f.document(f.setOut) }

func (f *SimFindings) setOut(d *drop) report.Document {
	var figures report.Table
	outcome := fmt.Sprintf("won %v a chip; the exact mean is %v", report.SimulatedFigure(chart.Dollars, f.Simulated()), show.Dollars(d.odds.Mean()))
	if d.unit == chart.Dollars {
		figures.Compare("Mean prize", chart.Dollars, f.Estimate)
		figures.Compare("Standard deviation", chart.Dollars, f.Spread)
	}
	if f.ReturnToPlayer != nil {
		outcome = fmt.Sprintf("returned %v of the stake; the exact return is %v",
			report.SimulatedFigure(chart.Percent, f.ReturnToPlayer.Simulated()), show.Percent(d.odds.ReturnToPlayer()))
	}
	show.ComparePayback(&figures, f.Payback, fmt.Sprintf("Top prize, %s (%s)", d.prize(f.TopPrize), show.OneIn(analysis.OrZero(f.PTopPrize.ExactMean))))
	doc := report.Document{
		Title:    "A simulation of " + d.boardName(),
		Headline: fmt.Sprintf("%s %s %s.", numbers.Counted(f.Trials, "chip"), d.place(), outcome),
		Tables:   []report.Table{figures},
		Notes:    show.SampleNotes(f.Sample),
	}
	if f.ChartData != nil {
		bins := report.Table{Title: "plinko-bins", Columns: []string{"bin", "prize", "count", "exact_probability"}}
		for bin, b := range f.Bins {
			bins.Add(bin, b.Prize, b.Count, b.Probability)
		}
		doc.Charts, doc.Sheets = f.charts(d), []report.Table{show.BatchSheet("plinko", &f.ChartData.Result), bins}
	}
	return doc
}

func (f *SimFindings) charts(d *drop) []report.Chart {
	var shares []stats.Estimate
	for _, bin := range f.Bins {
		shares = append(shares, f.Confidence.Proportion(bin.Count, f.Trials))
	}
	label := "Prize of a chip"
	if d.unit == chart.Multiple {
		label = "Prize of a $1 chip"
	}
	data := f.ChartData
	charts := append(show.BatchCharts("plinko", label, &data.Result), show.Chart("plinko-bins", show.WithSimulated(d.binBars(), shares).Chart))
	if slots := d.everySlot(); slots != nil && len(slots) == len(data.BySlot) {
		bars := show.WithSimulated(slotBars(slots), data.BySlot)
		bars.Subtitle += ", and " + numbers.Counted(data.ChipsEach, "chip") + " dropped from each"
		charts = append(charts, show.Chart("plinko-slots", bars.Chart))
	}
	bin, path := d.board.DropPath(f.RNG.Stream(f.Seed, 0), d.slot, nil)
	return append(charts, d.pathCharts(fmt.Sprintf("One chip %s, with seed %d", d.place(), f.Seed), bin, path)...)
}
