package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// NamesFile reports whether a word that is no built-in name was meant as a file.
func (e *Env) NamesFile(word string) bool {
	return e.hasFile(word) || e.workspace == nil && (word == "-" || strings.ContainsAny(word, `./\`))
}

func (e *Env) hasFile(name string) bool {
	if e.workspace != nil {
		return e.workspace.Inputs[name] != nil
	}
	_, err := os.Stat(name)
	return err == nil
}

// ReadFile reads a file of any size, or standard input if the name is "-".
func ReadFile[T any](e *Env, name string, read func(io.Reader) (T, error)) (value T, err error) {
	if e.workspace != nil {
		data, kept := e.workspace.Inputs[name]
		if !kept {
			return value, &FileError{name, errors.New("there is no such file")}
		}
		value, err = read(bytes.NewReader(data))
		return value, inFile(name, err)
	}
	if name == "-" {
		in, kept := e.Stdin, new(bytes.Buffer)
		if e.stdin != nil {
			in = bytes.NewReader(e.stdin)
		} else if e.rereads {
			in = io.TeeReader(in, kept)
			defer func() { e.stdin = kept.Bytes() }()
		}
		value, err = read(in)
		return value, inFile("standard input", err)
	}
	file, err := os.Open(name)
	if err == nil {
		defer file.Close() //nolint:errcheck // nothing was written
		value, err = read(interruptibleReader{e.Ctx, file})
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return value, fmt.Errorf("cannot read %s: %w; check the name", name, pathErr.Err)
	}
	return value, inFile(name, err)
}

// inFile names the file in an error, if there is one.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return &FileError{name, err}
}

// A FileError is a fault in an input file.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return e.Name + ": " + e.Err.Error() }

func (e *FileError) Unwrap() error { return e.Err }
