package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

type cli struct {
	Report   reportCommand    `cmd:"" help:"Chart every game and system, on one page."`
	Roulette rouletteCommands `cmd:"" help:"Play, price and audit roulette, and try betting systems on it."`
	Plinko   plinkoCommands   `cmd:"" help:"Play, price and design Plinko boards."`
	Bingo    bingoCommands    `cmd:"" help:"Play arithmetic bingo; price 75-ball and 90-ball halls; print cards."`
	FPGA     fpgaCommands     `cmd:"" name:"fpga" help:"Run the DE2 board's roulette circuit."`
	Merge    mergeCommand     `cmd:"" help:"Put the shards of a run together."`

	Version kong.VersionFlag `help:"Print the version."`
}

const description = `Croupier works out what happens to the money in games of chance. It simulates on every core, and holds each result against the exact answer.

Examples:
  croupier report
  croupier roulette sim --bet 17 --trials 1e9
  croupier roulette strategy --system martingale --bankroll 1000 --unit 10 --target 1500
  croupier plinko odds --rows 16 --risk high

Exit status: 0 done, 2 bad usage or input, 1 other failure, 130 interrupted.`

// An analysis is a command whose findings can be printed, given as JSON, or
// charted. It embeds outputFlags. If it is interrupted, it may return findings
// together with the context's error.
type analysis interface {
	analyze(e *env) (*findings, error)
	output() *outputFlags
}

// A program is a command that does its own input and output.
type program interface {
	run(e *env) error
}

// execute runs a command line.
func execute(e *env, args []string) error {
	command, err := parse(e, args)
	switch command := command.(type) {
	case analysis:
		return present(e, command, command.output())
	case program:
		return command.run(e)
	}
	return err
}

// parse returns the command that args select, with its flags filled in. It
// returns nil if all that they asked for was help or the version.
func parse(e *env, args []string) (command any, err error) {
	answered := false
	parser, err := kong.New(new(cli),
		kong.Name("croupier"),
		kong.Description(description),
		kong.Vars{"version": "croupier " + releaseVersion()},
		kong.Writers(e.stdout, e.stderr),
		kong.Exit(func(int) { answered = true }),
		kong.WithHyphenPrefixedParameters(true),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
	)
	if err != nil {
		return nil, failure{err}
	}
	if len(args) == 0 || args[0] == "help" {
		args = append(slices.Clone(args[min(1, len(args)):]), "--help")
	}
	e.args = args
	parsed, err := parser.Parse(args)
	if answered {
		return nil, nil
	}
	if err != nil {
		return nil, usageError(err)
	}
	return parsed.Selected().Target.Addr().Interface(), nil
}

// usageError points to the help, unless the error already gives the fix.
func usageError(err error) error {
	parseErr, ok := err.(*kong.ParseError) //nolint:errorlint // Parse returns it unwrapped
	if !ok || parseErr.Context == nil || strings.HasPrefix(err.Error(), "--") && strings.Count(err.Error(), ": ") > 1 {
		return err
	}
	path := "croupier"
	if node := parseErr.Context.Selected(); node != nil {
		path = node.FullPath()
	}
	return fmt.Errorf("%w (see %s --help)", err, path)
}

// version is set by the release script.
var version string

func releaseVersion() string {
	built := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	return cmp.Or(version, built, "(devel)")
}
