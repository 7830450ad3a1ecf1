package plinko_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/fair"
	"github.com/croupier/croupier/stats/rng"
)

func Example() {
	board := plinko.PriceIsRight()
	bin := board.Drop(rng.New(42), 4)
	fmt.Println("one chip wins", board.Prize(bin))

	run, err := board.Simulate(context.Background(), 4, batch.Options{Trials: 1e6, Seed: 42})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("a million win $%.0f to $%.0f each; exactly, $%.2f\n", run.Low, run.High, run.Exact.Mean())
	// Output:
	// one chip wins $500
	// a million win $2552 to $2568 each; exactly, $2557.91
}

func ExampleBoard_DropPath() {
	bin, path := plinko.PriceIsRight().DropPath(rng.New(42), 4, nil)
	fmt.Println(bin, path)
	// Output: 7 [4 4.5 5 4.5 5 5.5 5 5.5 5 5.5 6 6.5 7]
}

func ExampleOnline() {
	board, err := plinko.Online(16, plinko.High)
	if err != nil {
		log.Fatal(err)
	}
	odds, err := board.Odds(0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("return %.4f%%, volatility %.2f\n", 100*odds.ReturnToPlayer(), odds.Volatility())
	fmt.Printf("%v× comes once in %v\n", odds.Prizes().Max().Dollars(), 1/odds.Prizes().Probability(odds.Prizes().Max()))
	// Output:
	// return 98.9764%, volatility 6.57
	// 1000× comes once in 32768
}

func ExampleNewBoard() {
	board, err := plinko.NewBoard(plinko.Config{
		Rows:        2,
		Prizes:      []stats.Money{5 * stats.Dollar, 0, 2 * stats.Dollar},
		RightChance: 0.75,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Chances(0))
	// Output: [0.0625 0.375 0.5625] <nil>
}

func ExampleReadBoard() {
	_, err := plinko.ReadBoard(strings.NewReader("rows = 4\nmultipliers = [4, 0.8, 0.8, 4]"))
	fmt.Println(err)
	// Output: line 2: 4 rows without walls need at least 5 prizes, not 4: add prizes or walls
}

func ExampleDesign() {
	board, err := plinko.Design(plinko.Goal{Rows: 16, Return: 0.97, Top: 1000 * stats.Dollar, Risk: plinko.High})
	if err != nil {
		log.Fatal(err)
	}
	if err := board.WriteTOML(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// name = "the custom 16-row table"
	// rows = 16
	// multipliers = [1000, 180, 35, 9.2, 3, 1, 0.5, 0.3, 0.2, 0.3, 0.5, 1, 3, 9.2, 35, 180, 1000]
}

func ExampleDesign_impossible() {
	_, err := plinko.Design(plinko.Goal{Rows: 8, Top: 1000 * stats.Dollar})
	fmt.Println(err)
	// Output: 8 rows that return 99% cannot have a top prize of 1000×: use 0.99× to 126.72×, or at least 11 rows
}

func ExampleBoard_Verify() {
	board, err := plinko.Online(8, plinko.Low)
	if err != nil {
		log.Fatal(err)
	}
	bin, _, err := board.Verify(fair.Round{ServerSeed: "server seed", ClientSeed: "client seed", Nonce: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("bin %d pays %v×\n", bin, board.Prize(bin).Dollars())
	// Output: bin 7 pays 2.1×
}
