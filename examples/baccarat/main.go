// Baccarat solves a bet on the banker, from a shoe of eight decks. It checks a simulation
// against that, and writes its PAR sheet to the folder par.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/examples/baccarat/banker"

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
	exact, err := banker.Rules.Solve(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("The banker wins %.4f%% of coups, and %.4f%% are ties\n",
		100*exact.Pays.Get("", "banker wins").Chance, 100*exact.Pays.Get("", "tie").Chance)
	fmt.Printf("Edge: %.6f%%\n", 100*exact.HouseEdge)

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
