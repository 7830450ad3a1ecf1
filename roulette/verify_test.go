package roulette_test

import (
	"fmt"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/fair"
)

// These rounds are test vectors of github.com/lucasholder/fair.
func ExampleVerify() {
	round := fair.Round{ServerSeed: "server seed", ClientSeed: "client seed"}
	for round.Nonce = 1; round.Nonce <= 2; round.Nonce++ {
		fmt.Println(roulette.Verify(round))
	}
	// Output:
	// 27
	// 19
}
