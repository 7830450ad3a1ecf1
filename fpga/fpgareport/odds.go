package fpgareport

import (
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/house"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// An OddsRequest asks for the exact odds of a session. What it asks for the house
// is of single spins, with no limit from the balance.
type OddsRequest struct {
	Session Session `json:"session"`
	report.HouseRequest
}

// OddsFindings are the exact figures of the spins that a session lasts.
type OddsFindings struct {
	Session
	PRuin float64 `json:"p_ruin"`
	// PStuck is the chance of ruin with some money left.
	PStuck    float64 `json:"p_stuck"`
	PAhead    float64 `json:"p_ahead"`
	MeanFinal float64 `json:"mean_final"`
	// Lifetime is the mean spins with no limit on them. It is nil if they never end.
	Lifetime *float64          `json:"lifetime"`
	Spin     SpinOdds          `json:"spin"`
	Ruin     []RuinBy[float64] `json:"ruin_by"`
	report.Exact[int]

	ChartData *fpga.Odds `json:"chart_data,omitempty"`
}

// SpinOdds are those of the net gain of one spin.
type SpinOdds struct {
	report.Payout
	report.Exact[stats.Money]
	report.House
}

// RuinBy is the chance of going broke within so many spins.
type RuinBy[F float64 | report.Estimate] struct {
	Spins int `json:"spins"`
	PRuin F   `json:"p_ruin"`
}

// Odds works out exactly what becomes of a session.
func Odds(ctx context.Context, r OddsRequest) (*OddsFindings, error) {
	s := r.Session
	circuit, err := fpga.NewCircuit(s.Balance)
	if err != nil {
		return nil, err
	}
	const pockets = 37
	spin := s.Switches.Odds()
	answers, err := house.Answer(ctx, r.HouseRequest, spin, pockets)
	if err != nil {
		return nil, err
	}
	exact, err := circuit.Odds(ctx, s.Switches, s.MaxSpins)
	if err != nil {
		return nil, err
	}
	found := &OddsFindings{
		Session: s, PRuin: exact.PRuin, PStuck: exact.PStuck, PAhead: exact.Final.AtLeast(s.Balance + stats.Cent), MeanFinal: exact.Final.Mean(),
		Spin:  SpinOdds{Payout: analysis.NewPayout(spin), Exact: analysis.NewExact(spin.Distribution), House: answers},
		Exact: analysis.NewExact(exact.Spins), ChartData: exact,
	}
	if lifetime := circuit.Lifetime(s.Switches); !math.IsInf(lifetime, 1) {
		found.Lifetime = &lifetime
	}
	for _, spins := range s.milestones(exact) {
		found.Ruin = append(found.Ruin, RuinBy[float64]{Spins: spins, PRuin: exact.RuinBy(spins)})
	}
	return found, nil
}

// Document sets the findings out.
func (f *OddsFindings) Document() report.Document {
	headline, note := f.headline(show.Percent(f.PRuin)), f.brokeNote()
	if median := f.Outcomes.Quantile(0.5); f.PRuin >= 0.5 && median > 0 {
		headline += "; half of all are over by spin " + numbers.Whole(median)
	}
	if lifetime := analysis.OrZero(f.Lifetime); lifetime > 0 {
		note += fmt.Sprintf(" With no limit on the spins it is certain, and takes %v of them on average.", show.Number(lifetime))
	}
	when := report.Table{Columns: []string{"Broke within", "Chance"}}
	for _, by := range f.Ruin {
		when.Add(numbers.Counted(by.Spins, "spin"), show.Percent(by.PRuin))
	}
	spin := show.Outcomes("Net gain", f.Spin.Outcomes)
	spin.Title = fmt.Sprintf("One spin stakes %v, at a house edge of %v", f.Spin.Stake, show.Percent(f.Spin.HouseEdge))
	doc := report.Document{
		Title:    "The odds of the roulette circuit",
		Headline: headline + ".",
		Tables: []report.Table{when, {Rows: [][]any{
			{"Mean spins", show.Number(f.Mean)},
			{"Broke with money left", show.Percent(f.PStuck)},
			{"Ahead at the end", show.Percent(f.PAhead)},
			{"Mean final balance", show.Dollars(f.MeanFinal)},
		}}, spin},
		Notes: []string{note},
	}
	if f.ChartData != nil {
		charts := sessionCharts{Session: f.Session, odds: f.ChartData}
		doc.Charts = append(charts.charts(), show.Chart("fpga-spin", charts.spin))
		doc.Sheets = []report.Table{charts.ruinSheet(), show.OddsSheet("fpga-final", f.ChartData.Final), show.OddsSheet("fpga-spin", f.Spin.Outcomes)}
	}
	house.AddTo(&doc, f.Spin.House, "fpga", sessionCharts{Session: f.Session}.subtitle())
	return doc
}
