package intern

import (
	"math/rand/v2"
	"testing"
)

// Among so many values, some share all 32 bits of their hash.
func TestNumbersAsAMapDoes(t *testing.T) {
	var set Set[[2]int]
	want, random := map[[2]int]int32{}, rand.New(rand.NewPCG(1, 2))
	for range 500_000 {
		value := [2]int{random.IntN(700), random.IntN(700)}
		_, known := want[value]
		if !known {
			want[value] = int32(len(want))
		}
		if got, isNew := set.Number(value); got != want[value] || isNew == known || set.Values[got] != value {
			t.Fatalf("%v is number %d (new: %v), want %d (new: %v)", value, got, isNew, want[value], !known)
		}
	}
}
