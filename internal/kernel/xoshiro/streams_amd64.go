//go:build !purego

package xoshiro

import "github.com/croupier/croupier/internal/kernel/simd"

// AVX2 has no product of 64 bits, and gains little without one.
func mixAll(to, from *words, flip, add uint64) {
	if simd.AVX512() {
		mixAllAVX512(to, from, flip, add)
	} else {
		mixAllGo(to, from, flip, add)
	}
}

//go:noescape
func mixAllAVX512(to, from *words, flip, add uint64)
