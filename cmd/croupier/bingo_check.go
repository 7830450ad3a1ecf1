package main

import (
	"fmt"
	"strconv"

	"github.com/croupier/croupier/bingo"
)

type bingoCheckCommand struct {
	seriesFlags
	patternFlag
	Card  count  `required:"" placeholder:"N" group:"Game" help:"The number printed on the card or ticket."`
	Calls string `required:"" placeholder:"LIST" group:"Game" help:"The balls in the order called, such as 7,41,75 or \"B7 N41 O75\"."`
	JSON  bool   `name:"json" group:"Output" help:"Print JSON instead of text."`
}

func (*bingoCheckCommand) Help() string {
	return `Give the game, seed and generator that made the cards. The exit status is 0 whether or not the card has won.

Examples:
  croupier bingo check --card 17 --seed 2031 --calls 7,41,75,22,58
  croupier bingo check --game 90 --card 8 --pattern two-lines --calls "3 90 14 47" --json`
}

func (c *bingoCheckCommand) run(e *env) error {
	series, err := c.series(false)
	if err != nil {
		return err
	}
	pattern, err := c.pattern(e, series.Variant)
	if err != nil {
		return err
	}
	calls, err := bingo.ParseCalls(series.Variant, c.Calls)
	if err != nil {
		return fmt.Errorf("--calls: %w", err)
	}
	card, err := series.Card(c.Card.asInt())
	if err != nil {
		return err
	}
	claim, err := card.Check(pattern, calls)
	if err != nil {
		return err
	}
	if !c.JSON {
		_, err := fmt.Fprintf(e.stdout, "%s\n\n%s\n%v\n", wrap(describeClaim(claim, pattern, calls)), cardLabel(series, c.Card.asInt()), claim.Card)
		return err
	}
	var call *int
	if claim.Call > 0 {
		call = &claim.Call
	}
	return writeJSON(e.stdout, struct {
		seriesJSON
		Number  int        `json:"number"`
		Pattern string     `json:"pattern"`
		Calls   int        `json:"calls"`
		Wins    bool       `json:"wins"`
		WonOn   *int       `json:"won_on_call"`
		Numbers []int      `json:"numbers"`
		Missing []int      `json:"missing"`
		Rows    bingo.Card `json:"rows"`
	}{newSeriesJSON(series), c.Card.asInt(), pattern.String(), len(calls), call != nil, call, claim.Numbers, claim.Missing, card})
}

func describeClaim(claim bingo.Claim, pattern bingo.Pattern, calls []int) string {
	list := func(numbers []int) string {
		words := make([]string, len(numbers))
		for i, n := range numbers {
			words[i] = strconv.Itoa(n)
		}
		return inWords(words)
	}
	card, shape := cardWord(pattern.Variant()), describePattern(pattern)
	if claim.Call == 0 {
		return fmt.Sprintf("No bingo: after %s the %s still needs %s for %s.", counted(len(calls), "call"), card, list(claim.Missing), shape)
	}
	verdict := fmt.Sprintf("Bingo: the %s completed %s on call %d, ball %d, with %s.", card, shape, claim.Call, calls[claim.Call-1], list(claim.Numbers))
	if late := len(calls) - claim.Call; late > 0 {
		verdict += fmt.Sprintf(" The claim is %s late.", counted(late, "call"))
	}
	return verdict
}
