package paths

import (
	"math/rand/v2"
	"slices"
)

// A Part is the paths that begin alike, which one goroutine can walk on its own.
type Part struct {
	draws []draw // of its first path, as far as they are limited
}

// Begin puts the walker at a part's first path. Next then stays within the part.
func (w *Walker) Begin(p Part) { w.draws, w.depth = append(w.draws[:0], p.draws...), 0 }

// Split shares a function's paths among some hundreds of parts, in the order in which they
// would be walked. The parts depend on nothing but the function. Run must call it, and then Finish.
func (w *Walker) Split(run func()) []Part {
	const enough, most = 256, 4096
	parts := []Part{{}}
	for open := 1; open > 0 && open < enough && len(parts) < most; {
		var finer []Part
		open = 0
		for _, p := range parts {
			pieces := w.divide(p, run)
			if len(pieces) > 1 {
				open += len(pieces)
			}
			finer = append(finer, pieces...)
		}
		parts = finer
	}
	return parts
}

// divide cuts the first draw that a part leaves open into a few ranges.
func (w *Walker) divide(p Part, run func()) (pieces []Part) {
	const mostPieces = 8
	w.Begin(p)
	run()
	open := slices.IndexFunc(w.draws, func(d draw) bool { return d.limit-d.result > 1 })
	if open < 0 {
		return []Part{p}
	}
	w.draws = w.draws[:open+1]
	d := &w.draws[open]
	limit, width := d.limit, (d.limit-d.result-1)/mostPieces+1
	for first := d.result; first < limit; first = d.limit {
		d.limit = first + min(width, limit-first)
		if w.settle(first) {
			pieces = append(pieces, Part{slices.Clone(w.draws)})
		}
	}
	if len(pieces) == 1 { // the others were impossible
		return w.divide(pieces[0], run)
	}
	return pieces
}

// Estimate returns about how many paths a part has, from a few at random.
func (w *Walker) Estimate(p Part, dice *rand.Rand, run func()) float64 {
	counts := make([]float64, 5)
	w.Begin(p)
	for i := range counts {
		counts[i] = w.Probe(len(p.draws), dice, run)
	}
	// A few deep paths can make the mean far too high.
	slices.Sort(counts)
	count := counts[len(counts)/2]
	if last := len(p.draws) - 1; last >= 0 && p.draws[last].ends == nil {
		count *= float64(p.draws[last].limit - p.draws[last].result)
	}
	return count
}
