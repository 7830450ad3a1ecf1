package strategy

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/croupier/croupier/stats"
)

// Systems returns every built-in system, with its usual settings.
func Systems() []System {
	return []System{
		Flat(), Martingale(), GrandMartingale(), Paroli(), DAlembert(), Fibonacci(), OneThreeTwoSix(),
		Oscar(), Labouchere(), Percent(0), Kelly(), Bold(),
	}
}

// ParseSystem returns the one of [Systems] that has the name, whatever its case,
// spaces and punctuation: "d'Alembert", "1-3-2-6" and "Oscar's grind" will do.
func ParseSystem(name string) (System, error) {
	var names []string
	for _, s := range Systems() {
		if letters(s.name) == strings.TrimSuffix(letters(name), "sgrind") {
			return s, nil
		}
		names = append(names, s.name)
	}
	return System{}, fmt.Errorf("there is no system %.40q: use one of %s", name, strings.Join(names, ", "))
}

// Oscar is Oscar's grind, whose series each aim to gain one unit. It adds a unit
// after a win, but never stakes more than would end the series.
func Oscar() System {
	return System{name: "oscar", seat: func(l *Lab) (seat, error) { return seatFor(oscar{l, l.config.Unit, 0}), nil }}
}

type oscar struct {
	lab           *Lab
	stake, profit stats.Money
}

func (o *oscar) Stake(Turn) stats.Money { return o.stake }

func (o *oscar) Record(r Round) {
	unit := o.lab.config.Unit
	o.profit += r.Net
	switch {
	case o.profit >= unit:
		o.stake, o.profit = unit, 0
	case r.Verdict == Win:
		o.stake = min(o.stake+unit, o.lab.stakeToGain(unit-o.profit), o.lab.maxBet)
	}
}

// Bold stakes everything, or less if any win would still reach the target.
func Bold() System {
	return System{name: "bold", seat: func(l *Lab) (seat, error) {
		if l.config.Target == 0 {
			return seat{}, errors.New("it stakes what reaches the target, and there is none: set a target")
		}
		return seatFor(bold{l}), nil
	}}
}

type bold struct{ lab *Lab }

func (b *bold) Stake(t Turn) stats.Money {
	return min(t.Bankroll, b.lab.stakeToGain(t.Target-t.Bankroll))
}

func (*bold) Record(Round) {}

// Percent stakes a share of the bankroll, such as 0.05, rounded down to the
// cent. Zero means the share that makes the first stake one unit.
func Percent(share float64) System {
	if !(share >= 0 && share <= 1) {
		return System{name: "percent", err: fmt.Errorf("it cannot stake %v of the bankroll: use a share from 0 to 1, such as 0.05", share)}
	}
	return System{name: "percent", settings: share, seat: func(l *Lab) (seat, error) {
		if share == 0 {
			return seatFor(sharer{int64(min(l.config.Unit, l.config.Bankroll)), int64(l.config.Bankroll)}), nil
		}
		return seatFor(newSharer(share)), nil
	}}
}

// Kelly stakes the share of the bankroll that makes it grow fastest. On a wager
// that does not favour the player that is nothing, and so it leaves at once.
func Kelly() System {
	return System{name: "kelly", seat: func(l *Lab) (seat, error) {
		if drift(l.payouts) <= 0 {
			return seatFor(climber{rungs: &rungs{table: []rung{{stake: Leave}}}}), nil
		}
		// The mean logarithm of the bankroll peaks where its slope is zero.
		low, high := 0.0, 1.0
		for range 50 {
			share, slope := (low+high)/2, 0.0
			for _, p := range l.payouts {
				slope += p.chance * p.gain() / (1 + float64(share*p.gain()))
			}
			if slope > 0 {
				low = share
			} else {
				high = share
			}
		}
		return seatFor(newSharer(high)), nil
	}}
}

// A sharer stakes a fraction of the bankroll.
type sharer struct{ numerator, denominator int64 }

func newSharer(share float64) sharer {
	const parts = 1e9
	return sharer{int64(math.Round(share * parts)), parts}
}

func (s *sharer) Stake(t Turn) stats.Money {
	stake, _ := t.Bankroll.Scale(s.numerator, s.denominator) // it is at most the bankroll
	return max(stake, stats.Cent)
}

func (*sharer) Record(Round) {}

func letters(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" -_'’", r) }), ""))
}
