package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
)

// A Board describes a game that has many places to bet, for a [Bettor] or a
// script. Its slices are by the outcomes of its [Wager]. Nothing in it may change.
type Board struct {
	// Rules tells checkpoints the board from another that pays differently.
	Rules string
	// Spot finds a place to bet. It is called from many goroutines.
	Spot func(name string) (Spot, error)
	// Bets are the wager's own, so that the limits on each bet hold for a [Player] too.
	Bets []Bet
	// Spots names every place for one chip, by a word for its kind, such as "split".
	// [Lab.BestOnTable] tries those of a kind in their order, and skips any that overlap.
	Spots map[string][]string
	// Extremes name the spots that pay most and that have the worst odds. The
	// interval of a bettor's mean allows for them.
	Extremes []string
	// Facts are what can be asked of an outcome, such as its "colour". Each is a
	// string, an int, a float64 or a bool.
	Facts map[string][]any
	// Ring names spots in their order round a wheel, if there is one.
	Ring []string
	// Pairs gives, for each outcome that takes two spins, the outcomes that they
	// would be alone. A backtest joins them only for a bet that Waits.
	Pairs map[int][2]int
}

// A Spot is a place to bet.
type Spot struct {
	// Chips is how many a bet places, each of the bet's amount.
	Chips int
	// Returns is all that comes back from chips of $1, up to $10 million.
	Returns []stats.Money
	// Covers says whether the ball is on the spot, whatever that pays.
	Covers []bool
	// Outside puts the spot under [Config.Outside], and not [Config.Inside].
	Outside bool
	// Waits says that some outcomes hold the bet for a second spin.
	Waits bool
}

// A Bet is an amount for each chip on a spot. The spot "" is the wager's own bet.
type Bet struct {
	Spot   string      `json:"spot"`
	Amount stats.Money `json:"amount"`
}

// Limits are the least and the most that each chip of one bet may be. Zero
// turns either off.
type Limits struct {
	Min stats.Money `json:"min"`
	Max stats.Money `json:"max"`
}

func (l Limits) clamp(amount stats.Money) stats.Money {
	return min(max(amount, l.Min), cmp.Or(l.Max, stats.MaxMoney))
}

// A spot is a checked Spot.
type spot struct {
	Spot
	name   string // as it was first written
	number int
	limits Limits
	top    stats.Money // the largest return
}

const mostReturned = 1e7 * stats.Dollar

func (c *Config) findSpot(name string) (*spot, error) {
	board, outcomes := c.Wager.Board, len(c.Wager.Outcomes)
	if board == nil {
		return nil, fmt.Errorf("there is no spot %.40q, as this game has only one bet: name just the stake", name)
	}
	found, err := board.Spot(name)
	switch {
	case err != nil:
		return nil, err
	case found.Chips < 1 || found.Chips > 1000 || len(found.Returns) != outcomes || len(found.Covers) != outcomes ||
		slices.Min(found.Returns) < 0 || slices.Max(found.Returns) > mostReturned:
		return nil, fmt.Errorf("the board's spot %.40q must have 1 to 1000 chips and, for each outcome, a cover and a "+
			"return of up to %v", name, mostReturned)
	}
	s := &spot{Spot: found, name: name, limits: c.Inside, top: slices.Max(found.Returns)}
	if s.Outside {
		s.limits = c.Outside
	}
	return s, nil
}

func (c *Config) hasBetLimits() bool { return c.Inside != Limits{} || c.Outside != Limits{} }

func (c *Config) checkBoard() error {
	for _, l := range []Limits{c.Inside, c.Outside} {
		if l.Min < 0 || l.Max < 0 || max(l.Min, l.Max) > stats.MaxMoney || l.Max > 0 && l.Min > l.Max {
			return fmt.Errorf("a bet cannot be limited to from %v to %v: give the minimum and then a maximum that is no less",
				l.Min, l.Max)
		}
	}
	board := c.Wager.Board
	switch {
	case board == nil && c.hasBetLimits():
		return errors.New("this game has no inside and outside bets to limit: use the minimum and maximum bet")
	case board == nil:
		return nil
	case board.Spot == nil:
		return errors.New("the wager's board has no function to find a spot")
	}
	for name, facts := range board.Facts {
		unfit := func(fact any) bool {
			switch fact.(type) {
			case string, int, float64, bool:
				return false
			}
			return true
		}
		if len(facts) != len(c.Wager.Outcomes) || slices.ContainsFunc(facts, unfit) {
			return fmt.Errorf("the board's fact %.40q must have a string, int, float64 or bool for each outcome", name)
		}
	}
	return nil
}

// ownLab returns a lab whose limits on a stake keep each of the wager's own bets,
// scaled in proportion, within its limits.
func (c Config) ownLab() (*Lab, error) {
	var s slip
	for _, bet := range c.Wager.Board.Bets {
		found, err := c.findSpot(bet.Spot)
		if err == nil {
			err = s.add(found, bet.Amount)
		}
		if err != nil {
			return nil, err
		}
	}
	limits := s.scaleLimits()
	c.MinBet = max(c.MinBet, roundUp(limits.Min, c.Chip))
	if limits.Min > 0 {
		c.UsualMinBet = 0
	}
	most := min(limits.Max/c.Chip*c.Chip, cmp.Or(c.MaxBet, stats.MaxMoney))
	if most < c.MinBet {
		return nil, fmt.Errorf("no stake, in %v chips, keeps every bet within its limits and the total within its own: "+
			"widen one of them", c.Chip)
	}
	if limits.Max < stats.MaxMoney {
		c.MaxBet = most
	}
	c.Inside, c.Outside = Limits{}, Limits{}
	return NewLab(c)
}

// extremes returns the largest payout and the worst house edge that a system can meet.
func (l *Lab) extremes(s System) (top payout, edge float64) {
	top, edge = l.payouts[0], l.edge
	if !s.isBettor || l.config.Wager.Board == nil {
		return top, edge
	}
	for _, name := range l.config.Wager.Board.Extremes {
		on, err := l.config.findSpot(name)
		if err != nil {
			continue // not every wheel has every spot
		}
		stake := stats.Money(on.Chips) * stats.Dollar
		if p := newPayout(stake, on.top-stake); p.gain() > top.gain() {
			top = p
		}
		edge = max(edge, l.edgeOf(on))
	}
	return top, edge
}
