// Package paths walks every way in which a function's random draws can fall.
//
// A [Walker] stands in for the random source. The function is run once for each
// path: the walker replays the draws of the path before, with the last one that
// has a result to spare moved on, as on an odometer.
package paths

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// MaxDraws is the most that one path may have.
const MaxDraws = 4096

// These are the ways in which a function can be unfit to walk.
var (
	ErrRawBits = errors.New("the game draws raw bits, whose results are too many to walk: " +
		"draw with IntN, Chance, Weighted, Shoe, Shuffle or Deal of package rng, not with Uint64 or math/rand")
	ErrImpure = errors.New("the game is not a function of its draws, since the same draws led to different ends: " +
		"let it use no clock, map order or other generator, and keep nothing between calls")
	ErrEndless = fmt.Errorf("a round made over %d draws: write a loop as a feature of game.Rules", MaxDraws)
)

// A Walker is a source that follows one path at a time. The zero value is at
// the first.
type Walker struct {
	draws []draw
	depth int        // the draws made in this run
	dice  *rand.Rand // if set, picks the results of new draws
	fault error
}

type draw struct {
	result, results int
	limit           int      // the results from here up belong to other parts
	ends            []uint64 // the running totals of the weights, if it has any
	// The path's chance up to here is ways / outOf. Both are exact up to 2^53.
	ways, outOf float64
}

// Uint64 ends the walk, by a panic that [Walker.Guard] turns into [ErrRawBits].
func (w *Walker) Uint64() uint64 {
	w.fail(ErrRawBits)
	return 0
}

func (w *Walker) fail(err error) {
	w.fault = err
	panic(err)
}

// Guard calls walk, and returns any fault that the walker met. Other panics pass.
func (w *Walker) Guard(walk func() error) (err error) {
	defer func() {
		if w.fault != nil {
			_ = recover()
			err = w.fault
		}
	}()
	return walk()
}

// IntN returns this path's result for a draw of n equally likely ones.
func (w *Walker) IntN(n int) int {
	if result, ok := w.Replay(n); ok {
		return result
	}
	return w.extend(n, nil)
}

// Replay is the usual case of IntN, small enough to be inlined: the path has
// this draw already.
func (w *Walker) Replay(n int) (result int, ok bool) {
	if w.depth < len(w.draws) {
		if d := &w.draws[w.depth]; d.results == n && d.ends == nil {
			w.depth++
			return d.result, true
		}
	}
	return 0, false
}

// Weighted returns this path's result for a draw whose weights have these
// running totals. They must not change afterwards.
func (w *Walker) Weighted(ends []uint64) int {
	if w.depth < len(w.draws) {
		if d := &w.draws[w.depth]; len(d.ends) == len(ends) && (&d.ends[0] == &ends[0] || slices.Equal(d.ends, ends)) {
			w.depth++
			return d.result
		}
	}
	return w.extend(len(ends), ends)
}

// ReplayWeighted is the usual case of Weighted, for weights that take work to list: the
// path has a draw already, with so many results and this total.
func (w *Walker) ReplayWeighted(results int, total uint64) (result int, ok bool) {
	if w.depth < len(w.draws) {
		if d := &w.draws[w.depth]; len(d.ends) == results && d.ends[results-1] == total {
			w.depth++
			return d.result, true
		}
	}
	return 0, false
}

func (w *Walker) extend(results int, ends []uint64) int {
	if w.depth < len(w.draws) {
		w.fail(ErrImpure)
	}
	if w.depth == MaxDraws {
		w.fail(ErrEndless)
	}
	w.draws, w.depth = append(w.draws, draw{results: results, limit: results, ends: ends}), w.depth+1
	if w.dice == nil || !w.settle(w.dice.IntN(results)) {
		w.settle(0)
	}
	return w.draws[w.depth-1].result
}

// settle gives the last draw its first possible result from one on, if it has any.
func (w *Walker) settle(result int) bool {
	last := len(w.draws) - 1
	d := &w.draws[last]
	ways, outOf := 1.0, float64(d.results)
	if d.ends != nil {
		var before uint64
		if result > 0 {
			before = d.ends[result-1]
		}
		for result < d.results && d.ends[result] == before {
			result++
		}
		if result < d.results {
			ways, outOf = float64(d.ends[result]-before), float64(d.ends[d.results-1])
		}
	}
	if result >= d.limit {
		return false
	}
	if last > 0 {
		ways, outOf = ways*w.draws[last-1].ways, outOf*w.draws[last-1].outOf
	}
	if outOf > 1e200 {
		ways, outOf = ways/outOf, 1
	}
	d.result, d.ways, d.outOf = result, ways, outOf
	return true
}

// Finish ends a run, and returns its path's chance as a fraction. The next run
// takes the same path.
func (w *Walker) Finish() (ways, outOf float64) {
	if w.depth != len(w.draws) {
		w.fail(ErrImpure)
	}
	if w.depth = 0; len(w.draws) == 0 {
		return 1, 1
	}
	last := &w.draws[len(w.draws)-1]
	return last.ways, last.outOf
}

// Next moves on to the next path. After the last it returns false, and is back
// at the first.
func (w *Walker) Next() bool {
	for ; len(w.draws) > 0; w.draws = w.draws[:len(w.draws)-1] {
		if w.settle(w.draws[len(w.draws)-1].result + 1) {
			return true
		}
	}
	return false
}

// Len returns the number of draws on the path.
func (w *Walker) Len() int { return len(w.draws) }

// Probe calls run on a random path that shares this one's first draws. It
// returns the product of the numbers of results of the other draws, whose mean
// is the number of such paths (Knuth). The walker is then back where it was.
func (w *Walker) Probe(shared int, dice *rand.Rand, run func()) float64 {
	path := w.draws
	w.draws, w.dice = slices.Clone(path[:shared]), dice
	run()
	count := 1.0
	for _, d := range w.draws[shared:] {
		count *= float64(d.possible())
	}
	w.draws, w.dice = path, nil
	return count
}

func (d *draw) possible() int {
	count, before := d.results, uint64(0)
	for _, end := range d.ends {
		if end == before {
			count--
		}
		before = end
	}
	return count
}
