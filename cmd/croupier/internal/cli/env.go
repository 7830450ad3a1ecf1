package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// An Env is all that a command knows of the world.
type Env struct {
	Ctx            context.Context
	Stdin          io.Reader // gives up when Ctx ends
	Stdout, Stderr io.Writer
	Getenv         func(name string) string
	Version        string

	StdinIsTerminal, StdoutIsTerminal, StderrIsTerminal bool
	// Detail is brief if no chart will be drawn.
	Detail report.Detail

	newParser ParserMaker
	flags     []*kong.Flag // of the command
	warned    sync.Map
	meter     *meter
	sharding  bool               // the output is a shard file
	shards    []*batch.ShardFile // during a merge
	rereads   bool               // a file may be read again, so standard input must be kept
	stdin     []byte             // as it was kept
	// workspace, if set, stands in for the disk and the terminal.
	workspace *Workspace
}

// NewEnv returns the world of this process.
func NewEnv(ctx context.Context, version string) *Env {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	return &Env{
		Ctx: ctx, Stdin: interruptibleReader{ctx, os.Stdin}, Stdout: outputWriter{os.Stdout}, Stderr: os.Stderr,
		Getenv: os.Getenv, Version: version,
		StdinIsTerminal: isTerminal(os.Stdin), StdoutIsTerminal: isTerminal(os.Stdout),
		StderrIsTerminal: isTerminal(os.Stderr),
	}
}

// Warn writes a paragraph to standard error, unless it has done so already.
func (e *Env) Warn(text string) {
	if _, repeated := e.warned.LoadOrStore(text, true); !repeated {
		fmt.Fprintln(e.Stderr, words.Wrap(text))
	}
}

// An interruptibleReader stops waiting for a terminal or a pipe when ctx ends.
type interruptibleReader struct {
	ctx context.Context
	io.Reader
}

func (r interruptibleReader) Read(p []byte) (n int, err error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	// An abandoned read must not write to the caller's buffer.
	var (
		buffer  = make([]byte, len(p))
		done    = make(chan struct{})
		read    int
		readErr error
	)
	go func() {
		read, readErr = r.Reader.Read(buffer)
		close(done)
	}()
	select {
	case <-done:
		return copy(p, buffer[:read]), readErr
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}

// An outputWriter marks its errors as failures, whoever reports them.
type outputWriter struct{ io.Writer }

func (w outputWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		err = Failure{err}
	}
	return n, err
}
