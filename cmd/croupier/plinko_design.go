package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

type plinkoDesignCommand struct {
	Rows       int         `required:"" placeholder:"N" help:"The rows of pegs, from 4 to 32."`
	Return     positive    `default:"99%" aliases:"rtp" placeholder:"PERCENT" help:"The return to player, such as 97%, 97 or 0.97 (default 99%)."`
	Top        *multiplier `placeholder:"X" help:"The multiplier of the outer bins (default one that suits the risk)."`
	Risk       string      `xor:"shape" placeholder:"LEVEL" help:"low, medium (the default) or high."`
	Volatility positive    `xor:"shape" placeholder:"X" help:"The standard deviation of the multiplier, in place of --risk."`
	Min        multiplier  `placeholder:"X" help:"The least that a bin may pay (default 0)."`
	Save       string      `placeholder:"FILE" group:"Output" help:"Write the board to this TOML file. --out writes it too, as board.toml."`
	outputFlags
}

func (*plinkoDesignCommand) Help() string {
	return `The multipliers are symmetric, never fall toward the edges, and are as round as the request allows. The exact return is within 0.01 points of the target, and not above it.

Examples:
  croupier plinko design --rows 16 --return 97% --top 1000 --risk high --save board.toml
  croupier plinko design --rows 12 --return 96.5% --top 100 --volatility 3 --min 0.2
  croupier plinko design --rows 14 --risk low --out charts`
}

// A multiplier is a multiple of the stake, such as 0.5 or 1000x. It may be zero.
type multiplier stats.Money

func (m *multiplier) UnmarshalText(text []byte) error {
	prize, err := stats.ParseMoney(strings.TrimRight(string(text), "xX×"))
	if err != nil || prize < 0 {
		return fmt.Errorf("%.30q is not a multiplier: write it as 1000 or 0.5, with two decimals at most", text)
	}
	*m = multiplier(prize)
	return nil
}

func (c *plinkoDesignCommand) goal() (goal plinko.Goal, err error) {
	goal = plinko.Goal{Rows: c.Rows, Return: float64(c.Return), Min: stats.Money(c.Min), Volatility: float64(c.Volatility)}
	if goal.Return >= 10 { // no share is so high, and no percentage lower
		goal.Return /= 100
	}
	if c.Top != nil {
		goal.Top = stats.Money(*c.Top)
		if goal.Top == 0 {
			return goal, errors.New("--top cannot be 0: give a multiplier such as 1000, or leave it out")
		}
	}
	goal.Risk, err = plinko.ParseRisk(cmp.Or(c.Risk, "medium"))
	return goal, err
}

func (c *plinkoDesignCommand) analyze(e *env) (*findings, error) {
	goal, err := c.goal()
	if err != nil {
		return nil, err
	}
	board, err := plinko.Design(goal)
	if err != nil {
		return nil, err
	}
	d, err := newDrop(board, 0)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := board.WriteTOML(&file); err != nil {
		return nil, err
	}
	if err := c.save(e, file.Bytes()); err != nil {
		return nil, err
	}

	found := d.oddsFindings(new(newDropOddsJSON(d)))
	found.headline = fmt.Sprintf("This table of %d rows returns %s against a target of %s, with a top prize of %s and a volatility of %s.",
		goal.Rows, percent(d.odds.ReturnToPlayer()), percent(goal.Return), d.prize(d.odds.Max()), chart.Multiple.Format(d.odds.StdDev()))
	listing := table{title: "Board file"}
	for line := range strings.Lines(file.String()) {
		listing.add(strings.TrimSpace(line))
	}
	found.tables = append(found.tables, listing)
	if c.Save == "" && c.Out == "" {
		found.notes = []string{"Add --save FILE to write it, for use with --board FILE."}
	}
	return found, nil
}

func (c *plinkoDesignCommand) save(e *env, file []byte) error {
	var paths []string
	if c.Out != "" {
		if err := makeFolder(c.Out); err != nil {
			return err
		}
		paths = append(paths, filepath.Join(c.Out, "board.toml"))
	}
	if c.Save != "" {
		paths = append(paths, c.Save)
	}
	for _, path := range paths {
		if err := atomicfile.Write(path, file); err != nil {
			return err
		}
		fmt.Fprintln(e.stderr, "Wrote the board to", printable(path))
	}
	return nil
}
