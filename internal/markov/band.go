package markov

// A band is a chain whose moves stay near the diagonal, for which gonum has no
// solver. It holds the chances of moving between its states, and of ending.
//
// It is solved by Gaussian elimination in the form of Grassmann, Taksar and
// Heyman: each pivot is found as the sum of the chances of moving on. Nothing is
// ever subtracted, so even a tiny probability comes out to full precision.
type band struct {
	below, above int
	cells        []float64
	ending       []float64
	pivots       []float64
}

// bandCost returns the multiplications that it takes at most to solve a chain, and
// the numbers that it stores.
func bandCost(states, below, above int) (work, cells float64) {
	return float64(states) * float64(below+1) * float64(above+1), float64(states) * float64(below+above+1)
}

// suitsBand reports whether a direct solution is affordable.
func suitsBand(states, below, above int) bool {
	const mostCells = 12_000_000
	work, cells := bandCost(states, below, above)
	return work <= stepBudget/2 && cells <= mostCells
}

// newBand returns a chain whose moves go at most so many states down and up.
func newBand(states, below, above int) *band {
	cells := make([]float64, states*(below+above+1))
	clear(cells) // a fresh page that is read before it is written faults twice
	return &band{
		below: below, above: above, cells: cells, ending: make([]float64, states), pivots: make([]float64, states),
	}
}

// addMove adds to the chance of a move.
func (c *band) addMove(from, to int, chance float64) { c.cells[c.index(from, to)] += chance }

// addEnding adds to the chance of ending at a state's next move.
func (c *band) addEnding(from int, chance float64) { c.ending[from] += chance }

func (c *band) index(from, to int) int { return from*(c.below+c.above+1) + c.below + to - from }

// upward returns the moves from a state to those after it.
func (c *band) upward(from int) []float64 {
	first := c.index(from, from+1)
	return c.cells[first : first+min(c.above, len(c.ending)-1-from)]
}

// factor must follow the last addition. It returns the multiplications that it
// took, and false if the chain can go on for ever.
func (c *band) factor() (work int64, ends bool) {
	for k := range c.pivots {
		onward := c.upward(k)
		for len(onward) > 0 && onward[len(onward)-1] == 0 {
			onward = onward[:len(onward)-1]
		}
		pivot := c.ending[k]
		for _, chance := range onward {
			pivot += chance
		}
		c.pivots[k] = pivot
		if pivot == 0 {
			return work, false
		}
		// Send every move into k straight on to wherever k leads.
		for i := k + 1; i <= k+c.below && i < len(c.pivots); i++ {
			at := c.index(i, k)
			if c.cells[at] == 0 {
				continue
			}
			share := c.cells[at] / pivot
			c.cells[at] = share
			c.ending[i] += float64(share * c.ending[k])
			addScaled(c.cells[at+1:], share, onward)
			work += int64(len(onward))
		}
	}
	return work + int64(len(c.cells)), true
}

// values replaces the reward for a visit to each state with the total to be
// expected from that state on.
func (c *band) values(rewards []float64) {
	for i := range rewards {
		first := max(0, i-c.below)
		rewards[i] += dot(c.cells[c.index(i, first):c.index(i, i)], rewards[first:])
	}
	for k := len(rewards) - 1; k >= 0; k-- {
		rewards[k] = (rewards[k] + dot(c.upward(k), rewards[k+1:])) / c.pivots[k]
	}
}

// visits returns the expected number of visits to each state, from a start.
func (c *band) visits(start int) []float64 {
	visits := make([]float64, len(c.pivots))
	visits[start] = 1
	for k := start; k < len(visits); k++ {
		visits[k] /= c.pivots[k]
		addScaled(visits[k+1:], visits[k], c.upward(k))
	}
	for i := len(visits) - 1; i > 0; i-- {
		first := max(0, i-c.below)
		addScaled(visits[first:], visits[i], c.cells[c.index(i, first):c.index(i, i)])
	}
	return visits
}

// These two are not gonum's, whose last bits differ between machines.

func addScaled(to []float64, scale float64, from []float64) {
	to = to[:len(from)]
	for i, x := range from {
		to[i] += float64(scale * x)
	}
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += float64(x * b[i])
	}
	return sum
}
