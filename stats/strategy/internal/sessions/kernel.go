//go:build (amd64 || arm64) && !purego

package sessions

import (
	"encoding/binary"
	"math/bits"
)

// A kernel is the steps of a burst, in one instruction set. Each settle plays the burst on
// every lane, and idles a lane that stops, is stuck or meets a draw that is skipped.
type kernel struct {
	draw, classify func(*lanes)
	settle         func(*lanes, *move)
	// These are faster where a table fits them, and may be nil. The narrow
	// one needs no classify, and declines while any bankroll is too large for it.
	settleSmall  func(*lanes, *move)
	settleNarrow func(*lanes) bool
}

func (t *Table) play(b *Batch) error {
	if len(kernels) == 0 {
		return t.playGo(b)
	}
	return t.playOn(&kernels[0], b)
}

// playOn keeps every lane busy until the sessions run out.
func (t *Table) playOn(k *kernel, b *Batch) error {
	if t.lanes == nil {
		if t.lanes = newLanes(t, k); t.lanes == nil {
			return t.playGo(b)
		}
	}
	l, settle := t.lanes, k.settle
	if l.needs&isSmall != 0 {
		settle = k.settleSmall
	}
	l.begun, l.seeded = 0, -int32(len(l.seeds[0]))
	idle := l.replace(t, b, ^uint32(0))
	b.Ended.Count = 0 // those lanes held no sessions
	for idle != ^uint32(0) {
		if err := b.beforeBurst(); err != nil {
			return err
		}
		if k.draw(l); !l.narrow.fits || !k.settleNarrow(l) {
			k.classify(l)
			settle(l, &t.moves[0])
		}
		ended, unfinished := l.stopped&^idle, l.flagged&^l.stopped&^idle
		if t.KeepState {
			unfinished |= ended
		}
		for ; unfinished != 0; unfinished &= unfinished - 1 {
			if lane := uint(bits.TrailingZeros32(unfinished)); !l.finishBurst(t, b, lane) {
				ended |= 1 << lane
			}
		}
		idle |= l.replace(t, b, ended)
	}
	return nil
}

// finishBurst has Go play the draws that a lane has left, and reports whether its session goes on.
func (l *lanes) finishBurst(t *Table, b *Batch, i uint) bool {
	i %= laneCount
	s := session{
		row: l.rowsBefore[i], bankroll: l.bankroll[i], rounds: t.Rounds - 1 - l.spare[i],
		wagered: l.wageredBefore[i] + int64(uint32(l.wagered[i])),
		largest: l.largest[i], peak: l.peak[i], drawdown: l.drawdown[i], losses: l.losses[i],
		longestLosses: l.longestLosses[i],
	}
	if l.needs&isSmall != 0 {
		s.row = s.row & 7 * t.width * moveSize
	}
	stream := Stream{used: 2 * uint(l.spareBefore[i]-l.spare[i])}
	for pair := range l.draws {
		binary.LittleEndian.PutUint32(stream.burst[4*pair:], uint32(l.draws[pair][i])^0x8000_8000)
	}
	for at := uint(0); at < stream.used; at += 2 {
		s.row = t.moves[s.row/moveSize+t.columns[t.slot(&stream, at)]].next
	}
	goesOn := !t.stopped(&s) && t.finishBurst(b, i, &s, &stream)

	l.rows[i] = s.row
	l.bankroll[i] = s.bankroll
	l.spare[i] = t.Rounds - 1 - s.rounds
	l.wageredBefore[i] = s.wagered
	l.wagered[i] = 0
	l.largest[i] = s.largest
	l.peak[i] = s.peak
	l.drawdown[i] = s.drawdown
	l.losses[i] = s.losses
	l.longestLosses[i] = s.longestLosses
	if l.needs&isSmall != 0 {
		l.rows[i] = t.state(&s)
	}
	if !goesOn {
		l.states[i] = t.state(&s)
	}
	if t.fractions && l.needs&hasFractions == 0 {
		l.setCover(t)
	}
	return goesOn
}

// replace hands over the sessions of some lanes, and begins the next in their place. It
// returns the lanes for which none was left, whose play is of no account.
func (l *lanes) replace(t *Table, b *Batch, ended uint32) (idle uint32) {
	const seeds = uint(len(l.seeds[0]))
	if uint(l.begun-l.seeded)+uint(bits.OnesCount32(ended)) > seeds {
		l.seeded = l.begun
		b.Key.Streams(b.First+uint64(l.begun), &l.seeds)
	}
	e, coin, bankroll, lastRound := b.Ended, t.Coin, t.Bankroll, t.Rounds-1
	count, index, seed := e.Count, l.begun, uint(l.begun-l.seeded)
	for rest := ended; rest != 0; rest, count, index, seed = rest&(rest-1), count+1, index+1, seed+1 {
		i, at := uint(bits.TrailingZeros32(rest))%laneCount, count%MostEnded
		e.Index[at], l.indexes[i] = l.indexes[i], index
		e.State[at], l.states[i] = l.states[i], -1
		e.Rounds[at], l.spare[i] = int64(lastRound-l.spare[i]), lastRound
		e.Final[at], l.bankroll[i] = money(l.bankroll[i], coin), bankroll
		e.Peak[at], l.peak[i] = money(l.peak[i], coin), bankroll
		e.Largest[at], l.largest[i] = money(l.largest[i], coin), 0
		e.Drawdown[at], l.drawdown[i] = money(l.drawdown[i], coin), 0
		e.Wagered[at], l.wageredBefore[i], l.wagered[i] = money(l.wageredBefore[i]+int64(uint32(l.wagered[i])), coin), 0, 0
		e.LongestLosses[at], l.longestLosses[i], l.losses[i], l.rows[i] = int64(l.longestLosses[i]), 0, 0, 0

		to, from := generatorPlace(i), seed%seeds
		l.generators[0][to], l.generators[1][to] = l.seeds[0][from], l.seeds[1][from]
		l.generators[2][to], l.generators[3][to] = l.seeds[2][from], l.seeds[3][from]
	}
	e.Count, l.begun = count, index
	for rest := ended; (t.lines != nil || index > b.Count) && rest != 0; rest &= rest - 1 {
		i := uint(bits.TrailingZeros32(rest)) % laneCount
		if l.lines.restart(i); l.indexes[i] >= b.Count {
			idle |= 1 << i
		}
	}
	return idle
}
