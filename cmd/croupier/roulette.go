package main

import (
	"fmt"

	"github.com/croupier/croupier/roulette"
)

type rouletteCommands struct {
	Play     roulettePlayCommand     `cmd:"" help:"Play at the table."`
	Odds     rouletteOddsCommand     `cmd:"" help:"Work out the exact odds of some bets."`
	Sim      rouletteSimCommand      `cmd:"" help:"Simulate spins, and hold them against the exact odds."`
	Strategy rouletteStrategyCommand `cmd:"" help:"Simulate and solve betting systems."`
	Best     rouletteBestCommand     `cmd:"" help:"Find the best possible play for a target."`
	Audit    rouletteAuditCommand    `cmd:"" help:"Test a log of spins for signs of a biased wheel."`
	Verify   rouletteVerifyCommand   `cmd:"" help:"Recompute provably fair rounds."`
}

// layoutFlags place bets on a table.
type layoutFlags struct {
	Wheel string   `placeholder:"NAME" help:"european (the default), american or triple-zero."`
	Rule  string   `placeholder:"NAME" help:"What zero does to an even-money bet: standard (the default), partage or prison."`
	Bet   []string `placeholder:"SPOT[:AMOUNT]" sep:"none" help:"A bet, of $1 unless given; repeat it for more (default red). A spot is 17, 00, 17-20, 1-2-4-5, red, black, odd, even, low, high, dozen1 to 3, column1 to 3, topline, voisins, tiers, orphelins or jeuzero."`
}

func (f *layoutFlags) layout() (*roulette.Layout, error) {
	var table roulette.Table
	var err error
	if f.Wheel != "" {
		if table.Wheel, err = roulette.ParseWheel(f.Wheel); err != nil {
			return nil, err
		}
	}
	if f.Rule != "" {
		if table.Rule, err = roulette.ParseRule(f.Rule); err != nil {
			return nil, err
		}
	}
	texts := f.Bet
	if len(texts) == 0 {
		texts = []string{string(roulette.Red)}
	}
	bets := make([]roulette.Bet, len(texts))
	for i, text := range texts {
		if bets[i], err = roulette.ParseBet(text); err != nil {
			return nil, err
		}
	}
	return table.Place(bets...)
}

// layoutJSON says which bets a result is of.
type layoutJSON struct {
	Wheel string         `json:"wheel"`
	Rule  string         `json:"rule"`
	Bets  []roulette.Bet `json:"bets"`
}

func newLayoutJSON(l *roulette.Layout) layoutJSON {
	return layoutJSON{l.Table().Wheel.String(), l.Table().Rule.String(), l.Bets()}
}

var (
	wheelTitles = map[roulette.Wheel]string{roulette.European: "European", roulette.American: "American", roulette.TripleZero: "triple-zero"}
	ruleTitles  = map[roulette.Rule]string{roulette.Partage: " with la partage", roulette.Prison: " with en prison"}
)

// describeLayout returns words such as "$1 on red at the European wheel".
func describeLayout(l *roulette.Layout) string {
	const mostNamed = 4
	var bets []string
	for _, bet := range l.Bets() {
		bets = append(bets, bet.String())
	}
	if len(bets) > mostNamed {
		bets = []string{fmt.Sprintf("%v over %d bets", l.Stake(), len(bets))}
	}
	return inWords(bets) + " at " + describeTable(l.Table())
}

func describeTable(t roulette.Table) string {
	return "the " + wheelTitles[t.Wheel] + " wheel" + ruleTitles[t.Rule]
}
