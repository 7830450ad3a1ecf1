package sessions

import (
	"encoding/binary"
	"math/bits"
)

// playGo is the kernels' twin.
func (t *Table) playGo(b *Batch) error {
	for index := range b.Count {
		s, stream := session{bankroll: t.Bankroll, peak: t.Bankroll}, NewStream(b.Key.Stream(b.First+uint64(index)))
		if t.lines != nil {
			t.lines.restart(0)
		}
		for goesOn := true; goesOn; goesOn = t.finishBurst(b, 0, &s, &stream) {
			if err := b.beforeBurst(); err != nil {
				return err
			}
			if stream.Burst(); t.ladder != nil {
				t.ladder.stride(&s, &stream, t.Rounds)
			}
		}
		e, at, coin := b.Ended, b.Ended.Count, t.Coin
		e.Count, e.Index[at], e.State[at] = at+1, index, t.state(&s)
		e.Rounds[at], e.LongestLosses[at] = int64(s.rounds), int64(s.longestLosses)
		e.Final[at], e.Wagered[at], e.Largest[at] = money(s.bankroll, coin), money(s.wagered, coin), money(s.largest, coin)
		e.Peak[at], e.Drawdown[at] = money(s.peak, coin), money(s.drawdown, coin)
	}
	return nil
}

// finishBurst plays the draws that have been made, and reports whether the session goes on.
func (t *Table) finishBurst(b *Batch, lane uint, s *session, stream *Stream) bool {
	for !stream.spent() {
		t.walk(lane, s, stream)
		if t.stopped(s) {
			return false
		}
		if !stream.spent() {
			state, goesOn := b.Unstick(t.state(s), int(t.columns[t.slot(stream, stream.used)]), s.bankroll)
			if !goesOn {
				return false
			}
			s.row = state * t.width * moveSize
		}
	}
	return true
}

// slot returns that of the draw at some bytes into a burst.
func (t *Table) slot(stream *Stream, at uint) uint64 {
	return uint64(binary.LittleEndian.Uint16(stream.burst[at&(2*BurstRounds-2):])) * t.perDraw >> 32
}

// walk plays until the session stops or is stuck, or the burst is spent. It has
// no branch that depends on the outcome.
func (t *Table) walk(lane uint, s *session, stream *Stream) {
	// The compiler keeps variables in registers, but not fields.
	row, bankroll, left, wagered, used := s.row, s.bankroll, t.Rounds-s.rounds, s.wagered, stream.used
	largest, peak, drawdown, losses, longest := s.largest, s.peak, s.drawdown, s.losses, s.longestLosses
	low, span, fall, worksOut := t.Low, uint32(t.High-t.Low), t.Fall, t.share != 0 || t.lines != nil
	moves, columns := t.moves, t.columns
	for ; used < 2*BurstRounds && uint32(bankroll-low) <= span && left > 0 && drawdown <= fall; used += 2 {
		slot := t.slot(stream, used)
		if slot >= uint64(len(columns)) {
			continue
		}
		m := &moves[uint32(row)/moveSize+uint32(columns[slot])]
		stake := m.stake
		if worksOut {
			stake = min(stake, t.workOut(lane, bankroll))
		}
		if uint32(stake) > uint32(bankroll) {
			if stake < 0 || !t.AllIn && (!t.AllInToLose || m.gain != -1 || m.part != 0) {
				break
			}
			stake = bankroll
		}
		net := stake*m.gain + int32(uint64(stake)*uint64(m.part)>>32)
		row, bankroll, left, wagered = m.next, bankroll+net, left-1, wagered+int64(stake)
		largest, peak = max(largest, stake), max(peak, bankroll)
		drawdown, losses = max(drawdown, peak-bankroll), losses&^(-net>>31)-net>>31
		longest = max(longest, losses)
		if worksOut && t.lines != nil {
			t.lines.settle(lane, stake, net)
		}
	}
	s.row, s.bankroll, s.rounds, s.wagered, stream.used = row, bankroll, t.Rounds-left, wagered, used
	s.largest, s.peak, s.drawdown, s.losses, s.longestLosses = largest, peak, drawdown, losses, longest
}

// workOut returns the stake of a share or a line, which is negative if the line is full.
func (t *Table) workOut(lane uint, bankroll int32) int32 {
	if t.lines == nil {
		share, _ := bits.Mul64(2*uint64(bankroll), t.share)
		return max(int32(share), t.LeastStake)
	}
	if t.lines.full(lane) {
		return stuck.stake
	}
	return max(t.lines.named(lane), t.LeastStake)
}
