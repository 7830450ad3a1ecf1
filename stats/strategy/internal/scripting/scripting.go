// Package scripting joins package strategy to package script, which imports it, so
// that neither exports what only the other needs. It cannot name their types.
package scripting

var (
	// NewSystem is set by strategy, and returns the strategy.System of a script.
	// Checkpoints know it by its source alone. Reads are the fields of the table
	// that it uses. Each goroutine calls start, with the strategy.Config, for an
	// interpreter of its own in the state in which sessions begin.
	NewSystem func(name, source string, reads uint8, start func(config any) (interpreter any, err error)) any

	// Read is set by script, if a program imports it, and returns the
	// strategy.System of a script that was stored in JSON.
	Read func(name, source string) (any, error)
)
