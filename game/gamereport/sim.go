package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A SimRequest asks for a batch of rounds: a million, unless its options say otherwise.
type SimRequest struct {
	Game    Game          `json:"game"`
	Options batch.Options `json:"options"`
	// Detail must be full for any chart that needs batches of its own.
	Detail report.Detail `json:"-"`
}

// Sim plays a game, and reports the measures of [Odds] beside their exact values.
// The standard deviation's is named spread.
func Sim(ctx context.Context, request SimRequest) (*report.Report, error) {
	d, err := describe(request.Game)
	if err != nil {
		return nil, err
	}
	if d.written != nil {
		return d.writtenSim(ctx, request.Options)
	}
	if d.Simulate == nil {
		return nil, errors.New("the game has only odds, and no rounds to play: give it a Play")
	}
	result, err := d.Simulate(ctx, request.Options)
	if result == nil {
		return nil, err
	}
	r := d.newReport("A simulation of")
	values, word := d.values()
	mean := report.AddSample(r, "Mean "+word, request.Options, result)
	spread := report.NewMeasure("spread", "Standard deviation", unit.Dollars).WithExact(values.StdDev())
	r.AddMeasures("", append(d.round(result).measures(), mean, spread.WithEstimate(stdDevOf(result)))...)
	r.Headline = d.simHeadline(r.Measures, result.Trials)
	label := fmt.Sprintf("%s of a %s", words.Capitalised(word), d.Round)
	if !d.Net && d.Odds.Stake() > 0 {
		label = fmt.Sprintf("Prize of a %v %s", d.Odds.Stake(), d.Round)
	}
	d.addSample(r, label, result)
	if d.AddSim != nil {
		err = cmp.Or(err, d.AddSim(ctx, r, request, result))
	}
	return r, err
}

func (d Description) simHeadline(ms report.Measures, trials int64) string {
	over := fmt.Sprintf("Over %s, %s", numbers.Counted(trials, d.Round), d.Play)
	back, mean := ms.Get("return_to_player"), ms.Get("mean")
	switch {
	case d.Net || !back.IsKnown():
		return fmt.Sprintf("%s came to %v on average; the exact mean is %v.", over, mean.Simulation(), mean)
	case back.Exact == nil:
		return fmt.Sprintf("%s returned %v of the stake.", over, back)
	}
	return fmt.Sprintf("%s returned %v of the stake; the exact return is %v.", over, back.Simulation(), back)
}

// addSample adds the charts and the sheet of a batch, whose values have a label.
func (d Description) addSample(r *report.Report, label string, result *batch.Result[stats.Money]) {
	r.AddChart(d.Stem+"-payouts", func() (*chart.Chart, error) {
		return chart.Payouts(result, chart.Axis{Label: label}).Chart()
	})
	r.AddChart(d.Stem+"-convergence", func() (*chart.Chart, error) {
		return chart.Convergence(result, chart.Axis{Label: label + ", running mean"}).Chart()
	})
	r.Sheets = append(r.Sheets, report.SampleSheet(d.Stem+"-results", result))
}
