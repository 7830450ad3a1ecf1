package fpgareport

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// A StepRequest asks for one press of KEY0 on a board that has just been reset.
type StepRequest struct {
	Switches fpga.Switches
	Balance  stats.Money
	Spin     int  // the counter, from 0 to 36
	Hex      bool // whether KEY2 is held
}

// Step settles one given spin, and reports the level of every output pin.
func Step(request StepRequest) (*report.Report, error) {
	circuit, err := fpga.NewCircuit(request.Balance)
	if err != nil {
		return nil, err
	}
	switches := request.Switches
	round, err := circuit.Settle(request.Spin, switches)
	if err != nil {
		return nil, err
	}
	panel := circuit.Panel(request.Hex)
	var won [3]bool // by kind of bet
	for kind := range won {
		won[kind] = round.Won(fpga.Kind(kind))
	}
	var displays report.Table
	for _, row := range panel.Displays() {
		displays.Add(row)
	}
	bets := report.Table{Columns: []string{"Switches " + switches.String(), "Result"}}
	for _, bet := range switches.Bets() {
		result := "lost"
		if won[bet.Kind] {
			result = "won"
		} else if round.Refused {
			result = "refused"
		}
		bets.Add(bet, result)
	}
	pins := report.Table{Columns: []string{"Output", "Pins"}}
	vector := report.Table{Title: "fpga-step", Columns: []string{"output", "pins"}}
	add := func(output, levels string) {
		pins.Add(output, levels)
		vector.Add(output, "0b"+levels) // so that a spreadsheet keeps the leading zeros
	}
	for i, segments := range slices.Backward(panel.HEX[:]) {
		add(fmt.Sprintf("HEX%d[6:0]", i), fmt.Sprintf("%07b", segments))
	}
	add("LEDG[2:0]", fmt.Sprintf("%03b", panel.LEDG))
	add("LEDR[0]", fmt.Sprintf("%b", panel.LEDR))
	return &report.Report{
		Title:    "One spin of the roulette circuit",
		Headline: round.Describe(switches, circuit.Balance()),
		Subject:  panel,
		Facts: report.Facts{
			"switches": switches, "spin": round.Spin, "stake": switches.Stake(), "refused": round.Refused,
			"won": won, "net": round.Net, "balance": circuit.Balance(),
		},
		Tables: []report.Table{displays, bets, pins},
		Sheets: []report.Table{vector},
	}, nil
}
