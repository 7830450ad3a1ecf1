// Package roulettecmd turns the flags of croupier roulette into requests, and runs
// its console game.
package roulettecmd

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
)

// Commands are the verbs of the game.
type Commands struct {
	Play     playCommand     `cmd:"" help:"Play at the table."`
	Odds     oddsCommand     `cmd:"" help:"Work out the exact odds of some bets."`
	Sim      simCommand      `cmd:"" help:"Simulate spins, beside the exact odds."`
	Streaks  streaksCommand  `cmd:"" help:"Work out the exact odds of runs and gaps."`
	Strategy strategyCommand `cmd:"" help:"Simulate and solve betting systems, or your own script."`
	Best     bestCommand     `cmd:"" help:"Find the best play for a target, on one bet or on any."`
	Audit    auditCommand    `cmd:"" help:"Test a log of spins for signs of a biased wheel."`
	Verify   verifyCommand   `cmd:"" help:"Check an online casino's provably fair spins."`
}

// tableFlags choose a table.
type tableFlags struct {
	Wheel string   `placeholder:"NAME" help:"european (the default), american, triple-zero, mini, a range such as 0-14, or a wheel file in TOML."`
	Rule  string   `placeholder:"NAME" help:"What zero does to an even-money bet: standard (the default), partage or prison."`
	Pays  []string `placeholder:"BET=N" sep:"none" help:"What a bet pays, to 1, as in straight=29; repeat it for more. A bet is straight, split, street, corner, topline, sixline, dozen, column or even-money, or one pocket or outside bet."`
}

func (f *tableFlags) table(e *cli.Env) (roulette.Table, error) {
	table, err := roulette.ParseTable(cmp.Or(f.Wheel, roulette.European.String()))
	if err != nil && e.NamesFile(f.Wheel) {
		table, err = cli.ReadFile(e, f.Wheel, roulette.ReadTable)
		if table.Name == "" && f.Wheel != "-" {
			table.Name = strings.TrimSuffix(filepath.Base(f.Wheel), filepath.Ext(f.Wheel))
		}
	}
	if err != nil {
		return table, setting.Blame("wheel", err)
	}
	if f.Rule != "" {
		if err = table.Rule.UnmarshalText([]byte(f.Rule)); err != nil {
			return table, setting.Blame("rule", err)
		}
	}
	if len(f.Pays) > 0 {
		err = table.SetPays(strings.Join(f.Pays, ","))
	}
	return table, setting.Blame("pays", err)
}

// gameFlags place bets on a table.
type gameFlags struct {
	tableFlags
	Bet []string `placeholder:"SPOT[:AMOUNT]" sep:"none" help:"A bet, of $1 unless given; repeat it for more (default red). A spot is 17, 00, 17-20, 1-2-4-5, 13-18, red, black, odd, even, low, high, dozen1 to 3, column1 to 3, topline, voisins, tiers, orphelins, jeuzero, finale7 or neighbours17."`
}

func (f *gameFlags) game(e *cli.Env) (game roulettereport.Game, err error) {
	if game.Table, err = f.table(e); err != nil {
		return game, err
	}
	game.Bets = make([]roulette.Bet, len(f.Bet))
	for i, text := range f.Bet {
		if game.Bets[i], err = roulette.ParseBet(text); err != nil {
			return game, setting.Blame("bet", err)
		}
	}
	return game, nil
}
