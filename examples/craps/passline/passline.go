// Package passline is a bet on the pass line in craps, with full odds behind it.
package passline

import (
	"math/rand/v2"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

const line = 10 * stats.Dollar

// odds are the most that may go behind the line, by the point. Each wins six line bets.
var odds = [...]stats.Money{4: 3 * line, 5: 4 * line, 6: 5 * line, 8: 5 * line, 9: 4 * line, 10: 3 * line}

// Rules are the game.
var Rules = game.Rules{
	Name: "craps with 3-4-5× odds", Stake: line, Play: comeOut,
	Features: map[string]game.Feature{"point": {Play: rollForPoint}},
}

func roll(src rand.Source) int { return 2 + rng.IntN(src, 6) + rng.IntN(src, 6) }

func comeOut(src rand.Source, r *game.Round) {
	switch total := roll(src); total {
	case 7, 11:
		r.Pay("line", 2*line)
	case 2, 3, 12:
		r.Count("craps")
	default:
		r.Wager(odds[total])
		r.State = total
		r.Award("point", 1)
	}
}

func rollForPoint(src rand.Source, r *game.Round) {
	switch total := roll(src); total {
	case r.State:
		r.Pay("line", 2*line)
		r.Pay("odds", odds[total]+6*line)
	case 7:
	default:
		r.Award("point", 1)
	}
}
