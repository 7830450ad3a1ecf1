package bingoreport

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/report"
)

// A winner is a card, and the call, ball and numbers with which it first won.
type winner struct {
	Number  int   `json:"number"`
	WonOn   int   `json:"won_on_call"`
	Ball    int   `json:"ball"`
	Numbers []int `json:"numbers"`
}

// Winners holds every card that was sold against the calls. It lists those that
// have won, by call and then by number.
func Winners(ctx context.Context, request CheckRequest) (*report.Report, error) {
	sold, err := request.Sold.deal()
	if err != nil {
		return nil, err
	}
	winners, oneAway := []winner{}, 0
	for _, card := range sold {
		switch claim, err := card.Rows.Check(request.Pattern, request.Calls); {
		case err != nil || ctx.Err() != nil:
			return nil, cmp.Or(err, ctx.Err())
		case claim.Call > 0:
			winners = append(winners, winner{card.Number, claim.Call, request.Calls[claim.Call-1], claim.Numbers})
		case len(claim.Missing) == 1:
			oneAway++
		}
	}
	slices.SortStableFunc(winners, func(a, b winner) int { return a.WonOn - b.WonOn })
	r := request.newReport("The winners of a bingo game", request.describeWinners(sold, winners, oneAway))
	r.AddFacts(report.Facts{"first": sold[0].Number, "cards": len(sold), "winners": winners, "one_away": oneAway})
	t := report.Table{Columns: []string{"Number", "Won on call", "Ball", "With"}}
	for _, w := range winners {
		t.Add(fmt.Sprint(w.Number), w.WonOn, w.Ball, listBalls(w.Numbers)) // as printed on the card, without commas
	}
	r.AddTables(t)
	r.Sheets = []report.Table{{
		Title: "bingo-winning-cards", Columns: []string{"number", "won_on_call", "ball", "numbers"}, Rows: t.Rows,
	}}
	return r, nil
}

func (c CheckRequest) describeWinners(sold []numbered, winners []winner, oneAway int) string {
	card, shape := cardWord(c.Pattern.Variant()), describePattern(c.Pattern)
	calls := numbers.Counted(len(c.Calls), "call")
	among := fmt.Sprintf("%ss %d to %d of seed %d", card, sold[0].Number, sold[len(sold)-1].Number, c.Sold.Series.Seed)
	if len(winners) == 0 {
		return fmt.Sprintf("No bingo: after %s, none of %s has %s. One number away: %s.",
			calls, among, shape, numbers.Counted(oneAway, card))
	}
	first, who := winners[0], fmt.Sprint(card, " ", winners[0].Number)
	tied, _ := slices.BinarySearchFunc(winners, first.WonOn+1, func(w winner, call int) int { return w.WonOn - call })
	if tied > 1 {
		who = numbers.Counted(tied, card)
	}
	return fmt.Sprintf("Bingo: %s completed %s first, on call %d, ball %d. After %s, %s have %s.",
		who, shape, first.WonOn, first.Ball, calls, among, numbers.Counted(len(winners), "winner"))
}
