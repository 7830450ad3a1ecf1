package plinkoreport_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/plinko/plinkoreport"
)

func Example() {
	board, err := plinko.Online(16, plinko.High)
	if err != nil {
		log.Fatal(err)
	}
	found, err := gamereport.Odds(context.Background(), gamereport.OddsRequest{
		Game: plinkoreport.Game{Board: board}, HouseRequest: gamereport.HouseRequest{Rounds: 10_000},
	})
	if err != nil {
		log.Fatal(err)
	}
	back, ahead := found.Measures.Get("return_to_player"), found.Part("total").Measures.Get("p_ahead")
	fmt.Printf("return %.6f, ahead after 10,000 chips %.6f\n", back.Value(), ahead.Value())
	// Output: return 0.989764, ahead after 10,000 chips 0.348457
}
