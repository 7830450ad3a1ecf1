package gamereport

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

const usualBankroll, usualRounds, usualSessions = 1000 * stats.Dollar, 1000, 100_000

// sessionConfig fills in the defaults that requests have and a lab does not.
// None may override an amount that was given.
func sessionConfig(c strategy.Config, maxRounds *int64) (strategy.Config, error) {
	if stake := max(c.Unit, c.MinBet, c.Chip); c.Bankroll == 0 && stake > usualBankroll {
		return c, setting.Errorf("bankroll", "the usual bankroll of %v cannot cover a stake of %v: give {bankroll}",
			usualBankroll, stake)
	}
	c.Bankroll = cmp.Or(c.Bankroll, usualBankroll)
	c.MaxRounds = optional.OrZero(maxRounds)
	if maxRounds == nil && c.Target == 0 {
		c.MaxRounds = usualRounds
	}
	// Where the chip is given, or the game is for cents, the minimum is one chip.
	amounts := []stats.Money{c.Bankroll, c.Unit, c.MaxBet, c.Inside.Min, c.Inside.Max, c.Outside.Min, c.Outside.Max}
	isCents := func(amount stats.Money) bool { return amount > 0 && amount < stats.Dollar }
	if c.MinBet == 0 && c.Chip == 0 && !slices.ContainsFunc(amounts, isCents) {
		c.UsualMinBet = stats.Dollar
	}
	return c, nil
}

// setUnits chooses the units of a request that gives none. Each system's is what it
// would be alone: the game's stake, or $1 for a script that names its own spots.
func (p *plan) setUnits(c *strategy.Config, stake stats.Money) {
	c.Unit = max(stake, c.MinBet)
	p.units = make([]stats.Money, len(p.Systems))
	for i, system := range p.Systems {
		switch {
		case !isScript(system):
			p.units[i] = c.Unit
		case stake != stats.Dollar && stakesOnWager(system, *c):
			p.units[i] = stake
		default:
			p.units[i] = stats.Dollar
		}
	}
	if !slices.Contains(p.units, c.Unit) {
		c.Unit = p.units[0]
	}
	for i, unit := range p.units {
		if unit != c.Unit {
			p.Systems[i] = p.Systems[i].WithUnit(unit)
		}
	}
}

// stakesOnWager reports whether a script's first bet is a plain stake, and names no spot.
func stakesOnWager(system strategy.System, c strategy.Config) bool {
	const longestWait = 10_000
	c.Bankroll, c.MaxRounds = cmp.Or(c.Bankroll, usualBankroll), longestWait
	lab, err := strategy.NewLab(c)
	if err != nil || c.Wager.Board == nil {
		return true
	}
	var first strategy.Bets
	src := rng.New(0)
	untilBet := func(yield func(int) bool) {
		for more := true; more && len(first) == 0; {
			more = yield(rng.IntN(src, len(c.Wager.Outcomes)))
		}
	}
	_, _ = lab.Backtest(system, untilBet, func(m strategy.Move) { first = m.Bets }) // the study reports any fault
	return len(first) > 0 && first[0].Spot == ""
}
