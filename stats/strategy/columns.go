package strategy

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// columns hold one system's sessions of a block on their way to its tally, a figure at a time.
type columns struct {
	tally *systemTally
	// These are by session, for the whole block.
	endings []uint8
	rounds  []int64
	final   []stats.Money
	// The other figures need no order, and are tallied while they are in the processor's cache.
	ended sessions.Ended
}

func (c *columns) begin(t *systemTally, n int) {
	c.tally, c.endings, c.rounds, c.final = t, resized(c.endings, n), resized(c.rounds, n), resized(c.final, n)
}

// set puts the ith session of the block at a place among those that have ended.
func (c *columns) set(i int32, at uint, s *Session) {
	e := &c.ended
	c.endings[i], c.rounds[i], c.final[i] = uint8(s.Ending), s.Rounds, s.Final
	e.Wagered[at] = s.Wagered
	e.Largest[at] = s.LargestStake
	e.Peak[at] = s.Peak
	e.Drawdown[at] = s.Drawdown
	e.LongestLosses[at] = s.LosingRun
}

func (c *columns) add(i int32, s *Session) {
	c.set(i, c.ended.Count, s)
	if c.ended.Count++; c.ended.Count == sessions.MostEnded {
		c.flush()
	}
}

// setUsual orders the ended sessions from a place on, for as long as they reached
// the target or lost all, and returns the place at which it stopped.
func (c *columns) setUsual(at uint, minBet, target stats.Money) uint {
	e, endings := &c.ended, c.endings
	rounds, finals := c.rounds[:len(endings)], c.final[:len(endings)]
	for count := min(e.Count, sessions.MostEnded); at < count; at++ {
		i, final := e.Index[at], e.Final[at]
		if uint64(final-minBet) < uint64(target-minBet) || final > stats.MaxMoney {
			break
		}
		// Which of the two it was is too hard to predict for a branch.
		endings[i], rounds[i], finals[i] = uint8(uint64(final-target)>>63*uint64(Ruin)), e.Rounds[at], final
	}
	return at
}

func (c *columns) flush() {
	t, e, n := c.tally, &c.ended, c.ended.Count
	t.Wagered.AddAll(e.Wagered[:n])
	t.Largest.AddAll(e.Largest[:n])
	t.Peak.AddAll(e.Peak[:n])
	t.Drawdown.AddAll(e.Drawdown[:n])
	t.LosingRun.AddAll(e.LongestLosses[:n])
	e.Count = 0
}
