package bingocmd

import (
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
)

type checkCommand struct {
	runFlags
	patternFlags
	Card  cli.Count `placeholder:"N" group:"Game" help:"The number printed on the card or ticket."`
	Calls string    `required:"" placeholder:"LIST" group:"Game" help:"The balls in the order called, such as 7,41,75 or \"B7 N41 O75\"."`
	cli.OutputFlags
}

func (*checkCommand) Help() string {
	return `Give --card for one claim, or --cards or --strips, as for croupier bingo cards, to list every winner among those sold. Give the game, seed and generator that made the cards. The exit status is 0 whether or not the card has won.

Examples:
  croupier bingo check --card 17 --seed 2031 --calls 7,41,75,22,58
  croupier bingo check --cards 200 --seed 2031 --calls 7,41,75,22,58
  croupier bingo check --game 90 --card 8 --pattern two-lines --calls "3 90 14 47" --json`
}

func (c *checkCommand) Analyze(e *cli.Env) (*report.Report, error) {
	switch several := c.Cards+c.Strips > 0; {
	case c.Card == 0 && !several:
		return nil, setting.Errorf("card",
			"there is no card to check: add {card} with its number, or {cards} with how many were sold")
	case c.Card > 0 && (several || c.First > 0):
		return nil, setting.Errorf("card", "{card} checks one claim: leave out {cards}, {strips} and {first}, or else {card}")
	}
	sold, err := c.cards()
	if err != nil {
		return nil, err
	}
	pattern, err := c.pattern(e, sold.Series.Variant)
	if err != nil {
		return nil, err
	}
	calls, err := sold.Series.Variant.ParseCalls(c.Calls)
	if err != nil {
		return nil, setting.Errorf("calls", "{calls}: %w", err)
	}
	request := bingoreport.CheckRequest{Sold: sold, Pattern: pattern, Calls: calls, DefaultSeries: c.Seed == nil}
	if c.Card == 0 {
		return bingoreport.Winners(e.Ctx, request)
	}
	request.Sold.First = c.Card.Int()
	return bingoreport.Check(request)
}
