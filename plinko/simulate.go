package plinko

import (
	"context"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/kernel/bitslice"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// Simulate drops a batch of chips in a slot and tallies their prizes. The
// result's Counts are by bin. Cancellation is as for [batch.Simulate].
func (b *Board) Simulate(ctx context.Context, slot int, opts batch.Options) (*batch.Result[stats.Money], error) {
	odds, err := b.Odds(slot)
	if err != nil {
		return nil, err
	}
	game := batch.Game[stats.Money]{
		Name:     "plinko",
		Settings: map[string]any{"board": b.config, "slot": slot},
		Values:   b.config.Prizes,
		Count:    func(src rand.Source, chips int64, bins []int64) { b.countChips(src, slot, chips, bins) },
		Exact:    odds.Prizes(),
	}
	// A block makes about a million draws, so that a cancellation need not wait.
	draws := (b.config.Rows + 63) / 64
	if b.right != fairChance || opts.Generator.Sequential() {
		draws = b.config.Rows
	}
	game.BlockSize = int64(1 << 20 / draws)
	return batch.Simulate(ctx, game, opts)
}

func (b *Board) countChips(src rand.Source, slot int, chips int64, bins []int64) {
	if c, isC := src.(*rng.CRand); isC && b.right == fairChance {
		b.countCChips(c, slot, chips, bins)
		return
	}
	if _, isDefault := src.(*rng.Xoshiro); isDefault && b.right == fairChance && b.config.Rows < bitslice.MaxValues {
		var room [bitslice.MaxValues]int64
		byRights := room[:b.config.Rows+1]
		chips = bitslice.Heads(src, chips, byRights)
		for rights, n := range byRights {
			bins[b.landing[slot+rights]] += n
		}
	}
	for range chips {
		bins[b.Drop(src, slot)]++
	}
}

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
