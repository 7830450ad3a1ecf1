package arithmeticreport_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/bingo/arithmetic/arithmeticreport"
	"github.com/croupier/croupier/stats"
)

func Example() {
	offer := arithmetic.Offer{Size: 3, Price: 5 * stats.Dollar, Prize: 20 * stats.Dollar}
	request := arithmeticreport.OddsRequest{Offer: offer, MaxTurns: new(8)}
	found, err := arithmeticreport.Odds(context.Background(), request)
	if err != nil {
		log.Fatal(err)
	}
	get := found.Measures.Get
	fmt.Println(get("mean"), "turns on average; within 8, a card is worth", get("expected_value"))
	// Output: 9.128 turns on average; within 8, a card is worth $5.70
}
