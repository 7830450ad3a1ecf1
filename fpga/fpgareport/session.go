package fpgareport

import (
	"fmt"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A Session presses KEY0 on one setting of the switches, until the balance cannot
// cover the bets or the spins run out. It has no defaults.
type Session struct {
	Switches fpga.Switches `json:"switches"`
	// Balance is whole dollars, such as $32, and MaxSpins is from 1 to 100,000.
	Balance  stats.Money `json:"balance"`
	MaxSpins int         `json:"max_spins"`
}

// headline says how often the balance goes broke, by the given chance.
func (s Session) headline(chance report.Measure) string {
	return fmt.Sprintf("With %s, %v goes broke within %s in %v of sessions",
		describeSwitches(s.Switches), s.Balance, numbers.Counted(s.MaxSpins, "spin"), chance)
}

func (s Session) brokeNote() string {
	if s.Switches.Stake() == 0 {
		return "Nothing is staked, so the balance never changes."
	}
	if s.Switches.Stake() > s.Balance {
		return fmt.Sprintf("A spin costs %v, so the circuit refuses even the first: lower the bets, or raise {balance}.",
			s.Switches.Stake())
	}
	return fmt.Sprintf("Broke means under the %v that a spin costs, so that the circuit refuses the bets.",
		s.Switches.Stake())
}

// findings are what becomes of a session: exactly, in a batch, or both.
type findings struct {
	Session
	exact  *fpga.Odds
	result *fpga.Result
	odds   *fpga.Odds // exact, or failing that the shares that the batch saw
}

// measures declares the figures of a session. It adds the chance of ruin by each
// milestone to the report.
func (f findings) measures(r *report.Report) report.Measures {
	exact, played := optional.OrZero(f.exact), optional.OrZero(f.result)
	measure := func(key, label string, u unit.Unit, solved float64, simulated stats.Estimate) report.Measure {
		m := report.NewMeasure(key, label, u)
		if f.exact != nil {
			m = m.WithExact(solved)
		}
		if f.result != nil {
			m = m.WithEstimate(simulated)
		}
		return m
	}
	var parts []*report.Report
	var within report.Measures
	for _, spins := range f.milestones() {
		label := "Broke within " + numbers.Counted(spins, "spin")
		m := measure("p_ruin", label, unit.Percent, exact.RuinBy(spins), played.RuinBy(spins))
		parts = append(parts, &report.Report{Measures: report.Measures{m}, Facts: report.Facts{"spins": spins}})
		within = append(within, m)
	}
	r.AddFacts(report.Facts{"ruin_by": parts})
	r.AddTables(within.Table(""))
	above := f.Balance + stats.Cent
	return report.Measures{
		measure("p_ruin", "", unit.Percent, exact.PRuin, played.PRuin),
		measure("p_stuck", "Broke with money left", unit.Percent, exact.PStuck, played.PStuck),
		measure("p_ahead", "Ahead at the end", unit.Percent,
			exact.Final.AtLeast(above), played.Final.Share(played.Confidence, above, stats.MaxMoney)),
		measure("mean_final", "Mean final balance", unit.Dollars, exact.Final.Mean(), played.MeanFinal),
	}
}

// milestones returns the spins, in steps of 1, 2, 5, 10, by which to give the
// chance of ruin: from the first that ruin can come by, up to the limit.
func (f findings) milestones() (spins []int) {
	limit := f.MaxSpins
	for decade := 1; decade < limit; decade *= 10 {
		for _, n := range []int{decade, 2 * decade, 5 * decade} {
			if n < f.odds.Spins.Max() && f.odds.RuinBy(n) > 0 {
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
