package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// A Workspace stands in for the disk and the terminal, so that the explorer and the tour
// can run a command line. The command can read and write no file outside it.
type Workspace struct {
	Inputs map[string][]byte
	// Outputs are the files that the command would have written, each made only when it is wanted.
	Outputs  map[string]func(io.Writer) error
	Detail   report.Detail
	Progress func(done, planned int64)

	found *report.Report
}

// Analyze runs a command line in a workspace, and returns the report that it would have printed.
func (e *Env) Analyze(w *Workspace, args []string) (*report.Report, error) {
	w.found = nil
	if w.Outputs == nil {
		w.Outputs = map[string]func(io.Writer) error{}
	}
	inner := &Env{Ctx: e.Ctx, Stdout: io.Discard, Stderr: io.Discard, Getenv: e.Getenv, Detail: w.Detail, workspace: w}
	err := Execute(inner, e.newParser, args)
	return w.found, err
}

// FlagsOf returns the names of the flags that a command such as "roulette odds" has.
func (e *Env) FlagsOf(command string) (names []string) {
	parser, err := e.newParser([]string{strings.Fields(command)[0]})
	if err != nil {
		return nil
	}
	for _, leaf := range parser.Model.Leaves(false) {
		if leaf.Path() == command {
			for _, flag := range leaf.Flags {
				names = append(names, flag.Name)
			}
		}
	}
	return names
}

// WriteFiles writes a thing, whole or not at all, to a path and under a name in the folder
// of --out. Either the path or the folder may be empty.
func (e *Env) WriteFiles(thing, path, folder, name string, write func(io.Writer) error) error {
	if e.workspace != nil {
		e.workspace.Outputs[cmp.Or(path, name)] = write
		return nil
	}
	var paths []string
	if path != "" {
		paths = append(paths, path)
	}
	if folder != "" {
		paths = append(paths, filepath.Join(folder, name))
	}
	if len(paths) == 0 {
		return nil
	}
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	if err := os.MkdirAll(cmp.Or(folder, "."), 0o777); err != nil {
		return Failure{err}
	}
	for _, path := range paths {
		if err := atomicfile.Write(path, data.Bytes()); err != nil {
			return err
		}
		fmt.Fprintf(e.Stderr, "Wrote %s to %s.\n", thing, words.Printable(path))
	}
	return nil
}
