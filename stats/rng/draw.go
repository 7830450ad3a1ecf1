package rng

import (
	"math/bits"
	"math/rand/v2"
)

// IntN returns a number from 0 to n − 1, each exactly as likely as any other.
// On a [CRand] it returns rand() % n instead, if rand() can reach n − 1.
// It allocates nothing, and panics if n is not positive or src is nil.
func IntN(src rand.Source, n int) int {
	// This is the usual case of anyIntN, with nothing to call or to save.
	if x, isDefault := src.(*Xoshiro); isDefault && n > 0 {
		word, next := x.state.Next()
		if high, low := bits.Mul64(word, uint64(n)); low >= uint64(n) {
			x.state = next
			return int(high)
		}
	}
	return anyIntN(src, n)
}

func anyIntN(src rand.Source, n int) int {
	if n <= 0 {
		panic("rng: IntN needs a positive n")
	}
	if c, isC := src.(*CRand); isC && (n-1)>>c.width() == 0 {
		return int(uint32(c.Rand()) % uint32(n))
	}
	// Lemire's method. The high half of word × n is in range, but 2^64 mod n
	// of the results have one word too many. Those spare words are the ones
	// whose low half is under 2^64 mod n, and that is under n, so the division
	// is all but never needed.
	high, low := bits.Mul64(src.Uint64(), uint64(n))
	if low < uint64(n) {
		for spare := -uint64(n) % uint64(n); low < spare; {
			high, low = bits.Mul64(src.Uint64(), uint64(n))
		}
	}
	return int(high)
}
