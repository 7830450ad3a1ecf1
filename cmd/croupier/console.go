package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats/rng"
)

// playFlags are for a game that is played afresh each time.
type playFlags struct {
	Seed *natural      `placeholder:"N" help:"Replay the game that printed this seed. A fresh one is the default."`
	RNG  rng.Generator `name:"rng" placeholder:"NAME" help:"The generator: default, glibc, msvc, pcg or chacha8."`
}

// source returns the game's source, and tells the player how to replay it.
func (f *playFlags) source(c *console) (rand.Source, error) {
	seed := uint64(rand.Uint32()) // short enough to type, and for srand
	if f.Seed != nil {
		seed = uint64(*f.Seed)
	}
	src, err := f.RNG.New(seed)
	if err == nil {
		c.printf("%s\n", c.paint(dim, fmt.Sprintf("Seed %d: --seed %[1]d replays this game.", seed)))
	}
	return src, err
}

// A console is a game's conversation with its player, typed or piped.
type console struct {
	in     *bufio.Reader
	out    *bufio.Writer
	colour bool
	// echo shows piped answers after their prompts, as if they had been typed.
	echo bool
	err  error
}

func (e *env) console() *console {
	in := e.stdin
	if !e.stdinIsTerminal {
		in = &pipedText{raw: in}
	}
	return &console{
		in:     bufio.NewReader(in),
		out:    bufio.NewWriter(e.stdout),
		colour: e.stdoutIsTerminal && e.getenv("NO_COLOR") == "" && e.getenv("TERM") != "dumb",
		echo:   !e.stdinIsTerminal,
	}
}

// pipedText decodes piped input as a file is decoded, but never waits for more
// than has been sent: the sender may be a program that is waiting for a prompt.
type pipedText struct{ raw, decoded io.Reader }

func (t *pipedText) Read(p []byte) (int, error) {
	if t.decoded == nil {
		const sniffed = 8 // the bytes by which textfile tells the encoding
		raw := bufio.NewReader(t.raw)
		if _, err := raw.Peek(1); err != nil {
			return 0, err
		}
		head, _ := raw.Peek(raw.Buffered())
		// A short start is padded, unless it holds a NUL, a byte-order mark or
		// part of one: then more is sure to follow.
		padding := ""
		if len(head) < sniffed && !bytes.ContainsAny(head, "\x00\ufeff\ufffd") {
			padding = strings.Repeat(" ", sniffed) // answers are trimmed
		}
		t.decoded = textfile.NewReader(io.MultiReader(strings.NewReader(padding), raw), math.MaxInt64-1)
	}
	return t.decoded.Read(p)
}

func (c *console) printf(format string, args ...any) { fmt.Fprintf(c.out, format, args...) }

// ask returns the next line, trimmed and cut to a few thousand bytes. It
// returns false at the end of the input, or if the game is interrupted.
func (c *console) ask(prompt string) (answer string, ok bool) {
	c.printf("%s", prompt)
	if c.err == nil && c.in.Buffered() == 0 {
		c.err = c.out.Flush()
	}
	if c.err == nil {
		var line []byte
		line, c.err = c.in.ReadSlice('\n')
		answer, ok = strings.TrimSpace(string(line)), len(line) > 0
		for errors.Is(c.err, bufio.ErrBufferFull) {
			_, c.err = c.in.ReadSlice('\n')
		}
	}
	if c.echo || !ok {
		c.printf("%s\n", printable(answer))
	}
	return answer, ok
}

// close ends the conversation, and returns whatever cut it short, other than
// the end of the input.
func (c *console) close() error {
	if err := c.out.Flush(); err != nil || errors.Is(c.err, io.EOF) {
		return err
	}
	return c.err
}

// A style is the parameter of an ANSI escape sequence.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
)

// paint styles text, if the console has colour.
func (c *console) paint(s style, text string) string {
	if !c.colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}
