package roulettecmd

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats/report"
)

type strategyCommand struct {
	gameFlags
	Spins string `placeholder:"FILE" help:"Try the systems on this log of spins, and see where they fall among sessions on a fair wheel."`
	logFlags
	cli.StrategyFlags
	cli.BetLimitFlags
}

func (*strategyCommand) Help() string {
	return `A trial is a session, and it plays 100,000 unless told otherwise. A stake is spread over the bets in their given proportions.

Examples:
  croupier roulette strategy --system all --bankroll 1000 --unit 10 --max-bet 500 --target 1500 --max-rounds 300
  croupier roulette strategy --system martingale --unit 10 --target 1100 --max-ruin 5%
  croupier roulette strategy --system martingale --unit 10 --target 1100 --replay 7
  croupier roulette strategy --system mine.star --system flat --spins log.csv`
}

var systems = cli.RegisterSystems[roulettereport.Game]("roulette strategy")

func (c *strategyCommand) Analyze(e *cli.Env) (*report.Report, error) {
	c.BetLimits = &c.BetLimitFlags
	return systems.Run(e, &c.StrategyFlags, func() (gamereport.Game, *gamereport.Record, error) {
		return c.recordedGame(e)
	})
}

// recordedGame returns the game, and the rounds of --spins if it is given.
func (c *strategyCommand) recordedGame(e *cli.Env) (roulettereport.Game, *gamereport.Record, error) {
	game, err := c.game(e)
	switch {
	case err != nil:
		return game, nil, err
	case c.Spins == "" && !reflect.DeepEqual(c.logFlags, logFlags{}):
		return game, nil, setting.Errorf("column",
			"{column}, {where}, {order} and {sheet} are for a log of spins: add {spins} FILE")
	case c.Spins == "":
		return game, nil, nil
	case c.Shard != "":
		return game, nil, setting.Errorf("shard", "a shard cannot carry a log of spins: leave out {shard} or {spins}")
	}
	var wheel *roulette.Wheel
	if c.Wheel != "" {
		if wheel, err = logWheel(game.Table); err != nil {
			return game, nil, err
		}
	}
	log, err := c.readLog(e, c.Spins, wheel)
	if err != nil {
		return game, nil, err
	}
	if wheel == nil {
		game.Wheel = log.Wheel()
	}
	record, err := game.Record(log)
	return game, record, err
}

// logWheel returns the wheel to read a log for, to replay it at a table: the
// table's own, or one that has all the pockets which it lists.
func logWheel(table roulette.Table) (*roulette.Wheel, error) {
	if len(table.Pockets) == 0 {
		return &table.Wheel, nil
	}
	if highest := int(slices.Max(table.Pockets)); 2 <= highest && highest <= 36 {
		plain, err := roulette.ParseTable(fmt.Sprint("0-", highest))
		return &plain.Wheel, err
	}
	for _, wheel := range []roulette.Wheel{roulette.European, roulette.American, roulette.TripleZero} {
		if wheel.Has(slices.Max(table.Pockets)) {
			return &wheel, nil
		}
	}
	return nil, setting.Errorf("spins", "a log can hold numbers only up to 36: leave out {spins}, or use a smaller wheel")
}
