package roulettereport_test

import (
	"context"
	"fmt"
	"log"
	"os"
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
		Table: roulette.Table{Pays: map[string]float64{"straight": 29}},
		Bets:  []roulette.Bet{{Spot: "17", Amount: stats.Dollar}},
	}
	found, err := gamereport.Odds(context.Background(), gamereport.OddsRequest{Game: game})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("a house edge of", found.Measures.Get("house_edge")) // or report.Save("out", found)
	// Output: a house edge of 18.92%
}

// A Martingale on red, over spins that were written down.
func ExampleGame_Record() {
	spins, err := roulettereport.ReadLog(strings.NewReader("2 4 0 1 3"), "", roulette.LogOptions{})
	if err != nil {
		log.Fatal(err)
	}
	var red roulettereport.Game
	study := roulettereport.StrategyRequest{Game: red, Systems: []strategy.System{strategy.Martingale()}}
	if study.Record, err = red.Record(spins); err != nil {
		log.Fatal(err)
	}
	found, err := gamereport.Replay(context.Background(), study, nil)
	if err != nil {
		log.Fatal(err)
	}
	if err := found.Tables[0].WriteText(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// martingale
	//   Round  Stake  Outcome  Net gain  Bankroll
	//   1         $1        2       -$1      $999
	//   2         $2        4       -$2      $997
	//   3         $4        0       -$4      $993
	//   4         $8        1        $8    $1,001
	//   5         $1        3        $1    $1,002
}
