package fpgareport

import (
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// An OddsRequest asks for the exact odds of a session. What it asks for the house
// is of single spins, with no limit from the balance.
type OddsRequest struct {
	Session Session
	gamereport.HouseRequest
}

// Odds works out exactly what becomes of a session. Its mean is of the spins that the
// session lasts, and the odds of one spin are a report of their own, under the fact spin.
func Odds(ctx context.Context, request OddsRequest) (*report.Report, error) {
	s := request.Session
	circuit, err := fpga.NewCircuit(s.Balance)
	if err != nil {
		return nil, err
	}
	spin, err := spinOdds(ctx, request)
	if err != nil {
		return nil, err
	}
	odds, err := circuit.Odds(ctx, s.Switches, s.MaxSpins)
	if err != nil {
		return nil, err
	}
	r := &report.Report{Title: "The odds of the roulette circuit", Subject: s, Facts: report.Facts{"spin": spin}}
	mean, stdDev := report.AddOutcomes(r, "Mean spins", odds.Spins)
	lifetime := report.NewMeasure("lifetime", "", unit.Number).WithExact(circuit.Lifetime(s.Switches))
	f := findings{Session: s, exact: odds, odds: odds}
	r.AddMeasures("", append(f.measures(r), mean, stdDev, lifetime)...)

	r.Headline = s.headline(r.Measures.Get("p_ruin"))
	if median := odds.Spins.Quantile(0.5); odds.PRuin >= 0.5 && median > 0 {
		r.Headline += "; half of all are over by spin " + numbers.Whole(median)
	}
	r.Headline += "."
	r.Notes = []string{s.brokeNote()}
	if lifetime.Value() > 0 && !math.IsInf(lifetime.Value(), 1) {
		r.Notes[0] += fmt.Sprintf(" With no limit on the spins it is certain, and takes %v of them on average.", lifetime)
	}
	f.addCharts(r)
	r.AddChart("fpga-spin", f.spinChart)
	r.Sheets = append(r.Sheets, report.OddsSheet("fpga-final", odds.Final))
	r.Show(spin)
	return r, nil
}

func spinOdds(ctx context.Context, request OddsRequest) (*report.Report, error) {
	const pockets = 37
	odds := request.Session.Switches.Odds()
	r := &report.Report{Facts: report.Facts{"stake": odds.Stake()}}
	mean, stdDev := report.AddOutcomes(r, "", odds.Net())
	r.Measures = append(gamereport.Description{Odds: odds}.Measures(), mean, stdDev)
	table := report.OddsTable("Net gain", odds.Net())
	if odds.Stake() > 0 {
		table.Title = fmt.Sprintf("One spin stakes %v, at a house edge of %v", odds.Stake(), r.Measures.Get("house_edge"))
	}
	r.AddTables(table)
	r.Sheets = append(r.Sheets, report.OddsSheet("fpga-spin", odds.Net()))
	return r, request.AddTo(ctx, r, gamereport.Description{
		Odds: odds, Combinations: pockets, Play: describeSwitches(request.Session.Switches), Round: "spin", Stem: "fpga",
	})
}
