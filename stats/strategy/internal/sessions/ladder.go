package sessions

import (
	"encoding/binary"
	"math"
)

const maxRungs = 16

// A ladder is a table of a few states that all stake something, on a bet that
// pays a whole multiple or loses all. The narrow kernel can play it, and so can
// Go, four rounds at a time.
type ladder struct {
	rungs []rung
	gain  int32

	// strides are by rung, and then by a bit for each of four rounds that is lost.
	strides [maxRungs][16]stride
	// Added to two draws 32 bits apart, these carry into bit 16 of those that
	// lose, and of those that are skipped.
	toLose, toSkip uint64
}

type rung struct{ stake, win, loss int32 }

// ladderRow is the size of a ladder's rows.
const ladderRow = 3 * moveSize

// A stride is what four rounds come to, if no stake is cut and the session does not stop.
type stride struct {
	least, most int32 // the bankrolls from which that is so
	next        int32 // the rung
	// Its bankroll and peak count from 0.
	sum session
	// The deepest fall from the start, and the losses before the first win.
	dip, firstLosses int32
	keepLosses       int32 // a mask: all four are lost
}

// Close says that the table has all its states, so that it may be played faster.
func (t *Table) Close() {
	t.closed = true
	if len(t.Columns) != 2 || len(t.moves) > 3*maxRungs || !t.AllIn || t.fractions || t.share != 0 || t.Line != nil ||
		t.Fall < math.MaxInt32 {
		return
	}
	l := &ladder{gain: t.moves[0].gain}
	for row := t.moves; len(row) > 0; row = row[3:] {
		won, lost := row[0], row[1]
		if won.stake <= 0 || won.gain != l.gain || won.gain <= 0 || lost.stake != won.stake || lost.gain != -1 ||
			won.stake > MaxBankroll/4/won.gain {
			return
		}
		l.rungs = append(l.rungs, rung{stake: won.stake, win: won.next / ladderRow, loss: lost.next / ladderRow})
	}
	const both = 1<<32 + 1
	l.toLose, l.toSkip = uint64(Draws-t.Columns[0])*both, uint64(Draws-t.Columns[0]-t.Columns[1])*both
	for first := range l.rungs {
		for losses := range l.strides[first] {
			l.strides[first][losses] = l.newStride(&t.Rules, int32(first), losses)
		}
	}
	t.ladder = l
}

func (l *ladder) newStride(r *Rules, at int32, losses int) stride {
	s := stride{most: r.High, keepLosses: -1}
	for round, sum := 0, &s.sum; round < 4; round++ {
		rung := l.rungs[at]
		s.least, s.most = max(s.least, max(r.Low, rung.stake)-sum.bankroll), min(s.most, r.High-sum.bankroll)
		if losses>>round&1 == 1 {
			at = rung.loss
			sum.bankroll -= rung.stake
			sum.losses++
			s.firstLosses -= s.keepLosses
		} else {
			at, sum.bankroll, sum.losses, s.keepLosses = rung.win, sum.bankroll+rung.stake*l.gain, 0, 0
		}
		sum.wagered += int64(rung.stake)
		sum.largest = max(sum.largest, rung.stake)
		sum.peak = max(sum.peak, sum.bankroll)
		sum.drawdown, sum.longestLosses = max(sum.drawdown, sum.peak-sum.bankroll), max(sum.longestLosses, sum.losses)
		s.dip = max(s.dip, -sum.bankroll)
	}
	s.next = at
	return s
}

// stride plays on from the start of a burst, and leaves the first four draws that it cannot use.
func (l *ladder) stride(s *session, stream *Stream, mostRounds int32) {
	const evenDraws, carries = 0x0000_ffff_0000_ffff, 0x0001_0000_0001_0000
	at, bankroll, left, wagered, used := uint32(s.row)/ladderRow, s.bankroll, mostRounds-s.rounds, s.wagered, uint(0)
	largest, peak, drawdown, run, longest := s.largest, s.peak, s.drawdown, s.losses, s.longestLosses
	for ; used <= 2*BurstRounds-8 && left >= 4; used += 8 {
		word := binary.LittleEndian.Uint64(stream.burst[used : used+8])
		even, odd := word&evenDraws, word>>16&evenDraws
		losses := (even+l.toLose)&carries>>16 | (odd+l.toLose)&carries>>15
		step := &l.strides[at%maxRungs][(losses|losses>>30)&15]
		if ((even+l.toSkip)|(odd+l.toSkip))&carries != 0 || bankroll < step.least || bankroll > step.most {
			break
		}
		sum := &step.sum
		left, wagered, largest = left-4, wagered+sum.wagered, max(largest, sum.largest)
		drawdown, peak = max(drawdown, sum.drawdown, peak-bankroll+step.dip), max(peak, bankroll+sum.peak)
		longest, run = max(longest, sum.longestLosses, run+step.firstLosses), run&step.keepLosses+sum.losses
		at, bankroll = uint32(step.next), bankroll+sum.bankroll
	}
	s.row, s.bankroll, s.rounds, s.wagered, stream.used = int32(at*ladderRow), bankroll, mostRounds-left, wagered, used
	s.largest, s.peak, s.drawdown, s.losses, s.longestLosses = largest, peak, drawdown, run, longest
}
