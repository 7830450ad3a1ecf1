//go:build !purego

package sessions

import "github.com/croupier/croupier/internal/kernel/simd"

// kernels are those that this processor can run, the fastest first.
var kernels = func() (usable []kernel) {
	if simd.AVX512() {
		// Fetching a move for each lane is what takes the time, and is no faster in wider vectors.
		usable = append(usable, kernel{
			draw: drawAVX512, classify: classifyAVX512, settle: settleAVX2, settleSmall: settleAVX512,
			settleNarrow: settleNarrowAVX512,
		})
	}
	if simd.AVX2() {
		usable = append(usable, kernel{
			draw: drawAVX2, classify: classifyAVX2, settle: settleAVX2, settleSmall: settleAVX2, settleNarrow: settleNarrowAVX2,
		})
	}
	return usable
}()

func drawAVX2(l *lanes)
func classifyAVX2(l *lanes)
func settleAVX2(l *lanes, moves *move)
func settleNarrowAVX2(l *lanes) bool

func drawAVX512(l *lanes)
func classifyAVX512(l *lanes)
func settleAVX512(l *lanes, moves *move)
func settleNarrowAVX512(l *lanes) bool
