package fpgareport

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of sessions: a million, unless its options say otherwise.
type SimRequest struct {
	Session Session       `json:"session"`
	Options batch.Options `json:"options"`
	// SimOnly leaves out the exact odds, which can take far longer than the batch.
	SimOnly bool `json:"sim_only,omitempty"`
}

// SimFindings are the simulated figures of the spins that a session lasts, beside
// any exact ones.
type SimFindings struct {
	Session
	PRuin     report.Estimate           `json:"p_ruin"`
	PStuck    report.Estimate           `json:"p_stuck"`
	MeanFinal report.Estimate           `json:"mean_final"`
	Ruin      []RuinBy[report.Estimate] `json:"ruin_by"`
	report.Sample[int]

	ChartData *fpga.Result `json:"chart_data,omitempty"`
}

// Sim plays sessions.
func Sim(ctx context.Context, r SimRequest) (*SimFindings, error) {
	s := r.Session
	circuit, err := fpga.NewCircuit(s.Balance)
	if err != nil {
		return nil, err
	}
	simulate := circuit.Simulate
	if r.SimOnly || analysis.IsShard(r.Options) {
		simulate = circuit.SimulateOnly
	}
	result, err := simulate(ctx, s.Switches, s.MaxSpins, r.Options)
	if result == nil {
		return nil, err
	}
	odds := oddsOrShares(result)
	beside := func(e stats.Estimate, exact float64) report.Estimate {
		if result.Odds == nil {
			return report.NewEstimate(e, nil)
		}
		return report.NewEstimate(e, &exact)
	}
	found := &SimFindings{
		Session: s, PRuin: beside(result.PRuin, odds.PRuin), PStuck: beside(result.PStuck, odds.PStuck),
		MeanFinal: beside(result.MeanFinal, odds.Final.Mean()), Sample: analysis.NewSample(r.Options, result.Result), ChartData: result,
	}
	for _, spins := range s.milestones(odds) {
		found.Ruin = append(found.Ruin, RuinBy[report.Estimate]{Spins: spins, PRuin: beside(result.RuinBy(spins), odds.RuinBy(spins))})
	}
	return found, err
}

// oddsOrShares returns a batch's exact odds, or failing those what it saw.
func oddsOrShares(r *fpga.Result) *fpga.Odds {
	if r.Odds != nil {
		return r.Odds
	}
	seen := &fpga.Odds{Spins: r.Tally.Distribution(), Final: r.Final.Distribution(), PRuin: r.PRuin.Mean, PStuck: r.PStuck.Mean}
	for _, ruined := range r.RuinedBySpin {
		seen.RuinBySpin = append(seen.RuinBySpin, float64(ruined)/float64(r.Trials))
	}
	return seen
}

// Document sets the findings out.
func (f *SimFindings) Document() report.Document {
	var figures report.Table
	for _, by := range f.Ruin {
		figures.Compare("Broke within "+numbers.Counted(by.Spins, "spin"), chart.Percent, by.PRuin)
	}
	figures.Compare("Broke with money left", chart.Percent, f.PStuck)
	figures.Compare("Mean final balance", chart.Dollars, f.MeanFinal)
	figures.Compare("Mean spins", chart.Number, f.Estimate)
	headline := fmt.Sprintf("%s, out of %s played", f.headline(report.SimulatedFigure(chart.Percent, f.PRuin.Simulated())), numbers.Whole(f.Trials))
	if f.PRuin.ExactMean != nil {
		headline += fmt.Sprint("; the exact chance is ", show.Percent(*f.PRuin.ExactMean))
	}
	doc := report.Document{
		Title:    "A simulation of the roulette circuit",
		Headline: headline + ".",
		Tables:   []report.Table{figures},
		Notes:    append([]string{f.brokeNote()}, show.SampleNotes(f.Sample)...),
	}
	if f.ChartData != nil {
		charts := sessionCharts{Session: f.Session, odds: oddsOrShares(f.ChartData), result: f.ChartData}
		doc.Charts, doc.Sheets = charts.charts(), []report.Table{charts.ruinSheet()}
	}
	return doc
}
