package main

import (
	"fmt"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/stats"
)

// arithmeticOdds is bingo odds for arithmetic bingo.
func (f *arithmeticFlags) arithmeticOdds(e *env) (*findings, error) {
	offers, err := f.offers(e)
	if err != nil {
		return nil, err
	}
	offer, maxTurns := offers[len(offers)-1], f.MaxTurns.asInt()
	odds, err := arithmetic.Odds(offer.Size)
	if err != nil {
		return nil, fmt.Errorf("%w: use croupier bingo sim --game arithmetic --size %d", err, offer.Size)
	}
	out := struct {
		Game string `json:"game"`
		arithmetic.Offer
		MaxTurns      *int     `json:"max_turns"`
		PWin          *float64 `json:"p_win"`
		ExpectedValue *float64 `json:"expected_value"`
		FairPrize     *float64 `json:"fair_prize"`
		oddsJSON[int]
	}{Game: "arithmetic", Offer: offer, oddsJSON: newOddsJSON(odds)}
	found := &findings{
		headline: fmt.Sprintf("A card of size %d takes %s turns on average to reach bingo, with a standard deviation of %s.", offer.Size, number(odds.Mean()), number(odds.StdDev())),
		tables:   []table{turnQuantiles(odds.Quantile)},
		notes:    []string{turnLimitNote(maxTurns)},
		json:     &out,
		figures:  []figure{{"arithmetic-chance", chanceByTurn(offer.Size, stats.Distribution[int]{}, odds, maxTurns).Chart}},
		sheets:   []sheet{oddsSheet("arithmetic-odds", odds)},
	}
	if maxTurns > 0 {
		worth := offer.Exact(odds, maxTurns)
		out.MaxTurns, out.PWin, out.ExpectedValue, out.FairPrize = &maxTurns, &worth.PWin, &worth.ExpectedValue, &worth.FairPrize
		found.headline += fmt.Sprintf(" %s The fair prize is %s.", describeWorth(offer, maxTurns, percent(worth.PWin), dollars(worth.ExpectedValue)), dollars(worth.FairPrize))
	}
	return found, nil
}
