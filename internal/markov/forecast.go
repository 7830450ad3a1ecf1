package markov

import "math"

// A forecast tells early that the probability in a chain will not drain away
// within the budget. It looks each time that the passes over the chain have doubled.
type forecast struct {
	budget  *Budget
	wanders bool // without which nothing can be told
	passes  int64
	// left is the logarithm of the probability that had not ended, at the last four looks.
	left [4]float64
}

// pass notes a pass of so many steps, and returns an error if there is no hope. It
// calls left only when a look is due.
func (f *forecast) pass(steps int64, left func() float64) error {
	if f.passes++; f.passes&(f.passes-1) != 0 {
		return nil
	}
	f.left = [4]float64{f.left[1], f.left[2], f.left[3], log(left())}
	b, affordable := f.budget, f.passes+(f.budget.steps-f.budget.spent)/steps
	earliest, earlier, fall := f.left[0]-f.left[1], f.left[1]-f.left[2], f.left[2]-f.left[3]
	// While next to nothing ends, the probability may be drifting toward an end together.
	if !f.wanders || f.passes < 64 || affordable < 2*f.passes || affordable > 32*f.passes || fall < 0.005 || earlier <= 0 {
		return nil
	}
	// At a steady rate each doubling would bring twice the fall of the last. To be
	// safe, suppose four times, or the growth that has been seen, doubled unless it is slowing.
	hope, growth := f.left[3], fall/earlier
	if earliest <= 0 || growth > earlier/earliest {
		growth *= 2
	}
	growth = max(4, growth)
	for passes := f.passes; passes < affordable; passes *= 2 {
		fall = float64(fall * growth)
		hope -= fall
	}
	if hope > log(negligibleRest) {
		return b.exceeded("it would take over %d million steps", b.steps/1e6)
	}
	return nil
}

// log is the natural logarithm to within 0.001, in the same bits on every machine.
func log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	z := (fraction - 1) / (fraction + 1)
	return float64(float64(exponent)*math.Ln2) + float64(2*z*(1+z*z/3+z*z*z*z/5))
}

// outgrows returns an error if states that multiply with each move will pass the
// budget. Totals are the states within each number of moves of the start.
func (c *chain) outgrows(totals []int, movesLeft int64) error {
	const span = 4 // moves, so that odd and even ones cancel
	n := len(totals) - 1
	if n < 3*span || totals[n] < stateBudget/8 {
		return nil
	}
	added := func(back int) float64 { return float64(totals[n-back*span] - totals[n-(back+1)*span]) }
	total, adding, growth := float64(totals[n]), added(0), added(0)/added(1)
	if growth < 2 {
		return nil // a chain that only spreads out may come to its edges at any time
	}
	// To be safe, suppose that their growth slows twice as fast as it has, and that
	// only half of them come.
	slowing := min(0.95, growth/(added(1)/added(2)))
	for ; movesLeft >= span && growth > 1; movesLeft -= span {
		growth *= slowing * slowing
		adding = float64(adding * growth)
		total += adding
	}
	times := min(total/float64(totals[n])/2, 100)
	return c.budget.overflow(int(times*float64(totals[n])), int64(times*float64(c.bytes())))
}
