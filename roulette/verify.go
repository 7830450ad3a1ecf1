package roulette

import "github.com/croupier/croupier/stats/fair"

// Verify returns the pocket of a provably fair round on the European wheel:
// 37 times the round's first number, rounded down.
func Verify(round fair.Round) Pocket {
	return Pocket(float64(European.Pockets()) * round.Numbers(1)[0])
}
