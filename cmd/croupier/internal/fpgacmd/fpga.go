// Package fpgacmd turns the flags of croupier fpga into requests, and runs its
// console game.
package fpgacmd

import (
	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
)

// Commands are the verbs of the game.
type Commands struct {
	Play playCommand `cmd:"" help:"Play the DE2 board's roulette circuit in the terminal."`
	Step stepCommand `cmd:"" help:"Settle one given spin, and show every output pin."`
	Odds oddsCommand `cmd:"" help:"Work out the exact chance of going broke, and when."`
	Sim  simCommand  `cmd:"" help:"Simulate sessions on the circuit, beside the exact odds."`
}

// defaultSwitches use all three bets.
const defaultSwitches fpga.Switches = 0x24853

// circuitFlags set up the DE2 board.
type circuitFlags struct {
	Switches *string     `placeholder:"WORD" help:"SW17 to SW0, in hexadecimal (0x), binary (0b) or decimal. The default, 0x24853, is $3 on 10, $4 on black and $2 on 25-36."`
	Bet      []string    `placeholder:"SPOT[:AMOUNT]" sep:"none" help:"Set switches by naming a bet of $0 to $7 ($1 unless given); repeat it for more. A spot is 0 to 36, red, black or dozen1 to 3. The other switches are down, or as --switches has them."`
	Balance  stats.Money `default:"32" placeholder:"DOLLARS" help:"The balance to start with, from 0 to 65535 (default 32)."`
}

func (f *circuitFlags) switches() (switches fpga.Switches, err error) {
	if f.Switches != nil {
		if switches, err = fpga.ParseSwitches(*f.Switches); err != nil {
			return 0, err
		}
	} else if len(f.Bet) == 0 {
		switches = defaultSwitches
	}
	return placeOnSwitches(switches, f.Bet)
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
