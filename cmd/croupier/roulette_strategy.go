package main

import (
	"errors"

	"github.com/croupier/croupier/roulette"
)

type rouletteStrategyCommand struct {
	layoutFlags
	Spins string `placeholder:"FILE" help:"Try the systems on this log of spins, and see where they fall among sessions on a fair wheel."`
	spinsFlags
	strategyFlags
}

func (*rouletteStrategyCommand) Help() string {
	return `A trial is a session, and it plays 100,000 unless told otherwise. A stake is spread over the bets in their given proportions.

Examples:
  croupier roulette strategy --system all --bankroll 1000 --unit 10 --max-bet 500 --target 1500 --max-rounds 300
  croupier roulette strategy --system martingale --unit 10 --target 1100 --max-ruin 5%
  croupier roulette strategy --system martingale --unit 10 --target 1100 --replay 7
  croupier roulette strategy --system mine.toml --system flat --spins log.csv`
}

func (c *rouletteStrategyCommand) analyze(e *env) (*findings, error) {
	var log *roulette.Log
	flags := c.layoutFlags
	switch {
	case c.Spins == "" && c.Column != "":
		return nil, errors.New("--column is for a log of spins: add --spins FILE")
	case c.Spins != "" && (c.Shard != "" || e.shards != nil):
		return nil, errors.New("a shard cannot carry a log of spins: leave out --shard or --spins")
	case c.Spins != "":
		var err error
		if log, err = c.readSpins(e, c.Spins, c.Wheel); err != nil {
			return nil, err
		}
		flags.Wheel = log.Wheel().String()
	}
	layout, err := flags.layout()
	if err != nil {
		return nil, err
	}
	g := game{wager: layout.Wager(), stake: layout.Stake(), words: describeSpots(layout), json: newLayoutJSON(layout)}
	if log != nil {
		g.record = &record{outcomes: layout.OutcomesOf(log.Spins()), note: describeSpins(log, c.Wheel), json: newSpinsJSON(log)}
		spins := 0
		for outcome := range g.record.outcomes {
			g.record.rounds++
			spins += 1 + min(1, outcome/log.Wheel().Pockets())
		}
		if spins < log.Len() {
			g.record.note += " The last spin sent the bets to prison, so its round is unfinished and is left out."
		}
		if g.record.rounds == 0 {
			return nil, errors.New("the log's only round is still in prison: add the next spin")
		}
	}
	return c.analyzeGame(e, g)
}

// describeSpots is describeLayout, without the amount of a lone bet, which a system sets.
func describeSpots(l *roulette.Layout) string {
	if bets := l.Bets(); len(bets) == 1 {
		return string(bets[0].Spot) + " at " + describeTable(l.Table())
	}
	return "bets of " + describeLayout(l)
}
