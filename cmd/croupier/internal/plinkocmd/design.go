package plinkocmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/plinko/plinkoreport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

type designCommand struct {
	Rows       int          `required:"" placeholder:"N" help:"The rows of pegs, from 4 to 32."`
	Return     cli.Positive `default:"99%" aliases:"rtp" placeholder:"PERCENT" help:"The return to player, such as 97%, 97 or 0.97 (default 99%)."`
	Top        *multiplier  `placeholder:"X" help:"The multiplier of the outer bins (default one that suits the risk)."`
	Risk       string       `xor:"shape" placeholder:"LEVEL" help:"low, medium (the default), high or expert."`
	Volatility cli.Positive `xor:"shape" placeholder:"X" help:"The standard deviation of the multiplier, in place of --risk."`
	Min        multiplier   `placeholder:"X" help:"The least that a bin may pay (default 0)."`
	Save       string       `placeholder:"FILE" group:"Output" help:"Write the board to this TOML file. --out writes it too, as board.toml."`
	cli.OutputFlags
}

func (*designCommand) Help() string {
	return `The multipliers are symmetric, never fall toward the edges, and are as round as the request allows. The exact return is within 0.01 points of the target, and not above it.

Examples:
  croupier plinko design --rows 16 --return 97% --top 1000 --risk high --save board.toml
  croupier plinko design --rows 12 --return 96.5% --top 100 --volatility 3 --min 0.2
  croupier plinko design --rows 14 --risk low --out charts`
}

// A multiplier is a multiple of the stake, such as 0.5 or 1000x. It may be zero.
type multiplier stats.Money

func (m *multiplier) UnmarshalText(text []byte) error {
	number := strings.TrimRight(string(text), "xX×")
	if err := numbers.CheckPoint(number); err != nil {
		return err
	}
	prize, err := stats.ParseMoney(number)
	if err != nil || prize < 0 {
		return fmt.Errorf("%.30q is not a multiplier: write it as 1000 or 0.5, with two decimals at most", text)
	}
	*m = multiplier(prize)
	return nil
}

func (c *designCommand) goal() (goal plinko.Goal, err error) {
	goal = plinko.Goal{
		Rows: c.Rows, Return: c.Return.AsReturn(), Min: stats.Money(c.Min), Volatility: float64(c.Volatility),
	}
	if c.Top != nil {
		goal.Top = stats.Money(*c.Top)
		if goal.Top == 0 {
			return goal, setting.Errorf("top", "{top} cannot be 0: give a multiplier such as 1000, or leave it out")
		}
	}
	err = goal.Risk.UnmarshalText([]byte(cmp.Or(c.Risk, "medium")))
	return goal, err
}

func (c *designCommand) Analyze(e *cli.Env) (*report.Report, error) {
	goal, err := c.goal()
	if err != nil {
		return nil, err
	}
	board, found, err := plinkoreport.Design(e.Ctx, goal)
	if err != nil {
		return nil, err
	}
	if c.Out == "" && c.Save == "" {
		e.Warn("Add --save FILE to write the board, for use with --board FILE.")
	}
	if err := e.WriteFiles("the board", c.Save, c.Out, "board.toml", board.WriteTOML); err != nil {
		return nil, err
	}
	return found, nil
}
