package rng_test

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats/rng"
)

func ExampleWeighted() {
	reel, _ := rng.NewWeighted(1, 3, 12)
	var seen [3]int
	for src := rng.New(1); seen[0]+seen[1]+seen[2] < 16_000; {
		seen[reel.Draw(src)]++
	}
	fmt.Println(seen)
	// Output: [1026 3039 11935]
}

func TestAWeightedDrawIsTheOwnerOfABoundedOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := append(rapid.SliceOf(rapid.IntRange(0, 1<<20)).Draw(t, "weights"), 1, 0)
		w, err := rng.NewWeighted(weights...)
		total := 0
		for _, weight := range weights {
			total += weight
		}
		for _, pair := range [][2]rand.Source{{rng.New(1), rng.New(1)}, {rng.NewGlibc(1), rng.NewGlibc(1)}} {
			for range 100 {
				want := 0
				for point := rng.IntN(pair[0], total); point >= weights[want]; want++ {
					point -= weights[want]
				}
				if got := w.Draw(pair[1]); err != nil || got != want {
					t.Fatalf("drew %d, %v; want %d", got, err, want)
				}
			}
		}
	})
}

func TestWeightsAreChecked(t *testing.T) {
	for _, weights := range [][]int64{nil, {0}, {2, -1}, {math.MaxInt64, math.MaxInt64, 2}} {
		if _, err := rng.NewWeighted(weights...); err == nil {
			t.Errorf("%v were taken", weights)
		}
	}
	if w, err := rng.NewWeighted[uint64](1, math.MaxUint64-1); err != nil || w.Draw(rng.New(1)) != 1 {
		t.Errorf("the largest total gave %v", err)
	}
}

func TestWeightedDrawsAndShufflesAllocateNothing(t *testing.T) {
	w, _ := rng.NewWeighted(1, 2, 3)
	src := rng.New(1)
	if n := testing.AllocsPerRun(100, func() {
		var deck [52]int
		rng.Shuffle(src, deck[:])
		rng.Deal(src, deck[:], w.Draw(src))
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestRawWordsAreThoseOfTheStreams(t *testing.T) {
	const at = 5000 // past the first refill
	for layout, place := range map[string][2]uint64{"plain": {0, at}, "first-words": {at, 0}, "sessions": {at/2048*32 + at%32, at % 2048 / 32}} {
		raw, err := generatorNamed("pcg").Raw(7, layout)
		if err != nil {
			t.Fatal(err)
		}
		data, _ := io.ReadAll(io.LimitReader(raw, 8*at+8))
		src := generatorNamed("pcg").Stream(7, place[0])
		for range place[1] {
			src.Uint64()
		}
		if got, want := binary.LittleEndian.Uint64(data[8*at:]), src.Uint64(); got != want {
			t.Errorf("word %d of %s is %x, want %x", at, layout, got, want)
		}
	}
	if _, err := generatorNamed("glibc").Raw(1, "sessions"); err == nil {
		t.Error("a C stream was split")
	}
}

func generatorNamed(name string) rng.Generator {
	g, err := rng.ParseGenerator(name)
	if err != nil {
		panic(err)
	}
	return g
}
