package strategy

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/stats"
)

// A Placement is a round's bets with all that follows from them worked out, so that
// [Table.PlaceAgain] takes no time.
type Placement struct {
	slip
	owner *spots
	// named is the stake that the bets come to, unless they have a fault, and least is
	// the bankroll that can place them at their minimums.
	named, least stats.Money
	fault        error

	// payouts are the different ones, and classes gives each outcome's. Both are nil
	// for the wager's own bet.
	payouts []payout
	classes []int32
	usual   spread // at the stake that they are placed at, if the bankroll covers it
}

// Placed returns the bets that have been placed so far, or the leaving, or nil if no
// lab made the table.
func (t *Table) Placed() *Placement {
	if t.placement == nil && t.spots != nil {
		t.placement = t.spots.placementOf(&t.slip)
	}
	return t.placement
}

// PlaceAgain makes the round's bets those that Placed returned in an earlier round,
// for the same bettor.
func (t *Table) PlaceAgain(p *Placement) { t.placement = p }

// placementOf brings each bet within its limits.
func (s *spots) placementOf(bets *slip) *Placement {
	s.key = bets.appendKey(s.key[:0])
	if p := s.placements[string(s.key)]; p != nil {
		return p
	}
	p := &Placement{slip: slip{slices.Clone(bets.bets), bets.leaving}, owner: s}
	for i, bet := range p.bets {
		p.bets[i].amount = bet.limits.clamp(bet.amount)
	}
	p.setStake(s.lab)
	if len(p.bets) > 0 && !p.isOwn() {
		p.setPayouts(s.lab)
		p.usual.fill(p.payouts, s.lab.withinLimits(p.total()))
		s.work += 100 + int64(len(p.classes)*(6+2*len(p.bets)))
	}
	const mostBytes = 8 << 20
	s.bytes += 300 + 24*len(p.bets) + 4*len(p.classes) + 56*len(p.payouts)
	if s.placements == nil || s.bytes > mostBytes {
		s.placements, s.bytes = map[string]*Placement{}, 0
	}
	s.placements[string(s.key)] = p
	s.work += 200
	return p
}

func (p *Placement) setStake(l *Lab) {
	p.named = p.total()
	if p.leaving {
		p.named = Leave
	}
	if p.named <= 0 || !l.config.hasBetLimits() {
		return
	}
	limits, stake := p.scaleLimits(), l.withinLimits(p.named)
	if stake < limits.Min || stake > limits.Max {
		p.fault = fmt.Errorf("bets of %v in all cannot be made a stake of %v and each stay within its limits: "+
			"widen the limits on the total", p.named, stake)
	}
	p.named, p.least = stake, limits.Min
}

// setPayouts finds the share of the stake that each outcome returns.
func (p *Placement) setPayouts(l *Lab) {
	top := stats.Dollar
	for _, bet := range p.bets {
		top = max(top, bet.top)
	}
	// Only bets of many millions lose their last digits, so that the sums fit.
	shift := max(0, bits.Len64(uint64(p.total()))+bits.Len64(uint64(top))-62)
	var staked stats.Money
	for _, bet := range p.bets {
		staked += bet.amount >> shift * stats.Money(bet.Chips) * stats.Dollar
	}
	outcomes := l.config.Wager.Outcomes
	p.classes = make([]int32, len(outcomes))
	for i, o := range outcomes {
		var back stats.Money
		for _, bet := range p.bets {
			back += bet.amount >> shift * bet.Returns[i]
		}
		const mostSearched = 256 // so that a board of many outcomes does not take their square
		class, searched := 0, min(len(p.payouts), mostSearched)
		for class < searched && p.payouts[class].numerator != int64(back) {
			class++
		}
		if class == searched {
			class = len(p.payouts)
			verdict := Verdict(cmp.Compare(back, staked))
			p.payouts = append(p.payouts, payout{numerator: int64(back), denominator: int64(staked), verdict: verdict})
		}
		p.classes[i] = int32(class)
		p.payouts[class].chance += o.Probability
	}
}

// settle returns the round that the bets come to, scaled to a stake.
func (p *Placement) settle(l *Lab, stake stats.Money, outcome int) Round {
	if p.classes == nil {
		return l.sampler.payouts[outcome].settle(stake)
	}
	class := p.classes[outcome]
	if stake != p.usual.stake {
		return p.payouts[class].settle(stake)
	}
	net := p.usual.ways[class].net
	return Round{Stake: stake, Net: net, Verdict: Verdict(cmp.Compare(net, 0))}
}

// A spread is all the ways in which one stake can come out.
type spread struct {
	stake       stats.Money
	payouts     []payout
	ways        []way // by payout
	least, most stats.Money
	mean        float64 // in cents
}

type way struct {
	net    stats.Money
	chance float64
}

func (s *spread) fill(payouts []payout, stake stats.Money) {
	*s = spread{stake: stake, payouts: payouts, ways: resized(s.ways, len(payouts)), least: tooMuch, most: -tooMuch}
	for i := range payouts {
		net := payouts[i].net(stake)
		s.ways[i] = way{net, payouts[i].chance}
		s.least, s.most = min(s.least, net), max(s.most, net)
		s.mean += float64(payouts[i].chance * float64(net))
	}
}

// ownSpread returns that of a stake on the wager's own bet, in scratch.
func (l *Lab) ownSpread(stake stats.Money, scratch *spread) *spread {
	if scratch.stake != stake || len(scratch.payouts) == 0 || &scratch.payouts[0] != &l.payouts[0] {
		scratch.fill(l.payouts, stake)
	}
	return scratch
}
