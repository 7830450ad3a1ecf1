package roulette_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func Example() {
	layout, err := roulette.Table{}.Place(
		roulette.Bet{Spot: roulette.Red, Amount: 10 * stats.Dollar},
		roulette.Bet{Spot: roulette.Inside(13, 16), Amount: 2 * stats.Dollar},
	)
	if err != nil {
		log.Fatal(err)
	}
	src := rng.NewGlibc(42)
	for range 3 {
		round := layout.Play(src)
		fmt.Println(round.Pocket, round.Net)
	}
	// Output:
	// 3 $8
	// 5 $8
	// 13 $24
}

// A server that has its own wheel settles the pocket that came up.
func ExampleLayout_Settle() {
	layout, err := roulette.Table{Rule: roulette.Prison}.Place(roulette.Bet{Spot: "even", Amount: 10 * stats.Dollar})
	if err != nil {
		log.Fatal(err)
	}
	net := layout.Settle(0)
	if layout.Imprisons(0) {
		net += layout.Release(14)
	}
	fmt.Println(net)
	// Output: $0
}

func ExampleLayout_Odds() {
	layout, err := roulette.Table{Wheel: roulette.American}.Place(roulette.Bet{Spot: "topline", Amount: stats.Dollar})
	if err != nil {
		log.Fatal(err)
	}
	odds := layout.Odds()
	fmt.Printf("wins %v at most; house edge %.2f%%\n", odds.Net().Max(), 100*odds.HouseEdge())
	// Output: wins $6 at most; house edge 7.89%
}

func ExampleLayout_Simulate() {
	layout, err := roulette.Table{}.Place(roulette.Bet{Spot: "17", Amount: stats.Dollar})
	if err != nil {
		log.Fatal(err)
	}
	result, err := layout.Simulate(context.Background(), batch.Options{Trials: 1e7, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("simulated %.4f to %.4f, exact %.4f\n", result.Low, result.High, result.Exact.Mean())
	// Output: simulated -0.0281 to -0.0209, exact -0.0270
}

func ExampleParseBet() {
	bet, err := roulette.ParseBet("17-20:2.50")
	fmt.Println(bet, err)
	// Output: $2.50 on 17-20 <nil>
}

func ExampleReadLog() {
	const file = `Friday night
time,number,colour
20:01,17,black
20:03,00,green
20:04,32,red
`
	spins, err := roulette.ReadLog(strings.NewReader(file), roulette.LogOptions{})
	if err != nil {
		log.Fatal(err)
	}
	pockets, err := spins.Spins() // which a log of colours or a tally does not have
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(pockets), spins.Wheel(), spins.Reading().Heading)
	// Output: [17 00 32] american number
}

func ExampleLog_Audit() {
	// A wheel that drops one ball in thirty into 17, whatever else it would do.
	src := rng.New(1)
	pockets := make([]roulette.Pocket, 1000)
	for i := range pockets {
		if pockets[i] = roulette.European.Spin(src); rng.IntN(src, 30) == 0 {
			pockets[i] = 17
		}
	}
	spins, err := roulette.NewLog(roulette.European, pockets)
	if err != nil {
		log.Fatal(err)
	}
	audit, err := spins.Audit(context.Background(), batch.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(audit.Verdict)
	// Output: The wheel looks biased over 1,000 spins: 17 came up 56 times, against 27.0 on a fair wheel.
}

// A lightning table: a number pays less, to pay for the bonus.
func ExampleTable_bonus() {
	lightning := roulette.Table{
		Pays:  map[string]float64{"straight": 29},
		Bonus: &roulette.Bonus{Numbers: 3, Multipliers: []int{50, 100, 200, 500}, Weights: []float64{60, 25, 10, 5}},
	}
	layout, err := lightning.Place(roulette.Bet{Spot: "17", Amount: stats.Dollar})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("wins up to %v, and returns %.2f%%\n", layout.Odds().Net().Max(), 100*layout.Odds().ReturnToPlayer())
	// Output: wins up to $499, and returns 96.42%
}

func ExampleLayout_Streaks() {
	layout, _ := roulette.Table{}.Place(roulette.Bet{Spot: roulette.Red, Amount: stats.Dollar})
	streaks, err := layout.Streaks(context.Background(), 200)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("ten reds in a row: %.2f%%\n", 100*streaks.LongestHits.AtLeast(10))
	// Output: ten reds in a row: 7.08%
}
