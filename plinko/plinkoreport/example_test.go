package plinkoreport_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/plinko/plinkoreport"
	"github.com/croupier/croupier/stats/report"
)

func Example() {
	board, err := plinko.Online(16, plinko.High)
	if err != nil {
		log.Fatal(err)
	}
	found, err := plinkoreport.Odds(context.Background(), plinkoreport.OddsRequest{
		Game: plinkoreport.Game{Board: board}, HouseRequest: report.HouseRequest{Rounds: 10_000},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("return %.6f, ahead after 10,000 chips %.6f\n", *found.ReturnToPlayer, found.Total.PAhead)
	// Output: return 0.989764, ahead after 10,000 chips 0.348457
}
