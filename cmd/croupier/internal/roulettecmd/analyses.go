package roulettecmd

import (
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats/report"
)

type oddsCommand struct {
	gameFlags
	cli.HouseFlags
	cli.OutputFlags
}

func (*oddsCommand) Help() string {
	return `The value is the net gain of a spin. Without --bet, it also lists the house edge of every kind of bet.

Examples:
  croupier roulette odds --bet 17
  croupier roulette odds --wheel american --bet red:10 --bet 17-20:2.50
  croupier roulette odds --bet red --rule prison --rounds 100
  croupier roulette odds --wheel mini --pays straight=10`
}

func (c *oddsCommand) Analyze(e *cli.Env) (*report.Report, error) {
	game, err := c.game(e)
	if err != nil {
		return nil, err
	}
	return gamereport.Odds(e.Ctx, gamereport.OddsRequest{Game: game, HouseRequest: c.House(e)})
}

type simCommand struct {
	gameFlags
	cli.BatchFlags
	cli.OutputFlags
}

func (*simCommand) Help() string {
	return `A trial is a spin, and its value is the net gain. It plays a million unless told otherwise.

Examples:
  croupier roulette sim --bet 17 --trials 1e9
  croupier roulette sim --bet red:10 --rule partage --precision 0.001
  croupier roulette sim --bet 17 --rng glibc --trials 1000 --json`
}

var sim = cli.RegisterSim[roulettereport.Game]("roulette sim")

func (c *simCommand) Analyze(e *cli.Env) (*report.Report, error) {
	game, err := c.game(e)
	if err != nil {
		return nil, err
	}
	return sim.Run(e, &c.BatchFlags, gamereport.SimRequest{Game: game})
}

type streaksCommand struct {
	gameFlags
	Rounds cli.Count `placeholder:"N" default:"100" help:"How many spins, up to a billion (default 100)."`
	cli.OutputFlags
}

func (*streaksCommand) Help() string {
	return `A hit is a spin that any of the bets covers. It gives the longest run of hits, the longest run of misses, and how many pockets come up.

Examples:
  croupier roulette streaks --bet red --rounds 200
  croupier roulette streaks --wheel american --bet 17 --rounds 1000`
}

func (c *streaksCommand) Analyze(e *cli.Env) (*report.Report, error) {
	game, err := c.game(e)
	if err != nil {
		return nil, err
	}
	return roulettereport.Streaks(e.Ctx, game, c.Rounds.Int())
}

type bestCommand struct {
	gameFlags
	cli.SessionFlags
	cli.BetLimitFlags
	cli.OutputFlags
}

func (*bestCommand) Help() string {
	return `It finds the highest chance of the target that any stakes on the bet can give, and the stake to place at each bankroll. With --bet any it chooses the bets too, and --out writes the plan as a script. Its --effort is 20 unless given.

Examples:
  croupier roulette best --bankroll 1000 --target 1500
  croupier roulette best --bet any --bankroll 1000 --target 1500 --max-bet 500
  croupier roulette best --bet 17 --bankroll 50 --target 100 --max-bet 10 --max-rounds 20`
}

func (c *bestCommand) Analyze(e *cli.Env) (*report.Report, error) {
	best := gamereport.Best
	if len(c.Bet) == 1 && strings.EqualFold(strings.TrimSpace(c.Bet[0]), "any") {
		best, c.Bet = gamereport.BestOnTable, nil
	}
	game, err := c.game(e)
	if err != nil {
		return nil, err
	}
	request := c.Session(game)
	c.Limit(&request.Rules)
	return best(e.Ctx, request)
}

type verifyCommand struct {
	cli.VerifyFlags
}

func (*verifyCommand) Help() string {
	return `It gives the pocket that each bet must have had on the European wheel, by HMAC-SHA256. The exit status is 1 if the server seed does not match --server-hash.

Examples:
  croupier roulette verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1
  croupier roulette verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1-100 --json`
}

func (c *verifyCommand) Analyze(*cli.Env) (*report.Report, error) {
	found, err := roulettereport.Verify(c.Seeds())
	return found, c.Conclude(err)
}
