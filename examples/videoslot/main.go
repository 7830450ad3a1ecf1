// Videoslot solves a slot machine of five reels and ten lines, whose free spins can win
// more. It checks a simulation against that, and writes its PAR sheet to the folder par.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/examples/videoslot/slot"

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
	exact, err := slot.Rules.Solve(ctx)
	if err != nil {
		return err
	}
	feature := exact.Counts.Get("free spins", "")
	fmt.Printf("Return: %.9f, from lines %.9f, scatters %.9f and free spins %.9f\n", exact.Return,
		exact.Pays.Get("", "lines").Mean, exact.Pays.Get("", "scatters").Mean, exact.Pays.Get("free spins", "").Mean)
	fmt.Printf("Volatility: %.7f stakes; hit rate: %.9f\n", exact.Volatility, exact.HitRate)
	fmt.Printf("Free spins: won with a chance of %.9f, and %.7f at a time\n", feature.Chance, feature.Mean/feature.Chance)
	fmt.Printf("100 stakes or more: %.8e\n", exact.Prizes.AtLeast(100*slot.Rules.Stake))

	played, err := exact.Simulate(ctx, batch.Options{})
	if err != nil {
		return err
	}
	fmt.Println("Simulated return:", played.Return)

	found, err := gamereport.Odds(ctx, gamereport.OddsRequest{Game: gamereport.Custom{Exact: exact}})
	if err != nil {
		return err
	}
	return report.Save("par", found)
}
