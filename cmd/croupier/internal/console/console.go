// Package console holds the conversation of a game that is played in a terminal.
package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/rng"
)

// Flags are for a game that is played afresh each time.
type Flags struct {
	Seed *cli.Natural  `placeholder:"N" help:"Replay the game that printed this seed. A fresh one is the default."`
	RNG  rng.Generator `name:"rng" placeholder:"NAME" help:"The generator: default, glibc, msvc, macos, musl, pcg or chacha8."`
}

// Source returns the game's source, and tells the player how to replay it.
func (f *Flags) Source(c *Console) (rand.Source, error) {
	seed := uint64(rand.Uint32()) // short enough to type, and for srand
	if f.Seed != nil {
		seed = uint64(*f.Seed)
	}
	src, err := f.RNG.New(seed)
	if err == nil {
		c.Printf("%s\n", c.Paint(Dim, fmt.Sprintf("Seed %d: --seed %[1]d replays this game.", seed)))
	}
	return src, err
}

// A Console is a game's conversation with its player, typed or piped.
type Console struct {
	In     *bufio.Reader
	Out    *bufio.Writer
	Colour bool
	// echo shows piped answers after their prompts, as if they had been typed.
	echo bool
	err  error
}

// New starts a conversation.
func New(e *cli.Env) *Console {
	in := e.Stdin
	if !e.StdinIsTerminal {
		in = lateReader(sync.OnceValue(func() io.Reader { return pipedText(e.Stdin) }))
	}
	return &Console{
		In:     bufio.NewReader(in),
		Out:    bufio.NewWriter(e.Stdout),
		Colour: e.StdoutIsTerminal && e.Getenv("NO_COLOR") == "" && e.Getenv("TERM") != "dumb" && enableColour(),
		echo:   !e.StdinIsTerminal,
	}
}

// pipedText decodes answers that a program or a file gives. The decoder waits for
// three bytes in case they are a byte-order mark, so a first answer as short as
// "1" is given a mark of its own.
func pipedText(pipe io.Reader) io.Reader {
	in := bufio.NewReader(pipe)
	if first, err := in.Peek(1); err == nil && first[0] < utf8.RuneSelf {
		return textfile.NewReader(io.MultiReader(strings.NewReader("\ufeff"), in), math.MaxInt64)
	}
	return textfile.NewReader(in, math.MaxInt64)
}

// A lateReader is opened by its first Read, so that a prompt can come before
// its answer is awaited.
type lateReader func() io.Reader

func (open lateReader) Read(p []byte) (int, error) { return open().Read(p) }

// Printf writes to the screen.
func (c *Console) Printf(format string, args ...any) { fmt.Fprintf(c.Out, format, args...) }

// Ask returns the next line, trimmed and cut to a few thousand bytes. It
// returns false at the end of the input, or if the game is interrupted.
func (c *Console) Ask(prompt string) (answer string, ok bool) {
	c.Printf("%s", prompt)
	if c.err == nil && c.In.Buffered() == 0 {
		c.err = c.Out.Flush()
	}
	if c.err == nil {
		var line []byte
		line, c.err = c.In.ReadSlice('\n')
		answer, ok = strings.TrimSpace(string(line)), len(line) > 0
		for errors.Is(c.err, bufio.ErrBufferFull) {
			_, c.err = c.In.ReadSlice('\n')
		}
	}
	if c.echo || !ok {
		c.Printf("%s\n", words.Printable(answer))
	}
	return answer, ok
}

// Close ends the conversation, and returns whatever cut it short, other than
// the end of the input.
func (c *Console) Close() error {
	if err := c.Out.Flush(); err != nil || errors.Is(c.err, io.EOF) {
		return err
	}
	return c.err
}

// A Style is the parameter of an ANSI escape sequence.
type Style string

// The styles.
const (
	Bold   Style = "1"
	Dim    Style = "2"
	Red    Style = "1;31"
	Green  Style = "1;32"
	Yellow Style = "1;33"
)

// Paint styles text, if the console has colour.
func (c *Console) Paint(s Style, text string) string {
	if !c.Colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}
