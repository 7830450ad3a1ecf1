package fpgareport

import (
	"fmt"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// A Session presses KEY0 on one setting of the switches, until the balance cannot
// cover the bets or the spins run out. It has no defaults.
type Session struct {
	Switches fpga.Switches `json:"switches"`
	// Balance is whole dollars, such as [fpga.StartBalance], and MaxSpins is from 1
	// to [fpga.MaxSpins].
	Balance  stats.Money `json:"balance"`
	MaxSpins int         `json:"max_spins"`
}

// headline says how often the balance goes broke, by the given chance.
func (s Session) headline(chance report.Figure) string {
	return fmt.Sprintf("With %s, %v goes broke within %s in %v of sessions",
		describeSwitches(s.Switches), s.Balance, numbers.Counted(s.MaxSpins, "spin"), chance)
}

func (s Session) brokeNote() string {
	if s.Switches.Stake() == 0 {
		return "Nothing is staked, so the balance never changes."
	}
	if s.Switches.Stake() > s.Balance {
		return fmt.Sprintf("A spin costs %v, so the circuit refuses even the first: lower the bets, or raise --balance.", s.Switches.Stake())
	}
	return fmt.Sprintf("Broke means under the %v that a spin costs, so that the circuit refuses the bets.", s.Switches.Stake())
}

// milestones returns the spins, in steps of 1, 2, 5, 10, by which to give the
// chance of ruin: from the first that ruin can come by, up to the limit.
func (s Session) milestones(exact *fpga.Odds) (spins []int) {
	limit := s.MaxSpins
	for decade := 1; decade < limit; decade *= 10 {
		for _, n := range []int{decade, 2 * decade, 5 * decade} {
			if n < exact.Spins.Max() && exact.RuinBy(n) > 0 {
				spins = append(spins, n)
			}
		}
	}
	return append(spins, limit)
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
	return words.List(bets)
}
