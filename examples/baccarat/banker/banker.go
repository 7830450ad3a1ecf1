// Package banker is a bet on the banker in baccarat, from eight decks.
package banker

import (
	"math/rand/v2"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

const bet = 20 * stats.Dollar

// A card's kind is its value. Tens and faces count 0.
var eightDecks, _ = rng.NewShoe(128, 32, 32, 32, 32, 32, 32, 32, 32, 32)

// Rules are the game.
var Rules = game.Rules{Name: "a bet on the banker", Stake: bet, Play: coup}

func coup(src rand.Source, r *game.Round) {
	shoe := eightDecks
	player := (shoe.Draw(src) + shoe.Draw(src)) % 10
	banker := (shoe.Draw(src) + shoe.Draw(src)) % 10
	switch {
	case player >= 8 || banker >= 8:
		r.Count("natural")
	case player <= 5:
		third := shoe.Draw(src)
		player = (player + third) % 10
		if banker <= bankerDrawsTo[third] {
			banker = (banker + shoe.Draw(src)) % 10
		}
	case banker <= 5:
		banker = (banker + shoe.Draw(src)) % 10
	}
	if banker > player {
		r.Pay("banker wins", 2*bet-bet/20)
	} else if banker == player {
		r.Pay("tie", bet)
	}
}

// bankerDrawsTo is the highest total on which the banker draws, by the player's third card.
var bankerDrawsTo = [10]int{3, 3, 4, 4, 5, 5, 6, 6, 2, 3}
