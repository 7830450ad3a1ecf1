package xoshiro

import (
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/internal/kernel/simd"
)

// The wanted values are those of the authors' reference code.
func TestNextMatchesReference(t *testing.T) {
	state := State{1, 2, 3, 4}
	for i, want := range []uint64{41943041, 58720359, 3588806011781223, 3591011842654386, 9228616714210784205, 9973669472204895162} {
		var got uint64
		if got, state = state.Next(); got != want {
			t.Errorf("output %d = %d, want %d", i, got, want)
		}
	}
}

func TestKeyIsSplitMix64(t *testing.T) {
	if got, want := NewKey(1234567), (Key{6457827717110365317, 3203168211198807973}); got != want {
		t.Errorf("NewKey(1234567) = %v, want %v", got, want)
	}
}

func TestNearbySeedsAndIndexesShareNoStream(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(300) {
		for index := range uint64(300) {
			first, _ := NewKey(seed).Stream(index).Next()
			if seen[first] {
				t.Fatalf("seed %d, stream %d starts like another stream", seed, index)
			}
			seen[first] = true
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	lanes, words := NewLanes(rand.NewPCG(1, 2)), make([]simd.Vector, 256)
	for b.Loop() {
		lanes.Fill(words)
	}
}

func TestStreamsAreEachStream(t *testing.T) {
	var s Streams
	for _, first := range []uint64{0, 77, 1<<64 - 100} {
		key := NewKey(first)
		key.Streams(first, &s)
		for i := range s[0] {
			if got, want := (State{s[0][i], s[1][i], s[2][i], s[3][i]}), key.Stream(first+uint64(i)); got != want {
				t.Fatalf("stream %d from %d is %v, want %v", i, first, got, want)
			}
		}
	}
}
