package arithmeticreport

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of each of some cards, from the smallest up.
type SimRequest struct {
	Offers   []arithmetic.Offer `json:"offers"`
	MaxTurns *int               `json:"max_turns"`
	// Compare reports even one size as a comparison, under the fact sizes.
	Compare bool          `json:"compare,omitzero"`
	Options batch.Options `json:"options"`
}

// A cardRun is the batch of one size.
type cardRun struct {
	card
	*batch.Result[int]
	report *report.Report
}

// Sim plays cards, and compares their sizes if there are several. It takes a
// checkpoint or a shard only for one.
func Sim(ctx context.Context, request SimRequest) (*report.Report, error) {
	if len(request.Offers) == 0 {
		return nil, errors.New("there are no cards to play: give the Offers of a price chart")
	}
	if err := request.Options.RefuseStorage("give one {size}"); err != nil && len(request.Offers) > 1 {
		return nil, err
	}
	var runs cardRuns
	var err error
	for i := 0; i < len(request.Offers) && err == nil; i++ {
		run := cardRun{card: card{request.Offers[i], request.MaxTurns}}
		if run.Result, err = arithmetic.Simulate(ctx, run.Size, request.Options); run.Result != nil {
			run.setOut(request.Options)
			runs = append(runs, run)
		}
	}
	switch {
	case runs == nil:
		return nil, err
	case len(request.Offers) == 1 && !request.Compare:
		return runs[0].report, err
	}
	return runs.compare(request.Options, err != nil), err
}

func (run *cardRun) setOut(opts batch.Options) {
	r := run.newReport("A simulation of arithmetic bingo")
	mean := report.AddSample(r, "Mean turns to bingo", opts, run.Result)
	r.AddMeasures("", append(report.Measures{mean}, run.worth(run.Exact, run.Result)...)...)
	r.Headline = fmt.Sprintf("Over %s of size %d, bingo took %v turns on average.%s",
		numbers.Counted(run.Trials, "card"), run.Size, mean.Simulation(), run.describeWorth(r.Measures))
	r.AddTables(turnQuantiles(run.Tally.Quantile))
	r.Notes = append(r.Notes, turnLimitNote(run.limit()))
	r.Sheets = append(r.Sheets, report.SampleSheet("arithmetic-results", run.Result))
	run.report = r
	r.Charts = run.charts()
}

// estimate returns a simulated measure.
func (run cardRun) estimate(key string) stats.Estimate {
	return run.report.Measures.Get(key).Simulation().Best()
}

func (run cardRun) hasFairPrize() bool { return !math.IsInf(run.estimate("fair_prize").High, 0) }
