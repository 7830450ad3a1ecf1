package strategy

import (
	"bytes"
	"math"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
	"github.com/croupier/croupier/stats/strategy/internal/totals"
)

// columns hold one system's sessions of a block on their way to its tally, a figure at a time.
type columns struct {
	lab      *Lab
	controls *controls
	tally    *systemTally

	// These hold a few sessions, in no order, which are tallied while they are in the processor's cache.
	ended    sessions.Ended
	endings  [sessions.MostEnded]uint8
	adjusted totals.Block

	// These hold the whole block, in the same order, since a histogram takes many values at once faster.
	indexes []int32
	rounds  []int64
	finals  []stats.Money
	// ordered is nil unless there are other systems to compare it with.
	ordered *ordered
}

// ordered holds what is compared of a block, by session.
type ordered struct {
	endings  []uint8
	finals   []stats.Money
	adjusted [figures][]int64
}

func (c *columns) begin(t *systemTally, n int) {
	c.tally = t
	c.indexes, c.rounds, c.finals = c.indexes[:0], c.rounds[:0], c.finals[:0]
	if o := c.ordered; o != nil {
		o.endings, o.finals = resized(o.endings, n), resized(o.finals, n)
		for figure, column := range o.adjusted {
			o.adjusted[figure] = resized(column, n)
		}
	}
}

// set puts the ith session of the block at a place among those that have ended.
func (c *columns) set(i int32, at uint, s *Session) {
	e := &c.ended
	e.Index[at], c.endings[at] = i, uint8(s.Ending)
	e.Rounds[at], e.Final[at] = s.Rounds, s.Final
	e.Wagered[at], e.Largest[at] = s.Wagered, s.LargestStake
	e.Peak[at], e.Drawdown[at] = s.Peak, s.Drawdown
	e.LongestLosses[at] = s.LosingRun
}

// add takes the ith session of the block, with its luck if the controls have a grid.
func (c *columns) add(i int32, s *Session, k *luck) {
	if k != nil {
		for figure, adjusted := range c.controls.adjust(s, c.lab.config.Bankroll, k) {
			c.adjusted[figure][c.ended.Count] = quanta(adjusted / c.lab.quantum(figure))
		}
	}
	c.set(i, c.ended.Count, s)
	if c.ended.Count++; c.ended.Count == sessions.MostEnded {
		c.flush()
	}
}

// setUsual gives the ended sessions their endings from a place on, for as long as they
// reached the target or lost all, and returns the place at which it stopped.
func (c *columns) setUsual(at uint, minBet, target stats.Money) uint {
	for count := min(c.ended.Count, sessions.MostEnded); at < count; at++ {
		final := c.ended.Final[at]
		if uint64(final-minBet) < uint64(target-minBet) || final > stats.MaxMoney {
			break
		}
		// Which of the two it was is too hard to predict for a branch.
		c.endings[at] = uint8(uint64(final-target) >> 63 * uint64(Ruin))
	}
	return at
}

func (c *columns) flush() {
	t, e, n := c.tally, &c.ended, c.ended.Count
	if c.controls.grid == nil {
		c.controls.adjustTotals(c)
	}
	for ending := range t.Endings {
		t.Endings[ending] += int64(bytes.Count(c.endings[:n], []byte{byte(ending)}))
	}
	start, ahead := c.lab.config.Bankroll, uint64(0)
	for _, final := range e.Final[:n] {
		ahead += uint64(start-final) >> 63
	}
	t.Ahead += int64(ahead)
	t.Wagered.AddAll(e.Wagered[:n])
	t.Largest.AddAll(e.Largest[:n])
	t.Peak.AddAll(e.Peak[:n])
	t.Drawdown.AddAll(e.Drawdown[:n])
	t.LosingRun.AddAll(e.LongestLosses[:n])
	for figure := range c.adjusted {
		if c.lab.adjusts(figure) {
			t.Adjusted[figure].AddAll(c.adjusted[figure][:n])
		}
	}
	c.indexes = append(c.indexes, e.Index[:n]...)
	c.rounds, c.finals = append(c.rounds, e.Rounds[:n]...), append(c.finals, e.Final[:n]...)
	if o := c.ordered; o != nil {
		scatter(o.endings, c.endings[:], e.Index[:n])
		scatter(o.finals, e.Final[:], e.Index[:n])
		for figure := range c.adjusted {
			if c.lab.adjusts(figure) {
				scatter(o.adjusted[figure], c.adjusted[figure][:], e.Index[:n])
			}
		}
	}
	e.Count = 0
}

func scatter[T any](to, from []T, places []int32) {
	for i, place := range places {
		to[place] = from[i]
	}
}

// finish tallies the rest of the block, whose first session has the given number.
func (c *columns) finish(first int64) {
	c.flush()
	t, before := c.tally, c.tally.Final.Moments
	t.Final.AddAll(c.finals)
	t.Rounds.AddAll(c.rounds)
	if before.Count() == 0 || t.Final.Max() > before.Max() {
		t.Best = first + c.firstWith(t.Final.Max())
	}
	if before.Count() == 0 || t.Final.Min() < before.Min() {
		t.Worst = first + c.firstWith(t.Final.Min())
	}
}

// firstWith returns the first session of the block that has a final bankroll.
func (c *columns) firstWith(final stats.Money) int64 {
	first, finals := int32(math.MaxInt32), c.finals[:len(c.indexes)]
	for at, i := range c.indexes {
		if i < first && finals[at] == final {
			first = i
		}
	}
	return int64(first)
}
