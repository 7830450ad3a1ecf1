//go:build (amd64 || arm64) && !purego

package sessions

import "math"

// narrow is a ladder for 16-bit lanes, with its rungs in shuffles.
type narrow struct {
	// These are by rung. AVX2 shuffles only bytes, and within each half of a vector.
	stakes, wins, losses, _            [32]int16
	stakeLow, stakeHigh, onWin, onLoss [32]uint8

	// These have a constant in each half of a lane.
	lastWin, lastDraw, gain each
	// A bankroll is out of range if it is above span once bias is added.
	bias, span each
	// A blend with highByte takes each lane's high byte from its other source.
	highByte, bothBytes, perRow, row each

	mostPeak, mostSpare each
	fits                bool
	_                   [rowSize - 1]byte
}

func (n *narrow) set(t *Table) {
	l, largest := t.ladder, int32(0)
	for _, rung := range l.rungs {
		largest = max(largest, rung.stake)
	}
	// A burst's stakes must add up within a lane, and so must a win.
	high := math.MaxInt16 / max(BurstRounds, l.gain+1)
	if largest < high {
		high = math.MaxInt16 - largest*l.gain
	}
	if high < t.Bankroll {
		return
	}
	n.fits, n.mostPeak, n.mostSpare = true, all(high), all(math.MaxInt16)
	if high >= t.High {
		high, n.mostPeak = t.High, all(math.MaxInt16)
	}
	for half := 0; half < 32; half += 16 {
		for i, rung := range l.rungs {
			stake := min(rung.stake, high)
			n.stakes[i], n.wins[i], n.losses[i] = int16(stake), int16(rung.win), int16(rung.loss)
			n.stakeLow[half+i], n.stakeHigh[half+i] = uint8(stake), uint8(stake>>8)
			n.onWin[half+i], n.onLoss[half+i] = uint8(rung.win), uint8(rung.loss)
		}
	}
	n.lastWin, n.lastDraw = halves(math.MinInt16+t.Columns[0]-1), halves(math.MinInt16+t.Columns[0]+t.Columns[1]-1)
	n.gain, n.bias, n.span = halves(l.gain), halves(math.MinInt16-t.Low), halves(math.MinInt16+high-t.Low)
	n.highByte = halves(math.MinInt16)
	n.bothBytes = halves(0x0101)
	n.perRow = halves(1<<16/ladderRow + 1)
	n.row = halves(ladderRow)
}
