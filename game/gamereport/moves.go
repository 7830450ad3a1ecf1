package gamereport

import (
	"encoding/binary"
	"fmt"
	"iter"

	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// A move is one round.
type move struct {
	Stake    stats.Money `json:"stake"`
	Outcome  string      `json:"outcome"`
	Net      stats.Money `json:"net"`
	Bankroll stats.Money `json:"bankroll"` // after it
	slip
}

// A slip is what a bettor did in a round.
type slip struct {
	// Bets are nil unless the system chooses them, and Notes are what a script printed.
	Bets  strategy.Bets `json:"bets,omitzero"`
	Notes []string      `json:"notes,omitempty"`
}

// moves are the rounds of a session, packed into a few bytes each, as there may be
// millions.
type moves struct {
	packed   []byte // for each move, varints of its stake, net, outcome and slip, and any jump in the bankroll
	outcomes intern.Set[string]
	slips    []slip
	slipKeys intern.Set[string]
	count    int
	bankroll stats.Money // after the last move
}

// add appends a move, and returns about how many bytes that took.
func (ms *moves) add(m move) int {
	before, key, extra := len(ms.packed), "", 0
	if m.Bets != nil {
		key = fmt.Sprintf("%v %q", m.Bets, m.Notes)
	}
	slip, isNew := ms.slipKeys.Number(key)
	if isNew {
		ms.slips = append(ms.slips, m.slip)
		extra = 200 + 3*len(key)
	}
	outcome, _ := ms.outcomes.Number(m.Outcome)
	for _, n := range [...]int64{
		int64(m.Stake), int64(m.Net), int64(outcome), int64(slip), int64(m.Bankroll - ms.bankroll - m.Net),
	} {
		ms.packed = binary.AppendVarint(ms.packed, n)
	}
	ms.count, ms.bankroll = ms.count+1, m.Bankroll
	return len(ms.packed) - before + extra
}

// All yields each move with its index.
func (ms moves) All() iter.Seq2[int, move] {
	return func(yield func(int, move) bool) {
		rest, m := ms.packed, move{}
		next := func() int64 {
			n, size := binary.Varint(rest)
			rest = rest[size:]
			return n
		}
		for i := range ms.count {
			m.Stake, m.Net, m.Outcome = stats.Money(next()), stats.Money(next()), ms.outcomes.Values[next()]
			m.slip = ms.slips[next()]
			m.Bankroll += m.Net + stats.Money(next())
			if !yield(i, m) {
				return
			}
		}
	}
}

// json returns the moves as a list that a report streams.
func (ms moves) json() iter.Seq[any] {
	return func(yield func(any) bool) {
		for _, m := range ms.All() {
			if !yield(m) {
				return
			}
		}
	}
}
