package strategy

import (
	"slices"

	"github.com/croupier/croupier/stats"
)

// columns hold one system's sessions, a figure at a time.
type columns struct {
	endings                           []uint8
	rounds                            []int64
	final, wagered, largest, drawdown []stats.Money
}

func (c *columns) resize(n int) {
	*c = columns{resized(c.endings, n), resized(c.rounds, n), resized(c.final, n), resized(c.wagered, n), resized(c.largest, n), resized(c.drawdown, n)}
}

func (c *columns) set(i int, s *Session) {
	c.endings[i], c.rounds[i], c.final[i] = uint8(s.Ending), s.Rounds, s.Final
	c.wagered[i], c.largest[i], c.drawdown[i] = s.Wagered, s.LargestStake, s.Drawdown
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
