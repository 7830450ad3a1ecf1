package strategy

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/band"
)

// The solvers' budgets, at an effort of 1. They count work and not time, so that
// every machine solves the same cases.
const (
	stepBudget  = 600_000_000 // a step is about one multiplication and addition
	stateBudget = 400_000
	// Effort stops raising the states here, at about 2 GB.
	maxStateEffort = 25
	// Nor does it raise a chain's moves past 2 GB, so their places fit an int32.
	maxMoves = 500_000_000
	// A direct solution may store this many numbers.
	maxBandCells = 12_000_000
)

type budget struct {
	ctx          context.Context
	spent, limit int64
}

func (l *Lab) newBudget(ctx context.Context) *budget {
	return &budget{ctx: ctx, limit: stepBudget * int64(l.config.Effort)}
}

func (l *Lab) stateLimit() int { return stateBudget * min(l.config.Effort, maxStateEffort) }

func (b *budget) spend(steps int64) error {
	b.spent += steps
	if b.spent > b.limit {
		return fmt.Errorf("%w: it takes over %d million steps", stats.ErrTooLarge, b.limit/1e6)
	}
	return b.ctx.Err()
}

// suitsBand reports whether a direct solution is affordable.
func suitsBand(states, below, above int) bool {
	work, cells := band.Cost(states, below, above)
	return work <= stepBudget/2 && cells <= maxBandCells
}
