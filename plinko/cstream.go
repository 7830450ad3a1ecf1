package plinko

import "github.com/croupier/croupier/stats/rng"

// countCChips drops chips through fair pegs, and leaves the stream just where
// as many calls of [Board.Drop] would.
func (b *Board) countCChips(src *rng.CRand, slot int, chips int64, bins []int64) {
	// An open board has its walls where no chip can reach them.
	left, right := 0, b.rightWall()
	if !b.config.Walls {
		left, right = -2*maxRows, 2*(maxBins+maxRows)
	}
	for range chips {
		position := 2 * slot
		for range b.config.Rows {
			switch position {
			case left:
				position++
			case right:
				position--
			default:
				position += src.Rand()&1*2 - 1
			}
		}
		bins[b.binAt(position)]++
	}
}
