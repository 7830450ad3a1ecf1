package main

import "github.com/croupier/croupier/plinko"

type plinkoCommands struct{}

// boardFlags choose a board and a slot.
type boardFlags struct {
	Slot *int `placeholder:"N" help:"The slot to drop from, counting from 0 (default the middle one)."`
}

// board returns the board and the slot, which the board has yet to check.
func (f *boardFlags) board(*env) (*plinko.Board, int, error) {
	board := plinko.PriceIsRight()
	if f.Slot != nil {
		return board, *f.Slot, nil
	}
	return board, board.Slots() / 2, nil
}
