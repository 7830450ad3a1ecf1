package arithmeticreport

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/house"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// A Card is one on offer, and the turns that it has to reach bingo. It needs at
// least a Size; [arithmetic.Prices.Offer] gives the rest.
type Card struct {
	arithmetic.Offer
	MaxTurns *int `json:"max_turns"` // nil if there is no limit
}

func (c Card) limit() int { return max(0, analysis.OrZero(c.MaxTurns)) }

// An OddsRequest asks for the exact odds of a card. What it asks for the house
// needs a limit on the turns, without which every card wins.
type OddsRequest struct {
	Card Card `json:"card"`
	report.HouseRequest
}

// OddsFindings are the exact figures of the turns that a card takes. Those of its
// worth are nil if its turns have no limit.
type OddsFindings struct {
	Game string `json:"game"` // "arithmetic"
	Card
	PWin          *float64 `json:"p_win"`
	ExpectedValue *float64 `json:"expected_value"`
	FairPrize     *float64 `json:"fair_prize"`
	report.Exact[int]
	report.House
}

const gameName = "arithmetic"

// Odds works out the odds of a card of the smallest size. Any other is
// [stats.ErrTooLarge], and takes a [Sim].
func Odds(ctx context.Context, r OddsRequest) (*OddsFindings, error) {
	card := r.Card
	odds, err := arithmetic.Odds(card.Size)
	if errors.Is(err, stats.ErrTooLarge) {
		err = fmt.Errorf("%w: use croupier bingo sim --game arithmetic --size %d", err, card.Size)
	}
	if err != nil {
		return nil, err
	}
	found := &OddsFindings{Game: gameName, Card: card, Exact: analysis.NewExact(odds)}
	if card.limit() == 0 {
		if house.IsAsked(r.HouseRequest) {
			return nil, errors.New("with no limit on turns every card wins: add --max-turns for a PAR sheet or a total")
		}
		return found, nil
	}
	worth := card.Exact(odds, card.limit())
	found.PWin, found.ExpectedValue, found.FairPrize = &worth.PWin, &worth.ExpectedValue, &worth.FairPrize
	prizes, err := stats.NewDistribution([]stats.Outcome[stats.Money]{{Value: card.Prize, Probability: worth.PWin}, {Probability: max(0, 1-worth.PWin)}})
	if err != nil {
		return nil, err
	}
	if found.House, err = house.Answer(ctx, r.HouseRequest, stats.Odds{Distribution: prizes, Stake: card.Price, Prizes: true}, 0); err != nil {
		return nil, err
	}
	return found, nil
}

// Document sets the findings out.
func (f *OddsFindings) Document() report.Document {
	doc := report.Document{
		Title:    "The odds of arithmetic bingo",
		Headline: fmt.Sprintf("A card of size %d takes %v turns on average to reach bingo, with a standard deviation of %v.", f.Size, show.Number(f.Mean), show.Number(f.StdDev)),
		Tables:   []report.Table{turnQuantiles(f.Outcomes.Quantile)},
		Notes:    []string{turnLimitNote(f.limit())},
		Charts:   []report.Chart{show.Chart("arithmetic-chance", chanceByTurn(f.Size, stats.Distribution[int]{}, f.Outcomes, f.limit()).Chart)},
		Sheets:   []report.Table{show.OddsSheet("arithmetic-odds", f.Outcomes)},
	}
	if f.PWin != nil {
		worth := f.describeWorth(show.Percent(*f.PWin), show.Dollars(analysis.OrZero(f.ExpectedValue)))
		doc.Headline += fmt.Sprintf(" %s The fair prize is %v.", worth, show.Dollars(analysis.OrZero(f.FairPrize)))
	}
	house.AddTo(&doc, f.House, "arithmetic", fmt.Sprintf("Exact, for cards of size %d that have %s", f.Size, numbers.Counted(f.limit(), "turn")))
	return doc
}

func (c Card) describeWorth(chance, value report.Figure) string {
	return fmt.Sprintf("Within %s a card wins %s of the time, so at a price of %v and a prize of %v its expected value is %s.",
		numbers.Counted(c.limit(), "turn"), chance, c.Price, c.Prize, value)
}

func turnLimitNote(maxTurns int) string {
	if maxTurns == 0 {
		return "With no limit on turns every card wins in the end. Add --max-turns N for the chance to win, the expected value of a card and its fair prize."
	}
	return "The expected value is the chance to win times the prize, less the price; the fair prize would make it zero. A player who runs out of turns does not claim, and so pays no penalty."
}

func turnQuantiles(quantile func(float64) int) report.Table {
	t := report.Table{Columns: []string{"Cards with bingo"}, Rows: [][]any{{"By turn"}}}
	for _, share := range show.Quantiles {
		t.Columns, t.Rows[0] = append(t.Columns, show.Percent(share).String()), append(t.Rows[0], quantile(share))
	}
	return t
}
