package strategy

import (
	"math"
	"slices"
)

// A sample is a pilot's sessions.
type sample []sampled

type sampled struct {
	Session
	loss      float64 // that its bets cost on average, in cents
	hats      []float64
	workSoFar int64
}

// fewestFitted is the sessions that are needed for each multiple that is fitted.
const fewestFitted = 4

// fitTotals fits each figure to the money's luck alone.
func (s sample) fitTotals(l *Lab, system System) *controls {
	if len(s) < 4*fewestFitted {
		return nil
	}
	c, start := &controls{edge: l.edge}, l.config.Bankroll
	var lost, wagered, mostWagered, mostRounds float64
	for _, session := range s {
		lost, wagered = lost+session.loss, wagered+float64(session.Wagered)
		mostWagered, mostRounds = max(mostWagered, float64(session.Wagered)), max(mostRounds, float64(session.Rounds))
	}
	if system.isBettor && wagered > 0 {
		c.edge = lost / wagered
	}
	lucks, targets := make([][]float64, len(s)), make([][figures]float64, len(s))
	for i, session := range s {
		supposed := float64(c.edge * float64(session.Wagered))
		lucks[i] = []float64{float64(session.Final-start) + supposed}
		targets[i] = figuresOf(session.Ending, session.Final-start)
		targets[i][finalFigure] = -supposed // the gain less all its luck, so that this fits only a correction
		c.leak.Add(quanta((session.loss - supposed) / leakQuantum))
	}
	c.money = regress(lucks, targets)[0]
	c.money[finalFigure]++

	// A session that the pilot did not meet may round down in every round, or back a spot with another edge.
	_, worst := l.extremes(system)
	otherEdge := 2 * float64(mostWagered*max(math.Abs(worst-c.edge), math.Abs(l.edge-c.edge)))
	c.leakLow, c.leakHigh = -quanta(otherEdge/leakQuantum), quanta(otherEdge/leakQuantum)
	if system.isBettor || l.roundsDown() {
		c.leakHigh += quanta(mostRounds / leakQuantum)
	}
	return c
}

// fitGrid fits each figure to the luck of a grid's hats.
//
// It fits steps and not hats: a step is the sum of the hats above a knot, in a phase and
// all before it. A step that the sample hardly met is then left near 0, which makes the
// function flat there, and as it is in the phase that follows.
func (s sample) fitGrid(g *grid, l *Lab) *controls {
	c := &controls{grid: g, hats: make([][figures]float64, g.size())}
	c.money[finalFigure] = 1
	if len(s) < fewestFitted*len(g.knots) {
		return c // which still takes the luck from the mean
	}
	knots, phases := len(g.knots), len(g.ends)
	if len(s) < fewestFitted*g.size() {
		phases = 1
	}
	steps, targets := make([][]float64, len(s)), make([][figures]float64, len(s))
	for i, session := range s {
		steps[i] = make([]float64, phases*knots)
		for at, luck := range session.hats {
			steps[i][min(at/knots, phases-1)*knots+at%knots] += luck
		}
		for at := len(steps[i]) - 2; at >= 0; at-- {
			if (at+1)%knots != 0 {
				steps[i][at] += steps[i][at+1]
			}
		}
		for at := knots; at < len(steps[i]); at++ {
			steps[i][at] += steps[i][at-knots]
		}
		targets[i] = figuresOf(session.Ending, session.Final-l.config.Bankroll)
		targets[i][finalFigure] = -session.loss
	}
	multiples := regress(steps, targets)
	for at := range c.hats {
		for step := min(at/knots, phases-1) * knots; step < len(multiples); step++ {
			for figure := 0; figure < figures && step%knots <= at%knots; figure++ {
				c.hats[at][figure] += multiples[step][figure]
			}
		}
	}
	return c
}

// regress returns, for each column of x, its multiples in the least-squares fit of each
// figure. The ridge pulls them toward 0. It rounds alike on every machine, as gonum does not.
func regress(x [][]float64, y [][figures]float64) [][figures]float64 {
	const ridge = 1
	n := len(x[0])
	means := make([]float64, n+figures)
	for i := range x {
		for j, v := range append(x[i][:n:n], y[i][:]...) {
			means[j] += v / float64(len(x))
		}
	}
	// Each row of the normal equations is followed by its right-hand sides.
	rows, centred := make([][]float64, n), make([]float64, n+figures)
	for j := range rows {
		rows[j] = make([]float64, n+figures)
		rows[j][j] = ridge
	}
	for i := range x {
		copy(centred[copy(centred, x[i]):], y[i][:])
		for j := range centred {
			centred[j] -= means[j]
		}
		for j, row := range rows {
			addMultiple(row[j:], centred[j:], centred[j])
		}
	}
	// The matrix is symmetric and positive, so its upper half can be eliminated with no pivoting.
	for j, row := range rows {
		for k := j + 1; k < n; k++ {
			addMultiple(rows[k][k:], row[k:], -row[k]/row[j])
		}
	}
	multiples := make([][figures]float64, n)
	for j, row := range slices.Backward(rows) {
		for k := j + 1; k < n; k++ {
			addMultiple(row[n:], multiples[k][:], -row[k])
		}
		addMultiple(multiples[j][:], row[n:], 1/row[j])
	}
	return multiples
}

func addMultiple(to, from []float64, multiple float64) {
	for i, v := range from[:len(to)] {
		to[i] += float64(multiple * v)
	}
}
