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

// An Optimum is the most that some bets can do to reach the target.
type Optimum struct {
	// Advice is for the lab's bankroll. Its Stake is 0 if no round is to be played.
	Advice
	// Plan holds the same for each bankroll that can still play, from the lowest
	// up. Under a round limit it is the plan for when all the rounds are left.
	Plan []Advice `json:"plan"`

	planner *planner
}

// Advice is the best stake for a bankroll, and its chance of the target.
type Advice struct {
	Bankroll stats.Money `json:"bankroll"`
	Stake    stats.Money `json:"stake"`
	PTarget  float64     `json:"p_target"`
	// From [Lab.BestOnTable], the stake is these Bets, on spots of one Kind, and PWin
	// is their chance of a gain.
	Kind string  `json:"kind,omitzero"`
	PWin float64 `json:"p_win,omitzero"`
	Bets Bets    `json:"bets,omitzero"`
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
	return l.bestOf(ctx, []layout{{payouts: l.payouts, least: l.config.MinBet, step: l.config.Chip, most: l.maxBet}})
}

// BestOnTable is [Lab.Best] for equal chips on any number of like spots that do not
// overlap, of any kind in [Board.Spots]. Of layouts that are equally good it prefers that
// with the fewest spots. Others may do a little better, but none passes [Lab.Ceiling].
func (l *Lab) BestOnTable(ctx context.Context) (*Optimum, error) {
	if l.sampler == nil {
		return nil, errEmptyLab
	}
	if board := l.config.Wager.Board; board == nil || len(board.Spots) == 0 {
		return nil, errors.New("this game has only the one bet: ask for the best play on that")
	}
	return l.bestOf(ctx, l.layouts())
}

// A planner lays the bankrolls that can still play along a line, a step apart.
type planner struct {
	lab          *Lab
	layouts      []layout
	lowest, step stats.Money
	plan         *markov.Plan
}

func (p *planner) bankroll(state int) stats.Money { return p.lowest + stats.Money(state)*p.step }

func (l *Lab) bestOf(ctx context.Context, layouts []layout) (*Optimum, error) {
	c := &l.config
	if c.Target == 0 {
		return nil, errors.New("the best play is that most likely to reach a target, and there is none: set a target")
	}
	p := &planner{lab: l, step: c.Chip}
	d := markov.Decision{Limit: c.MaxRounds, Workers: c.Workers, LastFirst: true}
	for _, on := range layouts {
		p.step = numbers.GCD(p.step, on.gainStep())
		if on.payouts[0].verdict == Win {
			p.layouts = append(p.layouts, on)
			// With an edge, the smallest stakes are the better guess.
			d.LastFirst = d.LastFirst && drift(on.payouts) <= 0
		}
	}
	p.lowest = l.lowest + ((c.Bankroll-l.lowest)%p.step+p.step)%p.step
	d.States = int64(max(0, (c.Target-p.lowest+p.step-1)/p.step))
	for i := range p.layouts {
		d.Kinds = append(d.Kinds, p.kind(&p.layouts[i]))
	}
	var err error
	switch p.plan, err = d.Solve(markov.NewBudget(ctx, c.Effort)); {
	case errors.Is(err, markov.ErrBeyondEffort):
		return nil, fmt.Errorf("the best play is %w; use a larger chip", err)
	case errors.Is(err, stats.ErrTooLarge):
		return nil, fmt.Errorf("the best play is %w; use a larger chip, or more effort", err)
	case errors.Is(err, markov.ErrEndless):
		return nil, errors.New("the smallest stake can neither win nor lose a cent, so a session might never end: " +
			"raise the minimum bet")
	case err != nil:
		return nil, err
	}
	return p.optimum(), nil
}

// kind returns the choices of a stake on one layout.
func (p *planner) kind(on *layout) markov.Kind {
	// More money is never worse, so nor is a stake that is smaller yet still enough.
	enough := func(bankroll stats.Money) stats.Money {
		return min(on.most, max(on.least, stakeToGain(on.payouts, p.lab.target-bankroll, on.step)))
	}
	k := markov.Kind{
		Sizes: int64(min(p.lab.target, enough(p.lowest)) / on.step),
		Move:  func(size int32, k int) int64 { return int64(on.payouts[k].net(on.stake(size)) / p.step) },
		Last: func(state int) int32 {
			bankroll := p.bankroll(state)
			if bankroll < on.least {
				return -1
			}
			return int32((min(bankroll, enough(bankroll)) - on.least) / on.step)
		},
	}
	for _, payout := range on.payouts {
		k.Chances = append(k.Chances, payout.chance)
	}
	return k
}

func (p *planner) optimum() *Optimum {
	c := &p.lab.config
	o := &Optimum{Advice: Advice{Bankroll: c.Bankroll}, Plan: make([]Advice, len(p.plan.Choices)), planner: p}
	if c.Bankroll >= c.Target {
		o.PTarget = 1
	}
	byChoice := map[markov.Choice]Advice{}
	for i, choice := range p.plan.Choices {
		advice, isKnown := byChoice[choice]
		if !isKnown && int(choice.Kind) < len(p.layouts) {
			on := &p.layouts[choice.Kind]
			advice = Advice{Stake: on.stake(choice.Size), Kind: on.kind, Bets: on.bets(choice.Size)}
			for _, payout := range on.payouts {
				if payout.verdict == Win && on.spots != nil {
					advice.PWin += payout.chance
				}
			}
			byChoice[choice] = advice
		}
		advice.Bankroll, advice.PTarget = p.bankroll(i), min(p.plan.Chances[i], 1)
		o.Plan[i] = advice
		if advice.Bankroll == c.Bankroll {
			o.Advice = advice
		}
	}
	return o
}
