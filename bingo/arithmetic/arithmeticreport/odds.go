package arithmeticreport

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A card is one on offer, and the turns that it has to reach bingo.
type card struct {
	arithmetic.Offer
	MaxTurns *int `json:"max_turns"` // nil if there is no limit
}

func (c card) limit() int { return max(0, optional.OrZero(c.MaxTurns)) }

const gameName = "arithmetic"

// worth declares what a card is worth, from the turns that it takes: exactly, by
// simulation or both. With no limit on the turns, the measures do not apply.
func (c card) worth(exact stats.Distribution[int], result *batch.Result[int]) report.Measures {
	solved := c.Exact(exact, c.limit())
	played := optional.OrZero(result)
	simulated := c.Estimate(played.Confidence, played.Tally, c.limit())
	measure := func(key, label string, u unit.Unit, value float64, estimate stats.Estimate) report.Measure {
		m := report.NewMeasure(key, label, u)
		if exact.Len() > 0 {
			m = m.WithExact(value)
		}
		if result != nil {
			m = m.WithEstimate(estimate)
		}
		return m.If(c.limit() > 0)
	}
	return report.Measures{
		measure("p_win", "Chance to win", unit.Percent, solved.PWin, simulated.PWin),
		measure("expected_value", "Expected value", unit.Dollars, solved.ExpectedValue, simulated.ExpectedValue),
		measure("fair_prize", "Fair prize", unit.Dollars, solved.FairPrize, simulated.FairPrize),
	}
}

// newReport starts a report with what the odds and a simulation have in common.
func (c card) newReport(title string) *report.Report {
	return &report.Report{Title: title, Subject: c, Facts: report.Facts{"game": gameName}}
}

// describeWorth returns a sentence to follow another, or nothing if turns have no limit.
func (c card) describeWorth(worth report.Measures) string {
	if c.limit() == 0 {
		return ""
	}
	return fmt.Sprintf(" Within %s a card wins %v of the time, "+
		"so at a price of %v and a prize of %v its expected value is %v.",
		numbers.Counted(c.limit(), "turn"), worth.Get("p_win"), c.Price, c.Prize, worth.Get("expected_value"))
}

// An OddsRequest asks for the exact odds of a card. What it asks for the house
// needs a limit on the turns, without which every card wins.
type OddsRequest struct {
	// Offer needs at least a Size; [arithmetic.Prices.Offer] gives the rest.
	Offer    arithmetic.Offer
	MaxTurns *int // nil if there is no limit
	gamereport.HouseRequest
}

// Odds works out the turns that a card of the smallest size takes, and its worth. Any
// other size is [stats.ErrTooLarge], and takes a [Sim].
func Odds(ctx context.Context, request OddsRequest) (*report.Report, error) {
	card := card{request.Offer, request.MaxTurns}
	odds, err := arithmetic.Odds(card.Size)
	switch {
	case errors.Is(err, stats.ErrTooLarge):
		return nil, setting.Errorf("size", "%w: use bingo sim for {size} %d", err, card.Size)
	case err != nil:
		return nil, err
	case card.limit() == 0 && !request.IsZero():
		return nil, setting.Errorf("max-turns",
			"with no limit on turns every card wins: add {max-turns} for a PAR sheet or a total")
	}
	r := card.newReport("The odds of arithmetic bingo")
	mean, stdDev := report.AddOutcomes(r, "Mean turns to bingo", odds)
	r.AddMeasures("", append(report.Measures{mean, stdDev}, card.worth(odds, nil)...)...)
	r.Headline = fmt.Sprintf("A card of size %d takes %v turns on average to reach bingo, "+
		"with a standard deviation of %v.%s", card.Size, mean, stdDev, card.describeWorth(r.Measures))
	r.AddTables(turnQuantiles(odds.Quantile))
	r.Notes = []string{turnLimitNote(card.limit())}
	r.AddChart("arithmetic-chance", chanceByTurn(card.Size, stats.Distribution[int]{}, odds, card.limit()).Chart)
	r.Sheets = append(r.Sheets, report.OddsSheet("arithmetic-odds", odds))
	if card.limit() == 0 {
		return r, nil
	}
	r.Headline += fmt.Sprintf(" The fair prize is %v.", r.Measures.Get("fair_prize"))
	if err := card.addHouse(ctx, r, request.HouseRequest); err != nil {
		return nil, err
	}
	return r, nil
}

func (c card) addHouse(ctx context.Context, r *report.Report, house gamereport.HouseRequest) error {
	wins := r.Measures.Get("p_win").Value()
	gains, err := stats.NewDistribution([]stats.Outcome[stats.Money]{
		{Value: c.Prize - c.Price, Probability: wins}, {Value: -c.Price, Probability: max(0, 1-wins)},
	})
	if err != nil {
		return err
	}
	odds, err := stats.NewNetOdds(gains, c.Price)
	if err != nil {
		return err
	}
	play := fmt.Sprintf("cards of size %d that have %s", c.Size, numbers.Counted(c.limit(), "turn"))
	return house.AddTo(ctx, r, gamereport.Description{Odds: odds, Play: play, Round: "card", Stem: gameName})
}

func turnLimitNote(maxTurns int) string {
	if maxTurns == 0 {
		return "With no limit on turns every card wins in the end. " +
			"Add {max-turns} N for the chance to win, the expected value of a card and its fair prize."
	}
	return "The expected value is the chance to win times the prize, less the price; the fair prize would make it zero. " +
		"A player who runs out of turns does not claim, and so pays no penalty."
}

func turnQuantiles(quantile func(float64) int) report.Table {
	t := report.Table{Columns: []string{"Cards with bingo"}, Rows: [][]any{{"By turn"}}}
	for _, share := range numbers.Quantiles {
		t.Columns = append(t.Columns, unit.Percent.Exact(share).String())
		t.Rows[0] = append(t.Rows[0], quantile(share))
	}
	return t
}
