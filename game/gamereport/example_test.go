package gamereport_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// On a fair coin every system turns $30 into $100 three times in ten.
func Example() {
	odds, err := stats.NewOdds(stats.EquallyLikely(0, 2*stats.Dollar), stats.Dollar)
	if err != nil {
		log.Fatal(err)
	}
	coin := gamereport.Custom{Name: "a coin", Odds: odds}
	found, err := gamereport.Strategy(context.Background(), gamereport.StrategyRequest{
		Game: coin, Systems: []strategy.System{strategy.Flat(), strategy.Martingale()},
		Bankroll: 30 * stats.Dollar, Target: 100 * stats.Dollar, Method: "exact", Detail: report.Brief,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, system := range found.Systems {
		fmt.Println(system.Name, system.Measures.Get("p_target"))
	}
	// Output:
	// flat 30%
	// martingale 30%
}
