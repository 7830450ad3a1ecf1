package bingoreport_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A long night of one game is the long run, so what the jackpot pays in it must
// come near the figure that is worked out from the chances of a single game.
func TestAJackpotsLongRunCostIsWhatManyGamesPay(t *testing.T) {
	for name, game := range map[string]bingo.Game{
		"growing":      {Jackpot: bingo.Jackpot{Prize: 10_00, Calls: 25, Rollover: 1_00}},
		"fixed calls":  {Jackpot: bingo.Jackpot{Prize: 10_00, Calls: 35, Rollover: 1_00, ExtraCalls: new(0)}},
		"paid to each": {Jackpot: bingo.Jackpot{Prize: 10_00, Calls: 15, Rollover: 1_00}, Cards: 30, PayEach: true},
	} {
		game.Stages, game.Repeat = []bingo.Stage{{}}, 1000
		found := night(t, game, 64)
		played, jackpot := found.Games[0].Cost, found.Games[0].Jackpot
		for what, cost := range map[string]float64{"played": played.Mean, "solved": *played.ExactMean, "estimated": jackpot.NightlyCost.Mean} {
			if want := *jackpot.NightlyCost.ExactMean; math.Abs(cost/want-1) > 0.02 {
				t.Errorf("%s, %s: $%v, want about $%v", name, what, cost, want)
			}
		}
	}
}

func night(t *testing.T, game bingo.Game, trials int64) *bingoreport.NightFindings {
	t.Helper()
	found, err := bingoreport.Night(t.Context(), bingoreport.NightRequest{
		Programme: bingo.Programme{Games: []bingo.Game{game}}, Options: batch.Options{Trials: trials, Confidence: 0.99},
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAJackpotThatKeepsItsCallsMayNeverFall(t *testing.T) {
	for _, calls := range []int{3, 4} {
		found := night(t, bingo.Game{Stages: []bingo.Stage{{}}, PayEach: true, Jackpot: bingo.Jackpot{Prize: 1000_00, Calls: calls}}, 100)
		// Four of the lines need only four balls, each one set in C(75, 4).
		jackpot, want := found.Games[0].Jackpot, 1000*float64(calls-3)*4/1215450
		if _, err := json.Marshal(found); err != nil || jackpot.MeanGames != nil || math.Abs(*jackpot.NightlyCost.ExactMean-want) > 1e-12 {
			t.Errorf("within %d calls: %+v, %v", calls, jackpot, err)
		}
	}
}

// The hall takes $100 a game and pays $90, so it is never short, as it would be if each card had a game of its own.
func TestAHallsReserveIsOfWholeGames(t *testing.T) {
	found, err := bingoreport.Odds(t.Context(), bingoreport.OddsRequest{
		Hall: bingo.Config{Cards: 100, Price: 1_00, Prize: 90_00}, HouseRequest: report.HouseRequest{Rounds: 50},
	})
	if err != nil || found.Total.Reserve != 0 || found.Total.Wagered != 5000 {
		t.Errorf("got %+v, %v", found, err)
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
