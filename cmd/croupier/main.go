// Croupier works out what happens to the money in games of chance.
//
// Run "croupier --help" for its commands, or "croupier report" to see them all
// at work.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/croupier/croupier/internal/atomicfile"
)

// Exit statuses.
const (
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

func main() {
	// Schedulers send SIGTERM before they kill, which leaves time to save.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	err := execute(newEnv(ctx), os.Args[1:])
	status := exitStatus(err)
	switch {
	case status == exitInterrupted:
		fmt.Fprintln(os.Stderr, "croupier: interrupted")
	case err != nil:
		fmt.Fprintln(os.Stderr, "croupier:", printable(err.Error()))
	}
	os.Exit(status)
}

// A failure is an error that is not the fault of the user's input.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func exitStatus(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.As(err, new(failure)), errors.As(err, new(*atomicfile.Error)):
		return exitFailure
	}
	return exitBadInput
}
