package fpga

import (
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

func checkSpins(maxSpins int) error {
	if maxSpins < 1 || maxSpins > limits.CircuitSpins {
		return fmt.Errorf("cannot follow a session for %d spins: use a limit from 1 to %d", maxSpins, limits.CircuitSpins)
	}
	return nil
}

// Odds are the exact figures of a session.
type Odds struct {
	// Spins is how long the session lasts, and Final the balance that it ends on.
	Spins stats.Distribution[int]         `json:"spins"`
	Final stats.Distribution[stats.Money] `json:"final"`
	// PRuin is the chance of ending with too little for the bets, even if that
	// comes with the last spin. PStuck is the part of PRuin that leaves over $0.
	PRuin  float64 `json:"p_ruin"`
	PStuck float64 `json:"p_stuck"`
	// RuinBySpin is what [Odds.RuinBy] reads, from spin 0 for as long as any session lasts.
	RuinBySpin []float64 `json:"ruin_by_spin"`
}

// RuinBy returns the chance of ruin within so many spins. Past the session's
// limit it stays at PRuin.
func (o *Odds) RuinBy(spins int) float64 { return runningTotal(o.RuinBySpin, spins) }

// runningTotal reads totals that are zero before the first and stay at the last.
func runningTotal[T int64 | float64](totals []T, i int) T {
	if i < 0 || len(totals) == 0 {
		return 0
	}
	return totals[min(i, len(totals)-1)]
}

// Odds follows every path of a session that starts from the circuit's balance
// and lasts at most maxSpins, from 1 to 100,000. It leaves out balances less
// likely than 1e-30, and does not change the circuit. A thousand spins take
// milliseconds and 100,000 can take several seconds; if ctx ends first, Odds
// returns its error.
func (c *Circuit) Odds(ctx context.Context, switches Switches, maxSpins int) (*Odds, error) {
	if err := checkSpins(maxSpins); err != nil {
		return nil, err
	}
	var odds Odds
	var spins []stats.Outcome[int]
	w := newWalk(switches, c.balance())
	for spin := 0; ; spin++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		ruin := w.retire()
		odds.PRuin = min(1, odds.PRuin+ruin)
		odds.RuinBySpin = append(odds.RuinBySpin, odds.PRuin)
		spins = append(spins, stats.Outcome[int]{Value: spin, Probability: ruin})
		if spin == maxSpins || w.low > w.high {
			break
		}
		w.spin()
	}

	var finals []stats.Outcome[stats.Money]
	for balance, chance := range w.ruined {
		finals = append(finals, stats.Outcome[stats.Money]{Value: dollars(balance), Probability: chance})
	}
	odds.PStuck = min(odds.PRuin, sum(w.ruined[min(1, len(w.ruined)):]))
	for balance := w.low; balance <= w.high; balance++ {
		finals = append(finals, stats.Outcome[stats.Money]{Value: dollars(balance), Probability: w.chance(balance)})
		spins[len(spins)-1].Probability += w.chance(balance)
	}
	var err error
	if odds.Spins, err = stats.NewDistribution(spins); err != nil {
		return nil, err
	}
	if odds.Final, err = stats.NewDistribution(finals); err != nil {
		return nil, err
	}
	return &odds, nil
}

// Lifetime returns the exact mean of the spins until ruin, in a session with
// no limit. Ruin is certain unless nothing is staked, and then Lifetime is +Inf.
func (c *Circuit) Lifetime(switches Switches) float64 {
	stake, moves := switches.stake(), movesOf(switches)
	if stake == 0 {
		return math.Inf(1)
	}
	// From a balance b, play first falls below b after wait[b] spins on
	// average, to b − stake + i with chance falls[b][i]. A spin that gains
	// comes back down by the falls of higher balances, so work from the top.
	// Nothing is subtracted, which keeps every digit (Grassmann, Taksar and
	// Heyman's state reduction).
	wait, falls := make([]float64, maxBalance+1), make([]float64, (maxBalance+1)*stake)
	at := make([]float64, maxBalance+1)
	descend := func(from, to int) (spins float64) {
		for b := from; b > to; b-- {
			if chance := at[b]; chance > 0 {
				spins += float64(chance * wait[b])
				addScaled(at[b-stake:b], falls[b*stake:][:stake], chance)
				at[b] = 0
			}
		}
		return spins
	}
	for b := maxBalance; b >= stake; b-- {
		for _, m := range moves {
			at[min(b+m.gain, maxBalance)] += m.chance
		}
		spins := 1 + descend(min(b+moves[len(moves)-1].gain, maxBalance), b)
		// What is back at b starts over, until it does fall.
		tries := 1 / sum(at[b-stake:b])
		wait[b] = spins * tries
		addScaled(falls[b*stake:][:stake], at[b-stake:b], tries)
		clear(at[b-stake : b+1])
	}
	at[c.balance()] = 1
	return descend(c.balance(), stake-1)
}
