// Package bias holds the statistics of a wheel's audit.
//
// [Wheel.Measure] gives a log one score for each test, on a scale that hardly
// depends on the log's length. A [Reference] holds the scores of simulated fair
// logs, and turns a score into a p-value that allows for every test, sector
// and step that was tried.
package bias

import (
	"math"
	"slices"
)

// The tests, which index [Scores].
const (
	Counts = iota
	HotPocket
	HotSector
	Runs
	Steps
	Pairs
	ColdPocket
	Colours
	tests
)

// NeedsOrder reports whether a test compares each spin with the last.
func NeedsOrder(test int) bool { return test == Runs || test == Steps || test == Pairs }

// Scores are higher the less a log looks fair. Those of Counts and Colours are chi-square.
type Scores [tests]float64

const maxPockets = 39

// A Wheel describes each pocket, by the byte that stands for it in a log.
type Wheel struct {
	Tests   []int // that the log allows, which are judged together
	Pockets int
	Place   [maxPockets]uint8 // clockwise from 0
	Colour  [maxPockets]uint8 // Green, Red or Black
}

// The colours.
const (
	Green = iota
	Red
	Black
)

// An Arc is a run of neighbouring places, or of steps between places.
type Arc struct {
	Start, Width int
	Hits         int64
	Expected     float64
}

// Measures are what the tests found in a log.
type Measures struct {
	Scores                     Scores
	Counts                     [maxPockets]int64 // by place
	HotPocket, HotSector, Step Arc
	ColdPocket                 Arc
	Colours                    [3]Arc // by colour, of any width
	Runs                       int64
	ExpectedRuns               float64
	PairsChiSquare             float64
	PairsFreedom               int
}

// pairTable counts each place by the place that came before it.
type pairTable struct {
	counts        [maxPockets][maxPockets]int32
	before, after [maxPockets]int64
	total         int64
}

// Measure runs every test on at least one spin.
func (w *Wheel) Measure(spins []uint8) (m Measures) {
	pairs := pairTable{total: int64(len(spins) - 1)}
	previous := w.Place[spins[0]]
	for _, spin := range spins[1:] {
		place := w.Place[spin]
		pairs.counts[previous][place]++
		previous = place
	}
	for i := range w.Pockets {
		for j, n := range pairs.counts[i][:w.Pockets] {
			pairs.before[i] += int64(n)
			pairs.after[j] += int64(n)
		}
	}
	m.Counts = pairs.after
	m.Counts[w.Place[spins[0]]]++
	w.measureCounts(&m)
	w.measureRuns(&m, spins)
	if pairs.total > 0 {
		w.measureSteps(&m, &pairs)
		w.measurePairs(&m, &pairs)
	}
	return m
}

// MeasureTally runs the tests that need no order, on the counts of at least one spin, by pocket.
func (w *Wheel) MeasureTally(counts []int64) (m Measures) {
	for pocket, place := range w.Place[:w.Pockets] {
		m.Counts[place] = counts[pocket]
	}
	w.measureCounts(&m)
	return m
}

func (w *Wheel) measureCounts(m *Measures) {
	counts, n := m.Counts[:w.Pockets], int64(0)
	for pocket, colour := range w.Colour[:w.Pockets] {
		hits := counts[w.Place[pocket]]
		m.Colours[colour].Width++
		m.Colours[colour].Hits += hits
		n += hits
	}
	m.Scores[Counts] = chiSquare(counts)
	m.HotPocket, m.Scores[HotPocket] = hottest(counts, 1, n, 1, 1)
	m.HotSector, m.Scores[HotSector] = hottest(counts, 1, n, 2, min(widestArc, max(2, w.Pockets/2)))

	// Too few hits are too many misses.
	fewest := slices.Min(counts)
	m.ColdPocket = Arc{slices.Index(counts, fewest), 1, fewest, m.HotPocket.Expected}
	m.Scores[ColdPocket] = excess(float64(n-fewest), float64(n), float64(w.Pockets-1)/float64(w.Pockets))

	var terms [3]float64
	for colour := range m.Colours {
		arc := &m.Colours[colour]
		arc.Expected = float64(n*int64(arc.Width)) / float64(w.Pockets)
		terms[colour] = (float64(arc.Hits) - arc.Expected) * (float64(arc.Hits) - arc.Expected) / arc.Expected
	}
	m.Scores[Colours] = terms[Green] + (terms[Red] + terms[Black]) // so that mirror images tie
}

// chiSquare is Pearson's statistic for counts that should be equal.
func chiSquare(counts []int64) float64 {
	var n, squares int64
	for _, c := range counts {
		n, squares = n+c, squares+c*c
	}
	return float64(int64(len(counts))*squares-n*n) / float64(n)
}

// widestArc is half a wheel: the rest of a wider arc is a cold one.
const widestArc = 18

// hottest finds the arc of a ring whose excess is least likely to be luck. The
// ring holds n observations, each of which counts as unit.
func hottest(ring []int64, unit, n int64, narrowest, widest int) (best Arc, bestScore float64) {
	var sums [maxPockets + widestArc + 1]int64
	for i := range len(ring) + widest {
		sums[i+1] = sums[i] + ring[i%len(ring)]
	}
	bestScore = -1
	for width := narrowest; width <= widest; width++ {
		start, most := 0, int64(math.MinInt64)
		for i := range ring {
			if sum := sums[i+width] - sums[i]; sum > most {
				start, most = i, sum
			}
		}
		share := float64(width) / float64(len(ring))
		if score := excess(float64(most)/float64(unit), float64(n), share); score > bestScore {
			best, bestScore = Arc{start, width, most / unit, share * float64(n)}, score
		}
	}
	return best, bestScore
}

// excess scores hits out of n against a fair share, in standard deviations.
// The root of the likelihood ratio is near normal even where hits are few, so
// that narrow and wide arcs, and short and long logs, compare fairly.
func excess(hits, n, share float64) float64 {
	expected := float64(n * share)
	hits = min(hits, n)
	if hits <= expected {
		return 0
	}
	ratio := float64(hits * math.Log(hits/expected))
	if misses := n - hits; misses > 0 {
		ratio += float64(misses * math.Log(misses/(n-expected)))
	}
	return math.Sqrt(2 * max(ratio, 0))
}

// measureRuns is Wald and Wolfowitz's test on red and black, without the zeros.
func (w *Wheel) measureRuns(m *Measures, spins []uint8) {
	var last, runs int64
	for _, spin := range spins {
		if colour := int64(w.Colour[spin]); colour != Green {
			runs += min(colour^last, 1)
			last = colour
		}
	}
	red, black := float64(m.Colours[Red].Hits), float64(m.Colours[Black].Hits)
	m.Runs, m.ExpectedRuns = runs, float64(runs)
	if n := red + black; n > 2 && red > 0 && black > 0 {
		changes := 2 * red * black / n
		m.ExpectedRuns = changes + 1
		m.Scores[Runs] = math.Abs(float64(runs)-m.ExpectedRuns) / math.Sqrt(changes*(changes-1)/(n-1))
	}
}

// measureSteps looks for a favoured distance round the wheel from one spin to
// the next. It first takes out what uneven counts alone would cause, so that
// a hot pocket does not pass for a habit of repeating.
func (w *Wheel) measureSteps(m *Measures, pairs *pairTable) {
	k, n := w.Pockets, pairs.total
	var seen, chance, ring [maxPockets]int64 // chance is in units of 1/n
	for from := range k {
		for to := range k {
			step := to - from
			if step < 0 {
				step += k
			}
			seen[step] += int64(pairs.counts[from][to])
			chance[step] += pairs.before[from] * pairs.after[to]
		}
	}
	for step := range k {
		ring[step] = (seen[step]*n-chance[step])*int64(k) + n*n
	}
	m.Step, m.Scores[Steps] = hottest(ring[:k], n*int64(k), n, 1, min(widestArc, k/2))
	var hits, expected int64
	for i := range m.Step.Width {
		hits, expected = hits+seen[(m.Step.Start+i)%k], expected+chance[(m.Step.Start+i)%k]
	}
	m.Step.Hits, m.Step.Expected = hits, float64(expected)/float64(n)
}

// measurePairs is the chi-square test that a spin is independent of the last.
func (w *Wheel) measurePairs(m *Measures, pairs *pairTable) {
	var weights [maxPockets]float64
	rows, columns, sum := 0, 0, 0.0
	for to, n := range pairs.after[:w.Pockets] {
		if n > 0 {
			columns, weights[to] = columns+1, 1/float64(n)
		}
	}
	for from, n := range pairs.before[:w.Pockets] {
		if n == 0 {
			continue
		}
		row := 0.0
		for to, c := range pairs.counts[from][:w.Pockets] {
			row += float64(float64(int64(c)*int64(c)) * weights[to])
		}
		rows, sum = rows+1, sum+row/float64(n)
	}
	m.PairsFreedom = (rows - 1) * (columns - 1)
	if m.PairsFreedom > 0 {
		n, freedom := float64(pairs.total), float64(m.PairsFreedom)
		m.PairsChiSquare = max(0, n*(sum-1))
		// Given the counts, the statistic's mean is exactly freedom × n/(n − 1).
		m.Scores[Pairs] = (m.PairsChiSquare - freedom*n/(n-1)) / math.Sqrt(2*freedom)
	}
}
