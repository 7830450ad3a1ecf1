//go:build (amd64 || arm64) && !purego

package bitslice

import (
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/internal/kernel/simd"
	"github.com/croupier/croupier/internal/kernel/xoshiro"
)

func TestKernelsMatchTheirTwins(t *testing.T) {
	if !simd.Available() {
		t.Skip("this processor runs no kernel")
	}
	var got, want [digits]plane
	lanes := xoshiro.NewLanes(rand.NewPCG(5, 6))
	twinLanes := lanes
	for coins := 1; coins < MaxValues; coins++ {
		groups := []int{1, maxGroups, 9}[coins%3]
		toss(&got, &lanes, groups, coins)
		tossGo(&want, &twinLanes, groups, coins)
		if got != want || lanes != twinLanes {
			t.Errorf("%d groups of %d coins: the kernel and its twin differ", groups, coins)
		}
	}

	// All ones comes nearest to overflowing a counter.
	var full plane
	for i := range full {
		full[i] = simd.Vector{1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1}
	}
	for _, in := range [][2]*plane{{&full, &full}, {&got[0], &full}, {&got[1], &got[2]}} {
		for _, groups := range []int{stride, 3 * stride, maxGroups} {
			var both, twinBoth plane
			ones, twinOnes := countBoth(&both, in[0], in[1], groups), countBothGo(&twinBoth, in[0], in[1], groups)
			if ones != twinOnes || both != twinBoth {
				t.Errorf("%d groups: the kernel counts %d and its twin %d", groups, ones, twinOnes)
			}
		}
	}
}
