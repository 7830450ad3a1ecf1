package strategy

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// A layout is a way to spread a stake: equal chips on some spots, or the wager's own bet.
type layout struct {
	kind    string
	spots   []string
	payouts []payout // from the largest down
	// The stakes that the limits allow lie a step apart.
	least, step, most stats.Money
}

func (on *layout) stake(size int32) stats.Money { return on.least + stats.Money(size)*on.step }

func (on *layout) bets(size int32) (bets Bets) {
	for _, spot := range on.spots {
		bets = append(bets, Bet{spot, on.stake(size) / stats.Money(len(on.spots))})
	}
	return bets
}

// gainStep is the largest amount that divides every gain.
func (on *layout) gainStep() stats.Money {
	step := on.step
	for _, p := range on.payouts {
		if int64(on.step)%p.denominator != 0 {
			return stats.Cent // payouts are rounded
		}
		step = numbers.GCD(step, p.net(on.step))
	}
	return step
}

// layouts returns the different ones that the board and the limits allow, the simplest first.
func (l *Lab) layouts() (all []layout) {
	board, isKnown := l.config.Wager.Board, map[string]bool{}
	for _, kind := range slices.Sorted(maps.Keys(board.Spots)) {
		spots := l.apart(board.Spots[kind])
		for n := 1; n <= len(spots); n++ {
			on := l.layoutOn(spots[:n])
			key := fmt.Sprint(on.payouts, on.least, on.step, on.most)
			if on.kind = kind; on.least <= on.most && !isKnown[key] {
				all, isKnown[key] = append(all, on), true
			}
		}
	}
	slices.SortStableFunc(all, func(a, b layout) int {
		return cmp.Or(cmp.Compare(len(a.spots), len(b.spots)), cmp.Compare(b.payouts[0].gain(), a.payouts[0].gain()))
	})
	return all
}

// placesFor returns those of the named spots that can be bet on with one chip.
func (l *Lab) placesFor(names []string) (spots []*spot) {
	for _, name := range names {
		if on, err := l.config.findSpot(name); err == nil && on.Chips == 1 {
			spots = append(spots, on)
		}
	}
	return spots
}

// apart returns spots that do not overlap, those that pay best first.
func (l *Lab) apart(names []string) (spots []*spot) {
	all := l.placesFor(names)
	// Rounding lets equal edges be equal, whatever order their terms were added in.
	edge := func(on *spot) float64 { return math.Round(l.edgeOf(on) * 1e12) }
	slices.SortStableFunc(all, func(a, b *spot) int { return cmp.Compare(edge(a), edge(b)) })
	for _, on := range all {
		if !slices.ContainsFunc(spots, on.overlaps) {
			spots = append(spots, on)
		}
	}
	return spots
}

func (s *spot) overlaps(other *spot) bool {
	for outcome, isCovered := range s.Covers {
		if isCovered && other.Covers[outcome] {
			return true
		}
	}
	return false
}

// edgeOf returns the share of a bet that is lost on average.
func (l *Lab) edgeOf(on *spot) float64 {
	back := 0.0
	for i, o := range l.config.Wager.Outcomes {
		back += float64(o.Probability * float64(on.Returns[i]))
	}
	return 1 - back/float64(stats.Money(on.Chips)*stats.Dollar)
}

func (l *Lab) layoutOn(spots []*spot) layout {
	count := stats.Money(len(spots))
	on := layout{step: count * l.config.Chip, least: l.config.MinBet, most: l.maxBet}
	wager := Wager{Stake: count * stats.Dollar, Outcomes: slices.Clone(l.config.Wager.Outcomes)}
	for i := range wager.Outcomes {
		wager.Outcomes[i].Net = -wager.Stake
		for _, s := range spots {
			wager.Outcomes[i].Net += s.Returns[i]
		}
	}
	for _, s := range spots {
		on.spots = append(on.spots, s.name)
		on.least = max(on.least, count*s.limits.Min)
		on.most = min(on.most, count*cmp.Or(s.limits.Max, stats.MaxMoney))
	}
	on.payouts, _ = wager.payouts()
	on.least = roundUp(on.least, on.step)
	return on
}
