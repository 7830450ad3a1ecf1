package sessions

import (
	"golang.org/x/exp/constraints"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
	"github.com/croupier/croupier/stats"
)

// A Batch is consecutive sessions to be played.
type Batch struct {
	Key   xoshiro.Key
	First uint64
	Count int32
	// Unstick is called for a session that cannot make the move in a column. It may add
	// states and moves, and returns the state to go on from, or false to leave the session.
	Unstick func(state int32, column int, bankroll int32) (int32, bool)
	// Ended gathers the sessions as they stop or are left, in no order. Take is called
	// to empty it, when it is nearly full and at the end.
	Ended *Ended
	Take  func() error
	// Poll is called every few milliseconds. Its error ends the batch, as does Take's.
	Poll func() error

	bursts uint
}

// MostEnded is so few sessions that they stay in the processor's cache.
const MostEnded = 256

// Ended holds some sessions, a figure at a time.
type Ended struct {
	Final, Wagered, Largest, Peak, Drawdown [MostEnded]stats.Money
	Rounds, LongestLosses                   [MostEnded]int64
	Index                                   [MostEnded]int32 // in the batch
	// State may be −1 for a session that the rules stopped, unless they keep it.
	State [MostEnded]int32
	Count uint
}

func money[V constraints.Signed](coins V, coin stats.Money) stats.Money {
	return stats.Money(coins) * coin
}

// Play plays a batch.
func (t *Table) Play(b *Batch) error {
	if err := t.play(b); err != nil {
		return err
	}
	return b.Take()
}

// beforeBurst does what is due.
func (b *Batch) beforeBurst() error {
	if b.bursts++; b.Ended.Count <= MostEnded-laneCount && b.bursts%1024 != 0 {
		return nil
	}
	return b.handOver()
}

func (b *Batch) handOver() error {
	if b.Ended.Count > MostEnded-laneCount {
		if err := b.Take(); err != nil {
			return err
		}
	}
	return b.Poll()
}
