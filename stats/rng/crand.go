package rng

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// CRand is the rand() of a C library, bit for bit. A game that is given one
// draws rand() % n, as a C program does, modulo bias included. A copy of a
// CRand goes on from the same place. Make one with [NewGlibc] or [NewMSVC]:
// the zero value is Microsoft's stream after srand(0).
type CRand struct {
	glibc bool
	// For glibc, the last 32 terms in a ring whose next slot is position.
	// For Microsoft, the generator's state is in position alone.
	position uint32
	ring     [ringSize]uint32
}

// glibc adds the terms that lie 31 and 3 places back.
const (
	ringSize = 32
	longLag  = 31
	shortLag = 3
)

// NewGlibc returns the rand() of the GNU C library after srand(seed).
func NewGlibc(seed uint32) *CRand {
	c := &CRand{glibc: true}
	// The first 31 terms are Park and Miller's, by Schrage's method on a
	// signed word, which matters for seeds from 2^31 up.
	term := int32(max(seed, 1))
	for i := range longLag {
		c.ring[i] = uint32(term)
		term = 16807*(term%127773) - 2836*(term/127773)
		if term < 0 {
			term += 1<<31 - 1
		}
	}
	for c.position = longLag; c.position < longLag+shortLag; c.position++ {
		c.ring[c.position%ringSize] = c.ring[c.position-longLag]
	}
	for range 10 * longLag {
		c.Rand()
	}
	return c
}

// NewMSVC returns the rand() of Microsoft's C runtime after srand(seed).
func NewMSVC(seed uint32) *CRand { return &CRand{position: seed} }

// Rand returns what the next call of rand() would: 0 to 2^31 − 1 on glibc,
// 0 to 32767 on Microsoft's runtime.
func (c *CRand) Rand() int {
	at := c.position
	if !c.glibc {
		c.position = at*214013 + 2531011
		return int(c.position >> 16 & 0x7fff)
	}
	term := c.ring[(at-longLag)%ringSize] + c.ring[(at-shortLag)%ringSize]
	c.ring[at%ringSize] = term
	c.position++
	return int(term >> 1)
}

// width is the number of bits in a result of Rand.
func (c *CRand) width() int {
	if c.glibc {
		return 31
	}
	return 15
}

// Uint64 joins enough calls of rand() to fill 64 bits, the last one lowest.
func (c *CRand) Uint64() uint64 {
	var word uint64
	for filled := 0; filled < 64; filled += c.width() {
		word = word<<c.width() | uint64(c.Rand())
	}
	return word
}

const glibcTag, msvcTag = "glibc1:", "msvc1:"

// MarshalBinary saves the stream's place. It never fails.
func (c *CRand) MarshalBinary() ([]byte, error) {
	if !c.glibc {
		return binary.BigEndian.AppendUint32([]byte(msvcTag), c.position), nil
	}
	data := []byte(glibcTag)
	for i := range uint32(ringSize) {
		data = binary.BigEndian.AppendUint32(data, c.ring[(c.position+i)%ringSize])
	}
	return data, nil
}

// UnmarshalBinary returns to a place saved by [CRand.MarshalBinary].
func (c *CRand) UnmarshalBinary(data []byte) error {
	if state, ok := bytes.CutPrefix(data, []byte(msvcTag)); ok && len(state) == 4 {
		*c = CRand{position: binary.BigEndian.Uint32(state)}
		return nil
	}
	state, ok := bytes.CutPrefix(data, []byte(glibcTag))
	if !ok || len(state) != 4*ringSize {
		return errors.New("not the saved state of a C stream")
	}
	*c = CRand{glibc: true}
	for i := range c.ring {
		c.ring[i] = binary.BigEndian.Uint32(state[4*i:])
	}
	return nil
}
