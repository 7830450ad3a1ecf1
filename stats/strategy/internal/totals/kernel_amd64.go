//go:build !purego

package totals

import (
	"github.com/croupier/croupier/internal/kernel/simd"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// columnSize is the size of one figure of a Block, in bytes.
const columnSize = 8 * sessions.MostEnded //nolint:unused // for the assembly

// adjustMost leaves up to three sessions, or all of them if a number is too large for the kernel.
func (b *Block) adjustMost(t *Terms, e *sessions.Ended, endings *[sessions.MostEnded]uint8) (done uint) {
	whole := min(e.Count, sessions.MostEnded) &^ 3
	if whole == 0 || !simd.AVX2() || !adjustAVX2(b, t, &e.Final[0], &e.Wagered[0], &endings[0], whole) {
		return 0
	}
	return whole
}

//go:noescape
func adjustAVX2(b *Block, t *Terms, finals, wagered *stats.Money, endings *uint8, n uint) (small bool)
