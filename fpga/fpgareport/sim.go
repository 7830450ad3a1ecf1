package fpgareport

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of sessions: a million, unless its options say otherwise.
type SimRequest struct {
	Session Session       `json:"session"`
	Options batch.Options `json:"options"`
	// SimOnly leaves out the exact odds, which can take far longer than the batch.
	SimOnly bool `json:"sim_only,omitempty"`
}

// Sim plays sessions, and reports the measures of [Odds] beside any exact values.
func Sim(ctx context.Context, request SimRequest) (*report.Report, error) {
	s := request.Session
	circuit, err := fpga.NewCircuit(s.Balance)
	if err != nil {
		return nil, err
	}
	var odds *fpga.Odds
	if !request.SimOnly && !request.Options.IsShard() {
		if odds, err = circuit.Odds(ctx, s.Switches, s.MaxSpins); err != nil {
			return nil, err
		}
	}
	result, err := circuit.Simulate(ctx, s.Switches, s.MaxSpins, odds, request.Options)
	if result == nil {
		return nil, err
	}
	r := &report.Report{Title: "A simulation of the roulette circuit", Subject: s, Notes: []string{s.brokeNote()}}
	mean := report.AddSample(r, "Mean spins", request.Options, &result.Result)
	f := findings{Session: s, exact: odds, result: result, odds: oddsOrShares(result)}
	r.AddMeasures("", append(f.measures(r), mean)...)
	ruin := r.Measures.Get("p_ruin")
	r.Headline = fmt.Sprintf("%s, out of %s played", s.headline(ruin.Simulation()), numbers.Whole(result.Trials))
	if ruin.Exact != nil {
		r.Headline += fmt.Sprint("; the exact chance is ", ruin)
	}
	r.Headline += "."
	f.addCharts(r)
	return r, err
}

// oddsOrShares returns a batch's exact odds, or failing those what it saw.
func oddsOrShares(r *fpga.Result) *fpga.Odds {
	if r.Odds != nil {
		return r.Odds
	}
	seen := &fpga.Odds{
		Spins: r.Tally.Distribution(), Final: r.Final.Distribution(), PRuin: r.PRuin.Mean, PStuck: r.PStuck.Mean,
	}
	for _, ruined := range r.RuinedBySpin {
		seen.RuinBySpin = append(seen.RuinBySpin, float64(ruined)/float64(r.Trials))
	}
	return seen
}
