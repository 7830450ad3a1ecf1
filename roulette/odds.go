package roulette

import (
	"math/rand/v2"
	"strconv"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// Odds returns the exact odds of a round.
func (l *Layout) Odds() stats.Odds {
	// Adding ways before dividing keeps 18/37 exact to the last bit.
	ways := map[stats.Money]float64{}
	for _, o := range l.outcomes() {
		ways[o.Net] += o.ways
	}
	var gains []stats.Outcome[stats.Money]
	for gain, ways := range ways {
		gains = append(gains, stats.Outcome[stats.Money]{Value: gain, Probability: ways / l.allWays()})
	}
	d, _ := stats.NewDistribution(gains)    // they add up to 1
	odds, _ := stats.NewNetOdds(d, l.stake) // and none loses more than the stake
	return odds
}

// OddsAt returns the odds of the same bets, in the same proportions, at another stake
// in all. Unlike [stats.Odds.AtStake], it carries over no cent that these bets lose to
// rounding. If the chips would not be whole cents, only a round's total is rounded.
func (l *Layout) OddsAt(stake stats.Money) (stats.Odds, error) {
	var unit stats.Money
	for _, bet := range l.bets {
		unit = numbers.GCD(unit, bet.Amount)
	}
	if unit == 0 || stake < stats.Cent || stake > maxAmount || stake%(l.stake/unit) != 0 {
		return l.unrounded().Odds().AtStake(stake)
	}
	bets := l.Bets()
	for i := range bets {
		bets[i].Amount = bets[i].Amount / unit * (stake / (l.stake / unit))
	}
	scaled, err := l.placedOn.place(bets)
	if err != nil {
		return stats.Odds{}, err
	}
	return scaled.Odds(), nil
}

// An outcome is a possible round.
type outcome struct {
	Round
	multiplier int     // of a bonus, or 0
	ways       float64 // out of allWays
}

func (o outcome) name() string {
	switch {
	case o.Imprisoned:
		return o.Pocket.String() + " then " + o.Second.String()
	case o.multiplier > 0:
		return o.Pocket.String() + " at " + strconv.Itoa(o.multiplier) + "×"
	}
	return o.Pocket.String()
}

// allWays is the number of equally likely spins, or pairs of them en prison.
func (l *Layout) allWays() float64 {
	n := len(l.setup().sorted)
	if l.imprisons {
		return float64(n * n)
	}
	return float64(n)
}

// gain returns the net gain of the bets on an outcome of any layout at the same table.
func (l *Layout) gain(o outcome) stats.Money {
	at := &l.at[o.Pocket]
	switch {
	case o.Imprisoned:
		return at.net + l.at[o.Second].released
	case o.multiplier > 0:
		return at.net - at.straightPayout + at.straight*stats.Money(o.multiplier)
	}
	return at.net
}

// outcomes lists every possible round, in the order of outcomeIndex: each pocket,
// and then the further outcomes of each. A pocket that imprisons, or that the
// wheel lacks, keeps its place in the list, with no ways.
func (l *Layout) outcomes() []outcome {
	s := l.setup()
	byPocket := func(ways float64, round func(Pocket) Round) []outcome {
		list := make([]outcome, s.span())
		for p := range Pocket(len(list)) {
			if list[p].Round = round(p); s.has(p) {
				list[p].ways = ways
			}
		}
		return list
	}
	n := float64(len(s.sorted))
	outcomes := byPocket(l.allWays()/n, func(p Pocket) Round { return Round{Pocket: p} })
	for _, p := range s.sorted {
		if l.Imprisons(p) {
			outcomes[p].ways = 0
			outcomes = append(outcomes, byPocket(1, func(second Pocket) Round {
				return Round{Pocket: p, Imprisoned: true, Second: second}
			})...)
		} else if s.Bonus != nil {
			lucky, total := s.Bonus.Numbers/n, s.Bonus.totalWeight()
			outcomes[p].ways = 1 - lucky
			for i, m := range s.Bonus.Multipliers {
				outcomes = append(outcomes,
					outcome{Round: Round{Pocket: p}, multiplier: m, ways: s.Bonus.weight(i) / total * lucky})
			}
		}
	}
	for i, o := range outcomes {
		outcomes[i].Net = l.gain(o)
	}
	return outcomes
}

// numberOutcomes notes where each pocket's further outcomes start.
func (l *Layout) numberOutcomes() {
	s := l.setup()
	next := s.span()
	for _, p := range s.sorted {
		if l.Imprisons(p) {
			l.at[p].further = int32(next)
			next += s.span()
		} else if s.Bonus != nil {
			l.at[p].further = int32(next)
			next += len(s.Bonus.Multipliers)
		}
	}
	if next == len(s.sorted) {
		l.oneDraw = next
	}
}

// outcomeIndex places a round, and the multiplier that it won, from 1, among the outcomes.
func (l *Layout) outcomeIndex(r Round, bonus int) int {
	switch {
	case r.Imprisoned:
		return int(l.at[r.Pocket].further) + int(r.Second)
	case bonus > 0:
		return int(l.at[r.Pocket].further) + bonus - 1
	}
	return int(r.Pocket)
}

// draw plays a round as Play does, and returns the index of its outcome.
func (l *Layout) draw(src rand.Source) int {
	p := l.setup().spin(src)
	if l.at[p].further == 0 {
		return int(p)
	}
	return l.outcomeIndex(l.finish(src, p))
}
