package main

import (
	"fmt"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
)

type fpgaCommands struct {
	Play fpgaPlayCommand `cmd:"" help:"Play on a board drawn in the terminal."`
	Step fpgaStepCommand `cmd:"" help:"Settle one given spin, and show every output."`
	Odds fpgaOddsCommand `cmd:"" help:"Work out the exact chance of going broke, and when."`
	Sim  fpgaSimCommand  `cmd:"" help:"Simulate sessions, and hold them against the exact odds."`
}

// defaultSwitches use all three bets.
const defaultSwitches fpga.Switches = 0x24853

// circuitFlags set up the DE2 board.
type circuitFlags struct {
	Switches *string     `placeholder:"WORD" help:"SW17 to SW0, in hexadecimal (0x), binary (0b) or decimal. The default, 0x24853, is $3 on 10, $4 on black and $2 on 25-36."`
	Bet      []string    `placeholder:"SPOT[:AMOUNT]" sep:"none" help:"Set switches by naming a bet of $0 to $7 ($1 unless given); repeat it for more. A spot is 0 to 36, red, black or dozen1 to 3. The other switches are down, or as --switches has them."`
	Balance  stats.Money `default:"32" placeholder:"DOLLARS" help:"The balance to start with, from 0 to 65535 (default 32)."`
}

func (f *circuitFlags) circuit() (circuit *fpga.Circuit, switches fpga.Switches, err error) {
	if f.Switches != nil {
		if switches, err = fpga.ParseSwitches(*f.Switches); err != nil {
			return nil, 0, err
		}
	} else if len(f.Bet) == 0 {
		switches = defaultSwitches
	}
	if switches, err = placeOnSwitches(switches, f.Bet); err != nil {
		return nil, 0, err
	}
	circuit, err = fpga.NewCircuit(f.Balance)
	return circuit, switches, err
}

func placeOnSwitches(switches fpga.Switches, texts []string) (_ fpga.Switches, err error) {
	bets := make([]fpga.Bet, len(texts))
	for i, text := range texts {
		if bets[i], err = fpga.ParseBet(text); err != nil {
			return 0, err
		}
	}
	return switches.Place(bets...)
}

// describeSwitches returns words such as "$3 on 10 and $4 on black".
func describeSwitches(switches fpga.Switches) string {
	var bets []string
	for _, bet := range switches.Bets() {
		if bet.Amount > 0 {
			bets = append(bets, bet.String())
		}
	}
	if bets == nil {
		return "nothing staked"
	}
	return inWords(bets)
}

// describePress tells what a press of KEY0 did, given the balance that it left.
func describePress(round fpga.Round, switches fpga.Switches, balance stats.Money) string {
	if round.Refused {
		return fmt.Sprintf("Refused: the bets come to %v, and the balance is %v.", switches.Stake(), balance)
	}
	var winners []string
	for _, bet := range switches.Bets() {
		if round.Won(bet.Kind) && bet.Amount > 0 {
			winners = append(winners, bet.String())
		}
	}
	if winners == nil {
		winners = []string{"no bet"}
	}
	change := "Even, at"
	switch {
	case round.Net > 0:
		change = fmt.Sprintf("Up %v, to", round.Net)
	case round.Net < 0:
		change = fmt.Sprintf("Down %v, to", -round.Net)
	}
	if balance == fpga.MaxBalance {
		change += " the ceiling of"
	}
	return fmt.Sprintf("The spin is %d: %s won. %s %v.", round.Spin, inWords(winners), change, balance)
}
