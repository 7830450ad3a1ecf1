package main

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// sessionFlags are the money and the limits of a visit to a table.
type sessionFlags struct {
	Bankroll  amount   `default:"1000" placeholder:"DOLLARS" group:"Session" help:"The money to start with (default 1000)."`
	Target    amount   `placeholder:"DOLLARS" group:"Session" help:"Stop once the bankroll reaches this."`
	Floor     amount   `placeholder:"DOLLARS" group:"Session" help:"Stop once the bankroll falls to this."`
	MaxRounds *natural `placeholder:"N" group:"Session" help:"Stop after this many rounds; 0 is no limit. The default is 1000 without a target, and no limit with one."`
	MinBet    amount   `placeholder:"DOLLARS" group:"Session" help:"The table's smallest stake (default 1, rounded up to whole chips)."`
	MaxBet    amount   `placeholder:"DOLLARS" group:"Session" help:"The table's largest stake."`
	Chip      amount   `placeholder:"DOLLARS" group:"Session" help:"The step between the stakes of bold, oscar and best play (default 1, or less if the amounts need it)."`
	Effort    count    `placeholder:"N" group:"Session" help:"Let the exact solvers work N times as long before they give up."`
}

const usualRounds = 1000

func (f *sessionFlags) config(wager strategy.Wager) (strategy.Config, error) {
	c := strategy.Config{
		Wager: wager, Bankroll: f.Bankroll.Money, MinBet: f.MinBet.Money, MaxBet: f.MaxBet.Money, Chip: f.Chip.Money,
		Target: f.Target.Money, Floor: f.Floor.Money, Effort: f.Effort.asInt(),
	}
	if c.MinBet == 0 {
		chip := cmp.Or(c.Chip, stats.Dollar)
		c.MinBet = (stats.Dollar + chip - 1) / chip * chip
	}
	switch {
	case f.MaxRounds == nil && c.Target == 0:
		c.MaxRounds = usualRounds
	case f.MaxRounds == nil:
	case *f.MaxRounds > strategy.MaxRounds:
		return c, fmt.Errorf("--max-rounds: %d is too many: use up to 1e9, or 0 for no limit", *f.MaxRounds)
	default:
		c.MaxRounds = int64(*f.MaxRounds)
	}
	return c, nil
}

// sessionJSON says which session a result is of. A limit that is off is null.
type sessionJSON struct {
	Bankroll  stats.Money  `json:"bankroll"`
	Target    *stats.Money `json:"target"`
	Floor     *stats.Money `json:"floor"`
	MaxRounds *int64       `json:"max_rounds"`
	MinBet    stats.Money  `json:"min_bet"`
	MaxBet    *stats.Money `json:"max_bet"`
	Chip      stats.Money  `json:"chip"`
	HouseEdge float64      `json:"house_edge"`
}

func newSessionJSON(lab *strategy.Lab) sessionJSON {
	c := lab.Config()
	return sessionJSON{c.Bankroll, unlessZero(c.Target), unlessZero(c.Floor), unlessZero(c.MaxRounds), c.MinBet, unlessZero(c.MaxBet), c.Chip, lab.HouseEdge()}
}

func unlessZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

// describeSession returns words such as "$1,000 to $1,500, with stakes of $1 to $500".
func describeSession(c strategy.Config) string {
	words := c.Bankroll.String()
	if c.Target > 0 {
		words += " to " + c.Target.String()
	}
	if c.MaxBet > 0 {
		words += fmt.Sprintf(", with stakes of %v to %v", c.MinBet, c.MaxBet)
	} else {
		words += fmt.Sprintf(", with stakes from %v up", c.MinBet)
	}
	return words + describeStops(c)
}

// describeStops returns any floor and round limit, each after a comma.
func describeStops(c strategy.Config) (words string) {
	if c.Floor > 0 {
		words += ", stopping at " + c.Floor.String()
	}
	if c.MaxRounds > 0 {
		words += ", in at most " + counted(c.MaxRounds, "round")
	}
	return words
}
