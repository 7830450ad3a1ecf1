package bingo_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func Example() {
	src := rng.New(42)
	card := bingo.Ball75.Deal(src)
	var line bingo.Pattern
	var caller bingo.Caller
	for !card.Wins(line) {
		ball, _ := caller.Draw(src)
		card.Mark(ball)
	}
	fmt.Println("Bingo on call", len(caller.Calls()))
	fmt.Println(card)
	// Output:
	// Bingo on call 35
	// [13][26][45][53][69]
	//   1 [29][33][48] 62
	// [10][20]  *  57 [63]
	// [14][24] 32  54 [74]
	//   4  19  31  50  66
}

func ExampleHall_Odds() {
	coverall, err := bingo.Ball75.ParsePattern("coverall")
	if err != nil {
		log.Fatal(err)
	}
	hall, err := bingo.NewHall(bingo.Config{
		Pattern: coverall, Cards: 400,
		Price: 2 * stats.Dollar, Prize: 500 * stats.Dollar,
		Jackpot: 10_000 * stats.Dollar, JackpotCalls: 50,
	})
	if err != nil {
		log.Fatal(err)
	}
	odds, err := hall.Odds()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f calls, %.1f%% shared\n", odds.Mean(), 100*odds.Winners.AtLeast(2))
	fmt.Printf("a jackpot every %.0f games\n", 1/odds.AtMost(50))
	fmt.Printf("a card loses $%.2f\n", -odds.CardValue)
	// Output:
	// 60.62 calls, 21.4% shared
	// a jackpot every 531 games
	// a card loses $0.70
}

func ExampleHall_Simulate() {
	hall, err := bingo.NewHall(bingo.Config{Cards: 1000})
	if err != nil {
		log.Fatal(err)
	}
	run, err := hall.Simulate(context.Background(), batch.Options{Trials: 10_000, Seed: 42})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f to %.2f calls\n", run.Low, run.High)
	fmt.Printf("%.0f%% won within 10\n", 100*run.AtMost(10).Mean)
	// Output:
	// 10.73 to 10.85 calls
	// 45% won within 10
}

func ExampleVariant_ReadPattern() {
	kite, err := bingo.Ball75.ReadPattern(strings.NewReader(`
		XX...
		XX...
		..X..
		...X.
		....X`))
	if err != nil {
		log.Fatal(err)
	}
	hall, err := bingo.NewHall(bingo.Config{Pattern: kite})
	if err != nil {
		log.Fatal(err)
	}
	odds, err := hall.Odds()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f calls\n", odds.Mean())
	// Output: 65.14 calls
}

func ExampleCard_Check() {
	card, err := bingo.Series{Seed: 42}.Card(1)
	if err != nil {
		log.Fatal(err)
	}
	claim, err := card.Check(bingo.Pattern{}, []int{12, 22, 70, 53})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("won:", claim.Call > 0, "missing:", claim.Missing)
	// Output: won: false missing: [75]
}

func ExampleNight() {
	programme, err := bingo.ReadProgramme(strings.NewReader(`
		players = 80
		cards = 3
		price = 1
		costs = 300

		[[game]]
		repeat = 4
		stages = [{pattern = "line", prize = 50}, {pattern = "two-lines", prize = 100}]

		[[game]]
		pattern = "coverall"
		prize = 150
		jackpot = 1000
		jackpot_calls = 56`))
	if err != nil {
		log.Fatal(err)
	}
	night, err := bingo.NewNight(programme)
	if err != nil {
		log.Fatal(err)
	}
	odds, err := night.Odds(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f minutes, $%.2f profit\n", programme.Minutes(odds.Calls.Mean()), *odds.Profit.Mean)
	fmt.Printf("%.1f%% of nights lose\n", 100**odds.PLoss)
	// Output:
	// 40 minutes, $110.33 profit
	// 4.0% of nights lose
}
