package plinko

import (
	"errors"

	"github.com/croupier/croupier/stats/fair"
)

// Verify returns the bin of a provably fair round, and the chip's path as
// [Board.DropPath] gives it. Each row takes one of the round's numbers, and
// goes right if it is at least 0.5. The scheme is defined only for a board with
// one slot and fair pegs, such as those of [Online] and [Design].
func (b *Board) Verify(round fair.Round) (bin int, path []float64, err error) {
	if b.slots != 1 || b.right != fairChance {
		return 0, nil, errors.New("a provably fair round needs a board with one slot, no walls and no bias")
	}
	path = make([]float64, 1, b.config.Rows+1)
	for row, number := range round.Numbers(b.config.Rows) {
		if number >= 0.5 {
			bin++
		}
		path = append(path, float64(2*bin-row-1)/2)
	}
	return bin, path, nil
}
