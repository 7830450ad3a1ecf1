package sums

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
)

func TestSumsAreThoseOfPlainArithmetic(t *testing.T) {
	edges := []int64{0, limit - 1, 1 - limit, limit, -limit, 1<<32 - 1, 1 << 32, -1 << 32, math.MaxInt64, math.MinInt64}
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, MostValues).Draw(t, "count")
		for _, edge := range edges {
			values := rapid.SliceOfN(rapid.Int64Range(1-limit, limit-1), n, n).Draw(t, "values")
			values[rapid.IntRange(0, n-1).Draw(t, "place")] = edge
			want := Sums{Low: slices.Min(values), High: slices.Max(values)}
			for _, v := range values {
				want.Sum, want.Squares = want.Sum+v, want.Squares+uint64(v*v)
			}
			if got, small := Of(values); small != (edge > -limit && edge < limit) || small && got != want {
				t.Fatalf("with %d: got %+v, %v, want %+v", edge, got, small, want)
			}
		}
	})
}
