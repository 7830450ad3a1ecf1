package plinko

import (
	"math/rand/v2"
	"strconv"

	"github.com/croupier/croupier/stats/strategy"
)

// Wager returns a chip dropped in a slot as the game of a betting system, whose
// stake scales the prizes. Outcome i is bin i. A system refuses a board whose
// chips are free.
func (b *Board) Wager(slot int) (strategy.Wager, error) {
	chances, err := b.Chances(slot)
	if err != nil {
		return strategy.Wager{}, err
	}
	w := strategy.Wager{Stake: b.config.Stake, Draw: func(src rand.Source) int { return b.Drop(src, slot) }}
	for bin, chance := range chances {
		w.Outcomes = append(w.Outcomes,
			strategy.Outcome{Name: "bin " + strconv.Itoa(bin), Probability: chance, Net: b.Prize(bin) - w.Stake})
	}
	return w, nil
}
