package rng

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"

	"golang.org/x/exp/constraints"

	"github.com/croupier/croupier/internal/paths"
)

// A Weighted draws an index with a chance exactly in proportion to its weight.
// It never changes, so goroutines may share it. Make one with [NewWeighted]: the
// zero value always draws 0.
type Weighted struct {
	// Index i owns the points from ends[i−1] up to ends[i], and the owner of a
	// point is first[point>>shift] or soon after it.
	ends  []uint64
	first []int32
	shift int
}

// NewWeighted returns the draw with these weights. None may be negative, and
// they must add up to between 1 and 2^64 − 1.
func NewWeighted[W constraints.Integer](weights ...W) (*Weighted, error) {
	w, total := &Weighted{ends: make([]uint64, len(weights))}, uint64(0)
	for i, weight := range weights {
		if weight < 0 {
			return nil, fmt.Errorf("weight %d is %d: it must be 0 or more", i, weight)
		}
		if total+uint64(weight) < total {
			return nil, errors.New("the weights add up to 2^64 or more: divide them by a common factor")
		}
		total += uint64(weight)
		w.ends[i] = total
	}
	if total == 0 {
		return nil, errors.New("there is nothing to draw: give at least one positive weight")
	}
	w.shift = max(0, bits.Len64(total)-bits.Len(uint(len(weights)))-3)
	w.first = make([]int32, (total-1)>>w.shift+1)
	for cell, owner := 0, int32(0); cell < len(w.first); cell++ {
		for w.ends[owner] <= uint64(cell)<<w.shift {
			owner++
		}
		w.first[cell] = owner
	}
	return w, nil
}

// Draw returns an index, in a time that does not grow with their number. It is
// the owner of one draw below the total weight, as by [IntN], but an enumeration
// takes only one path for each index. It allocates nothing, and panics if src is nil.
func (w *Weighted) Draw(src rand.Source) int {
	if len(w.ends) == 0 {
		return 0
	}
	if walker, isWalker := src.(*paths.Walker); isWalker {
		return walker.Weighted(w.ends)
	}
	return w.owner(below(src, w.ends[len(w.ends)-1]))
}

func (w *Weighted) owner(point uint64) int {
	owner := int(w.first[point>>w.shift])
	for w.ends[owner] <= point {
		owner++
	}
	return owner
}
