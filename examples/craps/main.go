// Craps solves a bet on the pass line with full odds behind it. It checks a simulation
// against that, and writes its PAR sheet to the folder par.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/examples/craps/passline"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

func main() {
	if err := analyze(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func analyze(ctx context.Context) error {
	exact, err := passline.Rules.Solve(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("The pass line wins %.6f%% of the time\n", 100*exact.WinRate)
	fmt.Printf("Edge: %.5f%% of the line bet, and %.6f%% of the %.5f times that which is wagered\n",
		100*exact.HouseEdge, 100*exact.EdgeOnWagered, exact.Wagered)

	played, err := exact.Simulate(ctx, batch.Options{})
	if err != nil {
		return err
	}
	fmt.Println("Simulated edge:", played.HouseEdge)

	found, err := gamereport.Odds(ctx, gamereport.OddsRequest{Game: gamereport.Custom{Exact: exact}})
	if err != nil {
		return err
	}
	return report.Save("par", found)
}
