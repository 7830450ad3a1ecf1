package main

import (
	"context"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/croupier/croupier/stats/batch"
)

// An env is all that a command knows of the world.
type env struct {
	ctx            context.Context
	args           []string
	stdin          io.Reader // gives up when ctx ends
	stdout, stderr io.Writer
	getenv         func(name string) string

	stdinIsTerminal, stdoutIsTerminal, stderrIsTerminal bool

	// inputs stand in for files, by name. Those that readInput has read are added,
	// and travel in shards, so that a merge needs nothing else.
	inputs map[string][]byte
	// shards are set while a merge runs their command again.
	shards []*batch.ShardFile
	// sharding says that the command's output is a shard file.
	sharding bool
	meter    *meter
}

func newEnv(ctx context.Context) *env {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	return &env{
		ctx:    ctx,
		stdin:  interruptibleReader{ctx, os.Stdin},
		stdout: outputWriter{os.Stdout},
		stderr: os.Stderr,
		getenv: os.Getenv,
		inputs: map[string][]byte{},

		stdinIsTerminal: isTerminal(os.Stdin), stdoutIsTerminal: isTerminal(os.Stdout), stderrIsTerminal: isTerminal(os.Stderr),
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
		err = failure{err}
	}
	return n, err
}
