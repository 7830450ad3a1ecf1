package main

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
)

type fpgaStepCommand struct {
	circuitFlags
	Spin int  `required:"" placeholder:"N" help:"The counter when KEY0 is pressed, from 0 to 36."`
	Hex  bool `help:"Hold KEY2, for displays in hexadecimal."`
	outputFlags
}

func (*fpgaStepCommand) Help() string {
	return `It presses KEY0 once on a board that has just been reset, and gives the level of every output pin: a test vector for a circuit of your own. Segments are written from g to a, and 0 is lit.

Examples:
  croupier fpga step --switches 0x24853 --spin 10 --balance 32
  croupier fpga step --bet 17:7 --bet black:2 --spin 17 --hex --json`
}

type stepJSON struct {
	Switches string      `json:"switches"`
	Spin     int         `json:"spin"`
	Stake    stats.Money `json:"stake"`
	Refused  bool        `json:"refused"`
	Won      [3]bool     `json:"won"`
	Net      stats.Money `json:"net"`
	Balance  stats.Money `json:"balance"`
	HEX      [8]uint8    `json:"hex"`
	LEDG     uint16      `json:"ledg"`
	LEDR     uint32      `json:"ledr"`
}

func (c *fpgaStepCommand) analyze(*env) (*findings, error) {
	circuit, switches, err := c.circuit()
	if err != nil {
		return nil, err
	}
	round, err := circuit.Settle(c.Spin, switches)
	if err != nil {
		return nil, err
	}
	panel := circuit.Panel(c.Hex)
	out := stepJSON{
		Switches: switches.String(), Spin: round.Spin, Stake: switches.Stake(), Refused: round.Refused,
		Net: round.Net, Balance: circuit.Balance(), HEX: panel.HEX, LEDG: panel.LEDG, LEDR: panel.LEDR,
	}
	bets := table{columns: []string{"Switches " + switches.String(), "Result"}}
	for _, bet := range switches.Bets() {
		result := "lost"
		out.Won[bet.Kind] = round.Won(bet.Kind)
		if out.Won[bet.Kind] {
			result = "won"
		} else if round.Refused {
			result = "refused"
		}
		bets.add(bet.String(), result)
	}

	pins := table{columns: []string{"Output", "Pins"}}
	for i, segments := range slices.Backward(panel.HEX[:]) {
		pins.add(fmt.Sprintf("HEX%d[6:0]", i), fmt.Sprintf("%07b", segments))
	}
	pins.add("LEDG[2:0]", fmt.Sprintf("%03b", panel.LEDG))
	pins.add("LEDR[0]", fmt.Sprintf("%b", panel.LEDR))
	vector := sheet{name: "fpga-step", columns: []string{"output", "pins"}}
	for _, row := range pins.rows {
		vector.add(row[0], "0b"+row[1]) // so that a spreadsheet keeps the leading zeros
	}
	var displays table
	for _, row := range drawDisplays(panel) {
		displays.add(row)
	}
	return &findings{
		headline: describePress(round, switches, circuit.Balance()),
		tables:   []table{displays, bets, pins},
		json:     out,
		sheets:   []sheet{vector},
	}, nil
}
