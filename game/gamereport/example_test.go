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
	coin := gamereport.Custom{Name: "a coin", Odds: stats.Odds{Distribution: stats.EquallyLikely(-stats.Dollar, stats.Dollar), Stake: stats.Dollar}}
	found, err := gamereport.Strategy(context.Background(), gamereport.StrategyRequest[gamereport.Custom]{
		Game: coin, Systems: []strategy.System{strategy.Flat(), strategy.Martingale()},
		Bankroll: 30 * stats.Dollar, Target: 100 * stats.Dollar, Method: gamereport.ExactOnly, Detail: report.Brief,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, system := range found.Systems {
		fmt.Printf("%s: %.4f\n", system.Name, system.Exact.PTarget)
	}
	// Output:
	// flat: 0.3000
	// martingale: 0.3000
}
