package bingoreport_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

func Example() {
	found, err := bingoreport.Night(context.Background(), bingoreport.NightRequest{
		Programme: bingo.Programme{Players: 40, Costs: 200 * stats.Dollar, Games: []bingo.Game{{
			Stages: []bingo.Stage{{Prize: 25 * stats.Dollar}}, // for a line
			Price:  stats.Dollar, Repeat: 10,
		}}},
		Options: batch.Options{Trials: 1000},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Profit.Mean, "dollars, and", found.BreakEven.Players, "players break even")
	// Output: -50 dollars, and 45 players break even
}

// Ten cards at $1 share a prize of $6, so each gets back 60 cents on average.
func ExampleOdds() {
	found, err := bingoreport.Odds(context.Background(), bingoreport.OddsRequest{
		Hall:         bingo.Config{Cards: 10, Price: stats.Dollar, Prize: 6 * stats.Dollar},
		HouseRequest: report.HouseRequest{Rounds: 100, Detail: report.Brief},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("a return of %.0f%%, and the hall gains $%.2f in 100 games\n", 100**found.ReturnToPlayer, -found.Total.Mean)
	// Output: a return of 60%, and the hall gains $400.00 in 100 games
}
