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
	request := plinkoreport.OddsRequest{Game: plinkoreport.Game{Board: board}}
	request.Rounds, request.Detail = 10_000, report.Brief
	found, err := plinkoreport.Odds(context.Background(), request)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("return %.6f, ahead after 10,000 chips %.6f\n", *found.ReturnToPlayer, found.Total.PAhead)
	// Output: return 0.989764, ahead after 10,000 chips 0.348457
}
