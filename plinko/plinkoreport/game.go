package plinkoreport

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// A Game is a board and the slot to drop from. The zero value is the middle slot
// of the classic board.
type Game struct {
	Board *plinko.Board `json:"board"`
	Slot  *int          `json:"slot"` // counting from 0
}

// Describe makes it a [gamereport.Game].
func (g Game) Describe() (gamereport.Description, error) {
	if g.Board == nil {
		g.Board = plinko.PriceIsRight()
	}
	g.Slot = cmp.Or(g.Slot, new(g.Board.Slots()/2))
	d, err := newDrop(g.Board, *g.Slot)
	if err != nil {
		return gamereport.Description{}, err
	}
	return gamereport.Description{
		Odds: d.odds, Subject: g, Notes: d.slipNotes(), Combinations: d.paths(),
		Name: d.boardName(), Play: "a chip " + d.place(), Round: "chip", Stem: "plinko",
		Counted: d.config.Prizes, Wager: d.wager, AddOdds: d.addOdds, AddSim: d.addSim,
		Simulate: func(ctx context.Context, opts batch.Options) (*batch.Result[stats.Money], error) {
			return d.board.Simulate(ctx, d.slot, opts)
		},
	}, nil
}

func (d *drop) wager() (strategy.Wager, error) {
	if d.config.Stake == 0 {
		return strategy.Wager{}, setting.Errorf("board", "chips on this board are free, so there is nothing to stake: "+
			"use {rows} and {risk}, or a {board} with a stake")
	}
	return d.board.Wager(d.slot)
}

// A drop is a board and one of its slots, as they are to be shown.
type drop struct {
	board   *plinko.Board
	config  plinko.Config
	slot    int
	odds    stats.Odds
	chances []float64 // by bin
	// unit is Multiple where a chip costs $1, and otherwise Dollars.
	unit unit.Unit
}

func newDrop(board *plinko.Board, slot int) (*drop, error) {
	d := &drop{board: board, config: board.Config(), slot: slot, unit: unit.Dollars}
	if d.config.Stake == stats.Dollar {
		d.unit = unit.Multiple
	}
	var err error
	if d.odds, err = board.Odds(slot); err != nil {
		return nil, err
	}
	d.chances, err = board.Chances(slot)
	return d, err
}

const mostCompared = 64

// everySlot returns the drop from each slot, or nil if there are too few or too
// many to compare.
func (d *drop) everySlot() (slots []*drop) {
	if d.board.Slots() == 1 || d.board.Slots() > mostCompared {
		return nil
	}
	slots = make([]*drop, d.board.Slots())
	for slot := range slots {
		slots[slot], _ = newDrop(d.board, slot) // the board has the slot
	}
	return slots
}

// slipNotes point out what is allowed, but is more often a slip in a list of prizes.
func (d *drop) slipNotes() []string {
	mirror := slices.Clone(d.config.Prizes)
	slices.Reverse(mirror)
	switch {
	case d.config.Walls || slices.Equal(mirror, d.config.Prizes) && d.board.Slots() != 2:
		return nil
	case d.board.Slots() == 1:
		return []string{fmt.Sprintf("The two sides of this board of %s pay differently. "+
			"If they should not, look for a prize that is missing, repeated or mistyped.",
			numbers.Counted(d.config.Rows, "row"))}
	}
	return []string{fmt.Sprintf("This board has %d slots, as its %d prizes are more than the %d that one slot needs.",
		d.board.Slots(), d.board.Bins(), d.config.Rows+1)}
}

func (d *drop) boardName() string { return cmp.Or(d.config.Name, "the board") }

// place returns words such as "from slot 4 of the classic board".
func (d *drop) place() string {
	if d.board.Slots() == 1 {
		return "on " + d.boardName()
	}
	return fmt.Sprintf("from slot %d of %s", d.slot, d.boardName())
}

// prizeWord is what the board's bins are said to hold, with a capital.
func (d *drop) prizeWord() string {
	if d.unit == unit.Multiple {
		return "Multiplier"
	}
	return "Prize"
}

func (d *drop) meanLabel() string { return "Mean " + strings.ToLower(d.prizeWord()) }

func (d *drop) prize(prize stats.Money) string {
	if d.unit == unit.Multiple {
		return d.unit.Round(prize.Dollars(), d.unit.Decimals(prize.Dollars(), 12)).String()
	}
	return prize.String()
}
