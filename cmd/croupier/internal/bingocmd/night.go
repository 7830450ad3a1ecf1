package bingocmd

import (
	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

type nightCommand struct {
	File    string    `arg:"" help:"The programme, in TOML; - is standard input."`
	Players cli.Count `placeholder:"N" group:"Game" help:"The players, in place of the programme's."`
	cli.BatchFlags
	cli.OutputFlags
}

func (*nightCommand) Help() string {
	return `A trial is a night, and it plays 10,000 unless told otherwise, or 100,000 of a lone game. --precision applies to the mean calls. A programme is like this, and may also give title, admission, seconds_per_call, pause, balls, strips and pay_each:

  players = 80
  cards = 3    # for each player
  price = 1    # of a card
  costs = 300
  [[game]]
  repeat = 4
  stages = [{pattern = "line", prize = 50}, {pattern = "two-lines", prize = 100}]
  [[game]]
  pattern = "coverall"
  prize = 150
  jackpot = 1000
  jackpot_calls = 52
  rollover = 50

A missed jackpot with a rollover allows one more call, and one without keeps its calls. extra_calls changes that.

Examples:
  croupier bingo night fair.toml --out fair
  croupier bingo night fair.toml --players 60 --json`
}

var nightSim = cli.Register(cli.Batch[bingoreport.NightRequest]{
	Name: "bingo night", Analyze: bingoreport.Night,
	Prepare: func(e *cli.Env, r *bingoreport.NightRequest) *batch.Options {
		r.Detail = e.Detail
		return &r.Options
	},
})

func (c *nightCommand) Analyze(e *cli.Env) (*report.Report, error) {
	programme, err := cli.ReadFile(e, c.File, bingo.ReadProgramme)
	if err != nil {
		return nil, err
	}
	if c.Players > 0 {
		programme.Players = c.Players.Int()
	}
	return nightSim.Run(e, &c.BatchFlags, bingoreport.NightRequest{Programme: programme})
}
