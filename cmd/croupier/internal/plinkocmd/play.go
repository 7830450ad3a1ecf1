package plinkocmd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/cmd/croupier/internal/console"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats/rng"
)

type playCommand struct {
	Seed cli.Natural   `default:"42" placeholder:"N" help:"The seed given to srand (default 42)."`
	RNG  rng.Generator `name:"rng" default:"glibc" placeholder:"NAME" help:"glibc (the default) for most Linux, msvc for Windows, macos for a Mac, musl for Alpine; or default, pcg or chacha8."`
}

func (*playCommand) Help() string {
	return `Standard output is, byte for byte, what a correct C solution of the lab prints for the same input.

Examples:
  croupier plinko play
  echo 1 5 2 142 7 4 | croupier plinko play > expected.txt
  echo 1 5 2 142 7 4 | croupier plinko play --rng msvc > expected-windows.txt`
}

func (c *playCommand) Run(e *cli.Env) error {
	src, err := c.RNG.New(uint64(c.Seed))
	if err != nil {
		return err
	}
	lab, screen := &plinko.Lab{Source: src}, console.New(e)
	screen.Printf("%s", lab.Start())
	err = feedLab(e, screen, lab)
	hasQuit := lab.Over() && err == nil
	screen.Printf("%s", lab.Leave())
	err = cmp.Or(screen.Close(), err)
	if !hasQuit && (err == nil || errors.Is(err, context.Canceled)) {
		// The lab prints no running total, so this stays out of its output.
		chips, won := lab.Totals()
		fmt.Fprintf(e.Stderr, "In total, %s won %v.\n", numbers.Counted(chips, "chip"), won)
	}
	return err
}

// feedLab gives the lab lines until it is over or they run out. Unlike
// Console.Ask it neither echoes nor shortens them, as scanf does neither.
func feedLab(e *cli.Env, screen *console.Console, lab *plinko.Lab) error {
	const longestLine = 16 << 20
	lines := bufio.NewScanner(screen.In)
	lines.Buffer(nil, longestLine)
	for !lab.Over() && screen.Out.Flush() == nil && lines.Scan() {
		lab.Progress = e.Progress()
		reply, err := lab.Enter(e.Ctx, lines.Text())
		e.EndProgress() // each bowl has a bar of its own
		screen.Printf("%s", reply)
		if err != nil {
			return err
		}
		if _, err := strconv.ParseInt(strings.TrimSpace(lines.Text()), 10, 32); errors.Is(err, strconv.ErrRange) {
			fmt.Fprintf(e.Stderr, "That number is beyond a C int, which goes up to %s.\n", numbers.Whole(math.MaxInt32))
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("a line of the input is over 16 MiB: put the answers on lines of their own")
	}
	return lines.Err()
}
