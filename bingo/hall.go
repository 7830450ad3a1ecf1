package bingo

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

// Limits on a hall.
const (
	maxNth   = 1000
	maxPrize = 10_000_000 * stats.Dollar // and the most for a jackpot or a card
)

// A Config describes a hall. The zero value is one 75-ball card that plays for
// a line, with no money.
type Config struct {
	// Pattern is what wins, and says which variant is played.
	Pattern Pattern `json:"pattern"`
	// Cards is the number in play; zero means one. They are dealt
	// independently, so two may happen to be alike.
	Cards int `json:"cards"`
	// Strips deals 90-ball tickets in strips of six instead, the last of which
	// may be cut short.
	Strips bool `json:"strips"`
	// Nth keeps a game going until so many cards have the pattern; zero means
	// one. All that have it then are winners, and a win is shared if they are more.
	Nth int `json:"nth,omitempty"`

	// Price is the cost of a card, and Prize goes to the first card to win.
	Price stats.Money `json:"price"`
	Prize stats.Money `json:"prize"`
	// Jackpot is paid as well if the game is won within JackpotCalls.
	Jackpot      stats.Money `json:"jackpot"`
	JackpotCalls int         `json:"jackpot_calls"`
	// PayEach pays in full every card that wins on the same call. Otherwise
	// they split what is won, and each share is rounded down to the cent.
	PayEach bool `json:"pay_each"`
}

// A Hall is a checked [Config]. It never changes, so goroutines may share it.
// The zero value is the hall of the zero Config.
type Hall struct {
	config Config
	solved func() (*solution, error) // solves it once; nil in the zero value
}

// NewHall checks a configuration and returns its hall.
func NewHall(c Config) (*Hall, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	h := &Hall{config: c}
	h.solved = sync.OnceValues(h.Config().solve)
	return h, nil
}

func (c Config) check() error {
	switch variant := c.Pattern.Variant(); {
	case c.Cards < 0 || c.Cards > limits.Cards:
		return setting.Errorf("cards", "a hall cannot have %d cards: use 1 to %d", c.Cards, limits.Cards)
	case c.Nth < 0 || c.Nth > min(max(c.Cards, 1), maxNth):
		return setting.Errorf("nth", "a game cannot wait for %d cards to win: use 1 to %d, and no more than are in play",
			c.Nth, maxNth)
	case c.Strips && variant != Ball90:
		return errors.New("only 90-ball tickets come in strips")
	case c.Price < 0 || c.Price > maxPrize:
		return setting.Errorf("price", "a card cannot cost %v: use $0 to %v", c.Price, maxPrize)
	case c.Prize < 0 || c.Prize > maxPrize:
		return setting.Errorf("prize", "the prize cannot be %v: use $0 to %v", c.Prize, maxPrize)
	case c.Jackpot < 0 || c.Jackpot > maxPrize:
		return setting.Errorf("jackpot", "the jackpot cannot be %v: use $0 to %v", c.Jackpot, maxPrize)
	case c.JackpotCalls < 0 || c.JackpotCalls > variant.Balls():
		return setting.Errorf("jackpot-calls", "a jackpot cannot be set at %d calls: use 1 to %d",
			c.JackpotCalls, variant.Balls())
	case c.Jackpot > 0 && c.JackpotCalls == 0:
		return setting.Errorf("jackpot-calls", "a jackpot needs the number of calls within which it is won")
	}
	return nil
}

// Config returns the hall's configuration, in which Cards is at least 1.
func (h *Hall) Config() Config {
	c := h.config
	c.Cards = cmp.Or(c.Cards, 1)
	return c
}

// MarshalJSON writes the hall's [Config].
func (h Hall) MarshalJSON() ([]byte, error) { return json.Marshal(h.config) }

// UnmarshalJSON reads a [Config], and checks it as [NewHall] does.
func (h *Hall) UnmarshalJSON(data []byte) error {
	c := h.config
	if err := json.Unmarshal(data, &c); err != nil {
		return err
	}
	checked, err := NewHall(c)
	if err != nil {
		return err
	}
	*h = *checked
	return nil
}

// A Round is how one game came out.
type Round struct {
	Calls   int         `json:"calls"`   // until the first card won
	Winners int         `json:"winners"` // the cards that won on that call
	Paid    stats.Money `json:"paid"`    // to all the winners together
}

// Play deals new cards and calls one game. It panics if src is nil.
func (h *Hall) Play(src rand.Source) Round {
	c := h.Config()
	r := openRoom(0, c)
	defer r.close()
	_ = r.playDeal(src, 1, func() error { return nil }) // nothing can stop it
	g := r.contests[0].wins[0]
	return Round{g.calls, g.winners, c.paid(g.calls <= c.JackpotCalls, g.winners)}
}

// fewestWinners returns how many cards must win for a game to end.
func (c *Config) fewestWinners() int { return max(c.Nth, 1) }

// mostWinners returns how many cards could have won when it does. A ball is on
// only one ticket of a strip.
func (c *Config) mostWinners() int {
	if c.Strips {
		return min(c.Cards, c.fewestWinners()-1+(c.Cards+StripSize-1)/StripSize)
	}
	return c.Cards
}

// paid returns what the hall pays to so many winners.
func (c *Config) paid(jackpot bool, winners int) stats.Money {
	won := c.Prize
	if jackpot {
		won += c.Jackpot
	}
	if c.PayEach {
		return won * stats.Money(winners)
	}
	return won - won%stats.Money(winners)
}

// cardValue returns a card's net gain if the hall pays so many dollars a game.
// All cards have the same chances, so each expects an equal part.
func (c *Config) cardValue(paid float64) float64 {
	return paid/float64(c.Cards) - c.Price.Dollars()
}
