package rng

import (
	"math/bits"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
	"github.com/croupier/croupier/internal/paths"
)

// IntN returns a number from 0 to n − 1, each exactly as likely as any other.
// On a [CRand] it returns rand() % n instead, if rand() can reach n − 1.
// It allocates nothing, and panics if n is not positive or src is nil.
func IntN(src rand.Source, n int) int {
	// These are the usual cases of anyIntN, with nothing to call or to save.
	if b, isBuffer := src.(*xoshiro.Buffer); isBuffer && n > 0 {
		if result, ok := b.Below(uint64(n)); ok {
			return int(result)
		}
	}
	if x, isDefault := src.(*Xoshiro); isDefault && n > 0 {
		word, next := x.state.Next()
		if high, low := bits.Mul64(word, uint64(n)); low >= uint64(n) {
			x.state = next
			return int(high)
		}
	}
	if walker, isWalker := src.(*paths.Walker); isWalker {
		if result, ok := walker.Replay(n); ok {
			return result
		}
	}
	return anyIntN(src, n)
}

func anyIntN(src rand.Source, n int) int {
	if n <= 0 {
		panic("rng: IntN needs a positive n")
	}
	if walker, isWalker := src.(*paths.Walker); isWalker {
		return walker.IntN(n)
	}
	return int(below(src, uint64(n)))
}

func below(src rand.Source, n uint64) uint64 {
	if c, isC := src.(*CRand); isC && (n-1)>>c.width() == 0 {
		return uint64(uint32(c.Rand()) % uint32(n))
	}
	if r, isRecorder := src.(*xoshiro.Recorder); isRecorder {
		result := below(r.Buffer, n)
		r.Note(result, n)
		return result
	}
	// Lemire's method. The high half of word × n is in range, but 2^64 mod n
	// of the results have one word too many. Those spare words are the ones
	// whose low half is under 2^64 mod n, and that is under n, so the division
	// is all but never needed.
	high, low := bits.Mul64(src.Uint64(), n)
	if low < n {
		for spare := -n % n; low < spare; {
			high, low = bits.Mul64(src.Uint64(), n)
		}
	}
	return high
}

// Shuffle puts the items in a random order, each exactly as likely as any other.
// It allocates nothing, and panics if src is nil.
func Shuffle[T any](src rand.Source, items []T) { Deal(src, items, len(items)) }

// Deal shuffles just the first n places, and returns them: a hand of n cards, or
// of all if there are fewer. It makes one draw by [IntN] for each, so a hand can
// be enumerated where a whole deck cannot. It allocates nothing, and panics if
// src is nil.
func Deal[T any](src rand.Source, items []T, n int) []T {
	n = min(max(n, 0), len(items))
	for i := range min(n, len(items)-1) {
		j := i + IntN(src, len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
	return items[:n]
}

// Chance returns true k times in n: never if k is 0 or less, and always if it is n or more.
// It makes one draw as by [IntN], but an enumeration takes only two paths. It allocates
// nothing, and panics if n is not positive or src is nil.
func Chance(src rand.Source, k, n int) bool {
	walker, isWalker := src.(*paths.Walker)
	if !isWalker || n <= 0 {
		return IntN(src, n) < k
	}
	if result, ok := walker.ReplayWeighted(2, uint64(n)); ok {
		return result == 0
	}
	return walker.Weighted([]uint64{uint64(min(max(k, 0), n)), uint64(n)}) == 0
}
