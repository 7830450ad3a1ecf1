package markov

import (
	"cmp"
	"slices"
)

// eliminate finds directly how often each state is visited, if every move is
// short. That suits small, even stakes, which wander for very many moves.
func (f *flow) eliminate(open []int32) (solved bool, err error) {
	levels := make([]int64, len(f.states))
	for _, i := range open {
		levels[i] = f.level(i)
	}
	if below, above := f.leastBand(open, levels); !suitsBand(len(open), below, above) {
		return false, nil
	}
	slices.SortFunc(open, func(a, b int32) int {
		if levels[a] != levels[b] {
			return cmp.Compare(levels[a], levels[b])
		}
		return int(a - b)
	})
	rank := make([]int, len(f.states))
	for r, i := range open {
		rank[i] = r
	}
	eachMove := func(visit func(from, to int32, chance float64)) {
		for _, from := range open {
			moves, chances := f.movesFrom(from)
			for k, to := range moves {
				visit(from, to, chances[k])
			}
		}
	}
	below, above := 0, 0
	eachMove(func(from, to int32, _ float64) {
		if !f.states[to].ended {
			below, above = max(below, rank[from]-rank[to]), max(above, rank[to]-rank[from])
		}
	})
	if !suitsBand(len(open), below, above) {
		return false, nil
	}

	matrix := newBand(len(open), below, above)
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended {
			matrix.addEnding(rank[from], chance)
		} else {
			matrix.addMove(rank[from], rank[to], chance)
		}
	})
	if _, ends := matrix.factor(); !ends {
		return false, ErrEndless
	}
	visits := matrix.visits(rank[0])
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended {
			f.mass[to] += float64(visits[rank[from]] * chance)
		}
	})
	for r, i := range open {
		f.visit(i, visits[r])
	}
	return true, nil
}

// leastBand returns how many states lie between the levels of the longest move down,
// and of the longest up. That is far quicker to find than the band, which is no narrower.
func (f *flow) leastBand(open []int32, levels []int64) (below, above int) {
	type span struct{ low, high int64 }
	var down, up span
	for _, from := range open {
		moves, _ := f.movesFrom(from)
		for _, to := range moves {
			switch rise := levels[to] - levels[from]; {
			case f.states[to].ended:
			case rise > up.high-up.low:
				up = span{levels[from], levels[to]}
			case -rise > down.high-down.low:
				down = span{levels[to], levels[from]}
			}
		}
	}
	for _, i := range open {
		if down.low < levels[i] && levels[i] < down.high {
			below++
		}
		if up.low < levels[i] && levels[i] < up.high {
			above++
		}
	}
	return below, above
}
