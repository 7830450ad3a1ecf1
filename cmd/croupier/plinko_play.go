package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats/rng"
)

type plinkoPlayCommand struct {
	Seed natural       `default:"42" placeholder:"N" help:"The seed given to srand (default 42)."`
	RNG  rng.Generator `name:"rng" default:"glibc" placeholder:"NAME" help:"glibc (the default) for gcc on Linux, msvc for Visual Studio; or default, pcg or chacha8."`
}

func (*plinkoPlayCommand) Help() string {
	return `Standard output is, byte for byte, what a correct C solution of the lab prints for the same input.

Examples:
  croupier plinko play
  echo 1 5 2 142 7 4 | croupier plinko play > expected.txt
  echo 1 5 2 142 7 4 | croupier plinko play --rng msvc > expected-windows.txt`
}

func (c *plinkoPlayCommand) run(e *env) error {
	src, err := c.RNG.New(uint64(c.Seed))
	if err != nil {
		return err
	}
	lab, screen := &plinko.Lab{Source: src}, e.console()
	screen.printf("%s", lab.Start())
	err = feedLab(e, screen, lab)
	hasQuit := lab.Over() && err == nil
	screen.printf("%s", lab.Leave())
	err = cmp.Or(screen.close(), err)
	if !hasQuit && (err == nil || exitStatus(err) == exitInterrupted) {
		// The lab prints no running total, so this stays out of its output.
		chips, won := lab.Totals()
		fmt.Fprintf(e.stderr, "In total, %s won %v.\n", counted(chips, "chip"), won)
	}
	return err
}

// feedLab gives the lab lines until it is over or they run out. Unlike
// console.ask it neither echoes nor shortens them, as scanf does neither.
func feedLab(e *env, screen *console, lab *plinko.Lab) error {
	const longestLine = 16 << 20
	lines := bufio.NewScanner(screen.in)
	lines.Buffer(nil, longestLine)
	for !lab.Over() && screen.out.Flush() == nil && lines.Scan() {
		e.meter = nil // each bowl has a bar of its own
		lab.Progress = e.startMeter()
		reply, err := lab.Enter(e.ctx, lines.Text())
		e.meter.takeDown()
		screen.printf("%s", reply)
		if err != nil {
			return err
		}
		if _, err := strconv.ParseInt(strings.TrimSpace(lines.Text()), 10, 32); errors.Is(err, strconv.ErrRange) {
			fmt.Fprintf(e.stderr, "That number is beyond a C int, which goes up to %s.\n", whole(plinko.MaxLabChips))
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("a line of the input is over 16 MiB: put the answers on lines of their own")
	}
	return lines.Err()
}
