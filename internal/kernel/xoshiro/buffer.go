package xoshiro

import (
	"math/bits"
	"math/rand/v2"
	"unsafe"

	"github.com/croupier/croupier/internal/kernel/simd"
)

// A Buffer is a source whose words are made many at a time, by [Lanes]. Taking one is
// quicker than a step of one generator.
type Buffer struct {
	next  uint
	words [bufferWords]uint64
	lanes Lanes
}

const bufferWords = 1024

// Seed starts the buffer afresh from a source.
func (b *Buffer) Seed(src rand.Source) { b.lanes, b.next = NewLanes(src), bufferWords }

// Uint64 returns 64 random bits.
func (b *Buffer) Uint64() uint64 {
	if b.next >= bufferWords {
		b.lanes.Fill(unsafe.Slice((*simd.Vector)(b.words[:]), bufferWords/len(simd.Vector{})))
		b.next = 0
	}
	b.next++
	return b.words[b.next-1]
}

// Below is the usual case of a draw below n, by Lemire's method, and is small enough to be
// inlined. In any other case it takes no word.
func (b *Buffer) Below(n uint64) (_ uint64, ok bool) {
	if next := b.next; next < bufferWords {
		if high, low := bits.Mul64(b.words[next], n); low >= n {
			b.next = next + 1
			return high, true
		}
	}
	return 0, false
}
