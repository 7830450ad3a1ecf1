package roulette

import (
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// A Layout is a set of bets on a table, made by [Table.Place].
// It never changes, so goroutines may share it. The zero value has no bets.
type Layout struct {
	placedOn *setup // nil in the zero value
	bets     []Bet
	stake    stats.Money

	at         [maxPockets]pocketBets
	oneDraw    int // the number of pockets, in the usual case that a draw from 0 up is the whole round
	imprisons  bool
	roundedOff stats.Money // divides every fraction that was rounded away, in hundredths of a cent
}

// pocketBets are what the bets come to on one pocket.
type pocketBets struct {
	net                      stats.Money // on a first spin, with no bonus
	released                 stats.Money // from prison, on a second spin
	straight, straightPayout stats.Money // what a bonus multiplies, and what it replaces
	covered                  bool
	// further is the index of the outcomes that a second spin or a bonus leads
	// to from here, or 0 if the spin ends the round.
	further int32
}

// A Round is what came of playing a layout once.
type Round struct {
	Pocket Pocket `json:"pocket"`
	// Imprisoned says that bets were held en prison, until the spin Second.
	Imprisoned bool   `json:"imprisoned"`
	Second     Pocket `json:"second"`
	// Net is the player's gain, which is negative for a loss. It includes any [Bonus].
	Net stats.Money `json:"net"`
}

func (l *Layout) setup() *setup {
	if l.placedOn == nil {
		return european
	}
	return l.placedOn
}

// Variant returns a copy of the table that the bets are on, with all that it varies.
func (l *Layout) Variant() Table { return l.setup().clone() }

// Bets returns a copy of the bets.
func (l *Layout) Bets() []Bet { return slices.Clone(l.bets) }

// Stake returns the total of all the chips.
func (l *Layout) Stake() stats.Money { return l.stake }

// Play spins and settles one round. It allocates nothing, and panics if src is nil.
func (l *Layout) Play(src rand.Source) Round {
	if l.oneDraw > 0 {
		p := rng.IntN(src, l.oneDraw)
		return Round{Pocket: Pocket(p), Net: l.at[p].net}
	}
	p := l.setup().spin(src)
	if l.at[p].further == 0 {
		return Round{Pocket: p, Net: l.at[p].net}
	}
	round, _ := l.finish(src, p)
	return round
}

// finish plays the rest of a round: the second spin or the bonus, if one is due.
// It also returns which multiplier was won, from 1.
func (l *Layout) finish(src rand.Source, p Pocket) (round Round, bonus int) {
	o := outcome{Round: Round{Pocket: p}}
	if s := l.setup(); l.Imprisons(p) {
		o.Imprisoned, o.Second = true, s.spin(src)
	} else if s.Bonus != nil {
		if bonus = s.drawBonus(src); bonus > 0 {
			o.multiplier = s.Bonus.Multipliers[bonus-1]
		}
	}
	o.Net = l.gain(o)
	return o.Round, bonus
}

// Covers reports whether a bet wins if the ball lands in p.
func (l *Layout) Covers(p Pocket) bool { return l.setup().has(p) && l.at[p].covered }

// Settle returns the net gain if the ball lands in p, without any [Bonus], and
// counting any stake sent to prison as lost until [Layout.Release] returns it.
// It allocates nothing. On a pocket that the wheel lacks no bet stands, and the
// gain is zero.
func (l *Layout) Settle(p Pocket) stats.Money {
	if uint(p) >= maxPockets {
		return 0
	}
	return l.at[p].net
}

// Imprisons reports whether p sends bets to prison, so that a second spin is due.
func (l *Layout) Imprisons(p Pocket) bool { return l.imprisons && p.IsZero() && l.setup().has(p) }

// Release returns the stakes that come back from prison on a second spin.
func (l *Layout) Release(second Pocket) stats.Money {
	if uint(second) >= maxPockets {
		return 0
	}
	return l.at[second].released
}
