//go:build !amd64 || purego

package stencil

func sumVectors([]float64, *[5][]float64, *[5]float64) (done int) { return 0 }
