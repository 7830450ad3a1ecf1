package strategy

import (
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/stats"
)

// A round's odds are known once its bets are placed. So for any function h of the
// bankroll, the luck of a round, which is h of what happened less the mean of h over all
// that could have, has a mean of exactly 0 whatever the system does. So has a session's
// total luck, which is therefore a control variate. This file measures it.

// A grid lays out the functions whose luck is measured. Each is a hat, which is 1 at one
// knot and falls to 0 at the next on either side, during one phase of a session.
type grid struct {
	knots  []stats.Money // from 0 up; there are at least two
	slopes []float64     // 1 over the distance from each knot to the next
	// ends are the rounds at which each phase gives way to the next.
	ends []int64
	// cells has the lowest cell in each of many equal parts of the knots' range, from 0.
	cells [1024]uint8
	shift uint // a bankroll's part
}

func newGrid(knots []stats.Money, ends []int64) *grid {
	g := &grid{knots: knots, ends: append(ends, math.MaxInt64)}
	for i := range len(knots) - 1 {
		g.slopes = append(g.slopes, 1/float64(knots[i+1]-knots[i]))
	}
	g.shift = uint(bits.Len64(uint64(knots[len(knots)-1]) / uint64(len(g.cells))))
	for part := range g.cells {
		above, _ := slices.BinarySearch(knots, stats.Money(part)<<g.shift)
		g.cells[part] = uint8(min(max(above, 1), len(g.slopes)) - 1)
	}
	return g
}

func (g *grid) size() int { return len(g.knots) * len(g.ends) }

// cellOf returns the knot below a bankroll, which must not pass the last.
func (g *grid) cellOf(bankroll stats.Money) int {
	cell := int(g.cells[uint(bankroll>>(g.shift&63))%uint(len(g.cells))])
	for bankroll > g.knots[cell+1] {
		cell++
	}
	return cell
}

// weigh adds a multiple of each hat's height at a bankroll.
func (g *grid) weigh(hats []float64, bankroll stats.Money, weight float64) {
	cell := g.cellOf(bankroll)
	upper := float64(weight * float64(bankroll-g.knots[cell]) * g.slopes[cell])
	hats[cell] += weight - upper
	hats[cell+1] += upper
}

// A luck is that of one session so far.
type luck struct {
	grid *grid     // nil if only the money is followed
	hats []float64 // by phase, and then by knot
	// loss is what the bets cost on average, in cents. The money's own luck is the gain plus that.
	loss float64

	phase   int
	scratch spread
}

func (g *grid) newLuck() *luck { return &luck{grid: g, hats: make([]float64, g.size())} }

func (k *luck) begin() {
	clear(k.hats)
	k.loss, k.phase = 0, 0
}

// add counts a round, from the bankroll and the rounds before it.
func (k *luck) add(s *spread, net, bankroll stats.Money, rounds int64) {
	k.loss -= s.mean
	g := k.grid
	if g == nil {
		return
	}
	for rounds >= g.ends[k.phase] {
		k.phase++
	}
	hats := k.hats[k.phase*len(g.knots):]
	last := g.knots[len(g.knots)-1] // past which the hats are flat
	if cell := g.cellOf(min(bankroll+s.most, last)); bankroll+s.least >= g.knots[cell] && bankroll+s.most <= last {
		shift := float64((float64(net) - s.mean) * g.slopes[cell]) // each hat is a straight line here
		hats[cell] -= shift
		hats[cell+1] += shift
		return
	}
	g.weigh(hats, min(bankroll+net, last), 1)
	for _, way := range s.ways {
		g.weigh(hats, min(bankroll+way.net, last), -way.chance)
	}
}
