package roulette

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

func (s *setup) place(bets []Bet) (*Layout, error) {
	switch {
	case len(bets) == 0:
		return nil, errors.New("there are no bets: place at least one")
	case len(bets) > maxBets:
		return nil, fmt.Errorf("%d bets are too many: place at most %d", len(bets), maxBets)
	}
	l := &Layout{placedOn: s, bets: slices.Clone(bets)}
	for _, bet := range bets {
		chips, err := s.chips(bet.Spot)
		if err != nil {
			return nil, err
		}
		if bet.Amount <= 0 {
			return nil, fmt.Errorf("cannot bet %v on %s: the amount must be above zero", bet.Amount, bet.Spot)
		}
		if bet.Amount > (maxAmount-l.stake)/stats.Money(len(chips)) {
			return nil, fmt.Errorf("cannot bet %v: all the bets together may come to at most %v", bet, maxAmount)
		}
		for _, c := range chips {
			if s.returnOn(c) <= 100 {
				return nil, fmt.Errorf("%s covers %d of the %s wheel's %d numbers, too many to pay 1 to 1: "+
					"bet on fewer, or say what %s pays",
					bet.Spot, len(c.covers), s, s.highest, c.kind)
			}
			l.addChip(c, bet.Amount)
		}
	}
	l.numberOutcomes()
	return l, nil
}

// Chips returns the bets as they lie on the table. A call bet is taken apart, each spot has
// its usual name, and the amounts on one spot are added up.
func (l *Layout) Chips() (placed []Bet) {
	for _, bet := range l.bets {
		chips, _ := l.setup().chips(bet.Spot) // as when it was placed
		for _, c := range chips {
			spot := cmp.Or(Spot(c.name), Inside(c.covers...))
			i := slices.IndexFunc(placed, func(b Bet) bool { return b.Spot == spot })
			if i < 0 {
				i, placed = len(placed), append(placed, Bet{Spot: spot})
			}
			placed[i].Amount += bet.Amount
		}
	}
	return placed
}

func (l *Layout) addChip(c chip, amount stats.Money) {
	s := l.placedOn
	l.stake += amount
	payout := l.share(amount, s.returnOn(c))
	imprisoned := s.Rule == Prison && c.kind == evenMoney && s.zeros > 0
	halved := s.Rule == Partage && (c.kind == evenMoney || s.Wheel == Mini)
	l.imprisons = l.imprisons || imprisoned
	for _, p := range s.sorted {
		l.at[p].net -= amount
		if halved && p.IsZero() && !slices.Contains(c.covers, p) {
			l.at[p].net += l.share(amount, 50)
		}
	}
	for _, p := range c.covers {
		at := &l.at[p]
		at.net += payout
		at.covered = true
		if imprisoned {
			at.released += amount
		}
		if c.kind == straight {
			at.straight += amount
			at.straightPayout += payout
		}
	}
}

// share returns so many hundredths of an amount, rounded down, and notes the rounding.
func (l *Layout) share(amount, hundredths stats.Money) stats.Money {
	l.roundedOff = numbers.GCD(l.roundedOff, amount*hundredths%100)
	return amount * hundredths / 100
}

// unrounded returns the least multiple of the bets that is paid in whole cents.
// Bets too large to multiply are left as they are: a cent is nothing to them.
func (l *Layout) unrounded() *Layout {
	times := 100 / numbers.GCD(100, l.roundedOff)
	if times == 1 || l.stake*times > 2*maxAmount {
		return l
	}
	multiple := &Layout{placedOn: l.placedOn}
	for _, bet := range l.bets {
		chips, _ := l.placedOn.chips(bet.Spot) // as when it was placed
		for _, c := range chips {
			multiple.addChip(c, times*bet.Amount)
		}
	}
	multiple.numberOutcomes()
	return multiple
}
