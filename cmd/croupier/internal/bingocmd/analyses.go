package bingocmd

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// gameFlags choose what bingo odds and sim play: a hall, a game in stages or arithmetic bingo.
type gameFlags struct {
	Game string `placeholder:"NAME" group:"Game" help:"arithmetic, 75 (the default) or 90."`
	hallFlags
	arithmeticFlags
}

func (f *gameFlags) isArithmetic() bool { return strings.EqualFold(f.Game, "arithmetic") }

// check refuses an unknown game, and the flags that a game would ignore.
func (f *gameFlags) check() error {
	switch {
	case f.isArithmetic() && !reflect.ValueOf(f.hallFlags).IsZero():
		return setting.Errorf("game",
			"arithmetic bingo has one card and its own prices: leave out the flags of a hall, or use {game} 75 or 90")
	case f.isArithmetic():
		return nil
	case f.Game != "" && new(bingo.Variant).UnmarshalText([]byte(f.Game)) != nil:
		return fmt.Errorf("there is no game %.20q: use arithmetic, 75 or 90", f.Game)
	case len(f.Size) > 0 || f.Prices != "" || f.MaxTurns != 0:
		return setting.Errorf("size", "{size}, {prices} and {max-turns} are for arithmetic bingo: add {game} arithmetic")
	}
	return nil
}

type oddsCommand struct {
	gameFlags
	cli.OutputFlags
}

func (*oddsCommand) Help() string {
	return `The value is the number of calls until the first card wins. It is exact for any 75-ball hall, and for one ticket or strip of 90-ball.

Examples:
  croupier bingo odds --game 90 --pattern full-house
  croupier bingo odds --cards 1,10,100,1000 --out charts
  croupier bingo odds --pattern coverall --cards 400 --price 2 --prize 500 --jackpot 10000 --jackpot-calls 50
  croupier bingo odds --pattern corners --cards 6 --nth 2
  croupier bingo odds --game arithmetic --size 3`
}

func (c *oddsCommand) Analyze(e *cli.Env) (*report.Report, error) {
	switch err := c.check(); {
	case err != nil:
		return nil, err
	case c.isArithmetic():
		return c.arithmeticOdds(e)
	case c.Stage != nil:
		game, err := c.staged(e, c.Game)
		if err != nil {
			return nil, err
		}
		return bingoreport.StageOdds(e.Ctx, bingoreport.StagesRequest{Game: game})
	}
	halls, err := c.halls(e, c.Game)
	if err != nil {
		return nil, err
	}
	return bingoreport.Odds(e.Ctx,
		bingoreport.OddsRequest{Halls: halls, HouseRequest: gamereport.HouseRequest{Detail: e.Detail}})
}

type simCommand struct {
	gameFlags
	cli.BatchFlags
	cli.OutputFlags
}

func (*simCommand) Help() string {
	return `A trial is a game, and its value is the calls (in arithmetic bingo, the turns) until the first card wins. A hall plays 100,000 games unless told otherwise.

Examples:
  croupier bingo sim --game 75 --pattern line --cards 1000 --trials 1e6
  croupier bingo sim --strips 100 --pattern full-house --jackpot-calls 40
  croupier bingo sim --cards 250 --price 1 --prize 150 --pay-each
  croupier bingo sim --strips 50 --stage line:50 --stage two-lines:100 --stage full-house:250
  croupier bingo sim --game arithmetic --size 5`
}

var hallSim = cli.Register(cli.Batch[bingoreport.SimRequest]{
	Name: "bingo sim", Analyze: bingoreport.Sim,
	Prepare: func(_ *cli.Env, r *bingoreport.SimRequest) *batch.Options { return &r.Options },
})

var stageSim = cli.Register(cli.Batch[bingoreport.StagesRequest]{
	Name: "bingo stages", Analyze: bingoreport.StageSim,
	Prepare: func(_ *cli.Env, r *bingoreport.StagesRequest) *batch.Options { return &r.Options },
})

func (c *simCommand) Analyze(e *cli.Env) (*report.Report, error) {
	switch err := c.check(); {
	case err != nil:
		return nil, err
	case c.isArithmetic():
		return c.arithmeticSim(e, &c.BatchFlags)
	case c.Stage != nil:
		game, err := c.staged(e, c.Game)
		if err != nil {
			return nil, err
		}
		return stageSim.Run(e, &c.BatchFlags, bingoreport.StagesRequest{Game: game})
	}
	halls, err := c.halls(e, c.Game)
	if err != nil {
		return nil, err
	}
	return hallSim.Run(e, &c.BatchFlags, bingoreport.SimRequest{Halls: halls})
}
