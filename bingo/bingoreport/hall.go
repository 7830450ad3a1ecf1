package bingoreport

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
)

// A setup is a hall as a report gives it. In JSON its pattern is only a name.
type setup struct {
	Game        string     `json:"game"`
	PatternName string     `json:"pattern"`
	Shapes      [][]string `json:"shapes,omitempty"` // of a custom pattern
	bingo.Config
}

func newSetup(c bingo.Config) setup {
	s := setup{Game: gameName(c.Pattern.Variant()), PatternName: c.Pattern.String(), Config: c}
	if s.PatternName == "custom" {
		s.Shapes = c.Pattern.Shapes()
	}
	return s
}

// card returns what the hall calls its cards.
func (s setup) card() string { return cardWord(s.Pattern.Variant()) }

// size writes "100 cards", "1 ticket" or "20 strips".
func (s setup) size() string {
	if s.Strips && s.Cards%bingo.StripSize == 0 {
		return numbers.Counted(s.Cards/bingo.StripSize, "strip")
	}
	return numbers.Counted(s.Cards, s.card())
}

func (s setup) hasMoney() bool { return s.Prize+s.Jackpot > 0 }

// describeMoney is a note on the prizes.
func (s setup) describeMoney() string {
	var terms []string
	if s.Price > 0 {
		terms = append(terms, fmt.Sprintf("a %s costs %v", s.card(), s.Price))
	}
	if s.Prize > 0 {
		terms = append(terms, fmt.Sprintf("the prize is %v", s.Prize))
	}
	if s.Jackpot > 0 {
		terms = append(terms, fmt.Sprintf("a win within %s takes a jackpot of %v",
			numbers.Counted(s.JackpotCalls, "call"), s.Jackpot))
	}
	ties := "split the money, each share rounded down to the cent"
	if s.PayEach {
		ties = "are each paid in full"
	}
	return fmt.Sprintf("Here %s. %s %s.", words.List(terms), s.whoIsPaid(), ties)
}

// whoIsPaid starts a sentence on who is paid.
func (s setup) whoIsPaid() string {
	if s.Nth > 1 {
		return "All who have the pattern at the end"
	}
	return "Winners on the same call"
}

// gameName returns a game as --game spells it.
func gameName(game bingo.Variant) string { return strconv.Itoa(game.Balls()) }

// goal completes "playing for …".
func (s setup) goal() string {
	if s.Nth > 1 {
		return fmt.Sprintf("%s on %s", describePattern(s.Pattern), numbers.Counted(s.Nth, s.card()))
	}
	return describePattern(s.Pattern)
}

// pShared returns the chance of more winners than the game waits for.
func (s setup) pShared(winners stats.Distribution[int]) float64 {
	return winners.AtLeast(max(s.Nth, 1) + 1)
}

// unsolvable explains why a hall has no exact odds.
func (s setup) unsolvable() error {
	if s.Cards == 1 || s.Strips && s.Cards <= bingo.StripSize {
		return errors.New("a pattern on a ticket's columns has no exact odds: " +
			"simulate it with sim, or draw rows of five, for the numbers alone")
	}
	return fmt.Errorf("90-ball has exact odds only for one ticket or one strip: for %s, use bingo sim", s.size())
}

// cardWord returns what a game calls its cards.
func cardWord(game bingo.Variant) string {
	if game == bingo.Ball90 {
		return "ticket"
	}
	return "card"
}

// describePattern completes "a card has …".
func describePattern(pattern bingo.Pattern) string {
	switch name := strings.ReplaceAll(pattern.String(), "-", " "); name {
	case "x":
		return "an X"
	case "custom":
		return "the pattern"
	case "hardway":
		return "a hardway line"
	case "early five":
		return "an early five"
	case "corners":
		return "the four corners"
	case "top line", "middle line", "bottom line":
		return "the " + name
	default:
		if strings.HasSuffix(name, "lines") {
			return name
		}
		return "a " + name
	}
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
