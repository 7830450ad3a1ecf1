package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

type plinkoCommands struct {
	Play     plinkoPlayCommand     `cmd:"" help:"Play the Plinko lab, or print its expected output."`
	Odds     plinkoOddsCommand     `cmd:"" help:"Work out the exact odds of a board."`
	Sim      plinkoSimCommand      `cmd:"" help:"Simulate chips, and hold them against the exact odds."`
	Strategy plinkoStrategyCommand `cmd:"" help:"Simulate and solve betting systems."`
	Design   plinkoDesignCommand   `cmd:"" help:"Make a pay table for a return, a top prize and a volatility."`
	Verify   plinkoVerifyCommand   `cmd:"" help:"Recompute provably fair rounds."`
}

// payTableFlags choose a board other than the classic one.
type payTableFlags struct {
	Rows  *int   `placeholder:"N" help:"Use the online table of 8 to 16 rows."`
	Risk  string `placeholder:"LEVEL" help:"That table's risk: low, medium or high."`
	Board string `placeholder:"FILE" help:"Use the board in this TOML file."`
}

func (f *payTableFlags) chosenBoard(e *env) (*plinko.Board, error) {
	switch {
	case f.Board != "" && (f.Rows != nil || f.Risk != ""):
		return nil, errors.New("a board file has its own rows and prizes: give either --board, or --rows and --risk")
	case f.Board != "":
		return readInput(e, f.Board, plinko.ReadBoard)
	case f.Rows != nil:
		risk, err := plinko.ParseRisk(cmp.Or(f.Risk, "medium"))
		if err != nil {
			return nil, err
		}
		return plinko.Online(*f.Rows, risk)
	case f.Risk != "":
		return nil, errors.New("--risk chooses an online table: add --rows, from 8 to 16")
	}
	return plinko.PriceIsRight(), nil
}

// boardFlags choose a board and a slot.
type boardFlags struct {
	payTableFlags
	Slot *int `placeholder:"N" help:"The slot to drop from, counting from 0 (default the middle one)."`
}

// board returns the board and the slot, which the board has yet to check.
func (f *boardFlags) board(e *env) (*plinko.Board, int, error) {
	board, err := f.chosenBoard(e)
	switch {
	case err != nil:
		return nil, 0, err
	case f.Slot != nil:
		return board, *f.Slot, nil
	}
	return board, board.Slots() / 2, nil
}

// A drop is a board and one of its slots, as they are to be shown.
type drop struct {
	board   *plinko.Board
	config  plinko.Config
	slot    int
	odds    stats.Odds
	chances []float64 // by bin
	// unit is Multiple where a chip costs $1, and otherwise Dollars.
	unit chart.Unit
}

func newDrop(board *plinko.Board, slot int) (*drop, error) {
	d := &drop{board: board, config: board.Config(), slot: slot, unit: chart.Dollars}
	if d.config.Stake == stats.Dollar {
		d.unit = chart.Multiple
	}
	var err error
	if d.odds, err = board.Odds(slot); err != nil {
		return nil, err
	}
	d.chances, err = board.Chances(slot)
	return d, err
}

func (f *boardFlags) drop(e *env) (*drop, error) {
	board, slot, err := f.board(e)
	if err != nil {
		return nil, err
	}
	return newDrop(board, slot)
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
	if d.unit == chart.Multiple {
		return "Multiplier"
	}
	return "Prize"
}

func (d *drop) meanLabel() string { return "Mean " + strings.ToLower(d.prizeWord()) }

func (d *drop) prize(prize stats.Money) string {
	if d.unit == chart.Multiple {
		return strings.TrimRight(strings.TrimRight(fixed(chart.Number, prize.Dollars(), 2), "0"), ".") + "×"
	}
	return prize.String()
}

// boardJSON says which board a result is of.
type boardJSON struct {
	Name string `json:"name"`
	plinko.Config
}

// dropJSON says which board and slot a result is of.
type dropJSON struct {
	Board boardJSON `json:"board"`
	Slot  int       `json:"slot"`
}

func (d *drop) json() dropJSON { return dropJSON{boardJSON{d.config.Name, d.config}, d.slot} }
