package bingoreport

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// A CheckRequest asks whether a numbered card has won.
type CheckRequest struct {
	Series  bingo.Series  `json:"series"`
	Number  int           `json:"number"`
	Pattern bingo.Pattern `json:"pattern"`
	Calls   []int         `json:"calls"` // the balls, in order
	// DefaultSeries says that nobody chose the seed, which the findings then point out.
	DefaultSeries bool `json:"default_series"`
}

// CheckFindings are the verdict on a claim.
type CheckFindings struct {
	Series
	DefaultSeries bool   `json:"default_series"`
	Number        int    `json:"number"`
	Pattern       string `json:"pattern"`
	Calls         int    `json:"calls"`
	Wins          bool   `json:"wins"`
	WonOn         *int   `json:"won_on_call"`
	// Numbers and Missing are as in [bingo.Claim].
	Numbers []int      `json:"numbers"`
	Missing []int      `json:"missing"`
	Rows    bingo.Card `json:"rows"`
	Balls   []int      `json:"balls"`
	Verdict string     `json:"verdict"`
}

// Check holds a card against the calls. A false claim is a finding, and no error.
func Check(_ context.Context, r CheckRequest) (*CheckFindings, error) {
	card, err := r.Series.Card(r.Number)
	if err != nil {
		return nil, err
	}
	claim, err := card.Check(r.Pattern, r.Calls)
	if err != nil {
		return nil, err
	}
	return &CheckFindings{
		Series: newSeries(r.Series), DefaultSeries: r.DefaultSeries, Number: r.Number, Pattern: r.Pattern.String(), Calls: len(r.Calls),
		Wins: claim.Call > 0, WonOn: analysis.UnlessZero(claim.Call), Numbers: claim.Numbers, Missing: claim.Missing,
		Rows: card, Balls: r.Calls, Verdict: describeClaim(claim, r.Pattern, r.Calls),
	}, nil
}

// Document gives the verdict, and the card with its marks.
func (f *CheckFindings) Document() report.Document {
	card, marked := f.Rows, report.Table{Title: f.label(f.Rows, f.Number)}
	for _, ball := range f.Balls {
		card.Mark(ball)
	}
	for line := range strings.Lines(card.String()) {
		marked.Add(strings.TrimSuffix(line, "\n"))
	}
	return report.Document{Title: "A bingo claim", Headline: f.Verdict, Tables: []report.Table{marked}, Notes: f.note(f.DefaultSeries)}
}

// note warns that a verdict is on the default series, if it is.
func (s Series) note(byDefault bool) []string {
	if !byDefault {
		return nil
	}
	return []string{fmt.Sprintf("No --seed was given, so this is the default series: %s-ball, seed %d. If the cards show another seed, give that.", s.Game, s.Seed)}
}

func listBalls(balls []int) string {
	names := make([]string, len(balls))
	for i, n := range balls {
		names[i] = strconv.Itoa(n)
	}
	return words.List(names)
}

func describeClaim(claim bingo.Claim, pattern bingo.Pattern, calls []int) string {
	card, shape, missing := cardWord(pattern.Variant()), describePattern(pattern.String()), listBalls(claim.Missing)
	if pattern.String() == "early-five" {
		missing = fmt.Sprintf("any %d more of its numbers", len(claim.Missing))
	}
	if claim.Call == 0 {
		return fmt.Sprintf("No bingo: after %s the %s still needs %s for %s.", numbers.Counted(len(calls), "call"), card, missing, shape)
	}
	verdict := fmt.Sprintf("Bingo: the %s completed %s on call %d, ball %d, with %s.", card, shape, claim.Call, calls[claim.Call-1], listBalls(claim.Numbers))
	if late := len(calls) - claim.Call; late > 0 {
		verdict += fmt.Sprintf(" The claim is %s late.", numbers.Counted(late, "call"))
	}
	return verdict
}
