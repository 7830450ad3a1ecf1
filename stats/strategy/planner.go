package strategy

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/croupier/croupier/stats"
)

// A planner chooses a stake for every bankroll that can still play. Those lie a
// step apart, from lowest up, and choice c stakes the minimum plus c chips.
type planner struct {
	lab          *Lab
	budget       *budget
	lowest, step stats.Money

	chances []float64 // by payout
	wins    int       // the payouts that gain come first
	moves   []int32   // in steps, by choice and then by payout

	// values[i+1] is the chance of the target from bankroll i. The first value
	// stands for every lower bankroll, and the last for every higher.
	values           []float64
	choices, boldest []int32
}

func (l *Lab) newPlanner(ctx context.Context) (*planner, error) {
	c := l.config
	p := &planner{lab: l, budget: l.newBudget(ctx)}
	for _, payout := range l.payouts {
		p.chances, p.step = append(p.chances, payout.chance), gcd(p.step, payout.net(c.Chip))
		if int64(c.Chip)%payout.denominator != 0 {
			p.step = stats.Cent // payouts are rounded
		}
		if payout.verdict == Win {
			p.wins++
		}
	}
	p.step = gcd(p.step, c.Chip)
	least := max(c.MinBet, c.Floor+stats.Cent)
	p.lowest = least + ((c.Bankroll-least)%p.step+p.step)%p.step
	states := max(0, (c.Target-p.lowest+p.step-1)/p.step)
	// More money is never worse, so nor is a stake that is smaller yet still enough.
	boldest := func(bankroll stats.Money) stats.Money {
		if p.wins == 0 {
			return 0
		}
		return (min(bankroll, l.maxBet, max(c.MinBet, l.stakeToGain(c.Target-bankroll))) - c.MinBet) / c.Chip
	}
	choices := min(c.Target, l.maxBet, l.stakeToGain(c.Target-p.lowest)) / c.Chip
	if most := float64(l.stateLimit()); float64(states) > most || p.wins > 0 && float64(choices)*float64(len(l.payouts)) > 50*most {
		return nil, fmt.Errorf("%w: there are %d bankrolls and %d stakes to plan for", ErrTooLarge, int64(states), int64(choices))
	}

	p.values, p.choices = make([]float64, states+2), make([]int32, states)
	p.values[states+1] = 1
	for i := range p.choices {
		p.boldest = append(p.boldest, int32(boldest(p.bankroll(i))))
		for choice := int32(len(p.moves) / len(p.chances)); choice <= p.boldest[i]; choice++ {
			for _, payout := range l.payouts {
				p.moves = append(p.moves, int32(min(max(payout.net(p.stake(choice))/p.step, -states), states)))
			}
		}
	}
	if drift(l.payouts) <= 0 { // otherwise the smallest stakes are the better guess
		copy(p.choices, p.boldest)
	}
	return p, nil
}

func (p *planner) bankroll(i int) stats.Money { return p.lowest + stats.Money(i)*p.step }

func (p *planner) stake(choice int32) stats.Money {
	return p.lab.config.MinBet + stats.Money(choice)*p.lab.config.Chip
}

func (p *planner) movesOf(choice int32) []int32 {
	return p.moves[int(choice)*len(p.chances):][:len(p.chances)]
}

// worth returns the value at bankroll i of gaining as on one choice and losing
// as on another. With both the same it is that choice's value. With the ends of
// a range of choices it bounds them all, since more money is never worse.
func (p *planner) worth(i int, onLoss, onWin int32) (value float64) {
	n, last := len(p.chances), len(p.values)-1
	for k, move := range p.moves[int(onWin)*n:][:p.wins] {
		value += float64(p.chances[k] * p.values[min(i+1+int(move), last)])
	}
	for k := p.wins; k < n; k++ {
		value += float64(p.chances[k] * p.values[max(i+1+int(p.moves[int(onLoss)*n+k]), 0)])
	}
	return value
}

// improve takes the best choice at each bankroll, given the values, on every
// core. It puts what each is worth in next, unless that is nil.
func (p *planner) improve(next []float64) (changed bool, err error) {
	const share = 256
	var (
		claimed, steps atomic.Int64
		anyChanged     atomic.Bool
		workers        sync.WaitGroup
	)
	work := func() {
		for end := 0; end < len(p.choices) && steps.Load() <= p.budget.limit && p.budget.ctx.Err() == nil; {
			end = int(claimed.Add(share))
			s := search{planner: p}
			for s.at = end - share; s.at < min(end, len(p.choices)); s.at++ {
				if s.run(); s.choice != p.choices[s.at] {
					p.choices[s.at] = s.choice
					anyChanged.Store(true)
				}
				if next != nil {
					next[s.at+1] = s.value
				}
			}
			steps.Add(s.tries * int64(len(p.chances)))
		}
	}
	for range min(runtime.GOMAXPROCS(0), len(p.choices)/share) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
	return anyChanged.Load(), p.budget.spend(steps.Load() + 10)
}

// A search finds the best choice at one bankroll, by branch and bound.
type search struct {
	*planner
	at     int
	choice int32
	value  float64
	toBeat float64
	tries  int64
}

func (s *search) run() {
	s.adopt(s.choices[s.at], s.worth(s.at, s.choices[s.at], s.choices[s.at]))
	s.within(0, s.boldest[s.at])
}

func (s *search) adopt(choice int32, value float64) {
	// A gain that may be mere rounding is no reason to change, and could cycle.
	// Nor is one between chances too small for a float64 to hold precisely.
	s.choice, s.value, s.toBeat = choice, value, float64(value*(1+1e-12))+1e-290
}

func (s *search) within(low, high int32) {
	const fewest = 8
	if s.tries++; s.worth(s.at, low, high) <= s.toBeat {
		return
	}
	if high-low >= fewest {
		middle := (low + high) / 2
		s.within(middle+1, high)
		s.within(low, middle)
		return
	}
	s.tries += int64(high - low + 1)
	for choice := high; choice >= low; choice-- {
		if value := s.worth(s.at, choice, choice); value > s.toBeat {
			s.adopt(choice, value)
		}
	}
}
