package strategy

import (
	"fmt"

	"github.com/croupier/croupier/stats"
)

// A chain is the Markov chain of a system's sessions. It grows as it is walked,
// so that states too unlikely to matter are never made.
type chain struct {
	lab    *Lab
	seat   seat
	budget *budget

	states []state
	// memories holds each state's player, from after it named its stake, until the
	// state is expanded.
	memories []any
	index    map[position]int32
	// moves holds, for each expanded state, the state that each payout leads to.
	moves []int32
}

type state struct {
	bankroll, stake stats.Money
	firstMove       int32 // −1 until the state is expanded
	ending          int8
}

func (s *state) ended() bool { return Ending(s.ending) != playing }

// A position is all that the rest of a session depends on, but for the rounds.
type position struct {
	bankroll stats.Money
	memory   any
}

// newChain returns a chain whose state 0 is the start.
func (l *Lab) newChain(s seat, b *budget) *chain {
	c := &chain{lab: l, seat: s, budget: b, index: map[position]int32{}}
	s.reset()
	c.find(l.config.Bankroll)
	return c
}

// find returns the state of the seat's player with a bankroll.
func (c *chain) find(bankroll stats.Money) int32 {
	at := position{bankroll: bankroll}
	if bankroll < c.lab.target && bankroll >= c.lab.config.MinBet {
		at.memory = c.seat.save()
	}
	i, known := c.index[at]
	if !known {
		stake, ending := c.lab.ask(c.seat.Player, bankroll, 0)
		i = int32(len(c.states))
		c.index[at], c.states = i, append(c.states, state{bankroll, stake, -1, int8(ending)})
		c.memories = append(c.memories, c.seat.save())
	}
	return i
}

// movesFrom returns the states that follow an expanded one, by payout.
func (c *chain) movesFrom(i int32) []int32 {
	return c.moves[c.states[i].firstMove:][:len(c.lab.payouts)]
}

// expand makes the states that follow one that has not ended.
func (c *chain) expand(i int32) error {
	if most := c.lab.stateLimit(); len(c.states) > most {
		return fmt.Errorf("%w: it reaches over %d states", stats.ErrTooLarge, most)
	}
	if len(c.moves) > maxMoves {
		return fmt.Errorf("%w: it has over %d moves", stats.ErrTooLarge, maxMoves)
	}
	from, memory := c.states[i], c.memories[i]
	c.states[i].firstMove, c.memories[i] = int32(len(c.moves)), nil
	for _, p := range c.lab.payouts {
		round := p.settle(from.stake)
		c.seat.restore(memory)
		c.seat.Record(round)
		c.moves = append(c.moves, c.find(from.bankroll+round.Net))
	}
	const stepsToFind = 100
	return c.budget.spend(stepsToFind * int64(len(c.lab.payouts)))
}
