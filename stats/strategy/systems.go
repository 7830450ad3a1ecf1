package strategy

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// Systems returns the best-known systems, with their usual settings.
func Systems() []System {
	return []System{
		Flat(), Martingale(), GrandMartingale(), Paroli(), DAlembert(), Fibonacci(), OneThreeTwoSix(),
		Oscar(), Labouchere(), Percent(0), Kelly(), Bold(),
	}
}

// ParseSystem returns the built-in system that has the name, whatever its case,
// spaces and punctuation: "d'Alembert", "1-3-2-6" and "Oscar's grind" will do.
func ParseSystem(name string) (System, error) {
	var names []string
	for _, s := range append(Systems(), ReverseLabouchere()) {
		if letters(s.name) == strings.TrimSuffix(letters(name), "sgrind") {
			return s, nil
		}
		names = append(names, s.name)
	}
	return System{}, fmt.Errorf("there is no system %.40q: use one of %s", name, strings.Join(names, ", "))
}

func builtIn(name string, settings any, newAgent func(*Lab) (*agent, error)) System {
	return System{name: name, kind: name, settings: settings, newAgent: newAgent}
}

// DAlembert adds a unit after a loss and takes one off after a win, down to one
// unit. Its name is "dalembert".
func DAlembert() System { return dalembertBy(1, 1) }

// dalembertBy is [DAlembert] with steps of so many units up after a loss and down
// after a win, to two decimals.
func dalembertBy(up, down float64) System {
	rise, riseFits := scaled(up, hundredthsUnit)
	fall, fallFits := scaled(down, hundredthsUnit)
	s := builtIn("dalembert", nil, func(l *Lab) (*agent, error) {
		unit := l.config.Unit
		p := dalembert{
			stake: unit, unit: unit, up: times(unit, rise, hundredthsUnit), down: times(unit, fall, hundredthsUnit),
		}
		a := agentFor(l, p, 0)
		a.step = numbers.GCD(unit, numbers.GCD(p.up, p.down))
		return a, nil
	})
	if !riseFits || !fallFits {
		s.err = fmt.Errorf("its steps cannot be %v up and %v down: use 0 to 1e9 units, with at most two decimals", up, down)
	} else if up != 1 || down != 1 {
		s.settings = [2]float64{up, down}
	}
	return s
}

type dalembert struct{ stake, unit, up, down stats.Money }

func (d *dalembert) Stake(Turn) stats.Money { return d.stake }

func (d *dalembert) Record(r Round) {
	switch {
	case r.Verdict == Win:
		d.stake = max(d.stake-d.down, d.unit)
	case r.Verdict == Loss && d.stake < math.MaxInt64-d.up:
		d.stake += d.up
	}
}

// Fibonacci goes one step along 1, 1, 2, 3, 5 … after a loss, and two back after a win.
func Fibonacci() System {
	return builtIn("fibonacci", nil, func(l *Lab) (*agent, error) {
		stakes := []stats.Money{l.config.Unit, l.config.Unit}
		for n := 1; stakes[n] <= stats.MaxMoney; n++ {
			stakes = append(stakes, stakes[n]+stakes[n-1])
		}
		a := agentFor(l, fibonacci{stakes: &stakes}, 0)
		a.step = l.config.Unit
		return a, nil
	})
}

type fibonacci struct {
	stakes *[]stats.Money
	at     int
}

func (f *fibonacci) Stake(Turn) stats.Money { return (*f.stakes)[min(f.at, len(*f.stakes)-1)] }

func (f *fibonacci) Record(r Round) {
	switch r.Verdict {
	case Win:
		f.at = max(0, f.at-2)
	case Loss:
		f.at++
	}
}

// Oscar is Oscar's grind, whose series each aim to gain one unit. It adds a unit
// after a win, but never stakes more than would end the series.
func Oscar() System {
	return builtIn("oscar", nil, func(l *Lab) (*agent, error) {
		return agentFor(l, oscar{lab: l, stake: l.config.Unit}, 0), nil
	})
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
	return builtIn("bold", nil, func(l *Lab) (*agent, error) {
		if l.config.Target == 0 {
			return nil, errors.New("it stakes what reaches the target, and there is none: set a target")
		}
		return agentFor(l, bold{lab: l}, ReadsBankroll), nil
	})
}

type bold struct{ lab *Lab }

func (b *bold) Stake(t Turn) stats.Money {
	return min(t.Bankroll, b.lab.stakeToGain(t.Target-t.Bankroll))
}

func (*bold) Record(Round) {}

// Percent stakes a share of the bankroll, such as 0.05, rounded down to the
// cent. Zero means the share that makes the first stake one unit.
func Percent(share float64) System {
	s := builtIn("percent", share, func(l *Lab) (*agent, error) {
		if share == 0 {
			return l.shareAgent(int64(min(l.config.Unit, l.config.Bankroll)), int64(l.config.Bankroll)), nil
		}
		return l.shareAgent(billionths(share)), nil
	})
	if !(share >= 0 && share <= 1) {
		s.err = fmt.Errorf("it cannot stake %v of the bankroll: use a share from 0 to 1, such as 0.05", share)
	}
	return s
}

// Kelly stakes the share of the bankroll that makes it grow fastest. On a wager
// that does not favour the player that is nothing, and so it leaves at once.
func Kelly() System {
	return builtIn("kelly", nil, func(l *Lab) (*agent, error) {
		if l.edge >= 0 {
			return l.ladderAgent([]rung{{stake: Leave}}), nil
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
		return l.shareAgent(billionths(high)), nil
	})
}

// A sharePlayer stakes a fraction of the bankroll.
type sharePlayer struct{ numerator, denominator int64 }

func (l *Lab) shareAgent(numerator, denominator int64) *agent {
	common := numbers.GCD(numerator, denominator)
	p := sharePlayer{numerator: numerator / common, denominator: denominator / common}
	a := agentFor(l, p, ReadsBankroll)
	a.share = &p
	return a
}

func billionths(share float64) (numerator, denominator int64) {
	return int64(math.Round(share * 1e9)), 1e9
}

func (s *sharePlayer) Stake(t Turn) stats.Money {
	stake, _ := t.Bankroll.Scale(s.numerator, s.denominator) // it is at most the bankroll
	return max(stake, stats.Cent)
}

func (*sharePlayer) Record(Round) {}

func letters(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return strings.ContainsRune(" -_'’", r)
	}), ""))
}
