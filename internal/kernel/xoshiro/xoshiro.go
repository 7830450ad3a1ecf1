// Package xoshiro is the bare state of the default generator, xoshiro256++
// (Blackman and Vigna), in a form that kernels can spread over vector lanes.
package xoshiro

import "math/bits"

// State is a struct, not an array, so that loops keep it in registers.
type State struct{ A, B, C, D uint64 }

// Next returns 64 random bits and the state that follows s.
func (s State) Next() (uint64, State) {
	c, d := s.C^s.A, s.D^s.B
	return bits.RotateLeft64(s.A+s.D, 23) + s.A, State{s.A ^ d, s.B ^ c, c ^ s.B<<17, bits.RotateLeft64(d, 45)}
}

// Key is a hashed seed, from which each of its streams is derived.
type Key struct{ first, second uint64 }

// golden is 2^64 over the golden ratio, the increment of SplitMix64.
const golden = 0x9e3779b97f4a7c15

// NewKey hashes a seed.
func NewKey(seed uint64) Key {
	seed += golden
	return Key{mix(seed), mix(seed + golden)}
}

// Stream returns the first state of one of the key's streams.
//
// No two (seed, index) pairs share a state: mix is a bijection, so A and B
// give back the key's second half, that gives the seed, and A then gives the
// index. C and D differ, which rules out the all-zero state.
func (k Key) Stream(index uint64) State {
	a := mix(k.first + index*golden)
	b := mix(a ^ k.second)
	next := b + golden
	return State{a, b, mix(next), mix(next + golden)}
}

// mix is the output function of SplitMix64 (Steele, Lea and Flood).
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
