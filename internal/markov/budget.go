package markov

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
)

// The budgets at an effort of 1. They count work and not time, so that every
// machine solves the same cases.
const (
	stepBudget  = 600_000_000 // a step is about one multiplication and addition
	stateBudget = 400_000
)

// MaxEffort is the most that multiplies a budget.
const MaxEffort = 1000

// A solver may hold memoryBudget bytes, whatever its effort. Only one at a time
// may pass sharedMemory, and the others wait for it.
const memoryBudget, sharedMemory = 512 << 20, 128 << 20

var largeSolver = make(chan struct{}, 1)

var (
	// ErrTooLarge is in the error of a solver that has run out of budget.
	ErrTooLarge = errors.New("too large to solve exactly")
	// ErrBeyondEffort is in it too, if no effort would be enough.
	ErrBeyondEffort = errors.New("more effort cannot help")
)

// A Budget is the work and memory that one solver may use.
type Budget struct {
	ctx          context.Context
	effort       int
	spent, steps int64
	memory       int64
	large        bool // whether it holds largeSolver
}

// NewBudget allows 400,000 states and 600 million steps, each times effort, and 512 MB.
// Where Go has a memory limit it allows at most a third of that, as slices grow by copying.
func NewBudget(ctx context.Context, effort int) *Budget {
	return &Budget{
		ctx: ctx, effort: effort, steps: stepBudget * int64(effort), memory: min(memoryBudget, debug.SetMemoryLimit(-1)/3),
	}
}

// Context returns the context that cancels the solver.
func (b *Budget) Context() context.Context { return b.ctx }

// Spent returns the steps taken.
func (b *Budget) Spent() int64 { return b.spent }

// Steps returns the steps allowed.
func (b *Budget) Steps() int64 { return b.steps }

// Cut lowers the steps allowed.
func (b *Budget) Cut(steps int64) { b.steps = min(b.steps, steps) }

// Allows returns an error if so many steps are more than all that are allowed, or
// the solver has been cancelled. It spends nothing.
func (b *Budget) Allows(steps int64) error {
	if steps > b.steps {
		return b.exceeded("it takes over %d million steps", b.steps/1e6)
	}
	return b.ctx.Err()
}

func (b *Budget) spend(steps int64) error {
	b.spent += steps
	return b.Allows(b.spent)
}

// exceeded returns the error for a limit that effort raises.
func (b *Budget) exceeded(format string, args ...any) error {
	err := fmt.Errorf("%w: %s", ErrTooLarge, fmt.Sprintf(format, args...))
	if b.effort >= MaxEffort {
		return fmt.Errorf("%w, and %w", err, ErrBeyondEffort)
	}
	return err
}

// overflow returns an error if so much does not fit the budget.
func (b *Budget) overflow(states int, bytes int64) error {
	if bytes > b.memory {
		return fmt.Errorf("%w: it needs over %d MB, and %w", ErrTooLarge, b.memory>>20, ErrBeyondEffort)
	}
	if most := stateBudget * b.effort; states > most {
		return b.exceeded("it reaches over %d states", most)
	}
	return nil
}

// hold returns once the solver may take so much, or with an error if it never may.
func (b *Budget) hold(states int, bytes int64) error {
	if err := b.overflow(states, bytes); err != nil || bytes <= sharedMemory || b.large {
		return err
	}
	select {
	case largeSolver <- struct{}{}:
		b.large = true
		return nil
	case <-b.ctx.Done():
		return b.ctx.Err()
	}
}

func (b *Budget) release() {
	if b.large {
		<-largeSolver
		b.large = false
	}
}
