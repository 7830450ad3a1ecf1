// Package pairs counts spins two at a time.
//
// One 16-bit draw picks an ordered pair of pockets, and adds one to that pair's
// cell in a table. A pocket's count is the sum of its row and its column. The
// kernel has a Go twin that gives the same counts.
package pairs

import (
	"math/rand/v2"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
)

const (
	// fewestSpins spares small blocks the clearing and summing of a table.
	// Seeded results depend on it.
	fewestSpins    = 512
	spinsPerVector = 32
)

// A table counts each pair in the cell after its number. Cell 0 counts the
// draws that are discarded so that all pairs are equally likely.
type table [2048]uint32

// Count spins a wheel of len(counts) pockets, 1 to 45, without bias, and adds to
// their counts. It takes up to 2^32 spins, and returns how many, fewer than 512, it leaves.
func Count(src rand.Source, spins int64, counts []int64) (left int64) {
	if spins < fewestSpins {
		return spins
	}
	var t table
	lanes, pairs := xoshiro.NewLanes(src), uint64(len(counts)*len(counts))
	for spins >= spinsPerVector {
		// This many draws cannot overshoot, even if none is discarded.
		vectors := spins / spinsPerVector
		t[0] = 0
		tally(&t, &lanes, vectors, pairs, 1<<16%pairs)
		spins -= vectors*spinsPerVector - 2*int64(t[0])
	}
	t.addTo(counts)
	return spins
}

func (t *table) addTo(counts []int64) {
	for first := range counts {
		row := int64(0)
		for second, n := range t[1+first*len(counts):][:len(counts)] {
			row += int64(n)
			counts[second] += int64(n)
		}
		counts[first] += row
	}
}

// tallyGo uses Lemire's method: a draw times pairs has its pair in the high 16
// bits, and is discarded if the low 16 are below least.
func tallyGo(t *table, lanes *xoshiro.Lanes, vectors int64, pairs, least uint64) {
	// Two draws 32 bits apart share each step.
	const both, lowHalves, anyCell = 1<<32 + 1, 0xffff<<32 + 0xffff, uint64(len(t) - 1)
	toKeep := (1<<16 - least) * both
	tallyTwo := func(word uint64) {
		product := word & lowHalves * pairs
		kept := (product&lowHalves + toKeep) >> 16 & both
		cells := (product>>16 + both) & (kept * anyCell)
		t[cells&anyCell]++
		t[cells>>32&anyCell]++
	}
	for lane := range len(lanes.A) {
		state := lanes.Get(lane)
		for range vectors {
			var word uint64
			word, state = state.Next()
			tallyTwo(word)
			tallyTwo(word >> 16)
		}
		lanes.Set(lane, state)
	}
}
