package sessions

import (
	"encoding/binary"

	"golang.org/x/exp/constraints"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
)

// Draws is the number of values of a draw.
const Draws = 1 << 16

// BurstRounds is the number of draws that are made at a time.
const BurstRounds = 16

// laneCount is the number of sessions that a kernel plays at once.
const laneCount = 32

// each is a number for each lane.
type each [laneCount]int32

// all gives every lane the low 32 bits of a value.
func all[V constraints.Integer](value V) (e each) {
	for i := range e {
		e[i] = int32(value)
	}
	return e
}

// A Stream is a session's draws. Each word of the generator gives four, from
// its low end up. Their top bits are flipped, so that the kernels' signed
// comparisons put them in the same order.
type Stream struct {
	state xoshiro.State
	burst [2 * BurstRounds]byte
	used  uint // bytes of the burst
}

// NewStream returns the draws of a generator.
func NewStream(state xoshiro.State) Stream { return Stream{state: state, used: 2 * BurstRounds} }

// Burst returns the next draws, of two bytes each, in little-endian order. It is
// for a caller that takes them all.
func (s *Stream) Burst() *[2 * BurstRounds]byte {
	state := s.state
	for i := 0; i <= len(s.burst)-8; i += 8 {
		var word uint64
		word, state = state.Next()
		binary.LittleEndian.PutUint64(s.burst[i:i+8], word^0x8000_8000_8000_8000)
	}
	s.state, s.used = state, 0
	return &s.burst
}

func (s *Stream) spent() bool { return s.used >= uint(len(s.burst)) }
