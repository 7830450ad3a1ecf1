package roulette

import (
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/stats"
)

// A Layout is a set of bets on a table, made by [Table.Place]. It never
// changes, so goroutines may share it. The zero value has no bets.
type Layout struct {
	table Table
	bets  []Bet
	stake stats.Money

	net         [maxPockets]stats.Money // by first spin
	released    [maxPockets]stats.Money // from prison, by second spin
	imprisoning pockets
	halfCents   stats.Money // that la partage rounds away on a zero
}

// A Round is what came of playing a layout once.
type Round struct {
	Pocket Pocket `json:"pocket"`
	// Imprisoned says that bets were held en prison, until the spin Second.
	Imprisoned bool   `json:"imprisoned"`
	Second     Pocket `json:"second"`
	// Net is the player's gain, which is negative for a loss.
	Net stats.Money `json:"net"`
}

// Table returns the table that the bets are on.
func (l *Layout) Table() Table { return l.table }

// Bets returns a copy of the bets.
func (l *Layout) Bets() []Bet { return slices.Clone(l.bets) }

// Stake returns the total of all the chips.
func (l *Layout) Stake() stats.Money { return l.stake }

// Play spins and settles one round. It allocates nothing, and panics if src is nil.
func (l *Layout) Play(src rand.Source) Round {
	p := l.table.Wheel.Spin(src)
	if l.imprisoning == 0 || !p.IsZero() {
		return Round{Pocket: p, Net: l.net[p]}
	}
	second := l.table.Wheel.Spin(src)
	return Round{p, true, second, l.net[p] + l.released[second]}
}

// Settle returns the net gain if the ball lands in p, counting any stake sent
// to prison as lost until [Layout.Release] returns it. It allocates nothing.
// On a pocket that the wheel lacks no bet stands, and the gain is zero.
func (l *Layout) Settle(p Pocket) stats.Money {
	if !l.table.Wheel.Has(p) {
		return 0
	}
	return l.net[p]
}

// Imprisons reports whether p sends bets to prison, so that a second spin is due.
func (l *Layout) Imprisons(p Pocket) bool { return l.imprisoning.has(p) && l.table.Wheel.Has(p) }

// Release returns the stakes that come back from prison on a second spin.
func (l *Layout) Release(second Pocket) stats.Money {
	if !l.table.Wheel.Has(second) {
		return 0
	}
	return l.released[second]
}
