package total

import (
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/internal/portable"
)

// A Walk is the running total of the rounds of its legs, which may come in any
// order. Its peak is the highest that it gets, counting the 0 that it starts at.
type Walk []Leg

// A Leg is so many rounds, each of which adds Lowest and a value of the term.
type Leg struct {
	Term
	Lowest int64
}

// bound returns a height that the peak passes with at most a chance.
//
// With K(θ) = ln E e^(θ × a round), the process e^(θ × total − Σ K(θ)) is a
// martingale, whatever picks the order of the rounds. So by Ville's inequality
//
//	P(peak ≥ x) ≤ e^(−θx + Σ rounds × max(K(θ), 0))  for every θ > 0.
//
// At the θ where K is 0 that is Lundberg's bound, which holds for any length. A
// top prize that is unlikely to come at all would make it loose, so it is also
// tried with a share of the chance spent on leaving such prizes out.
func (w Walk) bound(chance float64) float64 {
	rounds, unit := 0.0, int64(0)
	for _, leg := range w {
		rounds += leg.Rounds
		unit = numbers.GCD(unit, max(leg.Lowest, -leg.Lowest))
		for _, v := range leg.Values {
			unit = numbers.GCD(unit, v)
		}
	}
	height := math.Inf(1)
	for _, share := range []float64{0, 0.5, 0.9} {
		common := make(Walk, len(w))
		for i, leg := range w {
			common[i] = Leg{leg.withoutTop(share * chance / rounds).rough(), leg.Lowest}
		}
		rarity := -portable.Log(chance * (1 - share))
		height = min(height, leastOverTilts(func(tilt float64) float64 {
			exponent := rarity
			for _, leg := range common {
				exponent += float64(leg.Rounds * max(leg.growth(tilt), 0))
			}
			return exponent / tilt
		}))
	}
	// Every total is a multiple of the unit.
	return height - math.Mod(height, float64(max(unit, 1)))
}

// growth returns K(tilt), the logarithm of the mean of e^(tilt × a round).
func (l Leg) growth(tilt float64) float64 {
	top := l.Values[len(l.Values)-1]
	from := -l.Lowest // which keeps the digits of a small K
	if tilt*float64(top-from) > 500 {
		from = top // which cannot overflow
	}
	var mean, meanLessOne float64
	for i, v := range l.Values {
		exponent := float64(tilt * float64(v-from))
		mean += float64(l.Chances[i] * portable.Exp(exponent))
		meanLessOne += float64(l.Chances[i] * portable.Expm1(exponent))
	}
	return float64(tilt*float64(from+l.Lowest)) + logOf(mean, meanLessOne)
}

// leastOverTilts returns about the least value of a function that falls and then rises.
func leastOverTilts(f func(tilt float64) float64) float64 {
	low, high := -50.0, 7.0 // the logarithms of tilts
	for range 50 {
		third := (high - low) / 3
		if f(portable.Exp(low+third)) < f(portable.Exp(high-third)) {
			high -= third
		} else {
			low += third
		}
	}
	return f(portable.Exp(low))
}

// mirrored returns the leg whose rounds fall where these rise.
func (l Leg) mirrored() Leg {
	top := l.Values[len(l.Values)-1]
	m := Leg{Term{Rounds: l.Rounds}, -l.Lowest - top}
	for i, v := range slices.Backward(l.Values) {
		m.Values = append(m.Values, top-v)
		m.Chances = append(m.Chances, l.Chances[i])
	}
	return m
}

// horizon returns how many of the rounds matter to the peak. After so many, the
// total is ever above 0 again with at most a chance: it is e^(rounds × K) or less.
func (l Leg) horizon(chance float64) float64 {
	growth := leastOverTilts(Leg{l.rough(), l.Lowest}.growth)
	if growth >= 0 {
		return l.Rounds
	}
	return min(l.Rounds, math.Ceil(portable.Log(chance)/growth))
}
