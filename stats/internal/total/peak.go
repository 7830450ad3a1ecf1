package total

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sort"

	"github.com/croupier/croupier/internal/kernel/stencil"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/internal/portable"
)

// The limits count work and not time, so that every machine solves the same cases.
const (
	maxCells    = 1 << 22
	maxPeakWork = 2.5e9 // a unit is one cell of a stencil
)

// Peak returns the least height that the walk passes with at most a chance, or
// else a bound on it. A walk gets the bound, which holds for any order, if it has
// several legs, cannot fall, or is too much work.
func (w Walk) Peak(ctx context.Context, chance float64) (height float64, exact bool, err error) {
	bound := w.bound(chance)
	if bound == 0 || len(w) > 1 || w[0].Lowest >= 0 || bound > largest {
		return bound, bound == 0, ctx.Err()
	}
	// A finer error settles ties, as at a chance of 1/4 for a coin, but costs more.
	g := newGrid(w[0], bound, chance*1e-10)
	if g.work() > maxPeakWork/100 {
		g = newGrid(w[0], bound, chance*1e-6)
	}
	if g.work() > maxPeakWork {
		return bound, false, ctx.Err()
	}
	least, exact, err := g.search(ctx, int64(bound), chance)
	return float64(least), exact, err
}

// A grid finds the chance u(h) that one leg's peak passes each height h. With one
// round more, u(h) becomes the mean of u(h − a round), where u is 1 below 0.
//
// The rounds differ by multiples of a step, so that only every step-th height
// depends on any other. For a roulette number, a pass works on one height in 36.
type grid struct {
	moves   []int64 // the rises from the lowest round, in steps
	chances []float64
	// fall is the lowest round, negated. Every total is a multiple of unit.
	fall, step, unit int64
	rounds, cells    int64
	// slack is the most that a chance is too low, for the rounds and heights left out.
	slack float64
}

// newGrid returns a grid for the heights up to a bound.
func newGrid(l Leg, bound, slack float64) grid {
	l.Rounds = l.horizon(slack / 2)
	// A height can be left out if it is hardly ever passed, or hardly ever fallen to.
	top := min(Walk{l}.bound(slack/2), bound+Walk{l.mirrored()}.bound(slack/2))
	top = min(max(top, bound), largest)
	g := grid{fall: -l.Lowest, rounds: int64(l.Rounds), slack: slack}

	// Rounds that pass every height are all alike, so they need not share the step.
	kept := sort.Search(len(l.Values), func(i int) bool { return l.Values[i]-g.fall > int64(top) })
	for _, v := range l.Values[:kept] {
		g.step = numbers.GCD(g.step, v)
	}
	if g.step == 0 {
		g.step = g.fall
	}
	g.unit, g.cells = numbers.GCD(g.step, g.fall), int64(top)/g.step+1
	for _, v := range l.Values[:kept] {
		g.moves = append(g.moves, v/g.step)
	}
	g.moves = append(g.moves, g.cells+g.margin())
	g.chances = divided(append(slices.Clone(l.Chances[:kept]), sumOf(l.Chances[kept:])), sumOf(l.Chances))
	return g
}

// margin returns the most cells by which a round can fall.
func (g grid) margin() int64 { return g.fall/g.step + 1 }

// work returns what a search is likely to cost.
func (g grid) work() float64 {
	if g.cells+g.margin() > maxCells {
		return math.Inf(1)
	}
	const overhead = 40 // of a call of the stencil
	passes, stencils := min(g.step/g.unit, 3), (len(g.moves)+2)/4
	return float64(passes) * float64(g.rounds) * float64(stencils) * float64(g.cells+overhead)
}

// search returns the least height up to a bound that is passed with at most a chance.
func (g grid) search(ctx context.Context, bound int64, chance float64) (least int64, exact bool, err error) {
	chance *= 1 + 1e-9 // rounding must not break a tie
	low, high := -g.unit, bound-bound%g.unit
	atLow, atHigh := 1.0, chance
	guess := high
	for pass := 1; high-low > g.unit && float64(pass)*g.work() <= 6*maxPeakWork; pass++ {
		passes, err := g.pass(ctx, guess%g.step)
		if err != nil {
			return 0, false, err
		}
		for i, u := range passes {
			switch h := guess%g.step + int64(i)*g.step; {
			case h <= low || h > high:
			case h == high || u+g.slack <= chance:
				high, atHigh = h, u
			default:
				low, atLow = h, u
			}
		}
		// The chance falls about exponentially, unless it is in steps, as for a few rounds.
		share := 0.5
		if pass <= 3 && atHigh < atLow {
			share = portable.Log(atLow/chance) / portable.Log(atLow/atHigh)
		}
		gaps := (high - low) / g.unit
		guess = low + g.unit*min(max(int64(math.Ceil(share*float64(gaps))), 1), gaps-1)
	}
	return high, high-low == g.unit && atLow > chance, nil
}

// pass returns the chance of passing the first height, and each step-th after it.
func (g grid) pass(ctx context.Context, first int64) ([]float64, error) {
	const tiny = 1e-100 // in place of 0, which would lead to slow, subnormal numbers
	below := g.cells + g.margin()
	from := slices.Concat(slices.Repeat([]float64{1}, int(below)), slices.Repeat([]float64{tiny}, int(below)))
	to := slices.Clone(from)

	// Each round shifts the heights, so start from those that end at the first.
	high, low := bits.Mul64(uint64(g.rounds), uint64(g.fall))
	offset := (first + int64(bits.Rem64(high, low, uint64(g.step)))) % g.step
	shift, rest := g.fall/g.step, g.fall%g.step
	for round := range g.rounds {
		if round%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		start := below + shift
		if offset -= rest; offset < 0 {
			offset, start = offset+g.step, start+1
		}
		g.play(to[below:][:g.cells], from, start)
		from, to = to, from
	}
	return from[below:][:g.cells], nil
}

// play sets each to[i] to the mean of from[start + i − a move].
func (g grid) play(to, from []float64, start int64) {
	var rows [5][]float64
	var weights [5]float64
	used := 0
	for i, move := range g.moves {
		rows[used], weights[used] = from[start-move:], g.chances[i]
		if used++; used < len(rows) && i < len(g.moves)-1 {
			continue
		}
		for ; used < len(rows); used++ {
			rows[used], weights[used] = from, 0
		}
		stencil.Sum(to, &rows, &weights)
		rows[0], weights[0], used = to, 1, 1
	}
}
