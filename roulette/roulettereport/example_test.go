package roulettereport_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// The odds of one number, at a table that pays it short.
func Example() {
	game := roulettereport.Game{
		Variant: roulette.Variant{Pays: map[string]float64{"straight": 29}},
		Bets:    []roulette.Bet{{Spot: "17", Amount: stats.Dollar}},
	}
	found, err := roulettereport.Odds(context.Background(), roulettereport.OddsRequest{Game: game})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("a house edge of %.2f%%\n", 100*found.HouseEdge) // or report.Save("out", found)
	// Output: a house edge of 18.92%
}

// A Martingale on red, over spins that were written down.
func ExampleNewRecord() {
	spins, err := roulettereport.ReadLog(strings.NewReader("2 4 0 1 3"), "", roulette.LogOptions{})
	if err != nil {
		log.Fatal(err)
	}
	study := roulettereport.StrategyRequest{Systems: []strategy.System{strategy.Martingale()}}
	if study.Record, err = roulettereport.NewRecord(spins, study.Game); err != nil {
		log.Fatal(err)
	}
	found, err := gamereport.Replay(context.Background(), gamereport.ReplayRequest[roulettereport.Game]{Study: study})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range found.Systems[0].Moves.All() {
		fmt.Println(move.Stake, "on", found.Game.Bets[0].Spot, "and", move.Outcome, "leaves", move.Bankroll)
	}
	// Output:
	// $1 on red and 2 leaves $999
	// $2 on red and 4 leaves $997
	// $4 on red and 0 leaves $993
	// $8 on red and 1 leaves $1,001
	// $1 on red and 3 leaves $1,002
}
