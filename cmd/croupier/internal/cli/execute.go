// Package cli holds what the commands of every game share: their flags, their input
// files, and the output of their findings.
package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// An Analysis is a command whose findings can be printed, given as JSON, or
// charted. It embeds [OutputFlags].
type Analysis interface {
	Analyze(e *Env) (*report.Report, error)
	output() *OutputFlags
}

// A Program is a command that does its own input and output.
type Program interface {
	Run(e *Env) error
}

// A ParserMaker makes a parser that knows at least the command which args select.
type ParserMaker func(args []string, options ...kong.Option) (*kong.Kong, error)

// Execute runs a command line.
func Execute(e *Env, newParser ParserMaker, args []string) error {
	e.newParser = newParser
	command, err := e.parse(args)
	switch command := command.(type) {
	case Program:
		return command.Run(e)
	case Analysis:
		return e.present(command)
	}
	return err
}

// parse returns the command that args select, with its flags filled in. It
// returns nil if all that they asked for was help or the version.
func (e *Env) parse(args []string) (command any, err error) {
	var answer bytes.Buffer // kong drops the error of writing the version
	answered := false
	parser, err := e.newParser(args,
		kong.Writers(&answer, e.Stderr),
		kong.Exit(func(int) { answered = true }),
		kong.WithHyphenPrefixedParameters(true),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
	)
	if err != nil {
		return nil, Failure{err}
	}
	if len(args) == 0 || args[0] == "help" {
		args = append(slices.Clone(args[min(1, len(args)):]), "--help")
	}
	parsed, err := parser.Parse(args)
	if answered {
		_, err := answer.WriteTo(e.Stdout)
		return nil, err
	}
	if err != nil {
		return nil, usageError(err)
	}
	e.flags = parsed.Selected().Flags
	return parsed.Selected().Target.Addr().Interface(), nil
}

// usageError points to the help, unless the error already gives the fix.
func usageError(err error) error {
	// Kong starts the error of a flag's value with its name.
	flag, cause, _ := strings.Cut(err.Error(), ": ")
	name, isFlag := strings.CutPrefix(flag, "--")
	if isFlag && !strings.Contains(name, " ") && strings.Contains(cause, ": ") {
		return setting.Errorf(name, "{%s}: %s", name, cause)
	}
	parseErr, ok := errors.AsType[*kong.ParseError](err)
	if !ok || parseErr.Context == nil {
		return err
	}
	node := cmp.Or(parseErr.Context.Selected(), parseErr.Context.Model.Node)
	return fmt.Errorf("%s (see %s --help)", withHint(err.Error(), node), node.FullPath())
}

// withHint adds to kong's message the commands that could come next, or else an example.
func withHint(message string, node *kong.Node) string {
	if strings.Contains(message, "did you mean") {
		return message
	}
	if node.Leaf() {
		_, examples, _ := strings.Cut(node.Detail, "Examples:\n")
		if first, _, _ := strings.Cut(examples, "\n"); first != "" {
			return message + "; for example: " + strings.TrimSpace(first)
		}
		return message
	}
	var next, meant []string
	for _, child := range node.Children {
		next = append(next, child.Name)
	}
	for _, leaf := range node.Leaves(true) {
		if message == "unexpected argument "+leaf.Name {
			meant = append(meant, leaf.Path())
		}
	}
	switch {
	case meant != nil:
		return "the game comes first: use " + strings.Join(meant, " or ")
	case strings.HasPrefix(message, "expected one of"):
		message = "a command is missing"
	case strings.HasPrefix(message, "unknown flag"):
		message += " without a command"
	}
	return message + ": use one of " + strings.Join(next, ", ")
}

// Message returns an error's text, with its settings spelled as flags.
func Message(err error) string { return words.Printable(setting.Message(err, setting.AsFlag)) }

// Exit statuses.
const (
	ExitFailure     = 1
	ExitBadInput    = 2
	ExitInterrupted = 130
)

// A Failure is an error that is not the fault of the user's input.
type Failure struct{ Err error }

func (f Failure) Error() string { return f.Err.Error() }

func (f Failure) Unwrap() error { return f.Err }

// ExitStatus returns the status for a command's error.
func ExitStatus(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return ExitInterrupted
	case errors.As(err, new(Failure)), errors.As(err, new(*atomicfile.Error)):
		return ExitFailure
	}
	return ExitBadInput
}
