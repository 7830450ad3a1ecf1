package rng

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
	"github.com/croupier/croupier/internal/paths"
)

// A Shoe holds cards or balls of several kinds, which are drawn without replacement. A copy
// is a shoe of its own, so make one with [NewShoe] and copy it for each round. The zero
// value is empty.
type Shoe struct {
	left int
	// A shoe of up to four kinds keeps their running totals in one word, 16 bits each.
	totals uint64
	// Any other has the kind at each place of the full shoe, in order, which never changes. A kind's cards
	// are drawn from its first place on, and next is the first that is still in.
	kinds []uint8
	next  [mostKinds]uint16
}

const fewKinds, mostKinds, mostCards = 4, 64, 1<<15 - 1

// NewShoe returns a shoe with so many of each kind: up to 64 kinds, and 32,767 in all. Give
// one kind to all the cards that play alike, as an enumeration takes a path for each kind.
func NewShoe(counts ...int) (s Shoe, err error) {
	if len(counts) > mostKinds {
		return Shoe{}, fmt.Errorf("a shoe cannot have %d kinds: join those that play alike, to leave up to 64", len(counts))
	}
	for kind, count := range counts {
		if count < 0 || count > mostCards-s.left {
			return Shoe{}, fmt.Errorf("a shoe cannot have %d of kind %d: use 0 or more, and up to 32,767 in all", count, kind)
		}
		s.next[kind] = uint16(s.left)
		s.left += count
		if len(counts) > fewKinds {
			s.kinds = append(s.kinds, slices.Repeat([]uint8{uint8(kind)}, count)...)
		} else {
			s.totals += uint64(count) * ones << (16 * kind)
		}
	}
	if s.left == 0 {
		return Shoe{}, errors.New("the shoe is empty: give at least one positive count")
	}
	return s, nil
}

// Len returns the number of cards that are left.
func (s *Shoe) Len() int { return s.left }

// Draw takes out a card, and returns the index of its kind. It allocates nothing, and panics
// if the shoe is empty or src is nil.
func (s *Shoe) Draw(src rand.Source) int {
	// These are the usual cases of anyDraw in a batch.
	if b, isBuffer := src.(*xoshiro.Buffer); isBuffer && s.left > 0 {
		if len(s.kinds) == 0 {
			if card, ok := b.Below(uint64(s.left)); ok {
				return s.takeCard(card)
			}
		} else if place, ok := b.Below(uint64(len(s.kinds))); ok {
			if kind := s.kinds[place] % mostKinds; uint16(place) >= s.next[kind] {
				return s.takeKind(kind)
			}
		}
	}
	return s.anyDraw(src)
}

const ones, tops = 0x0001_0001_0001_0001, 0x8000_8000_8000_8000

// takeCard takes one of those that are left, from a shoe of few kinds.
func (s *Shoe) takeCard(card uint64) int {
	// Each total leaves its top bit set if the card lies beyond it. The others lose the card.
	beyond := ((card*ones | tops) - s.totals) & tops >> 15
	s.totals += beyond - ones
	s.left--
	return int(beyond * ones >> 48)
}

func (s *Shoe) takeKind(kind uint8) int {
	s.next[kind]++
	s.left--
	return int(kind)
}

func (s *Shoe) anyDraw(src rand.Source) int {
	walker, isWalker := src.(*paths.Walker)
	switch {
	case s.left == 0:
		panic("rng: the shoe is empty")
	case isWalker && len(s.kinds) == 0:
		return s.takeCard(s.totals>>(16*s.walk(walker, fewKinds))&0xffff - 1)
	case isWalker:
		return s.takeKind(uint8(s.walk(walker, int(s.kinds[len(s.kinds)-1])+1)))
	case len(s.kinds) == 0:
		return s.takeCard(uint64(IntN(src, s.left)))
	}
	// A place whose card is out is drawn again.
	for {
		if place := IntN(src, len(s.kinds)); place >= int(s.next[s.kinds[place]]) {
			return s.takeKind(s.kinds[place])
		}
	}
}

// walk returns the kind that an enumeration's path draws.
func (s *Shoe) walk(walker *paths.Walker, kinds int) int {
	if kind, ok := walker.ReplayWeighted(kinds, uint64(s.left)); ok {
		return kind
	}
	totals, total := make([]uint64, kinds), 0
	for kind := range totals {
		if len(s.kinds) == 0 {
			total = int(s.totals >> (16 * kind) & 0xffff)
		} else {
			end, _ := slices.BinarySearch(s.kinds, uint8(kind+1))
			total += end - int(s.next[kind])
		}
		totals[kind] = uint64(total)
	}
	return walker.Weighted(totals)
}
