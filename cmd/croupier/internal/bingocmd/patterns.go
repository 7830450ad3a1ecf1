package bingocmd

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
)

type patternFlags struct {
	Pattern string `placeholder:"NAME" group:"Game" help:"What wins: line (the default), another that croupier bingo patterns lists, such as two-lines or corners, or a file of shapes."`
	Rotate  bool   `group:"Game" help:"The pattern also wins in its other three turns; on a ticket, upside down."`
	Mirror  bool   `group:"Game" help:"The pattern also wins flipped from left to right."`
}

func (f patternFlags) pattern(e *cli.Env, game bingo.Variant) (bingo.Pattern, error) {
	p, err := findPattern(e, game, cmp.Or(f.Pattern, "line"))
	if f.Mirror && err == nil {
		p, err = p.Mirrored()
	}
	if f.Rotate && err == nil {
		p, err = p.Rotated()
	}
	return p, err
}

// reservedNames mean their patterns even if a file has the same name. Any other
// 75-ball name gives way to a file, such as a user's own called stamp.
var reservedNames = []string{"line", "corners", "x", "coverall"}

// findPattern returns the pattern of that name, or the one in that file.
func findPattern(e *cli.Env, game bingo.Variant, name string) (bingo.Pattern, error) {
	pattern, err := game.ParsePattern(name)
	info, statErr := os.Stat(name)
	isFolder := statErr == nil && info.IsDir()
	switch {
	case err == nil && (game == bingo.Ball90 || isFolder || slices.Contains(reservedNames, strings.ToLower(name))):
		return pattern, nil
	case e.NamesFile(name):
		return cli.ReadFile(e, name, game.ReadPattern)
	case err != nil:
		return pattern, setting.Errorf("pattern", "%w, or name a pattern file", err)
	}
	return pattern, nil
}

type patternsCommand struct {
	Game  string    `placeholder:"NAME" group:"Game" help:"75 (the default) or 90."`
	Cards cli.Count `placeholder:"N" group:"Game" help:"The cards in play, from 1 (the default) to 100,000."`
	patternFlags
	cli.OutputFlags
}

func (*patternsCommand) Help() string {
	return `Without --pattern, it lists every named one.

Examples:
  croupier bingo patterns
  croupier bingo patterns --game 90
  croupier bingo patterns --pattern three-lines --cards 200`
}

func (c *patternsCommand) Analyze(e *cli.Env) (*report.Report, error) {
	game, err := parseBallGame(c.Game, false)
	if err != nil {
		return nil, err
	}
	patterns := game.Patterns()
	if c.patternFlags != (patternFlags{}) {
		pattern, err := c.pattern(e, game)
		if err != nil {
			return nil, err
		}
		patterns = []bingo.Pattern{pattern}
	}
	return bingoreport.Patterns(e.Ctx, patterns, c.Cards.Int())
}
