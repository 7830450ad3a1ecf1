package strategy

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// An Optimum is the most that any stakes on one wager can do to reach the target.
type Optimum struct {
	// PTarget is the highest chance from the lab's bankroll, and Stake the first
	// stake that gives it, which is 0 if no round is to be played.
	PTarget float64     `json:"p_target"`
	Stake   stats.Money `json:"stake"`
	// Plan holds the same for each bankroll that can still play, from the lowest
	// up. Under a round limit it is the plan for when all the rounds are left.
	Plan []Advice `json:"plan"`
}

// Advice is the best stake for a bankroll, and its chance of the target.
type Advice struct {
	Bankroll stats.Money `json:"bankroll"`
	Stake    stats.Money `json:"stake"`
	PTarget  float64     `json:"p_target"`
}

// Best finds the highest chance of reaching the target that any stakes in whole
// chips on the lab's wager can give, under its limits. Other bets, or finer stakes,
// may do better. Where several stakes are equally good it prefers the boldest. Its
// budget is that of [Lab.Odds], a state being a bankroll.
func (l *Lab) Best(ctx context.Context) (*Optimum, error) {
	if l.sampler == nil {
		return nil, errEmptyLab
	}
	l = cmp.Or(l.own, l)
	c := &l.config
	if c.Target == 0 {
		return nil, errors.New("the best play is that most likely to reach a target, and there is none: set a target")
	}
	// The bankrolls that can still play lie a step apart, from lowest up.
	step := l.bankrollStep()
	lowest := l.lowest + ((c.Bankroll-l.lowest)%step+step)%step
	bankroll := func(state int) stats.Money { return lowest + stats.Money(state)*step }
	stake := func(choice int32) stats.Money { return c.MinBet + stats.Money(choice)*c.Chip }

	d := markov.Decision{
		States: int64(max(0, (c.Target-lowest+step-1)/step)), Chances: l.chances, Limit: c.MaxRounds, Workers: c.Workers,
		Last: func(int) int32 { return 0 },
		Move: func(choice int32, k int) int64 { return int64(l.payouts[k].net(stake(choice)) / step) },
		// With an edge, the smallest stakes are the better guess.
		Hopeless: l.payouts[0].verdict != Win, LastFirst: drift(l.payouts) <= 0,
	}
	if !d.Hopeless {
		// More money is never worse, so nor is a stake that is smaller yet still enough.
		d.Choices = int64(min(c.Target, l.maxBet, l.stakeToGain(c.Target-lowest)) / c.Chip)
		d.Last = func(i int) int32 {
			return int32((min(bankroll(i), l.maxBet, max(c.MinBet, l.stakeToGain(c.Target-bankroll(i)))) - c.MinBet) / c.Chip)
		}
	}
	choices, chances, err := d.Solve(markov.NewBudget(ctx, c.Effort))
	switch {
	case errors.Is(err, ErrBeyondEffort):
		return nil, fmt.Errorf("the best play is %w; use a larger chip", err)
	case errors.Is(err, stats.ErrTooLarge):
		return nil, fmt.Errorf("the best play is %w; use a larger chip, or more effort", err)
	case errors.Is(err, markov.ErrEndless):
		return nil, errors.New("the smallest stake can neither win nor lose a cent, so a session might never end: " +
			"raise the minimum bet")
	case err != nil:
		return nil, err
	}

	o := &Optimum{Plan: make([]Advice, len(choices))}
	if c.Bankroll >= c.Target {
		o.PTarget = 1
	}
	for i, choice := range choices {
		o.Plan[i] = Advice{Bankroll: bankroll(i), Stake: stake(choice), PTarget: min(chances[i], 1)}
		if bankroll(i) == c.Bankroll {
			o.PTarget, o.Stake = o.Plan[i].PTarget, o.Plan[i].Stake
		}
	}
	return o, nil
}

// bankrollStep is the largest amount that divides every gain on whole chips.
func (l *Lab) bankrollStep() stats.Money {
	step := l.config.Chip
	for _, p := range l.payouts {
		if int64(l.config.Chip)%p.denominator != 0 {
			return stats.Cent // payouts are rounded
		}
		step = numbers.GCD(step, p.net(l.config.Chip))
	}
	return step
}
