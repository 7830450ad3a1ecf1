package arithmetic_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// A player with $20 buys a card, and draws until it has bingo.
func Example() {
	src := rng.New(42)
	game, _ := arithmetic.NewGame(arithmetic.Prices{}, 20*stats.Dollar)
	fmt.Println(game.Buy(src, 9))
	_ = game.Buy(src, 5)
	for !game.Card().HasBingo() {
		_, _ = game.Draw(src)
	}
	claim, _ := game.Claim()
	fmt.Println("won", claim.Net, "after", game.Turns(), "turns, and now has", game.Balance())
	// Output:
	// a card of size 9 costs $30, and you are $10 short: choose a cheaper one
	// won $20 after 19 turns, and now has $30
}

func ExampleCard_Mark() {
	card, _ := arithmetic.NewCard([][]int{{36, 50, 15}, {9, 0, 4}, {21, 12, 47}})
	card.Mark(arithmetic.Draw{A: 12, B: 3})
	fmt.Println(card.HasBingo())
	fmt.Println(card)
	// Output:
	// true
	//  0 50  0
	//  0  0  0
	// 21  0 47
}

func ExampleReadPrices() {
	prices, _ := arithmetic.ReadPrices(strings.NewReader("Tonight's cards\n3 2.50\n4 5\n5 10 45\n"))
	fmt.Printf("%+v\n", prices.Offers())
	// Output: [{Size:3 Price:$2.50 Prize:$5 Penalty:$5} {Size:5 Price:$10 Prize:$45 Penalty:$20}]
}

// What is the smallest card worth, if it must win within eight turns?
func ExampleSimulate() {
	offer, _ := arithmetic.Prices{}.Offer(3)
	run, _ := arithmetic.Simulate(context.Background(), offer.Size, batch.Options{Seed: 42})
	simulated, exact := offer.Estimate(run.Confidence, run.Tally, 8), offer.Exact(run.Exact, 8)
	fmt.Printf("chance %.3f to %.3f, exactly %.4f\n", simulated.PWin.Low, simulated.PWin.High, exact.PWin)
	fmt.Printf("fair prize $%.2f\n", exact.FairPrize)
	// Output:
	// chance 0.531 to 0.537, exactly 0.5351
	// fair prize $9.34
}
