package bitslice

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/croupier/croupier/internal/simd"
	"github.com/croupier/croupier/internal/xoshiro"
)

// oneByOne plays the same random bits as the kernels, a trial at a time.
// value turns a trial's bits into its number.
func oneByOne(src rand.Source, trials int64, counts []int64, width int, value func(bits []int) int) int64 {
	lanes := xoshiro.NewLanes(src)
	group, bits := make([]simd.Vector, width), make([]int, width)
	for trials >= groupTrials {
		for range trials / groupTrials {
			lanes.Fill(group)
			for trial := range groupTrials {
				for i, vector := range group {
					bits[i] = int(vector[trial/64] >> (trial % 64) & 1)
				}
				if v := value(bits); v < len(counts) {
					counts[v]++
					trials--
				}
			}
		}
	}
	return trials
}

var boundarySizes = []int64{0, 255, 256, 257, 31 * 256, 32*256 + 1, 20_000}

func TestUniformCountsEveryTrial(t *testing.T) {
	binary := func(bits []int) (v int) {
		for i, bit := range bits {
			v |= bit << i
		}
		return v
	}
	for _, n := range []int{33, 37, 38, 39, 40, 64} {
		for _, trials := range boundarySizes {
			got, want := make([]int64, n), make([]int64, n)
			left := Uniform(rand.NewPCG(1, 2), trials, got)
			if wantLeft := oneByOne(rand.NewPCG(1, 2), trials, want, digits, binary); left != wantLeft || !slices.Equal(got, want) {
				t.Errorf("%d trials below %d: got %v and %d left, want %v and %d", trials, n, got, left, want, wantLeft)
			}
		}
	}
}

func TestHeadsCountsEveryTrial(t *testing.T) {
	sum := func(bits []int) (v int) {
		for _, bit := range bits {
			v += bit
		}
		return v
	}
	for _, coins := range []int{1, 2, 3, 4, 5, 7, 8, 12, 15, 16, 33, 63} {
		for _, trials := range boundarySizes {
			got, want := make([]int64, coins+1), make([]int64, coins+1)
			left := Heads(rand.NewPCG(3, 4), trials, got)
			if wantLeft := oneByOne(rand.NewPCG(3, 4), trials, want, coins, sum); left != wantLeft || !slices.Equal(got, want) {
				t.Errorf("%d trials of %d coins: got %v and %d left, want %v and %d", trials, coins, got, left, want, wantLeft)
			}
		}
	}
}

// All ones is the input that comes nearest to overflowing a counter.
func TestKernelsMatchTheirTwins(t *testing.T) {
	if !simd.AVX2() {
		t.Skip("there are no kernels in this build")
	}
	const coins = MaxValues - 1
	random, full := make([]simd.Vector, maxGroups*coins), make([]simd.Vector, maxGroups*coins)
	lanes := xoshiro.NewLanes(rand.NewPCG(5, 6))
	lanes.Fill(random)
	for i := range full {
		full[i] = simd.Vector{1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1}
	}
	for _, tosses := range [][]simd.Vector{random, full} {
		var got, want [maxGroups * digits]simd.Vector
		addUpAVX2(got[:], tosses, coins)
		addUpGo(want[:], tosses, coins)
		if got != want {
			t.Error("addUp: the kernel and its twin differ")
		}
		var gotSums, wantSums [8]simd.Vector
		countOctetAVX2(&gotSums, tosses[:len(got)], &[3]uint64{})
		countOctetGo(&wantSums, tosses[:len(got)], &[3]uint64{})
		if gotSums != wantSums {
			t.Errorf("countOctet: the kernel gives %v and its twin %v", gotSums, wantSums)
		}
	}
}
