// Package plinkocmd turns the flags of croupier plinko into requests, and runs the
// Plinko lab.
package plinkocmd

import (
	"cmp"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/plinko/plinkoreport"
)

// Commands are the verbs of the game.
type Commands struct {
	Play     playCommand     `cmd:"" help:"Play the Plinko lab, or print its expected output."`
	Odds     oddsCommand     `cmd:"" help:"Work out the exact odds of a board."`
	Sim      simCommand      `cmd:"" help:"Simulate chips, beside the exact odds."`
	Strategy strategyCommand `cmd:"" help:"Simulate and solve betting systems on a board."`
	Design   designCommand   `cmd:"" help:"Design a pay table to a return, top prize and volatility."`
	Verify   verifyCommand   `cmd:"" help:"Check an online casino's provably fair drops."`
}

// payTableFlags choose a board other than the classic one.
type payTableFlags struct {
	Rows  *int   `placeholder:"N" help:"Use the online table of 8 to 16 rows."`
	Risk  string `placeholder:"LEVEL" help:"That table's risk: low, medium, high or expert."`
	Board string `placeholder:"FILE" help:"Use the board in this file: TOML, or a list of multipliers in CSV or JSON."`
}

func (f *payTableFlags) chosenBoard(e *cli.Env) (*plinko.Board, error) {
	switch {
	case f.Board != "" && (f.Rows != nil || f.Risk != ""):
		return nil, setting.Errorf("board",
			"a board file has its own rows and prizes: give either {board}, or {rows} and {risk}")
	case f.Board != "":
		return cli.ReadFile(e, f.Board, plinko.ReadBoard)
	case f.Rows != nil:
		var risk plinko.Risk
		if err := risk.UnmarshalText([]byte(cmp.Or(f.Risk, "medium"))); err != nil {
			return nil, err
		}
		return plinko.Online(*f.Rows, risk)
	case f.Risk != "":
		return nil, setting.Errorf("risk", "{risk} chooses an online table: add {rows}, from 8 to 16")
	}
	return plinko.PriceIsRight(), nil
}

// boardFlags choose a board and a slot.
type boardFlags struct {
	payTableFlags
	Slot *int `placeholder:"N" help:"The slot to drop from, counting from 0 (default the middle one)."`
}

func (f *boardFlags) game(e *cli.Env) (plinkoreport.Game, error) {
	board, err := f.chosenBoard(e)
	return plinkoreport.Game{Board: board, Slot: f.Slot}, err
}
