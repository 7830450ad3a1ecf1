package bingoreport

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
)

// A setup is the game, the cards and the money of a hall, as a report gives them.
type setup struct {
	Game         string      `json:"game"`
	Pattern      string      `json:"pattern"`
	Shapes       [][]string  `json:"shapes,omitempty"` // of a custom pattern
	Cards        int         `json:"cards"`
	Strips       bool        `json:"strips"`
	Nth          int         `json:"nth,omitempty"`
	Price        stats.Money `json:"price"`
	Prize        stats.Money `json:"prize"`
	Jackpot      stats.Money `json:"jackpot"`
	JackpotCalls int         `json:"jackpot_calls"`
	PayEach      bool        `json:"pay_each"`
}

func newSetup(c bingo.Config) setup {
	out := setup{
		Game: gameName(c.Pattern.Variant()), Pattern: c.Pattern.String(), Cards: c.Cards, Strips: c.Strips, Nth: c.Nth,
		Price: c.Price, Prize: c.Prize, Jackpot: c.Jackpot, JackpotCalls: c.JackpotCalls, PayEach: c.PayEach,
	}
	if out.Pattern == "custom" {
		out.Shapes = c.Pattern.Shapes()
	}
	return out
}

// maxHalls is the most that are compared: as many as a chart can tell apart.
const maxHalls = 12

// newHalls checks halls that are to be compared, before any work on the first.
func newHalls(configs []bingo.Config) (halls []*bingo.Hall, err error) {
	if len(configs) == 0 || len(configs) > maxHalls {
		return nil, fmt.Errorf("cannot compare %d halls at once: give up to %d sizes", len(configs), maxHalls)
	}
	halls = make([]*bingo.Hall, len(configs))
	for i := 0; i < len(configs) && err == nil; i++ {
		halls[i], err = bingo.NewHall(configs[i])
	}
	return halls, err
}

// hallSize writes "100 cards", "1 ticket" or "20 strips".
func hallSize(c setup) string {
	if c.Strips {
		return numbers.Counted(c.Cards/bingo.StripSize, "strip")
	}
	return numbers.Counted(c.Cards, cardWord(c.variant()))
}

func hasMoney(c setup) bool { return c.Prize+c.Jackpot > 0 }

// describeMoney is a note on the prizes.
func describeMoney(c setup) string {
	var terms []string
	if c.Price > 0 {
		terms = append(terms, fmt.Sprintf("a %s costs %v", cardWord(c.variant()), c.Price))
	}
	if c.Prize > 0 {
		terms = append(terms, fmt.Sprintf("the prize is %v", c.Prize))
	}
	if c.Jackpot > 0 {
		terms = append(terms, fmt.Sprintf("a win within %s takes a jackpot of %v",
			numbers.Counted(c.JackpotCalls, "call"), c.Jackpot))
	}
	ties := "split the money, each share rounded down to the cent"
	if c.PayEach {
		ties = "are each paid in full"
	}
	return fmt.Sprintf("Here %s. %s %s.", words.List(terms), c.whoIsPaid(), ties)
}

// winners starts a sentence on who is paid.
func (c setup) whoIsPaid() string {
	if c.Nth > 1 {
		return "All who have the pattern at the end"
	}
	return "Winners on the same call"
}

// gameName returns a game as --game spells it.
func gameName(game bingo.Variant) string { return strconv.Itoa(game.Balls()) }

func (c setup) variant() (v bingo.Variant) {
	_ = v.UnmarshalText([]byte(c.Game)) // or else 75-ball
	return v
}

// goal completes "playing for …".
func (c setup) goal() string {
	if c.Nth > 1 {
		return fmt.Sprintf("%s on %s", describePattern(c.Pattern), numbers.Counted(c.Nth, cardWord(c.variant())))
	}
	return describePattern(c.Pattern)
}

// pShared returns the chance of more winners than the game waits for.
func (c setup) pShared(winners stats.Distribution[int]) float64 {
	return winners.AtLeast(max(c.Nth, 1) + 1)
}

// unsolvable explains why a hall has no exact odds.
func unsolvable(c setup) error {
	if c.Cards == 1 || c.Strips && c.Cards <= bingo.StripSize {
		return errors.New("a pattern on a ticket's columns has no exact odds: " +
			"simulate it with sim, or draw rows of five, for the numbers alone")
	}
	return fmt.Errorf("90-ball has exact odds only for one ticket or one strip: for %s, use bingo sim", hallSize(c))
}

// cardWord returns what a game calls its cards.
func cardWord(game bingo.Variant) string {
	if game == bingo.Ball90 {
		return "ticket"
	}
	return "card"
}
