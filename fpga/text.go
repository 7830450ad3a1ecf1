package fpga

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
)

// Displays returns HEX7 to HEX0 as three lines, drawn from their pins.
func (p Panel) Displays() (rows [3]string) {
	for _, pins := range slices.Backward(p.HEX[:]) {
		for row, segments := range [3]string{" a  ", "fgb ", "edc "} {
			for column, segment := range segments {
				if segment == ' ' || pins>>(segment-'a')&1 == 1 {
					rows[row] += " "
				} else {
					rows[row] += string("|_|"[column])
				}
			}
		}
	}
	return rows
}

// Describe says what a round on these switches did, and the balance that it left.
func (r Round) Describe(switches Switches, balance stats.Money) string {
	if r.Refused {
		return fmt.Sprintf("Refused: the bets come to %v, and the balance is %v.", switches.Stake(), balance)
	}
	var winners []string
	for _, bet := range switches.Bets() {
		if r.Won(bet.Kind) && bet.Amount > 0 {
			winners = append(winners, bet.String())
		}
	}
	if winners == nil {
		winners = []string{"no bet"}
	}
	change := "Even, at"
	switch {
	case r.Net > 0:
		change = fmt.Sprintf("Up %v, to", r.Net)
	case r.Net < 0:
		change = fmt.Sprintf("Down %v, to", -r.Net)
	}
	if balance == MaxBalance {
		change += " the ceiling of"
	}
	return fmt.Sprintf("The spin is %d: %s won. %s %v.", r.Spin, words.List(winners), change, balance)
}
