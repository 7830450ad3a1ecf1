//go:build !purego

package sums

import (
	"unsafe"

	"github.com/croupier/croupier/internal/kernel/simd"
)

// ofMost leaves up to three values. Where one is beyond the limit, it only shows that.
func ofMost[V ~int | ~int64](values []V) (s Sums, rest []V) {
	whole := len(values) &^ 3
	if whole == 0 || !simd.AVX2() {
		return none, values
	}
	if !ofAVX2(&s, unsafe.Pointer(&values[0]), whole) {
		s.High = limit
	}
	return s, values[whole:]
}

//go:noescape
func ofAVX2(s *Sums, values unsafe.Pointer, n int) (small bool)
