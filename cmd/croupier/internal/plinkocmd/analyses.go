package plinkocmd

import (
	"reflect"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/plinko/plinkoreport"
	"github.com/croupier/croupier/stats/report"
)

type oddsCommand struct {
	boardFlags
	Tables bool `help:"Compare the 27 online tables of low, medium and high risk instead."`
	cli.HouseFlags
	cli.OutputFlags
}

func (*oddsCommand) Help() string {
	return `The value is the prize of a chip, or its multiplier. The board is the classic one unless you choose another; --rows alone means medium risk.

Examples:
  croupier plinko odds --slot 4
  croupier plinko odds --rows 16 --risk high
  croupier plinko odds --rows 16 --risk high --rounds 1e6 --par
  croupier plinko odds --tables
  croupier plinko odds --board board.toml --out charts`
}

func (c *oddsCommand) Analyze(e *cli.Env) (*report.Report, error) {
	if c.Tables {
		if c.boardFlags != (boardFlags{}) {
			return nil, setting.Errorf("tables",
				"{tables} compares every online table: leave out {rows}, {risk}, {board} and {slot}")
		}
		if !reflect.ValueOf(c.HouseFlags).IsZero() {
			return nil, setting.Errorf("rows",
				"a total or a PAR sheet is of one table: give {rows} and {risk} in place of {tables}")
		}
		return plinkoreport.Tables()
	}
	game, err := c.game(e)
	if err != nil {
		return nil, err
	}
	return gamereport.Odds(e.Ctx, gamereport.OddsRequest{Game: game, HouseRequest: c.House(e)})
}

type simCommand struct {
	boardFlags
	cli.BatchFlags
	cli.OutputFlags
}

func (*simCommand) Help() string {
	return `A trial is a chip, and its value is the prize or the multiplier. It drops a million unless told otherwise. The board is the classic one unless you choose another; --rows alone means medium risk.

Examples:
  croupier plinko sim --slot 4 --trials 1e9
  croupier plinko sim --rows 16 --risk high --precision 0.001
  croupier plinko sim --slot 0 --rng glibc --trials 10000 --json`
}

var sim = cli.RegisterSim[plinkoreport.Game]("plinko sim")

func (c *simCommand) Analyze(e *cli.Env) (*report.Report, error) {
	game, err := c.game(e)
	if err != nil {
		return nil, err
	}
	return sim.Run(e, &c.BatchFlags, gamereport.SimRequest{Game: game})
}

type strategyCommand struct {
	boardFlags
	cli.StrategyFlags
}

func (*strategyCommand) Help() string {
	return `A trial is a session, and it plays 100,000 unless told otherwise. A round is a win if it returns more than its stake, and a loss if it returns less.

Examples:
  croupier plinko strategy --rows 16 --risk high --bankroll 100 --target 200
  croupier plinko strategy --board board.toml --system paroli --max-rounds 200`
}

var systems = cli.RegisterSystems[plinkoreport.Game]("plinko strategy")

func (c *strategyCommand) Analyze(e *cli.Env) (*report.Report, error) {
	return systems.Run(e, &c.StrategyFlags, func() (gamereport.Game, *gamereport.Record, error) {
		game, err := c.game(e)
		return game, nil, err
	})
}

type verifyCommand struct {
	cli.VerifyFlags
	payTableFlags
}

func (*verifyCommand) Help() string {
	return `It gives the bin, counting from 0 on the left, that each bet must have had, by HMAC-SHA256. It needs --rows or --board; --risk adds the multiplier. The exit status is 1 if the server seed does not match --server-hash.

Examples:
  croupier plinko verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1 --rows 8
  croupier plinko verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1-100 --rows 16 --risk high`
}

func (c *verifyCommand) Analyze(e *cli.Env) (*report.Report, error) {
	request := plinkoreport.VerifyRequest{Seeds: c.Seeds(), RowsOnly: c.Risk == "" && c.Board == ""}
	if c.Rows != nil || c.Board != "" {
		var err error
		if request.Board, err = c.chosenBoard(e); err != nil {
			return nil, err
		}
	}
	found, err := plinkoreport.Verify(e.Ctx, request)
	return found, c.Conclude(err)
}
