// Firststeps is the program of docs/go.md: single rounds, other generators, C's
// rand(), a batch, and a chart in gains.png.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/rng"
)

func main() {
	singleCalls()
	cRand()
	for _, step := range []func(context.Context) error{batchAndChart, ownGenerator} {
		if err := step(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
}

func singleCalls() {
	src := rng.New(42)
	pocket := roulette.American.Spin(src)
	fmt.Println(pocket, pocket.IsRed()) // 32 true

	board := plinko.PriceIsRight()
	bin := board.Drop(src, 4)
	fmt.Println(bin, board.Prize(bin)) // 4 $10,000

	var caller bingo.Caller
	card := bingo.Ball75.Deal(src)
	for !card.Wins(bingo.Pattern{}) { // a line
		ball, _ := caller.Draw(src)
		card.Mark(ball)
	}
	fmt.Println(len(caller.Calls()), "calls") // 35 calls
}

func cRand() {
	c := rng.NewGlibc(42) // srand(42)
	for range 10 {
		fmt.Print(c.Rand() % 2) // 0011001011
	}
	fmt.Println()
}

func batchAndChart(ctx context.Context) error {
	layout, err := roulette.Table{Wheel: roulette.American}.Place(
		roulette.Bet{Spot: roulette.Red, Amount: 10 * stats.Dollar},
		roulette.Bet{Spot: "17-20", Amount: 2 * stats.Dollar},
	)
	if err != nil {
		return err
	}
	run, err := layout.Simulate(ctx, batch.Options{Trials: 1e8, Seed: 42})
	if err != nil {
		return err
	}
	fmt.Println(run.Estimate)                        // -0.6324 (95%: -0.6347 to -0.6302)
	fmt.Printf("%.4f\n", layout.Odds().Net().Mean()) // -0.6316

	bars := chart.Payouts(run, chart.Axis{Label: "Net gain of a spin"})
	bars.Title = "Nearly half of all spins lose both bets"
	return chart.Save("gains.png", bars)
}

func ownGenerator(ctx context.Context) error {
	fmt.Println(roulette.European.Spin(rand.NewPCG(1, 2))) // 28

	mine := rng.Custom("mine", func(seed1, seed2 uint64) rand.Source { return rand.NewPCG(seed1, seed2) })
	run, err := plinko.PriceIsRight().Simulate(ctx, 4, batch.Options{Generator: mine})
	if err != nil {
		return err
	}
	fmt.Println(run.Estimate)
	return nil
}
