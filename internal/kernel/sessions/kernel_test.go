//go:build (amd64 || arm64) && !purego

package sessions

import (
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
				l := check(t, func(table *Table, b *Batch) error { return table.playOn(k, b) }).lanes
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
