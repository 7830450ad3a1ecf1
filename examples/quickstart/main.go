// Quickstart spins a wheel, drops a chip and draws a ball. Then it holds a batch of
// chips against the exact odds, and charts the two in prizes.png.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/rng"
)

func main() {
	if err := play(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context) error {
	src := rng.New(42) // or any math/rand/v2.Source
	board := plinko.PriceIsRight()
	pocket := roulette.European.Spin(src)
	bin := board.Drop(src, 4)
	ball, _ := new(bingo.Caller).Draw(src)
	fmt.Println(pocket, board.Prize(bin), ball) // 31 $10,000 71

	run, err := board.Simulate(ctx, 4, batch.Options{Trials: 1e8}) // on every core
	if err != nil {
		return err
	}
	fmt.Printf("Simulated: $%.2f to $%.2f. Exact: $%.2f.\n", run.Low, run.High, run.Exact.Mean())
	return chart.Save("prizes.png", chart.Payouts(run, chart.Axis{Label: "Prize of a chip"}))
}
