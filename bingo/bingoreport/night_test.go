package bingoreport_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/game/gamereport"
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
		solved := found.Parts("games")[0]
		played, nightly := solved.Measures.Get("cost"), solved.Part("jackpot").Measures.Get("nightly_cost")
		costs := map[string]float64{"played": played.Simulated.Mean, "solved": *played.Exact, "estimated": nightly.Simulated.Mean}
		for what, cost := range costs {
			if want := *nightly.Exact; math.Abs(cost/want-1) > 0.02 {
				t.Errorf("%s, %s: $%v, want about $%v", name, what, cost, want)
			}
		}
	}
}

func night(t *testing.T, game bingo.Game, trials int64) *report.Report {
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
		jackpot, want := found.Parts("games")[0].Part("jackpot").Measures, 1000*float64(calls-3)*4/1215450
		if _, err := json.Marshal(found); err != nil || jackpot.Get("mean_games").IsKnown() || math.Abs(*jackpot.Get("nightly_cost").Exact-want) > 1e-12 {
			t.Errorf("within %d calls: %+v, %v", calls, jackpot, err)
		}
	}
}

// The hall takes $100 a game and pays $90, so it is never short, as it would be if each card had a game of its own.
func TestAHallsReserveIsOfWholeGames(t *testing.T) {
	found, err := bingoreport.Odds(t.Context(), bingoreport.OddsRequest{
		Halls: []bingo.Config{{Cards: 100, Price: 1_00, Prize: 90_00}}, HouseRequest: gamereport.HouseRequest{Rounds: 50},
	})
	if err != nil {
		t.Fatal(err)
	}
	if total := found.Part("total").Measures; total.Get("reserve").Value() != 0 || total.Get("wagered").Value() != 5000 {
		t.Errorf("got %v", total)
	}
}

func TestAStripThatIsCutShortIsCountedInTickets(t *testing.T) {
	line, _ := bingo.Ball90.ParsePattern("line")
	found, err := bingoreport.Odds(t.Context(), bingoreport.OddsRequest{
		Halls: []bingo.Config{{Pattern: line, Cards: 4, Strips: true}, {Pattern: line, Cards: 6, Strips: true}},
	})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(found.Headline, "with 4 tickets in play") || !strings.HasSuffix(found.Headline, "with 1 strip.") {
		t.Error(found.Headline)
	}
}
