package fpgareport

import (
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/de2"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// A StepRequest asks for one press of KEY0 on a board that has just been reset.
type StepRequest struct {
	Switches fpga.Switches `json:"switches"`
	Balance  stats.Money   `json:"balance"`
	Spin     int           `json:"spin"` // the counter, from 0 to 36
	Hex      bool          `json:"hex"`  // whether KEY2 is held
}

// StepFindings are what a press of KEY0 did, with the level of every output pin.
type StepFindings struct {
	Switches fpga.Switches `json:"switches"`
	Spin     int           `json:"spin"`
	Stake    stats.Money   `json:"stake"`
	Refused  bool          `json:"refused"`
	Won      [3]bool       `json:"won"` // by kind of bet
	Net      stats.Money   `json:"net"`
	Balance  stats.Money   `json:"balance"`
	fpga.Panel
}

// Step settles one given spin.
func Step(_ context.Context, r StepRequest) (*StepFindings, error) {
	circuit, err := fpga.NewCircuit(r.Balance)
	if err != nil {
		return nil, err
	}
	round, err := circuit.Settle(r.Spin, r.Switches)
	if err != nil {
		return nil, err
	}
	press := de2.NewPress(round, r.Switches, circuit.Balance())
	return &StepFindings{
		Switches: r.Switches, Spin: press.Spin, Stake: r.Switches.Stake(), Refused: press.Refused, Won: press.Won,
		Net: press.Net, Balance: press.Balance, Panel: circuit.Panel(r.Hex),
	}, nil
}

// Document sets the findings out.
func (f *StepFindings) Document() report.Document {
	var displays report.Table
	for _, row := range de2.Displays(f.Panel) {
		displays.Add(row)
	}
	bets := report.Table{Columns: []string{"Switches " + f.Switches.String(), "Result"}}
	for _, bet := range f.Switches.Bets() {
		result := "lost"
		if f.Won[bet.Kind] {
			result = "won"
		} else if f.Refused {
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
	for i, segments := range slices.Backward(f.HEX[:]) {
		add(fmt.Sprintf("HEX%d[6:0]", i), fmt.Sprintf("%07b", segments))
	}
	add("LEDG[2:0]", fmt.Sprintf("%03b", f.LEDG))
	add("LEDR[0]", fmt.Sprintf("%b", f.LEDR))
	return report.Document{
		Title:    "One spin of the roulette circuit",
		Headline: de2.Press{Switches: f.Switches, Spin: f.Spin, Refused: f.Refused, Won: f.Won, Net: f.Net, Balance: f.Balance}.String(),
		Tables:   []report.Table{displays, bets, pins},
		Sheets:   []report.Table{vector},
	}
}
