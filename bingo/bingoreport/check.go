package bingoreport

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// A CheckRequest asks whether numbered cards have won.
type CheckRequest struct {
	// Sold are the cards. [Check] takes only the first.
	Sold    CardsRequest
	Pattern bingo.Pattern
	Calls   []int // the balls, in order
	// DefaultSeries says that nobody chose the seed, which the report then points out.
	DefaultSeries bool
}

func (c CheckRequest) newReport(title, verdict string) *report.Report {
	series := c.Sold.Series
	r := seriesReport(title, series)
	r.Headline = verdict
	r.AddFacts(report.Facts{
		"default_series": c.DefaultSeries, "pattern": c.Pattern.String(), "calls": len(c.Calls), "verdict": verdict,
	})
	if c.DefaultSeries {
		r.Notef("No {seed} was given, so this is the default series: %v, seed %d. If the cards show another seed, give that.",
			series.Variant, series.Seed)
	}
	return r
}

// Check holds a card against the calls. A false claim is a finding, and no error.
func Check(request CheckRequest) (*report.Report, error) {
	number := cmp.Or(request.Sold.First, 1)
	card, err := request.Sold.Series.Card(number)
	if err != nil {
		return nil, err
	}
	claim, err := card.Check(request.Pattern, request.Calls)
	if err != nil {
		return nil, err
	}
	r := request.newReport("A bingo claim", describeClaim(claim, request.Pattern, request.Calls))
	r.AddFacts(report.Facts{
		"number": number, "rows": card, "balls": request.Calls,
		"wins": claim.Call > 0, "won_on_call": optional.UnlessZero(claim.Call), "numbers": claim.Numbers,
		"missing": claim.Missing,
	})
	marked := report.Table{Title: request.Sold.Series.Label(number)}
	for line := range strings.SplitSeq(claim.Card.String(), "\n") {
		marked.Add(line)
	}
	r.AddTables(marked)
	return r, nil
}

func listBalls(balls []int) string {
	names := make([]string, len(balls))
	for i, n := range balls {
		names[i] = strconv.Itoa(n)
	}
	return words.List(names)
}

func describeClaim(claim bingo.Claim, pattern bingo.Pattern, calls []int) string {
	card, shape, missing := cardWord(pattern.Variant()), describePattern(pattern), listBalls(claim.Missing)
	if pattern.String() == "early-five" {
		missing = fmt.Sprintf("any %d more of its numbers", len(claim.Missing))
	}
	if claim.Call == 0 {
		return fmt.Sprintf("No bingo: after %s the %s still needs %s for %s.",
			numbers.Counted(len(calls), "call"), card, missing, shape)
	}
	verdict := fmt.Sprintf("Bingo: the %s completed %s on call %d, ball %d, with %s.",
		card, shape, claim.Call, calls[claim.Call-1], listBalls(claim.Numbers))
	if late := len(calls) - claim.Call; late > 0 {
		verdict += fmt.Sprintf(" The claim is %s late.", numbers.Counted(late, "call"))
	}
	return verdict
}
