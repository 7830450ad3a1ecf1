package bias

import (
	"math"
	"sort"
)

// power is how often the audit finds a bias of the size that it calls detectable.
const power = 0.8

// Detectable returns the least share of the spins that an arc must draw for its
// own count to convict the wheel at a level with the chance power, or 1 if none
// would do. The other tests can only add to that chance.
func (w *Wheel) Detectable(r *Reference, test, spins, width int, level float64) float64 {
	fair := float64(width) / float64(w.Pockets)
	convicting := sort.Search(spins+1, func(hits int) bool {
		score := excess(float64(hits), float64(spins), fair)
		if test == Colours { // chi-square is at least that of one colour against the rest
			over := max(0, float64(hits)-float64(float64(spins)*fair))
			score = over * over / (float64(spins) * fair * (1 - fair))
		}
		return r.Corrected(test, score) <= level
	})
	if convicting > spins {
		return 1
	}
	low, high := fair, 1.0
	for range 40 {
		if middle := (low + high) / 2; atLeast(convicting, spins, middle) < power {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// FairRange returns the counts between which a fair wheel keeps a group of
// pockets, so that all the groups keep theirs but for a chance of at most level.
func (w *Wheel) FairRange(spins, width, groups int, level float64) (low, high int64) {
	p, tail := float64(width)/float64(w.Pockets), level/2/float64(groups)
	low = int64(sort.Search(spins, func(hits int) bool { return 1-atLeast(hits+1, spins, p) > tail }))
	high = int64(sort.Search(spins, func(hits int) bool { return atLeast(hits+1, spins, p) <= tail }))
	return low, high
}

// atLeast returns the binomial chance of so many hits or more, for p strictly
// between 0 and 1. It sums outward from the mode, with no logarithm whose last
// digits could vary between machines; gonum's is wrong for n over a million.
func atLeast(hits, n int, p float64) float64 {
	const negligible = 1e-18
	mode, odds := min(n, int(math.Floor(float64(n+1)*p))), p/(1-p)
	var tail, total float64
	add := func(k int, weight float64) {
		total += weight
		if k >= hits {
			tail += weight
		}
	}
	for k, weight := mode, 1.0; k <= n && weight > negligible; k++ {
		add(k, weight)
		weight = weight * odds * float64(n-k) / float64(k+1)
	}
	for k, weight := mode, 1.0; k > 0 && weight > negligible; k-- {
		weight = weight * float64(k) / (odds * float64(n-k+1))
		add(k-1, weight)
	}
	return tail / total
}
