package arithmetic

import (
	"context"
	"math/rand/v2"

	"github.com/croupier/croupier/stats/batch"
)

// Simulate deals cards of a size, 100,000 unless opts say otherwise, plays each
// to bingo, and tallies the turns that they take. A card makes the draws that
// it would in a [Game]. The result's Exact is empty unless the size has [Odds].
// Cancellation is as for [batch.Simulate].
func Simulate(ctx context.Context, size int, opts batch.Options) (*batch.Result[int], error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	if opts.Trials == 0 && opts.Precision == 0 {
		opts.Trials = 100_000
	}
	exact, _ := Odds(size) // most sizes have none
	return batch.Simulate(ctx, batch.Game[int]{
		Name:     "arithmetic bingo",
		Settings: map[string]any{"size": size},
		Play:     func(src rand.Source) int { return turnsToBingo(src, size) },
		Exact:    exact,
		// A card could go on for ever, but the interval needs a longest game to
		// allow for. By this turn each number has had six chances on average
		// to be marked. A longer game is still played out, and widens the bound.
		Min: 1, Max: 2 * highest(size),
	}, opts)
}

func turnsToBingo(src rand.Source, size int) (turns int) {
	var card Card
	_ = card.Deal(src, size) // Simulate has checked the size
	for ; !card.HasBingo(); turns++ {
		card.Mark(card.Draw(src))
	}
	return turns
}
