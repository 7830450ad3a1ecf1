package bingo

import (
	"math/bits"
	"math/rand/v2"

	"github.com/croupier/croupier/stats/rng"
)

// A Caller draws the balls of one game. The zero value is ready to call
// 75-ball; for 90-ball, use Caller{Variant: Ball90}. A copy goes on from the same
// place.
type Caller struct {
	// Variant must not change while balls are out.
	Variant Variant

	drawn int
	// The ball in place i is 1 + (moved[i] XOR i), so that zeros are a full cage.
	moved [maxBalls]uint8
}

// Draw returns a random ball that is not yet out, or false if all are. On a C
// stream it draws rand() % n, for the n balls that are left. It allocates
// nothing, and panics if src is nil.
func (c *Caller) Draw(src rand.Source) (ball int, ok bool) {
	i := c.drawn
	left := c.Variant.Balls() - i
	if left <= 0 {
		return 0, false
	}
	var j int
	if fast, isDefault := src.(*rng.Xoshiro); isDefault {
		// This is rng.IntN, without the call that would be a third of a draw's time.
		n := uint64(left)
		pick, low := bits.Mul64(fast.Uint64(), n)
		for isUnfair(low, n) {
			pick, low = bits.Mul64(fast.Uint64(), n)
		}
		j = i + int(pick)
	} else {
		j = i + rng.IntN(src, left)
	}
	picked, distance := c.moved[j], uint8(i^j)
	c.moved[j], c.moved[i] = c.moved[i]^distance, picked^distance
	c.drawn = i + 1
	return 1 + (int(picked) ^ j), true
}

// Calls returns the balls that are out, in the order in which they were drawn.
func (c *Caller) Calls() []int {
	calls := make([]int, c.drawn)
	for i := range calls {
		calls[i] = 1 + (int(c.moved[i]) ^ i)
	}
	return calls
}

// Reset puts every ball back.
func (c *Caller) Reset() { *c = Caller{Variant: c.Variant} }
