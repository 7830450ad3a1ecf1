package strategy

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

// A Config describes a session. It needs a Wager and a Bankroll; any other
// field may be left at zero.
type Config struct {
	Wager    Wager
	Bankroll stats.Money
	// Unit is the stake that a system counts in. Zero means the wager's own
	// stake, or MinBet if that is more.
	Unit stats.Money
	// MinBet and MaxBet are the table's limits on a stake. A MinBet of zero means
	// UsualMinBet, and a MaxBet of zero means no maximum.
	MinBet, MaxBet stats.Money
	// UsualMinBet is the minimum if MinBet gives no other; zero means one Chip. It
	// raises only stakes that are worked out, as [Kelly]'s are, and none that was
	// written down: the unit, a step's stake, a share or a [Bettor]'s bets.
	UsualMinBet stats.Money
	// A session ends once its bankroll is at least Target, or it has played MaxRounds.
	// Zero turns each off.
	Target    stats.Money
	MaxRounds int64
	Rules

	// Workers is the most goroutines that a solver uses; zero means one for each core.
	Workers int
	// Memory is the bytes that [Lab.Simulate] may spend on remembering moves, which
	// changes its speed but never its result. Zero means 256 MB, and 1 remembers nothing.
	Memory int64
	// PreciseMean applies batch.Options.Precision to the mean final bankroll, in
	// dollars. Otherwise it applies to the chance of the target, if there is one.
	PreciseMean bool
}

// Rules are the further settings of a session. Any may be left at zero.
type Rules struct {
	// Floor ends a session once its bankroll is at most that.
	Floor stats.Money `json:"floor,omitzero"`
	// TrailingStop has a session leave once its bankroll is that far below its peak.
	// [Lab.Best] is not bound by it.
	TrailingStop stats.Money `json:"trailing_stop,omitzero"`
	// StopIfShort ends a session, in ruin, when the bankroll cannot cover the
	// stake. Otherwise all that is left is staked.
	StopIfShort bool `json:"stop_if_short,omitzero"`

	// Inside and Outside are the limits on each bet, where the wager has a [Board].
	Inside  Limits `json:"inside,omitzero"`
	Outside Limits `json:"outside,omitzero"`
	// Chip is the step between the stakes of [Bold], [Oscar] and [Lab.Best]. Zero
	// means the largest amount that divides $1, the bankroll, the unit and every limit.
	Chip stats.Money `json:"chip,omitzero"`

	// Effort multiplies the budgets of the exact solvers, which otherwise give up
	// after a second or two. It is from 1 to 1000; zero means 1.
	Effort int `json:"effort,omitzero"`
}

// A Lab is a checked [Config]. It never changes, so goroutines may share it.
// The methods of the zero value return errors.
type Lab struct {
	config  Config
	sampler *sampler
	// These are by payout, from the largest down: one outcome of each, and its chance.
	payouts []payout
	classes []int
	chances []float64
	edge    float64 // the share of a stake that is lost on average, before prizes are rounded

	// These stand in for limits that are off.
	maxBet, target, trailingStop stats.Money
	maxRounds                    int64
	lowest                       stats.Money // the least bankroll that plays on
	// leastAllIn is the least bankroll that a bettor who has no minimum may stake in
	// place of a larger bet.
	leastAllIn stats.Money
	// own is for systems that only scale the wager's own bets, if each bet has limits.
	own *Lab
}

// NewLab checks a configuration and returns its lab. It refuses limits that
// contradict each other, and sessions that might never end.
func NewLab(c Config) (*Lab, error) {
	if err := cmp.Or(c.Wager.check(), c.checkRanges(), c.checkBoard()); err != nil {
		return nil, err
	}
	c.Wager.Outcomes = slices.Clone(c.Wager.Outcomes)
	c.Unit = cmp.Or(c.Unit, max(c.Wager.Stake, c.MinBet))
	if c.Chip == 0 {
		for _, amount := range []stats.Money{
			stats.Dollar, c.Bankroll, c.Unit, c.MinBet, c.UsualMinBet, c.MaxBet,
			c.Inside.Min, c.Inside.Max, c.Outside.Min, c.Outside.Max,
		} {
			c.Chip = numbers.GCD(c.Chip, amount)
		}
	}
	if c.MinBet == 0 {
		c.UsualMinBet = cmp.Or(c.UsualMinBet, c.Chip)
		c.MinBet = c.UsualMinBet
	}
	c.Effort = cmp.Or(c.Effort, 1)
	l := &Lab{
		config:       c,
		sampler:      newSampler(c.Wager),
		maxBet:       cmp.Or(c.MaxBet, tooMuch),
		target:       cmp.Or(c.Target, stats.MaxMoney+1),
		maxRounds:    cmp.Or(c.MaxRounds, limits.Rounds),
		trailingStop: cmp.Or(c.TrailingStop, math.MaxInt64),
		lowest:       max(c.MinBet, c.Floor+stats.Cent),
	}
	l.payouts, l.classes = c.Wager.payouts()
	l.edge = 0 - drift(l.payouts) // which is never −0
	for _, p := range l.payouts {
		l.chances = append(l.chances, p.chance)
	}
	if err := l.checkLimits(); err != nil {
		return nil, err
	}
	if c.hasBetLimits() {
		var err error
		if l.own, err = c.ownLab(); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (c Config) checkRanges() error {
	for _, amount := range []struct {
		flag, name string
		value      stats.Money
	}{
		{"bankroll", "bankroll", c.Bankroll}, {"unit", "unit", c.Unit}, {"chip", "chip", c.Chip},
		{"min-bet", "minimum bet", c.MinBet}, {"max-bet", "maximum bet", c.MaxBet},
		{"min-bet", "usual minimum bet", c.UsualMinBet},
		{"target", "target", c.Target}, {"floor", "floor", c.Floor}, {"trailing-stop", "trailing stop", c.TrailingStop},
	} {
		if amount.value < 0 || amount.value > stats.MaxMoney {
			return setting.Errorf(amount.flag, "the %s cannot be %v: use $0.01 to %v", amount.name, amount.value, stats.MaxMoney)
		}
	}
	switch {
	case c.Bankroll == 0:
		return setting.Errorf("bankroll", "there is no bankroll: give one above zero")
	case c.MaxRounds < 0 || c.MaxRounds > limits.Rounds:
		return setting.Errorf("max-rounds", "a session cannot be limited to %d rounds: use 1 to 1e9, or 0 for no limit",
			c.MaxRounds)
	case c.Effort < 0 || c.Effort > markov.MaxEffort:
		return setting.Errorf("effort", "the effort cannot be %d: use 1 to 1000", c.Effort)
	case c.Memory < 0:
		return fmt.Errorf("the memory cannot be %d bytes: use 1 or more, or 0 for 256 MB", c.Memory)
	case c.Workers < 0:
		return fmt.Errorf("a solver cannot have %d workers: use 1 or more, or 0 for every core", c.Workers)
	}
	return nil
}

func (l *Lab) checkLimits() error {
	switch c := l.config; {
	case l.target < c.Bankroll:
		return setting.Errorf("target", "the target of %v is below the bankroll of %v: "+
			"the target is the bankroll to reach, not the gain", c.Target, c.Bankroll)
	case c.Floor > c.Bankroll:
		return setting.Errorf("floor", "the floor of %v is above the bankroll of %v: "+
			"the floor is the bankroll to stop at, so lower it", c.Floor, c.Bankroll)
	case c.MinBet > l.maxBet:
		return setting.Errorf("min-bet", "the minimum bet of %v is above the maximum of %v: change one of them",
			c.MinBet, c.MaxBet)
	case c.MinBet%c.Chip != 0 || c.MaxBet%c.Chip != 0:
		return fmt.Errorf("the table's limits cannot be made of %v chips: make each a multiple of the chip", c.Chip)
	case c.MaxRounds > 0:
		return nil
	case len(l.payouts) == 1 && l.payouts[0].verdict == Push:
		return setting.Errorf("max-rounds",
			"every round returns just the stake, so a session could never end: set a round limit")
	case c.TrailingStop > 0 && l.payouts[len(l.payouts)-1].verdict == Loss:
		return nil
	case c.Target == 0 && l.edge <= 0:
		return setting.Errorf("target", "the house has no edge, so a session might never end: set a target or a round limit")
	}
	return nil
}

// Config returns a copy of the configuration, with its defaults filled in.
func (l *Lab) Config() Config {
	c := l.config
	c.Wager.Outcomes = slices.Clone(c.Wager.Outcomes)
	return c
}

// of returns the lab whose unit and limits a system plays under.
func (l *Lab) of(s System) *Lab {
	own := *l
	if !s.isBettor && l.own != nil {
		own = *l.own
	}
	c := &own.config
	c.Unit = cmp.Or(s.unit, c.Unit)
	if c.MinBet == c.UsualMinBet && s.mayWriteLess(&own) {
		if s.isBettor {
			own.leastAllIn = c.MinBet
		}
		c.MinBet, own.lowest = stats.Cent, c.Floor+stats.Cent
	}
	return &own
}

// MinBet returns the least stake that a system may place.
func (l *Lab) MinBet(s System) stats.Money { return l.of(s).config.MinBet }

// HouseEdge returns the share that is lost on average from a stake of one unit,
// whose prizes are rounded down to the cent.
func (l *Lab) HouseEdge() float64 {
	stake, paid := l.withinLimits(l.config.Unit), slices.Clone(l.payouts)
	for i, p := range paid {
		if int64(stake)%p.denominator != 0 {
			paid[i] = newPayout(stake, p.net(stake))
			paid[i].chance = p.chance
		}
	}
	return 0 - drift(paid)
}

// roundsDown reports whether a prize can be a fraction of a cent.
func (l *Lab) roundsDown() bool {
	return slices.ContainsFunc(l.payouts, func(p payout) bool { return p.denominator > 1 })
}

// stakeToGain returns the least stake, in whole chips, on which every win gains
// at least so much. It is more than any bankroll if there is none.
func (l *Lab) stakeToGain(gain stats.Money) stats.Money {
	return stakeToGain(l.payouts, gain, l.config.Chip)
}

// stakeToGain takes payouts from the largest down, and returns a multiple of step.
func stakeToGain(payouts []payout, gain, step stats.Money) stats.Money {
	wins := sort.Search(len(payouts), func(i int) bool { return payouts[i].verdict != Win })
	least := &payouts[max(wins, 1)-1]
	// The whole return is rounded down, and so then is the gain.
	short, fits := gain.Scale(least.denominator, least.numerator-least.denominator)
	if !fits {
		return tooMuch
	}
	if least.net(short) < gain {
		short++
	}
	return roundUp(short, step)
}

func roundUp(amount, step stats.Money) stats.Money { return amount + (step-amount%step)%step }
