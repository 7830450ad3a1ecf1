package game_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats/batch"
)

func Example() {
	card, err := game.ReadTable(strings.NewReader("weight,pays\n1,500\n20,10\n200,1\n779,0\n"), game.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	run, err := card.Simulate(context.Background(), batch.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f exactly, and %v\n", card.Odds().ReturnToPlayer(), run.Estimate)
	// Output: 0.90 exactly, and 0.886 (95%: 0.856 to 0.918)
}
