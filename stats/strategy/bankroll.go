package strategy

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A Need is a bankroll that keeps a system's risk within a limit.
type Need struct {
	Bankroll stats.Money `json:"bankroll"`
	// Risk is its chance of ending in ruin or at the floor.
	Risk stats.Estimate `json:"risk"`
	// Exact says that every bankroll tried was solved. Otherwise some were
	// simulated, and a little less money may do.
	Exact bool `json:"exact"`
}

// ErrNoBankroll is in the error of [Lab.SmallestBankroll] if no money is enough.
var ErrNoBankroll = errors.New("no bankroll is enough")

// SmallestBankroll finds the least money, in whole chips, with which a system's
// chance of ending in ruin or at the floor is at most risk. Any target moves with
// the bankroll, so that the gain aimed for stays the same.
//
// It bisects, on the view that more money means less risk. Where the system is
// too large to solve it simulates, with the trials, seed, generator, workers and
// confidence of opts, and holds the top of the interval to the risk.
func (l *Lab) SmallestBankroll(ctx context.Context, system System, risk float64, opts batch.Options) (Need, error) {
	if _, err := l.newAgent(system); err != nil {
		return Need{}, err
	}
	c := l.config
	switch {
	case !(risk > 0 && risk < 1):
		return Need{}, fmt.Errorf("the risk of ruin cannot be held to %v: use a share between 0 and 1, such as 0.05", risk)
	case c.Target == 0 && c.MaxRounds == 0:
		return Need{}, errors.New("only a target or a round limit can end a session short of ruin: set one")
	}
	opts = batch.Options{
		Trials: opts.Trials, Seed: opts.Seed, Generator: opts.Generator, Workers: opts.Workers, Confidence: opts.Confidence,
	}
	p := &prober{ctx: ctx, config: c, system: system, opts: opts, risk: risk, exact: true}
	low, enough, err := p.bracket()
	if err != nil {
		return Need{}, err
	}
	for enough.Bankroll-low > c.Chip {
		middle, err := p.probe((low + enough.Bankroll) / c.Chip / 2 * c.Chip)
		switch {
		case err != nil:
			return Need{}, err
		case middle.Risk.High <= risk:
			enough = middle
		default:
			low = middle.Bankroll
		}
	}
	enough.Exact = p.exact
	return enough, nil
}

// A prober finds the risk of one bankroll after another.
type prober struct {
	ctx    context.Context
	config Config
	system System
	opts   batch.Options
	risk   float64
	exact  bool  // until a bankroll has proved too large to solve
	spent  int64 // on solving
}

// bracket returns a bankroll that is too low and one that is enough. It doubles
// the money until then, or until more has stopped helping.
func (p *prober) bracket() (low stats.Money, enough Need, err error) {
	c := p.config
	low = c.Floor / c.Chip * c.Chip
	need, err := p.probe(max(c.Bankroll/c.Chip*c.Chip, low+c.Chip))
	if err != nil {
		return 0, Need{}, err
	}
	for need.Risk.High > p.risk {
		low = need.Bankroll
		lowRisk := need.Risk.Mean
		if low > stats.MaxMoney/4 || low/c.Chip > 1<<40 {
			return 0, Need{}, fmt.Errorf("%w: even with %v the risk is %.3g%%", ErrNoBankroll, low, 100*lowRisk)
		}
		if need, err = p.probe(2 * low); err != nil {
			return 0, Need{}, err
		}
		ample := c.MaxRounds == 0 && low-c.Floor >= max(c.Target-c.Bankroll, 100*c.Unit)
		if ample && need.Risk.Mean > p.risk && need.Risk.Mean >= lowRisk*(1-1e-4) {
			return 0, Need{}, fmt.Errorf("%w: the risk levels off at %.3g%%", ErrNoBankroll, 100*need.Risk.Mean)
		}
	}
	return low, need, nil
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
		// The probes together get five budgets, so that the search cannot drag on.
		b := markov.NewBudget(p.ctx, c.Effort)
		b.Cut(5*b.Steps() - p.spent)
		odds, err := lab.solve(p.system, b)
		p.spent += b.Spent()
		if err == nil {
			risk := odds.PRuin + odds.PFloor
			return Need{Bankroll: bankroll, Risk: stats.Estimate{Mean: risk, Low: risk, High: risk}, Exact: true}, nil
		}
		p.exact = false
		if !errors.Is(err, stats.ErrTooLarge) {
			return Need{}, err
		}
	}
	result, err := lab.Simulate(p.ctx, []System{p.system}, p.opts)
	if err != nil {
		return Need{}, err
	}
	if p.opts.Confidence.Proportion(0, result.Trials).High > p.risk {
		return Need{}, fmt.Errorf("%s must be simulated, and %d sessions cannot show a risk as low as %v: play more",
			p.system.name, result.Trials, p.risk)
	}
	s := result.Systems[0]
	failures := int64(float64((s.PRuin.Mean+s.PFloor.Mean)*float64(result.Trials)) + 0.5)
	risk := p.opts.Confidence.Proportion(failures, result.Trials)
	// The two endings may err together, so their intervals are added end to end.
	ruin, floor := s.Adjusted.PRuin, s.Adjusted.PFloor
	adjusted := ruin.Map(func(e stats.Estimate) stats.Estimate {
		other := floor
		if e.Confidence == 0 {
			other = floor.At95()
		}
		return stats.Estimate{
			Mean: e.Mean + other.Mean, StdErr: e.StdErr + other.StdErr, Low: e.Low + other.Low, High: e.High + other.High,
		}
	})
	if adjusted.Margin() < risk.Margin() {
		risk = adjusted
	}
	return Need{Bankroll: bankroll, Risk: risk}, nil
}
