package plinko

import (
	"cmp"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// A search rounds an ideal table while keeping its return. It is a beam search
// from the middle outward, so that the rare bins, which move the return least,
// make up for the rounding of the common ones. The return is kept in integers:
// a table's total is the cents that it pays over all 2^rows paths.
type search struct {
	Goal
	outline
	ideal       []float64
	least, most int64 // the totals that meet the goal
}

// A draft is a table that is filled from the middle out to some bin.
type draft struct {
	inner   *draft
	prize   int64
	total   int64
	squares float64 // like total, but of the squares of the prizes
	cost    float64 // of the bins so far
	outlook float64 // cost, plus a guess at what is to come
}

const (
	beamWidth = 400
	// The costs, against 3 for a multiplier with a third digit, of straying by
	// a factor of 2.6 from the ideal, and by the tolerance from the volatility.
	strayCost      = 14
	volatilityCost = 1
)

// totals returns the range of a table's total that meets the goal's return.
func (g Goal) totals() (least, most int64) {
	millionths := int64(math.Round(g.Return * 1e6))
	return ((millionths-returnTolerance*1e6)<<g.Rows + 9999) / 1e4, millionths << g.Rows / 1e4
}

// solve returns the multipliers from the edge inward, or nil if it finds none.
func (g Goal) solve() (half []stats.Money) {
	if g.Top != 0 {
		half, _ = g.solveForTop()
		return half
	}
	lowest, highest := g.topRange()
	ideal := g.idealTop()
	// The top prize is the one that is advertised, so its roundness counts most.
	topCost := func(top int64) float64 { return float64(2*roughness(top)) + stray(float64(top), ideal) }
	tops := roundNumbers(nil, ideal, int64(lowest), int64(highest), 4)
	slices.SortStableFunc(tops, func(a, b int64) int { return cmp.Compare(topCost(a), topCost(b)) })
	lowestCost := math.Inf(1)
	for tried, top := range tops {
		// Past 16 rows, the return can be tuned finely under any top prize.
		if topCost(top) >= lowestCost || half != nil && (g.Rows > 16 || tried >= 10) {
			break
		}
		g.Top = stats.Money(top)
		if g.check() != nil {
			continue
		}
		if found, cost := g.solveForTop(); topCost(top)+cost < lowestCost {
			half, lowestCost = found, topCost(top)+cost
		}
	}
	return half
}

// solveForTop is solve for a goal that has its top prize. Nil costs infinity.
func (g Goal) solveForTop() (half []stats.Money, cost float64) {
	s := search{Goal: g, outline: g.outline()}
	s.ideal = s.outline.ideal(g)
	s.least, s.most = g.totals()
	half, cost = s.run(4)
	if half == nil && g.Rows < 12 {
		// Few rows leave few tables that fit, and time to look farther for them.
		return s.run(64)
	}
	return half, cost
}

// run tries, for each bin, so many round numbers on either side of the ideal.
func (s *search) run(reach int64) (half []stats.Money, cost float64) {
	beam := []draft{{prize: int64(s.Min), total: s.paths[0] * int64(s.Top), squares: 2 * s.top * s.top}}
	for bin := len(s.paths) - 1; bin > 0; bin-- {
		beam = s.extend(beam, bin, reach)
	}
	if len(beam) == 0 {
		return nil, math.Inf(1)
	}
	half = []stats.Money{s.Top}
	for d := &beam[0]; d.inner != nil; d = d.inner {
		half = append(half, stats.Money(d.prize))
	}
	return half, beam[0].outlook
}

// extend returns the best drafts that give bin a prize and can still meet the goal.
func (s *search) extend(beam []draft, bin int, reach int64) (extended []draft) {
	// These cover the bins that are left after this one.
	var paths, grain int64
	var total, squares float64
	for outer := 1; outer < bin; outer++ {
		paths, grain = paths+s.paths[outer], numbers.GCD(grain, s.paths[outer])
		total += float64(float64(s.paths[outer]) * s.ideal[outer])
		squares += float64(float64(s.paths[outer]) * s.ideal[outer] * s.ideal[outer])
	}
	here, width, cutoff := s.paths[bin], beamWidth, math.Inf(1)
	if bin == 2 {
		width *= 8 // few of these will find a round number for the last bin
	}
	var prizes []int64
	for i, d := range beam {
		// The bins that are left pay at least this one's prize, and at most the top.
		low := max(d.prize, (s.least-d.total-paths*int64(s.Top)+here-1)/here)
		high := min(int64(s.Top), (s.most-d.total)/(here+paths))
		aim := s.ideal[bin] * float64(s.most-d.total) / max(total+float64(float64(here)*s.ideal[bin]), 1)
		prizes = roundNumbers(prizes[:0], aim, low, high, reach)
		for _, prize := range prizes {
			next := draft{inner: &beam[i], prize: prize, total: d.total + here*prize}
			next.squares = d.squares + float64(float64(here*prize)*float64(prize))
			next.cost = d.cost + roughness(prize) + stray(float64(prize), s.ideal[bin])
			if next.cost >= cutoff {
				continue
			}
			left := s.most - next.total
			if bin > 1 && left%grain > s.most-s.least {
				continue // what is left cannot be paid in whole cents
			}
			// Suppose that the bins that are left follow the ideal, to scale.
			scale := float64(min(max(int64(total), s.least-next.total), left)) / max(total, 1)
			miss := s.volatilityMiss(float64(next.total)+float64(scale*total), next.squares+float64(scale*scale*squares))
			if bin == 1 && math.Abs(miss) > 1 {
				continue
			}
			next.outlook = next.cost + float64(volatilityCost*miss*miss)
			for _, ideal := range s.ideal[1:bin] {
				next.outlook += stray(float64(scale*ideal), ideal)
			}
			if next.outlook < cutoff {
				extended = append(extended, next)
			}
		}
		if len(extended) >= 2*width {
			extended = best(extended, width)
			cutoff = extended[width-1].outlook
		}
	}
	return best(extended, width)
}

func best(drafts []draft, n int) []draft {
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Compare(a.outlook, b.outlook) })
	return drafts[:min(n, len(drafts))]
}

// volatilityMiss returns how many tolerances a table lies from the goal.
func (s *search) volatilityMiss(total, squares float64) float64 {
	if s.Volatility == 0 {
		return 0
	}
	mean := total / s.allPaths
	variance := float64(squares/s.allPaths) - float64(mean*mean)
	return (math.Sqrt(max(variance, 0))/100 - s.Volatility) / s.volatilityTolerance()
}

// roundNumbers appends, in order, the numbers from low to high that lie within
// reach steps of aim, for steps of 1, 5, 10, 50 and so on.
func roundNumbers(numbers []int64, aim float64, low, high, reach int64) []int64 {
	if low > high {
		return numbers
	}
	centre := min(max(int64(aim), low), high)
	for step, factor := int64(1), int64(5); step <= max(2*centre, 10); step, factor = step*factor, 10/factor {
		for n := max(centre/step-reach+1, (low+step-1)/step); n <= min(centre/step+reach, high/step); n++ {
			numbers = append(numbers, n*step)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// roughness is the cost of a multiplier's digits: nothing for 20 or 3, a little
// for 24 or 0.7, and much for 24.3 or 0.72. A final 5 halves it.
func roughness(cents int64) float64 {
	digits := 0
	if cents < 100 {
		cents += 100 // a leading zero is a digit too
	}
	for cents%10 == 0 {
		cents /= 10
	}
	for rest := cents; rest > 0; rest /= 10 {
		digits++
	}
	cost := [...]float64{0, 0.25, 3}[min(digits, 3)-1] + float64(6*max(digits-3, 0))
	if cents%10 == 5 {
		return float64(cost / 2)
	}
	return cost
}

// stray is the cost of a prize's distance from the ideal. It is close to the
// square of the logarithm of their ratio, but finite at zero.
func stray(prize, ideal float64) float64 {
	return strayCost * (prize - ideal) * (prize - ideal) / ((prize + 3) * (ideal + 3))
}
