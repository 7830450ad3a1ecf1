package bias

import (
	"math"
	"testing"
)

func TestAtLeast(t *testing.T) {
	for _, c := range []struct {
		hits, n int
		p, want float64
	}{
		{0, 10, 0.3, 1},
		{11, 10, 0.3, 0},
		{8, 10, 0.5, 56.0 / 1024},
		{1, 35, 1.0 / 37, 1 - math.Pow(36.0/37, 35)},
		{3, 3, 0.999, 0.997002999},
		// By symmetry, a half and half the middle term.
		{50_000_000, 100_000_000, 0.5, 0.5 + 0.5/math.Sqrt(math.Pi*50_000_000)},
	} {
		if got := atLeast(c.hits, c.n, c.p); math.Abs(got-c.want) > 1e-10 {
			t.Errorf("%d of %d at %v: got %v, want %v", c.hits, c.n, c.p, got, c.want)
		}
	}
}
