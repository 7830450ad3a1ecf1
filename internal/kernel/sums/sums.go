// Package sums adds up small whole numbers and their squares. Its kernel has a twin in Go.
package sums

// MostValues values, each nearer zero than limit, cannot overflow a sum of 64-bit squares.
const MostValues, limit = 1 << 8, 1 << 28

// Sums describe some values.
type Sums struct {
	Low, High, Sum int64
	Squares        uint64
}

// Of takes 1 to MostValues values. It reports false if one is too far from zero.
func Of[V ~int | ~int64](values []V) (Sums, bool) {
	s, rest := ofMost(values)
	s = s.with(ofGo(rest))
	return s, s.Low > -limit && s.High < limit
}

var none = Sums{Low: limit, High: -limit}

func (s Sums) with(t Sums) Sums {
	return Sums{min(s.Low, t.Low), max(s.High, t.High), s.Sum + t.Sum, s.Squares + t.Squares}
}

// ofGo is kept apart, so that its loop has the registers to itself.
//
//go:noinline
func ofGo[V ~int | ~int64](values []V) Sums {
	s := none
	for _, v := range values {
		s = s.with(Sums{int64(v), int64(v), int64(v), uint64(v) * uint64(v)})
	}
	return s
}
