package roulette

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

// The house limits.
const (
	mostBankroll = limits.VisitBankroll * stats.Dollar
	mostBet      = limits.VisitBet * stats.Dollar
)

// ErrVoid is what [Game.Bet] wraps when a bet is above the money left.
var ErrVoid = errors.New("the bet is void")

// A Game is one player's visit to a table, under the house limits. Each round
// is [Game.Open], then [Game.Bet] while bets are due, then [Game.Spin]. A move
// that is refused changes nothing, unless the error is [ErrVoid].
//
// The zero value is a game that is over. A game is for one goroutine at a time.
type Game struct {
	setup           *setup
	bankroll, money stats.Money // money does not count the bets on the table
	spins           int

	open    bool
	due     int
	layout  Layout
	hasLeft bool
}

// NewGame seats a player who has a whole number of dollars, from $1 to $10,000.
func (t Table) NewGame(bankroll stats.Money) (*Game, error) {
	s, err := t.setUp()
	if err != nil {
		return nil, err
	}
	if !wholeDollars(bankroll, mostBankroll) {
		return nil, fmt.Errorf("you cannot start with %v: bring whole dollars, from $1 to %v", bankroll, mostBankroll)
	}
	return &Game{setup: s, bankroll: bankroll, money: bankroll}, nil
}

func wholeDollars(amount, most stats.Money) bool {
	return amount >= stats.Dollar && amount <= most && amount%stats.Dollar == 0
}

// Balance returns the player's money, less any bets on the table.
func (g *Game) Balance() stats.Money { return g.money }

// Net returns the total won on all the spins so far, which is negative for a loss.
func (g *Game) Net() stats.Money { return g.money + g.layout.stake - g.bankroll }

// Spins returns the number of rounds played.
func (g *Game) Spins() int { return g.spins }

// BetsDue returns the number of bets still to be made before the spin.
func (g *Game) BetsDue() int { return g.due }

// Over reports whether the player has left, or has no dollar left to bet.
func (g *Game) Over() bool { return g.hasLeft || !g.open && g.money < stats.Dollar }

// Open starts a round of so many bets, from 1 to 8.
func (g *Game) Open(bets int) error {
	switch {
	case g.Over():
		return errors.New("the game is over: start a new one")
	case g.open:
		return errors.New("a round is open already: spin first")
	case bets < 1 || bets > limits.VisitBets:
		return fmt.Errorf("you cannot make %d bets on a spin: make 1 to %d", bets, limits.VisitBets)
	}
	g.open, g.due, g.layout = true, bets, Layout{placedOn: g.setup}
	return nil
}

// Bet places the next bet: whole dollars, from $1 to $500. A bet above
// the money left is void, and so are the round's later ones: the error wraps
// [ErrVoid], no more bets are due, and those already placed stand.
func (g *Game) Bet(bet Bet) error {
	switch {
	case g.due == 0:
		return errors.New("no bet is due: open a round, or spin the one that is open")
	case !wholeDollars(bet.Amount, mostBet):
		return fmt.Errorf("you cannot bet %v: bet whole dollars, from $1 to %v", bet.Amount, mostBet)
	}
	layout, err := g.setup.place(append(g.layout.Bets(), bet))
	if err != nil {
		return err
	}
	cost := layout.stake - g.layout.stake
	if cost > g.money {
		g.due = 0
		return fmt.Errorf("%w, as %v is more than the %v left", ErrVoid, cost, g.money)
	}
	g.layout = *layout
	g.money -= cost
	g.due--
	return nil
}

// Spin plays the open round once no bets are due, even if all were void, and
// pays the winners. It allocates nothing, and panics if src is nil.
func (g *Game) Spin(src rand.Source) (Round, error) {
	if !g.open || g.due > 0 {
		return Round{}, errors.New("the wheel cannot spin yet: open a round and make its bets")
	}
	return g.settle(src), nil
}

// Leave ends the game. A placed bet always sees its spin, so if any are on the
// table it first plays that round, and then panics if src is nil.
func (g *Game) Leave(src rand.Source) (last Round, spun bool) {
	spun = g.layout.stake > 0
	if spun {
		last = g.settle(src)
	}
	g.open, g.due, g.hasLeft = false, 0, true
	return last, spun
}

func (g *Game) settle(src rand.Source) Round {
	round := g.layout.Play(src)
	g.money += g.layout.stake + round.Net
	g.spins++
	g.open, g.layout = false, Layout{}
	return round
}
