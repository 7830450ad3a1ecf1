package gamecmd

import (
	"io"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
)

// RNGCommand writes a generator's raw stream.
type RNGCommand struct {
	Bytes  cli.Count `placeholder:"N" help:"Stop after this many bytes (default never)."`
	Layout string    `placeholder:"NAME" help:"Which words: plain (the default) is one stream; lanes, sessions and first-words put neighbouring streams side by side, as simulations take them."`
	cli.RandomFlags
}

// Help follows the usage line.
func (*RNGCommand) Help() string {
	return `It writes 64-bit words in binary, lowest byte first. A C library's word joins several results of rand().

Examples:
  croupier rng | dieharder -g 200 -a
  croupier rng --rng chacha8 --seed 7 --bytes 1e8 > sample.bin`
}

// Run writes until it has written enough, or its reader has had enough.
func (c *RNGCommand) Run(e *cli.Env) error {
	raw, err := c.RNG.Raw(uint64(c.Seed), c.Layout)
	if err != nil {
		return err
	}
	if e.StdoutIsTerminal {
		return setting.Errorf("bytes",
			"the stream is binary: pipe it to a program, or send it to a file with {bytes} N > FILE")
	}
	if c.Bytes > 0 {
		raw = io.LimitReader(raw, int64(c.Bytes))
	}
	for e.Ctx.Err() == nil {
		if written, err := io.Copy(e.Stdout, io.LimitReader(raw, 1<<20)); written == 0 || err != nil {
			return err
		}
	}
	return e.Ctx.Err()
}
