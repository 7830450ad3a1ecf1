package bingoreport_test

import (
	"math"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A long night of one game is the long run, so what the jackpot pays in it must
// come near the figure that is worked out from the chances of a single game.
func TestAJackpotsLongRunCostIsWhatManyGamesPay(t *testing.T) {
	game := bingo.Game{Stages: []bingo.Stage{{}}, Repeat: 1000, Jackpot: bingo.Jackpot{Prize: 10 * stats.Dollar, Calls: 25, Rollover: stats.Dollar}}
	found, err := bingoreport.Night(t.Context(), bingoreport.NightRequest{Programme: bingo.Programme{Games: []bingo.Game{game}}, Options: batch.Options{Trials: 64}})
	if err != nil {
		t.Fatal(err)
	}
	played, jackpot := found.Games[0].Cost, found.Games[0].Jackpot
	for what, cost := range map[string]float64{"played": played.Mean, "solved": *played.ExactMean, "estimated": jackpot.NightlyCost.Mean} {
		if want := *jackpot.NightlyCost.ExactMean; math.Abs(cost/want-1) > 0.02 {
			t.Errorf("%s: $%v, want about $%v", what, cost, want)
		}
	}
}

func TestEmptyFindingsHaveADocument(t *testing.T) {
	for _, found := range []report.Findings{
		new(bingoreport.NightFindings), new(bingoreport.StageOddsFindings), new(bingoreport.StageSimFindings), new(bingoreport.PatternsFindings),
		new(bingoreport.WinnersFindings), new(bingoreport.CheckFindings), new(bingoreport.SimFindings), new(bingoreport.CompareSimsFindings),
	} {
		if doc := found.Document(); doc.Title == "" || doc.Charts != nil {
			t.Errorf("%T: %+v", found, doc)
		}
	}
}
