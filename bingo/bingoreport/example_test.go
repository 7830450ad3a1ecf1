package bingoreport_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/game/gamereport"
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
	fmt.Println(found.Measures.Get("profit"), "on average, and a loss", found.Measures.Get("p_loss"), "of the time")
	// Output: -$50 on average, and a loss 100% of the time
}

// Ten cards at $1 share a prize of $6, so each gets back 60 cents on average.
func ExampleOdds() {
	found, err := bingoreport.Odds(context.Background(), bingoreport.OddsRequest{
		Halls:        []bingo.Config{{Cards: 10, Price: stats.Dollar, Prize: 6 * stats.Dollar}},
		HouseRequest: gamereport.HouseRequest{Rounds: 100, Detail: report.Brief},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Measures.Get("return_to_player"), found.Part("total").Measures.Get("mean"))
	// Output: 60% -$400
}
