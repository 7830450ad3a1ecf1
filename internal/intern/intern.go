// Package intern numbers values in the order in which they are first met.
package intern

import (
	"hash/maphash"
	"math/bits"
)

var seed = maphash.MakeSeed()

// A Set is a map from values to their numbers that keeps no second copy of them.
// For a solver's states that is a quarter of a map's size, and so misses the cache less.
type Set[T comparable] struct {
	Values []T    // by number
	slots  []slot // a power of two of them, at most half in use
}

type slot struct {
	hash   uint32
	number int32 // plus one, so that zero is empty
}

// Number returns a value's number, and whether it has only now been given one.
func (s *Set[T]) Number(value T) (number int32, isNew bool) {
	if 2*len(s.Values) >= len(s.slots) {
		s.grow()
	}
	hash := uint32(maphash.Comparable(seed, value))
	for at := s.home(hash); ; at = (at + 1) & (len(s.slots) - 1) {
		switch found := &s.slots[at]; {
		case found.number == 0:
			s.Values = append(s.Values, value)
			*found = slot{hash, int32(len(s.Values))}
			return found.number - 1, true
		case found.hash == hash && s.Values[found.number-1] == value:
			return found.number - 1, false
		}
	}
}

// home takes a hash's top bits, so that growing writes the slots in order.
func (s *Set[T]) home(hash uint32) int {
	return int(hash >> (32 - bits.TrailingZeros(uint(len(s.slots)))))
}

func (s *Set[T]) grow() {
	old := s.slots
	s.slots = make([]slot, max(16, 2*len(old)))
	clear(s.slots) // a fresh page that is read before it is written faults twice
	for _, used := range old {
		if used.number != 0 {
			at := s.home(used.hash)
			for s.slots[at].number != 0 {
				at = (at + 1) & (len(s.slots) - 1)
			}
			s.slots[at] = used
		}
	}
}
