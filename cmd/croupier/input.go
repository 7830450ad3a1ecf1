package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// namesFile reports whether a word that is no built-in name was meant as a file.
func (e *env) namesFile(word string) bool {
	_, kept := e.inputs[word]
	_, err := os.Stat(word)
	return kept || err == nil || word == "-" || strings.ContainsAny(word, `./\`)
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
