// Package plinko drops chips through a board of pegs and works out their odds.
//
// A [Board] is the classic one ([PriceIsRight]), an [Online] table, one of
// your own ([NewBoard], [ReadBoard]), or one made to meet a return ([Design]).
// It can [Board.Drop] a chip without allocating, give the exact [Board.Odds]
// from a slot, [Board.Simulate] a batch of chips, [Board.Verify] a provably
// fair round, or become the [Board.Wager] of a betting system. Its value in
// odds and batches is a chip's prize; where a chip costs $1, that is the
// multiplier.
//
// Slots, at the top, and bins, at the bottom, count from 0 on the left. Each
// row moves a chip half a slot to the left or the right.
//
// A [Lab] is the C exercise played on the classic board, and gives the output
// that a correct solution prints.
package plinko
