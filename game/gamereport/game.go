package gamereport

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// A Game is any game that has a stake. Its JSON should tell it from any other.
type Game interface {
	Describe() (Description, error)
}

// A Description is all that the analyses need to know of a game. It needs Odds; any
// other field may be left at zero.
type Description struct {
	Odds stats.Odds
	// Net says that a round's value is its net gain, as in roulette, and not its prize.
	Net bool

	// Name completes "From $100 on …", and Play names one round: "$1 on red".
	Name, Play string
	// Round is the word for one, such as "spin", and Stem starts the names of files.
	Round, Stem string
	// Table names the game without its bets, if a script may place others.
	Table string
	// Subject is the game with its defaults filled in, for a report's JSON.
	Subject any
	// Reading says what the game's file was taken to hold.
	Reading string
	Notes   []string

	// Combinations is the number of equally likely ways to play a round.
	Combinations uint64
	// AtStake gives the odds at another stake, in place of [stats.Odds.AtStake].
	AtStake func(stake stats.Money) (stats.Odds, error)
	// Simulate plays a batch. If the result has Counts, Counted are their prizes.
	Simulate func(context.Context, batch.Options) (*batch.Result[stats.Money], error)
	Counted  []stats.Money
	// Wager hands the game to a betting system, in place of [strategy.NewWager].
	// Unit is the stake that systems count in, in place of the wager's.
	Wager func() (strategy.Wager, error)
	Unit  stats.Money
	// TableWager is one whose board has every bet at the table, for [BestOnTable].
	TableWager func() (strategy.Wager, error)

	// AddOdds and AddSim add what is the game's own to a report of [Odds] or [Sim].
	AddOdds func(*report.Report)
	AddSim  func(context.Context, *report.Report, SimRequest, *batch.Result[stats.Money]) error

	// lines are those of the PAR sheet, if they are not simply the prizes.
	lines func() []prizeLine
	// written is set for a game that is written as rules, whose Odds may be empty.
	written *written
}

// describe returns a game's description, with its defaults filled in.
func describe(game Game) (Description, error) {
	if game == nil {
		return Description{}, errors.New("the request has no Game")
	}
	d, err := game.Describe()
	if err != nil {
		return d, err
	}
	return d.filledIn()
}

func (d Description) filledIn() (Description, error) {
	if d.Odds.Net().Len() == 0 && d.written == nil {
		return d, errors.New("the game has no odds: make them with stats.NewOdds")
	}
	d.Name = cmp.Or(d.Name, "the game")
	d.Play = cmp.Or(d.Play, d.Name)
	d.Round = cmp.Or(d.Round, "round")
	d.Stem = cmp.Or(d.Stem, "game")
	if d.AtStake == nil {
		d.AtStake = d.Odds.AtStake
	}
	if d.Wager == nil {
		d.Wager = func() (strategy.Wager, error) { return strategy.NewWager(d.Odds), nil }
	}
	return d, nil
}

// values returns the distribution of a round's value, and the word for that.
func (d Description) values() (_ stats.Distribution[stats.Money], word string) {
	if d.Net {
		return d.Odds.Net(), "net gain"
	}
	return d.Odds.Prizes(), "prize"
}

// bet names the game without its table: "red".
func (d Description) bet() string { return strings.TrimSuffix(d.Name, " at "+d.Table) }

// named is the subject of a game that has only a name.
type named struct {
	Name string `json:"name"`
}

func (n named) String() string { return n.Name }

// Custom is a game of your own. It needs Exact, or Rules, or Odds.
type Custom struct {
	// Name is that of the rules, unless it is given.
	Name string `json:"name"`
	// Exact is a game that has been solved. Rules are for [Sim] of one that has not.
	Exact *game.Exact `json:"-"`
	Rules *game.Rules `json:"-"`

	// Odds are those of a round that comes to one prize, which Play returns. Only [Sim] needs Play.
	Odds stats.Odds                    `json:"odds"`
	Play func(rand.Source) stats.Money `json:"-"`
}

// Describe makes it a [Game].
func (c Custom) Describe() (Description, error) {
	if c.Exact != nil || c.Rules != nil {
		return c.describeWritten(), nil
	}
	d := Description{Name: cmp.Or(c.Name, "the game"), Odds: c.Odds}
	d.Subject = named{d.Name}
	if c.Play != nil {
		d.Simulate = func(ctx context.Context, opts batch.Options) (*batch.Result[stats.Money], error) {
			return batch.Simulate(ctx, batch.Game[stats.Money]{Name: d.Name, Play: c.Play, Exact: c.Odds.Prizes()}, opts)
		}
	}
	return d, nil
}
