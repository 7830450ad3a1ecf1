package strategy

import (
	"errors"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// A rung is a stake, and the rungs that follow a win and a loss. A system that
// is a ladder of them starts on rung 0.
type rung struct {
	stake     stats.Money
	win, loss int
}

type ladderPlayer struct {
	rungs *[]rung
	at    int
}

func (l *Lab) ladderAgent(rungs []rung) *agent {
	a := agentFor(l, ladderPlayer{rungs: &rungs}, 0)
	for _, r := range rungs {
		a.step = numbers.GCD(a.step, max(r.stake, 0))
	}
	return a
}

func (p *ladderPlayer) Stake(Turn) stats.Money { return (*p.rungs)[p.at].stake }

func (p *ladderPlayer) Record(r Round) {
	switch rung := (*p.rungs)[p.at]; r.Verdict {
	case Win:
		p.at = rung.win
	case Loss:
		p.at = rung.loss
	}
}

// Flat always stakes one unit.
func Flat() System { return parlay("flat", 1) }

// Paroli doubles after a win, and starts again after a loss or three wins.
func Paroli() System { return parlay("paroli", 1, 2, 4) }

// OneThreeTwoSix stakes those units in turn while it wins. Its name is "1326".
func OneThreeTwoSix() System { return parlay("1326", 1, 3, 2, 6) }

func parlay(name string, units ...stats.Money) System {
	return System{name: name, kind: name, ladder: func(l *Lab) (rungs []rung) {
		for i, n := range units {
			rungs = append(rungs, rung{stake: n * l.config.Unit, win: (i + 1) % len(units)})
		}
		return rungs
	}}
}

// Martingale doubles after a loss, and starts again after a win.
func Martingale() System { return multiplying("martingale", 2, 0) }

// martingaleBy is [Martingale] with another factor than 2: from 1.01 to 1000, to
// four decimals. Each stake is rounded down to the cent, but rises by at least one.
func martingaleBy(factor float64) System {
	s := multiplying("martingale", factor, 0)
	if _, fits := scaled(factor, factorParts); !fits || factor < 1.01 || factor > 1000 {
		s.err = fmt.Errorf("its factor cannot be %v: use 1.01 to 1000, with at most four decimals", factor)
	} else if factor != 2 {
		s.settings = factor
	}
	return s
}

// GrandMartingale doubles and adds a unit after a loss, and starts again after a win.
func GrandMartingale() System { return multiplying("grand-martingale", 2, 1) }

const factorParts = 10_000

func multiplying(name string, factor float64, extraUnits stats.Money) System {
	return System{name: name, kind: name, ladder: func(l *Lab) (rungs []rung) {
		parts, _ := scaled(factor, factorParts)
		// Once a stake is sure to be cut, a larger one changes nothing.
		stake := l.config.Unit
		for stake < min(l.maxBet, l.target) {
			rungs = append(rungs, rung{stake: stake, loss: len(rungs) + 1})
			stake = max(times(stake, parts, factorParts), stake+stats.Cent) + extraUnits*l.config.Unit
		}
		return append(rungs, rung{stake: stake, loss: len(rungs)})
	}}
}

// scaled returns x in parts of 1, and whether it is from 0 to 1e9 and a whole number of them.
func scaled(x, parts float64) (int64, bool) {
	n := float64(x * parts)
	return int64(math.Round(n)), x >= 0 && x <= 1e9 && math.Abs(n-math.Round(n)) <= 1e-13*n
}

// times returns a fraction of an amount. It is at least a cent, unless the fraction is zero.
func times(amount stats.Money, numerator, denominator int64) stats.Money {
	product, fits := amount.Scale(numerator, denominator)
	if !fits {
		return 2 * stats.MaxMoney
	}
	return max(product, stats.Money(min(numerator, 1)))
}

// checkEnds refuses a ladder that, with no round limit, can sit out for ever.
func (l *Lab) checkEnds(rungs []rung) error {
	if l.config.MaxRounds > 0 {
		return nil
	}
	canWin, canLose := l.payouts[0].verdict == Win, l.payouts[len(l.payouts)-1].verdict == Loss
	// Both are found by spreading from the rungs known so far until none is added.
	reached, stakesAgain := make([]bool, len(rungs)), make([]bool, len(rungs))
	reached[0] = true
	for added := true; added; {
		added = false
		mark := func(flag *bool, holds bool) {
			if holds && !*flag {
				*flag, added = true, true
			}
		}
		for i, rung := range rungs {
			mark(&reached[rung.win], reached[i] && canWin && rung.stake >= 0)
			mark(&reached[rung.loss], reached[i] && canLose && rung.stake >= 0)
			mark(&stakesAgain[i], rung.stake != 0 || canWin && stakesAgain[rung.win] || canLose && stakesAgain[rung.loss])
		}
	}
	for i := range rungs {
		if reached[i] && !stakesAgain[i] {
			return errors.New("it can come to sit out every round, so a session might never end: " +
				"set a round limit, or have it leave")
		}
	}
	return nil
}
