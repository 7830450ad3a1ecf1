//go:build !purego

package stencil

import "github.com/croupier/croupier/internal/kernel/simd"

// sumVectors does as much as whole vectors can.
func sumVectors(to []float64, rows *[5][]float64, weights *[5]float64) (done int) {
	if done = len(to) &^ 3; done == 0 || !simd.AVX2() {
		return 0
	}
	sumAVX2(to[:done], rows, weights)
	return done
}

//go:noescape
func sumAVX2(to []float64, rows *[5][]float64, weights *[5]float64)
