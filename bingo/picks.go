package bingo

import (
	"math/bits"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/paths"
	"github.com/croupier/croupier/stats/rng"
)

// A shuffle picks a place below n, then one below n − 1, and so on. One random
// word holds several such picks (Brackett-Rozinsky and Lemire): multiply it by
// n, take the high half as the pick, and go on with the low half. The picks are
// the digits of a single draw below n × (n − 1) × …, so they are exactly fair
// if the word is fair for that product.

// picksPerWord keeps the product below 2^52, so that few words are unfair.
const picksPerWord = 8

// ways returns n × (n − 1) × …, for so many picks.
func ways(n, picks int) uint64 {
	product := uint64(1)
	for i := range picks {
		product *= uint64(n - i)
	}
	return product
}

// isUnfair reports whether a word must be drawn again for a draw below n,
// given the low half of its product with n. The test is explained in rng.IntN.
func isUnfair(low, n uint64) bool { return low < n && low < -n%n }

// fairWords draws a word for each product, and again while it is not fair for
// a draw below that product.
func fairWords(src rand.Source, words, products []uint64) {
	fast, isDefault := src.(*rng.Xoshiro)
	for i := 0; i < len(products); {
		var word uint64
		if isDefault {
			word = fast.Uint64() // spares the default source a call
		} else {
			word = src.Uint64()
		}
		if !isUnfair(word*products[i], products[i]) {
			words[i] = word
			i++
		}
	}
}

// shuffleBy settles the first places of a shuffle by the picks in a word. It is kept
// apart, so that its loop has the registers to itself.
//
//go:noinline
func shuffleBy(word uint64, items []uint8, places int) {
	for last := len(items) - places; len(items) > max(last, 1); items = items[1:] {
		var pick uint64
		pick, word = bits.Mul64(word, uint64(len(items)))
		items[0], items[pick] = items[pick], items[0]
	}
}

// shuffle fills the first places with a random choice of the items. On a C
// stream each pick is a rand() % n of its own.
func shuffle(src rand.Source, items []uint8, places int) {
	if drawsSingly(src) {
		for i := range places {
			j := i + rng.IntN(src, len(items)-i)
			items[i], items[j] = items[j], items[i]
		}
		return
	}
	for i := 0; i < places; i += picksPerWord {
		picks := min(picksPerWord, places-i)
		var word [1]uint64
		fairWords(src, word[:], []uint64{ways(len(items)-i, picks)})
		shuffleBy(word[0], items[i:], picks)
	}
}

// drawsSingly reports whether each pick must be a draw of its own, as on a C
// stream and for stats.Enumerate.
func drawsSingly(src rand.Source) bool {
	switch src.(type) {
	case *rng.CRand, *paths.Walker:
		return true
	}
	return false
}

// allBalls holds 1 to 90, in order.
var allBalls = func() (balls [maxBalls]uint8) {
	for i := range balls {
		balls[i] = uint8(i + 1)
	}
	return balls
}()
