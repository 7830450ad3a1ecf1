package gamereport

import (
	"cmp"
	"errors"
	"strings"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// A Game is one that betting systems can play. Its JSON should tell it from any other.
type Game interface {
	Describe() (Description, error)
}

// A Description is all that an analysis of systems needs to know of a game.
type Description struct {
	Name string // completes "From $100 on …"
	// Table names the game without its bets, if a script may place others.
	Table string
	Wager strategy.Wager
	// Stake is the unit, unless a request gives one. Zero means the wager's.
	Stake stats.Money
	// Reading, if set, says what the game's file was taken to hold.
	Reading string
	// Complete, if set, is the game with its defaults filled in, for the findings to hold.
	Complete Game
}

func (d Description) stake() stats.Money { return cmp.Or(d.Stake, d.Wager.Stake) }

// bet names the game without its table: "red".
func (d Description) bet() string { return strings.TrimSuffix(d.Name, " at "+d.Table) }

// describe also completes the game.
func describe[G Game](game *G) (Description, error) {
	if any(*game) == nil {
		return Description{}, errors.New("the request has no Game")
	}
	d, err := (*game).Describe()
	if complete, ok := d.Complete.(G); ok {
		*game = complete
	}
	return d, err
}

// Custom is a game of your own, given by the odds of a round.
type Custom struct {
	Name string     `json:"name"`
	Odds stats.Odds `json:"odds"`
}

// Describe makes it a [Game].
func (c Custom) Describe() (Description, error) {
	return Description{Name: cmp.Or(c.Name, "the game"), Wager: strategy.NewWager(c.Odds)}, nil
}
