package gamereport

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/house"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// An OddsRequest asks for the exact figures of a game of your own.
type OddsRequest struct {
	Game Custom `json:"game"`
	// Combinations is the number of equally likely ways to play a round, for the
	// PAR sheet. It may be left at 0.
	Combinations uint64 `json:"combinations,omitzero"`
	report.HouseRequest
}

// OddsFindings are the exact figures of a round.
type OddsFindings struct {
	Name string `json:"name"`
	// Prizes says that the outcomes are all that comes back, and not net gains.
	Prizes bool `json:"prizes"`
	report.Payout
	// Volatility is the standard deviation in stakes.
	Volatility float64     `json:"volatility"`
	TopPrize   stats.Money `json:"top_prize"`
	PTopPrize  float64     `json:"p_top_prize"`
	report.Exact[stats.Money]
	report.House
	// Reading says what a pay table's file was taken to hold.
	Reading string `json:"reading,omitempty"`
	// Notes say how a pay table was adjusted.
	Notes []string `json:"notes,omitempty"`
}

// Odds sums up a game's exact odds, with its PAR sheet. It refuses odds that fail
// [stats.Odds.Check], and Combinations that do not fit their chances.
func Odds(ctx context.Context, r OddsRequest) (*OddsFindings, error) {
	if err := r.Game.Odds.Check(); err != nil {
		return nil, err
	}
	answers, err := house.Answer(ctx, r.HouseRequest, r.Game.Odds, r.Combinations)
	if err != nil {
		return nil, err
	}
	return newOddsFindings(r.Game.Name, r.Game.Odds, answers), nil
}

func newOddsFindings(name string, odds stats.Odds, answers report.House) *OddsFindings {
	return &OddsFindings{
		Name: cmp.Or(name, "the game"), Prizes: odds.Prizes, Payout: analysis.NewPayout(odds), Volatility: odds.StdDev() / odds.Stake.Dollars(),
		TopPrize: odds.Max(), PTopPrize: odds.Probability(odds.Max()), Exact: analysis.NewExact(odds.Distribution), House: answers,
	}
}

// Document sets the findings out.
func (f *OddsFindings) Document() report.Document {
	const mostShown = 60
	label := "Net gain"
	if f.Prizes {
		label = "Prize"
	}
	doc := report.Document{
		Title:    "The odds of " + f.Name,
		Headline: fmt.Sprintf("The return of %s is %v of the stake: a house edge of %v.", f.Name, show.Percent(f.ReturnToPlayer), show.Percent(f.HouseEdge)),
		Tables: []report.Table{{Rows: [][]any{
			{"Stake", f.Stake},
			{"Volatility", report.ExactFigure(chart.Multiple, f.Volatility)},
			{"Hit rate (any prize)", show.Percent(f.HitRate)},
			{"Chance of a gain", show.Percent(f.WinRate)},
			{fmt.Sprintf("Top %s, %v", strings.ToLower(label), f.TopPrize), show.OneIn(f.PTopPrize)},
		}}},
		Notes:  slices.Concat(asNotes(f.Reading), f.Notes),
		Sheets: []report.Table{show.OddsSheet("game-odds", f.Outcomes)},
	}
	switch {
	case f.PAR != nil || f.ChartData != nil:
	case f.Outcomes.Len() <= mostShown:
		doc.Tables = append(doc.Tables, show.Outcomes(label, f.Outcomes))
	default:
		doc.Notes = append(doc.Notes, fmt.Sprintf("There are %s different outcomes, which --json and --out list.", numbers.Whole(f.Outcomes.Len())))
	}
	house.AddTo(&doc, f.House, "game", "Exact, for "+f.Name)
	return doc
}
