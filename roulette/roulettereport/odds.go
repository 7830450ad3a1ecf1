package roulettereport

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/house"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// An OddsRequest asks for the exact odds of some bets.
type OddsRequest struct {
	Game Game `json:"game"`
	report.HouseRequest
}

// OddsFindings are the exact figures of a round's net gain.
type OddsFindings struct {
	Variant
	Bets []roulette.Bet `json:"bets"`
	report.Payout
	report.Exact[stats.Money]
	report.House
	// ListsEdges says that no bet was named, so the edge of every kind is shown.
	ListsEdges bool `json:"lists_edges,omitempty"`
	// Edges are those of every kind of bet, at any table but the three usual ones.
	Edges []Edge `json:"edges,omitempty"`
}

// Odds works out the odds of some bets. It refuses what [roulette.Variant.Place] does.
func Odds(ctx context.Context, r OddsRequest) (*OddsFindings, error) {
	layout, game, err := r.Game.place()
	if err != nil {
		return nil, err
	}
	odds := layout.Odds()
	answers, err := house.AnswerRounded(ctx, r.HouseRequest, odds, combinations(game.Variant, odds), layout.OddsAt)
	if err != nil {
		return nil, err
	}
	return &OddsFindings{
		Variant: Variant(game.Variant), Bets: game.Bets, Payout: analysis.NewPayout(odds), Exact: analysis.NewExact(odds.Distribution),
		House: answers, ListsEdges: len(r.Game.Bets) == 0, Edges: edgesAt(game.Variant),
	}, nil
}

// combinations returns how many equally likely ways a round can go: a spin; then a
// second spin, or the pick of lucky numbers; and then a multiplier. It returns 0 for
// a bonus that is not given in whole numbers.
func combinations(v roulette.Variant, odds stats.Odds) uint64 {
	pockets, weight := float64(len(v.Order())), 0.0
	if v.Bonus != nil {
		for _, w := range v.Bonus.Weights {
			weight += w
		}
		weight = cmp.Or(weight, float64(len(v.Bonus.Multipliers)))
	}
	isFraction := func(x float64) bool { return math.Round(x) < 1 || math.Abs(x-math.Round(x)) > 1e-12*x }
	for _, ways := range []float64{pockets, pockets * pockets, float64(pockets * pockets * weight)} {
		if ways < 1e9 && !isFraction(ways) && !slices.ContainsFunc(odds.Outcomes(), func(o stats.Outcome[stats.Money]) bool {
			return isFraction(float64(o.Probability * ways))
		}) {
			return uint64(math.Round(ways))
		}
	}
	return 0
}

func (f *OddsFindings) verdict() string {
	switch {
	case math.Abs(f.HouseEdge) < 1e-14:
		return " is a fair bet: the house has no edge."
	case f.HouseEdge < 0:
		return fmt.Sprintf(" gains %v a spin on average: the player has an edge of %v.", show.Dollars(f.Mean), show.Percent(-f.HouseEdge))
	}
	return fmt.Sprintf(" loses %v a spin on average: a house edge of %v.", show.Dollars(-f.Mean), show.Percent(f.HouseEdge))
}

// Document sets the findings out.
func (f *OddsFindings) Document() report.Document {
	bets := f.describeBets(f.Bets, f.Stake)
	edgeTable, edgeChart := showEdges(roulette.Variant(f.Variant), f.Edges)
	doc := report.Document{
		Title:    "The odds of " + bets,
		Headline: bets + f.verdict(),
		Tables: []report.Table{show.Outcomes("Net gain", f.Outcomes), {Rows: [][]any{
			{"Stake", f.Stake},
			{"Mean net gain", show.Dollars(f.Mean)},
			{"Standard deviation", show.Dollars(f.StdDev)},
			{"Return to player", show.Percent(f.ReturnToPlayer)},
			{"Chance of a gain", show.Percent(f.WinRate)},
		}}},
		Charts: []report.Chart{show.Chart("roulette-edges", edgeChart)},
		Sheets: []report.Table{show.OddsSheet("roulette-odds", f.Outcomes)},
	}
	if f.ListsEdges {
		doc.Tables = append(doc.Tables, edgeTable)
	}
	house.AddTo(&doc, f.House, "roulette", bets)
	return doc
}
