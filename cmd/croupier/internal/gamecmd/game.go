// Package gamecmd turns the flags of croupier game into requests, and writes the
// raw stream of croupier rng.
package gamecmd

import (
	"io"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/stats/report"
)

// Commands are the verbs of a pay table.
type Commands struct {
	Odds     oddsCommand     `cmd:"" help:"Price any pay table: odds, PAR sheet and the house's risk."`
	Sim      simCommand      `cmd:"" help:"Simulate a pay table, beside its exact odds."`
	Strategy strategyCommand `cmd:"" help:"Simulate and solve betting systems on a pay table."`
}

type tableFlags struct {
	Table string `required:"" placeholder:"FILE" help:"The pay table: CSV, JSON or .xlsx, with the columns weight (or probability) and pays, the multiple of the stake that comes back."`

	Stake        cli.Amount `placeholder:"N" group:"Pay table" help:"What a round costs, in the units of the prizes. A table whose prizes are money or credits needs it."`
	Net          bool       `group:"Pay table" help:"The prizes leave out the stake: 35 for 35 to 1, and -1 for a loss."`
	Columns      []string   `placeholder:"NAME" group:"Pay table" help:"Headings for the columns in order, such as name,weight,pays, with - for one that is not wanted."`
	Combinations cli.Count  `placeholder:"N" group:"Pay table" help:"How many ways a round can go, if the weights are of winners alone."`
	Where        []string   `placeholder:"COLUMN=VALUE" sep:"none" group:"Pay table" help:"Read only these rows, as of one game."`
	Decimal      string     `placeholder:"MARK" group:"Pay table" help:"point or comma, if a number such as 1.500 could be read both ways."`
	Sheet        string     `placeholder:"NAME" group:"Pay table" help:"The sheet of a workbook that holds the table, if several could."`
}

func (f *tableFlags) game(e *cli.Env) (gamereport.PayTable, error) {
	opts := game.ReadOptions{
		Stake: f.Stake.Money, Net: f.Net, Columns: f.Columns, Combinations: uint64(f.Combinations),
		Where: f.Where, Decimal: f.Decimal,
	}
	table, err := cli.ReadFile(e, f.Table, func(r io.Reader) (*game.Table, error) {
		return gamereport.ReadTable(r, f.Sheet, opts)
	})
	return gamereport.PayTable{Table: table}, err
}

type oddsCommand struct {
	tableFlags
	cli.HouseFlags
	cli.OutputFlags
}

func (*oddsCommand) Help() string {
	return `The value is the prize of a round. A table may have a million rows, and a column of names.

Examples:
  croupier game odds --table slots.csv --out par
  croupier game odds --table slots.csv --stakes 1:9e5,25:1e4 --house-risk 0.01%`
}

func (c *oddsCommand) Analyze(e *cli.Env) (*report.Report, error) {
	table, err := c.game(e)
	if err != nil {
		return nil, err
	}
	return gamereport.Odds(e.Ctx, gamereport.OddsRequest{Game: table, HouseRequest: c.House(e)})
}

type simCommand struct {
	tableFlags
	cli.BatchFlags
	cli.OutputFlags
}

func (*simCommand) Help() string {
	return `A trial is a round, and its value is the prize. It plays a million unless told otherwise.

Examples:
  croupier game sim --table slots.csv --trials 1e9 --confidence 99%`
}

var sim = cli.RegisterSim[gamereport.PayTable]("game sim")

func (c *simCommand) Analyze(e *cli.Env) (*report.Report, error) {
	table, err := c.game(e)
	if err != nil {
		return nil, err
	}
	return sim.Run(e, &c.BatchFlags, gamereport.SimRequest{Game: table})
}

type strategyCommand struct {
	tableFlags
	cli.StrategyFlags
}

func (*strategyCommand) Help() string {
	return `A trial is a session, and it plays 100,000 unless told otherwise. A round is a win if it returns more than its stake, and a loss if it returns less.

Examples:
  croupier game strategy --table slots.csv --bankroll 100 --target 200`
}

var systems = cli.RegisterSystems[gamereport.PayTable]("game strategy")

func (c *strategyCommand) Analyze(e *cli.Env) (*report.Report, error) {
	return systems.Run(e, &c.StrategyFlags, func() (gamereport.Game, *gamereport.Record, error) {
		table, err := c.game(e)
		return table, nil, err
	})
}
