package arithmetic

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/croupier/croupier/stats"
)

// A Game is one player's visit. For each card it is [Game.Buy], then
// [Game.Draw] any number of times, then [Game.Claim], unless the card fills
// first. A move that is refused changes nothing.
//
// The zero value is a player with no money. A game is for one goroutine at a time.
type Game struct {
	prices          Prices
	bankroll, money stats.Money
	cards           int

	playing bool
	offer   Offer
	card    Card
	turns   int
}

// A Claim is what came of claiming bingo.
type Claim struct {
	Bingo bool `json:"bingo"`
	// Net is the prize or, as a negative amount, what was taken of the penalty.
	Net stats.Money `json:"net"`
}

var errNoCard = errors.New("no card is in play: buy one")

// NewGame admits a player who has from $0 to $1 billion.
func NewGame(prices Prices, bankroll stats.Money) (*Game, error) {
	if bankroll < 0 || bankroll > maxAmount {
		return nil, fmt.Errorf("you cannot start with %v: bring $0 to %v", bankroll, maxAmount)
	}
	return &Game{prices: prices, bankroll: bankroll, money: bankroll}, nil
}

// Balance returns the player's money.
func (g *Game) Balance() stats.Money { return g.money }

// Net returns the total won so far, which is negative for a loss.
func (g *Game) Net() stats.Money { return g.money - g.bankroll }

// Cards returns the number of cards bought.
func (g *Game) Cards() int { return g.cards }

// Playing reports whether a card is in play.
func (g *Game) Playing() bool { return g.playing }

// Over reports whether no card is in play and the player can afford none.
func (g *Game) Over() bool { return !g.playing && g.money < g.prices.Lowest() }

// Card returns a copy of the card that is in play, or else of the last one.
func (g *Game) Card() *Card {
	card := g.card
	return &card
}

// Offer returns the terms on which [Game.Card] was bought.
func (g *Game) Offer() Offer { return g.offer }

// Turns returns the number of draws for [Game.Card].
func (g *Game) Turns() int { return g.turns }

// Buy pays for a card and deals it. It panics if src is nil.
func (g *Game) Buy(src rand.Source, size int) error {
	offer, err := g.prices.Offer(size)
	switch {
	case g.playing:
		return errors.New("a card is in play already: finish it first")
	case err != nil:
		return err
	case offer.Price > g.money:
		return fmt.Errorf("a card of size %d costs %v, and you are %v short: choose a cheaper one",
			size, offer.Price, offer.Price-g.money)
	case g.money-offer.Price+offer.Prize > stats.MaxMoney:
		return fmt.Errorf("a win would take you past %v: start a new game", stats.MaxMoney)
	}
	g.playing, g.offer, g.turns = true, offer, 0
	g.money -= offer.Price
	g.cards++
	return g.card.Deal(src, size)
}

// Draw plays a turn: it draws two numbers and marks the card. If that fills
// the card, the card ends unclaimed and pays nothing. Draw allocates nothing,
// and panics if src is nil.
func (g *Game) Draw(src rand.Source) (Draw, error) {
	if !g.playing {
		return Draw{}, errNoCard
	}
	draw := g.card.Draw(src)
	g.card.Mark(draw)
	g.turns++
	g.playing = !g.card.IsFull()
	return draw, nil
}

// Claim ends the card. Bingo wins the prize; otherwise the penalty is taken,
// as far as the player's money goes. Claim allocates nothing.
func (g *Game) Claim() (Claim, error) {
	if !g.playing {
		return Claim{}, errNoCard
	}
	claim := Claim{Bingo: true, Net: g.offer.Prize}
	if !g.card.HasBingo() {
		claim = Claim{Net: -min(g.offer.Penalty, g.money)}
	}
	g.playing = false
	g.money += claim.Net
	return claim, nil
}
