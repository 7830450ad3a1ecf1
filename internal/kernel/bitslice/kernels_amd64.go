//go:build !purego

package bitslice

import (
	"github.com/croupier/croupier/internal/kernel/simd"
	"github.com/croupier/croupier/internal/kernel/xoshiro"
)

func toss(numbers *[digits]plane, lanes *xoshiro.Lanes, groups, coins int) {
	switch {
	case simd.AVX512():
		tossAVX512(numbers, lanes, groups, coins)
	case simd.AVX2():
		tossAVX2(numbers, lanes, groups, coins)
	default:
		tossGo(numbers, lanes, groups, coins)
	}
}

func countBoth(both, a, b *plane, groups int) int64 {
	switch {
	case simd.AVX512():
		return countBothAVX512(both, a, b, groups)
	case simd.AVX2():
		return countBothAVX2(both, a, b, groups)
	}
	return countBothGo(both, a, b, groups)
}

// A toss takes at least one group, and a count one or more whole strides.

//go:noescape
func tossAVX2(numbers *[digits]plane, lanes *xoshiro.Lanes, groups, coins int)

//go:noescape
func tossAVX512(numbers *[digits]plane, lanes *xoshiro.Lanes, groups, coins int)

//go:noescape
func countBothAVX2(both, a, b *plane, groups int) int64

//go:noescape
func countBothAVX512(both, a, b *plane, groups int) int64
