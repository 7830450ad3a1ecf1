package stencil

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestKernelAndTwinAddInOrderAndStopAtTheEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := range 20 {
		var rows [5][]float64
		var weights [5]float64
		want, kernel, twin := make([]float64, size+4), make([]float64, size+4), make([]float64, size+4)
		for k := range rows {
			rows[k], weights[k] = make([]float64, size), random.Float64()
			for i := range size {
				rows[k][i] = random.Float64()
				want[i] += float64(weights[k] * rows[k][i])
			}
		}
		Sum(kernel[:size], &rows, &weights)
		if sumGo(twin[:size], &rows, &weights, 0); !slices.Equal(kernel, want) || !slices.Equal(twin, want) {
			t.Errorf("the kernel gave %v and the twin %v; want %v", kernel, twin, want)
		}
	}
}
