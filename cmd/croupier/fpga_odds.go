package main

import (
	"fmt"
	"math"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
)

// boardSessionFlags describe a session at the DE2 board.
type boardSessionFlags struct {
	circuitFlags
	MaxSpins count `default:"1000" placeholder:"N" help:"End a session after this many spins (default 1000). The most, 100,000, can take the exact odds over ten seconds."`
}

// boardSessionJSON says which session a result is of.
type boardSessionJSON struct {
	Switches string      `json:"switches"`
	Balance  stats.Money `json:"balance"`
	MaxSpins int         `json:"max_spins"`
}

func (f *boardSessionFlags) sessionJSON(switches fpga.Switches) boardSessionJSON {
	return boardSessionJSON{switches.String(), f.Balance, f.MaxSpins.asInt()}
}

// headline says how often the balance goes broke, by the given chance.
func (f *boardSessionFlags) headline(switches fpga.Switches, chance string) string {
	return fmt.Sprintf("With %s, %v goes broke within %s in %s of sessions",
		describeSwitches(switches), f.Balance, counted(f.MaxSpins, "spin"), chance)
}

func (f *boardSessionFlags) brokeNote(switches fpga.Switches) string {
	if switches.Stake() == 0 {
		return "Nothing is staked, so the balance never changes."
	}
	if switches.Stake() > f.Balance {
		return fmt.Sprintf("A spin costs %v, so the circuit refuses even the first: lower the bets, or raise --balance.", switches.Stake())
	}
	return fmt.Sprintf("Broke means under the %v that a spin costs, so that the circuit refuses the bets.", switches.Stake())
}

// milestones returns the spins, in steps of 1, 2, 5, 10, by which to give the
// chance of ruin: from the first that ruin can come by, up to the limit.
func (f *boardSessionFlags) milestones(exact *fpga.Odds) (spins []int) {
	limit := f.MaxSpins.asInt()
	for decade := 1; decade < limit; decade *= 10 {
		for _, n := range []int{decade, 2 * decade, 5 * decade} {
			if n < exact.Spins.Max() && exact.RuinBy(n) > 0 {
				spins = append(spins, n)
			}
		}
	}
	return append(spins, limit)
}

type fpgaOddsCommand struct {
	boardSessionFlags
	outputFlags
}

func (*fpgaOddsCommand) Help() string {
	return `A session presses KEY0 on one setting of the switches until it is broke, with too little left for the bets, or until --max-spins. Its value is the number of spins that it lasts. The odds of a single spin are given too.

Examples:
  croupier fpga odds --switches 0x24853
  croupier fpga odds --bet red:1 --max-spins 5000
  croupier fpga odds --bet 17:7 --balance 1000 --json`
}

type spinOddsJSON struct {
	wagerJSON
	oddsJSON[stats.Money]
}

func (c *fpgaOddsCommand) analyze(e *env) (*findings, error) {
	circuit, switches, err := c.circuit()
	if err != nil {
		return nil, err
	}
	exact, err := circuit.Odds(e.ctx, switches, c.MaxSpins.asInt())
	if err != nil {
		return nil, err
	}
	odds := switches.Odds()
	out := struct {
		boardSessionJSON
		PRuin     float64      `json:"p_ruin"`
		PStuck    float64      `json:"p_stuck"`
		MeanFinal float64      `json:"mean_final"`
		Lifetime  *float64     `json:"lifetime"`
		Spin      spinOddsJSON `json:"spin"`
		oddsJSON[int]
	}{
		c.sessionJSON(switches), exact.PRuin, exact.PStuck, exact.Final.Mean(), nil,
		spinOddsJSON{newWagerJSON(odds), newOddsJSON(odds.Distribution)}, newOddsJSON(exact.Spins),
	}
	headline := c.headline(switches, percent(exact.PRuin))
	if median := exact.Spins.Quantile(0.5); exact.PRuin >= 0.5 && median > 0 {
		headline += fmt.Sprintf("; half of all are over by spin %s", whole(median))
	}
	note := c.brokeNote(switches)
	if lifetime := circuit.Lifetime(switches); !math.IsInf(lifetime, 1) {
		out.Lifetime = &lifetime
		if lifetime > 0 {
			note += fmt.Sprintf(" With no limit on the spins it is certain, and takes %s of them on average.", number(lifetime))
		}
	}

	when := table{columns: []string{"Broke within", "Chance"}}
	for _, spins := range c.milestones(exact) {
		when.add(counted(spins, "spin"), percent(exact.RuinBy(spins)))
	}
	spin := outcomeTable("Net gain", odds.Distribution)
	spin.title = fmt.Sprintf("One spin stakes %v, at a house edge of %s", odds.Stake, percent(odds.HouseEdge()))
	charts := fateCharts{&c.boardSessionFlags, switches, exact, nil}
	return &findings{
		headline: headline + ".",
		tables: []table{when, {rows: [][]string{
			{"Mean spins", number(exact.Spins.Mean())},
			{"Broke with money left", percent(exact.PStuck)},
			{"Ahead at the end", percent(exact.Final.AtLeast(c.Balance + stats.Cent))},
			{"Mean final balance", dollars(exact.Final.Mean())},
		}}, spin},
		notes:   []string{note},
		json:    out,
		figures: append(charts.figures(), figure{"fpga-spin", charts.spin}),
		sheets:  []sheet{charts.ruinSheet(), oddsSheet("fpga-final", exact.Final), oddsSheet("fpga-spin", odds.Distribution)},
	}, nil
}
