// Croupier works out what happens to the money in games of chance.
//
// Run "croupier --help" for its commands, or "croupier report" to see them all
// at work.
package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/croupier/croupier/cmd/croupier/internal/bingocmd"
	"github.com/croupier/croupier/cmd/croupier/internal/capped"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/cmd/croupier/internal/explorer"
	"github.com/croupier/croupier/cmd/croupier/internal/fpgacmd"
	"github.com/croupier/croupier/cmd/croupier/internal/gamecmd"
	"github.com/croupier/croupier/cmd/croupier/internal/plinkocmd"
	"github.com/croupier/croupier/cmd/croupier/internal/roulettecmd"
	"github.com/croupier/croupier/cmd/croupier/internal/tour"
)

type commands struct {
	Report   tour.Command         `cmd:"" help:"Chart every game and system, on one page."`
	Explore  explorer.Command     `cmd:"" help:"Try it all in your browser, with exact answers."`
	Roulette roulettecmd.Commands `cmd:"" help:"Play, price and audit roulette, and try betting systems on it."`
	Plinko   plinkocmd.Commands   `cmd:"" help:"Play, price and design Plinko boards."`
	Bingo    bingocmd.Commands    `cmd:"" help:"Play arithmetic bingo; price 75-ball and 90-ball halls; print cards."`
	FPGA     fpgacmd.Commands     `cmd:"" name:"fpga" help:"Run the DE2 board's roulette circuit."`
	Game     gamecmd.Commands     `cmd:"" help:"Price any game from its pay table, with a PAR sheet."`
	RNG      gamecmd.RNGCommand   `cmd:"" name:"rng" help:"Write a generator's raw stream, for a battery of tests."`
	Merge    cli.MergeCommand     `cmd:"" help:"Put together a run that was split with --shard."`

	Version kong.VersionFlag `help:"Print the version."`
}

const description = `Croupier works out what happens to the money in games of chance. It simulates on every core, and sets the exact answer beside each result.

To look around, in a browser or on a page of charts:
  croupier explore
  croupier report

To find whether a betting system works:
  croupier roulette strategy --system martingale --unit 10 --target 1500

To price a bet, a Plinko table, a bingo hall, or any game from its pay table:
  croupier roulette odds --bet 17
  croupier plinko odds --rows 16 --risk high --par
  croupier bingo odds --pattern line --cards 100
  croupier game odds --table slots.csv

To test a real wheel:
  croupier roulette audit spins.csv

To get the expected output of the Plinko lab in C:
  croupier plinko play < input.txt

Exit status: 0 done, 2 bad usage or input, 1 other failure, 130 interrupted.`

func main() {
	capped.Start()
	// Schedulers send SIGTERM before they kill, which leaves time to save.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	err := cli.Execute(cli.NewEnv(ctx, releaseVersion()), newParser, os.Args[1:])
	status := cli.ExitStatus(err)
	switch {
	case status == cli.ExitInterrupted:
		fmt.Fprintln(os.Stderr, "croupier: interrupted")
	case err != nil:
		fmt.Fprintln(os.Stderr, "croupier:", cli.Message(err))
	}
	os.Exit(status)
}

// newParser leaves out the games that args do not name, since reading all
// their flags would take a quarter of the time to start.
func newParser(args []string, options ...kong.Option) (*kong.Kong, error) {
	games := []string{"roulette", "plinko", "bingo", "fpga", "game"}
	if len(args) > 0 && slices.Contains(games, args[0]) {
		others := slices.DeleteFunc(games, func(game string) bool { return game == args[0] })
		options = append(options, kong.IgnoreFields(`^commands\.(?i:`+strings.Join(others, "|")+`)$`))
	}
	version := kong.Vars{"version": "croupier " + releaseVersion()}
	return kong.New(new(commands), append(options, kong.Name("croupier"), kong.Description(description), version)...)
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
