package arithmeticreport

import (
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of cards of one size.
type SimRequest struct {
	Card    Card          `json:"card"`
	Options batch.Options `json:"options"`
}

// SimFindings are the simulated figures of the turns that a card takes, beside any
// exact ones. Those of its worth are nil if its turns have no limit.
type SimFindings struct {
	Game string `json:"game"` // "arithmetic"
	Card
	PWin          *report.Estimate `json:"p_win"`
	ExpectedValue *report.Estimate `json:"expected_value"`
	FairPrize     *FairPrize       `json:"fair_prize"`
	report.Sample[int]

	ChartData *batch.Result[int] `json:"chart_data,omitempty"`
}

// A FairPrize is a [report.Estimate] with nil for what has no bound, as when no card won.
type FairPrize struct {
	Mean   *float64    `json:"mean"`
	StdErr *float64    `json:"stderr"`
	CI95   [2]*float64 `json:"ci95"`
	// CI is the interval at a Confidence, if one was asked for.
	Confidence stats.Confidence `json:"confidence,omitzero"`
	CI         *[2]*float64     `json:"ci,omitempty"`
	ExactMean  *float64         `json:"exact_mean"`
}

// Sim plays cards.
func Sim(ctx context.Context, r SimRequest) (*SimFindings, error) {
	result, err := arithmetic.Simulate(ctx, r.Card.Size, r.Options)
	if result == nil {
		return nil, err
	}
	found := &SimFindings{Game: gameName, Card: r.Card, Sample: analysis.NewSample(r.Options, *result), ChartData: result}
	if r.Card.limit() == 0 {
		return found, err
	}
	finite := func(v float64) *float64 {
		if math.IsInf(v, 0) {
			return nil
		}
		return &v
	}
	worth := r.Card.EstimateAt(result.Confidence, result.Tally, r.Card.limit())
	fair := worth.FairPrize
	found.PWin, found.ExpectedValue = new(report.NewEstimate(worth.PWin, nil)), new(report.NewEstimate(worth.ExpectedValue, nil))
	found.FairPrize = &FairPrize{Mean: finite(fair.Mean), StdErr: finite(fair.StdErr), CI95: [2]*float64{finite(fair.At95().Low), finite(fair.At95().High)}}
	if fair.Confidence != 0 {
		found.FairPrize.Confidence, found.FairPrize.CI = fair.Confidence, &[2]*float64{finite(fair.Low), finite(fair.High)}
	}
	if result.Exact.Len() > 0 {
		exact := r.Card.Exact(result.Exact, r.Card.limit())
		found.PWin.ExactMean, found.ExpectedValue.ExactMean, found.FairPrize.ExactMean = &exact.PWin, &exact.ExpectedValue, &exact.FairPrize
	}
	return found, err
}

// A cardRun is findings in the form that tables and charts take them.
type cardRun struct {
	*SimFindings
	turns stats.Tally[int]
	worth arithmetic.Worth[stats.Estimate]
}

func (f *SimFindings) run() cardRun {
	r := cardRun{SimFindings: f}
	for _, bin := range f.Outcomes {
		r.turns.AddN(bin.Value, bin.Count)
	}
	r.worth = f.EstimateAt(f.Confidence, r.turns, f.limit())
	return r
}

// Document sets the findings out.
func (f *SimFindings) Document() report.Document {
	r := f.run()
	var figures report.Table
	figures.Compare("Mean turns to bingo", chart.Number, f.Estimate)
	doc := report.Document{
		Title:    "A simulation of arithmetic bingo",
		Headline: fmt.Sprintf("Over %s of size %d, bingo took %v turns on average.", numbers.Counted(f.Trials, "card"), f.Size, report.SimulatedFigure(chart.Number, f.Simulated())),
		Notes:    append(show.SampleNotes(f.Sample), turnLimitNote(f.limit())),
	}
	if f.PWin != nil {
		doc.Headline += " " + f.describeWorth(report.SimulatedFigure(chart.Percent, r.worth.PWin), report.SimulatedFigure(chart.Dollars, r.worth.ExpectedValue))
		figures.Compare("Chance to win", chart.Percent, *f.PWin)
		figures.Compare("Expected value", chart.Dollars, analysis.OrZero(f.ExpectedValue))
		if r.hasFairPrize() {
			figures.Compare("Fair prize", chart.Dollars, report.NewEstimate(r.worth.FairPrize, analysis.OrZero(f.FairPrize).ExactMean))
		} else {
			figures.Add("Fair prize", "no card won", r.fairPrizeFloor(), "-")
		}
	}
	doc.Tables = []report.Table{figures, turnQuantiles(r.turns.Quantile)}
	if f.ChartData != nil {
		doc.Charts, doc.Sheets = r.charts(), []report.Table{show.BatchSheet("arithmetic", f.ChartData)}
	}
	return doc
}

func (r cardRun) hasFairPrize() bool { return !math.IsInf(r.worth.FairPrize.High, 0) }

// fairPrizeFloor is all that can be said of the fair prize when no card won.
func (r cardRun) fairPrizeFloor() string {
	return "> " + show.Fixed(chart.Dollars, math.Floor(r.worth.FairPrize.Low), 0).String()
}
