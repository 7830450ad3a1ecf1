package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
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

// readInput reads a small file that describes a game, such as a board.
func readInput[T any](e *env, name string, read func(io.Reader) (T, error)) (T, error) {
	return readFile(e, name, func(r io.Reader) (T, error) {
		var data bytes.Buffer
		value, err := read(io.TeeReader(r, &data))
		if e.shards == nil {
			e.inputs[name] = data.Bytes()
		}
		return value, err
	})
}

// readFile reads a file of any size, or standard input if the name is "-".
func readFile[T any](e *env, name string, read func(io.Reader) (T, error)) (value T, err error) {
	if data, kept := e.inputs[name]; kept || e.shards != nil {
		value, err = read(bytes.NewReader(data))
		return value, inFile(name, err)
	}
	if name == "-" {
		value, err = read(e.stdin)
		return value, inFile("standard input", err)
	}
	file, err := os.Open(name)
	if err == nil {
		defer file.Close() //nolint:errcheck // nothing was written
		value, err = read(interruptibleReader{e.ctx, file})
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return value, fmt.Errorf("cannot read %s: %w; check the name", name, pathErr.Err)
	}
	return value, inFile(name, err)
}

func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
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
