//go:build (amd64 || arm64) && !purego

package sessions

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestTheKernelsFollowTheRules(t *testing.T) {
	if len(kernels) == 0 {
		t.Skip("this processor has no kernel")
	}
	for i := range kernels {
		k, tried := &kernels[i], map[uint32]int{}
		const isNarrow = anyNeed + 1
		rapid.Check(t, func(t *rapid.T) {
			for range 4 {
				l := check(t, anyGame(t), func(table *Table, b *Batch) error { return table.playOn(k, b) }).lanes
				for need := uint32(1); l != nil && need <= isNarrow; need *= 2 {
					if l.needs&need != 0 || need == isNarrow && l.narrow.fits {
						tried[need]++
					}
				}
			}
		})
		for need, has := range map[uint32]bool{
			isSmall: k.settleSmall != nil, isNarrow: k.settleNarrow != nil, hasShare: true, hasShortShare: true, hasLines: true, hasFall: true, hasFractions: true,
		} {
			if has && tried[need] == 0 {
				t.Errorf("kernel %d played no game with need %d", i, need)
			}
		}
	}
}

// These ladders start within 16 bits, and their bankrolls, wins or stakes in a burst outgrow them.
func TestTheKernelsPlayAcrossTheEdgeOfANarrowLane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gain := rapid.SampledFrom([]int32{1, 1, 2, 35}).Draw(t, "gain")
		edge := math.MaxInt16 / max(BurstRounds, gain+1)
		high := rapid.SampledFrom([]int32{MaxBankroll, MaxBankroll, math.MaxInt16}).Draw(t, "high")
		for _, start := range [][2]int32{{math.MaxInt16 - (edge-1)*gain, edge - 1}, {edge, edge}, {15_000, 5000}} {
			bankroll, stake := start[0], start[1]
			g := game{
				Rules:   Rules{Bankroll: bankroll, Low: 1, High: high, Columns: []int{int(32_000 / gain), 32_000}, Rounds: 100, Fall: math.MaxInt32, AllIn: true, Coin: 3},
				returns: [][2]int64{{int64(gain) + 1, 1}, {0, 1}}, stakes: []int32{stake, stake - stake/8}, next: [][]int32{{0, 1}, {1, 0}},
			}
			for i := range kernels {
				check(t, g, func(table *Table, b *Batch) error { return table.playOn(&kernels[i], b) })
			}
		}
	})
}
