package strategy

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A Need is a bankroll that keeps a system's risk within a limit.
type Need struct {
	Bankroll stats.Money
	// Risk is its chance of ending in ruin or at the floor.
	Risk stats.Estimate
	// Exact says that the risk was solved, and so has no interval.
	Exact bool
}

// ErrNoBankroll is in the error of [Lab.SmallestBankroll] if no money is enough.
var ErrNoBankroll = errors.New("no bankroll is enough")

// SmallestBankroll finds the least money, in whole chips, with which a system's
// chance of ending in ruin or at the floor is at most risk. Any target moves with
// the bankroll, so that the gain aimed for stays the same.
//
// It bisects, on the view that more money means less risk. Where the system is
// too large to solve it simulates, with the trials, seed, generator and workers
// of opts, and holds the top of the 95% interval to the risk.
func (l *Lab) SmallestBankroll(ctx context.Context, system System, risk float64, opts batch.Options) (Need, error) {
	if _, err := l.seat(system); err != nil {
		return Need{}, err
	}
	c := l.config
	switch {
	case !(risk > 0 && risk < 1):
		return Need{}, fmt.Errorf("the risk of ruin cannot be held to %v: use a share between 0 and 1, such as 0.05", risk)
	case c.Target == 0 && c.MaxRounds == 0:
		return Need{}, errors.New("only a target or a round limit can end a session short of ruin: set one")
	}
	opts = batch.Options{Trials: opts.Trials, Seed: opts.Seed, Generator: opts.Generator, Workers: opts.Workers}
	p := &prober{ctx: ctx, config: c, system: system, opts: opts, risk: risk, exact: true}

	// Double the bankroll until it is enough, or more money has stopped helping.
	low := c.Floor / c.Chip * c.Chip
	enough, err := p.probe(max(c.Bankroll/c.Chip*c.Chip, low+c.Chip))
	for err == nil && enough.Risk.High > risk {
		before := enough
		low = before.Bankroll
		if low > stats.MaxMoney/4 || low/c.Chip > 1<<40 {
			return Need{}, fmt.Errorf("%w: even with %v the risk is %.3g%%", ErrNoBankroll, low, 100*before.Risk.Mean)
		}
		enough, err = p.probe(2 * low)
		ample := c.MaxRounds == 0 && low-c.Floor >= max(c.Target-c.Bankroll, 100*c.Unit)
		if err == nil && ample && enough.Risk.Mean > risk && enough.Risk.Mean >= before.Risk.Mean*(1-1e-4) {
			return Need{}, fmt.Errorf("%w: the risk levels off at %.3g%%", ErrNoBankroll, 100*enough.Risk.Mean)
		}
	}
	for err == nil && enough.Bankroll-low > c.Chip {
		var middle Need
		middle, err = p.probe((low + enough.Bankroll) / c.Chip / 2 * c.Chip)
		if middle.Risk.High <= risk {
			enough = middle
		} else {
			low = middle.Bankroll
		}
	}
	return enough, err
}

// A prober finds the risk of one bankroll after another.
type prober struct {
	ctx    context.Context
	config Config
	system System
	opts   batch.Options
	risk   float64
	exact  bool // until a bankroll has proved too large to solve
}

func (p *prober) probe(bankroll stats.Money) (Need, error) {
	c := p.config
	c.Bankroll = bankroll
	if c.Target > 0 {
		c.Target += bankroll - p.config.Bankroll
	}
	lab, err := NewLab(c)
	if err != nil {
		return Need{}, err
	}
	if p.exact {
		odds, err := lab.Odds(p.ctx, p.system)
		if err == nil {
			risk := odds.PRuin + odds.PFloor
			return Need{bankroll, stats.Estimate{Mean: risk, Low: risk, High: risk}, true}, nil
		}
		p.exact = false
		if !errors.Is(err, ErrTooLarge) {
			return Need{}, err
		}
	}
	result, err := lab.Simulate(p.ctx, []System{p.system}, p.opts)
	if err != nil {
		return Need{}, err
	}
	if stats.Proportion(0, result.Trials).High > p.risk {
		return Need{}, fmt.Errorf("%s must be simulated, and %d sessions cannot show a risk as low as %v: play more", p.system.name, result.Trials, p.risk)
	}
	s := result.Systems[0]
	failures := int64(float64((s.PRuin.Mean+s.PFloor.Mean)*float64(result.Trials)) + 0.5)
	return Need{bankroll, stats.Proportion(failures, result.Trials), false}, nil
}
