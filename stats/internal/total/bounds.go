package total

import (
	"math"

	"github.com/croupier/croupier/stats/internal/portable"
)

const (
	negligible = 1e-17   // the chance on either side of a window
	largest    = 1 << 61 // the highest total that is worked with
)

// rough returns a sum of few values whose bounds hold for s too.
func (s Sum) rough() (rough Sum) {
	for _, t := range s {
		rough = append(rough, t.rough())
	}
	return rough
}

// rough moves each run of values out to its two ends, keeping its mean.
func (t Term) rough() Term {
	const runs = 256
	r := Term{Rounds: t.Rounds}
	for first, last := 0, 0; first < len(t.Values); first = last + 1 {
		mass, moment := t.Chances[first], 0.0
		for last = first; last+1 < min(len(t.Values), first+len(t.Values)/runs) && mass < 1.0/runs; {
			last++
			mass, moment = mass+t.Chances[last], moment+float64(t.Chances[last]*float64(t.Values[last]-t.Values[first]))
		}
		top := moment / max(1, float64(t.Values[last]-t.Values[first]))
		r.Values, r.Chances = append(r.Values, t.Values[first]), append(r.Chances, max(mass-top, t.Chances[first]))
		if last > first {
			r.Values, r.Chances = append(r.Values, t.Values[last]), append(r.Chances, top)
		}
	}
	return r
}

func (s Sum) highest() (total float64) {
	for _, t := range s {
		total += float64(t.Rounds * float64(t.Values[len(t.Values)-1]))
	}
	return total
}

// tilted returns the mean of a round under a tilt, and its rarity: the
// divergence of the tilted chances from the true ones.
func (t Term) tilted(tilt float64) (mean, rarity float64) {
	var from int64 // so that no exponent is positive
	if tilt > 0 {
		from = t.Values[len(t.Values)-1]
	}
	var mass, exponents float64
	for i, v := range t.Values {
		exponent := float64(tilt * float64(v-from))
		weight := float64(t.Chances[i] * portable.Exp(exponent))
		mass, mean, exponents = mass+weight, mean+float64(weight*float64(v)), exponents+float64(weight*exponent)
	}
	return mean / mass, exponents/mass - portable.Log(mass)
}

// tilted returns the mean of the total under a tilt. By Chernoff's bound, the
// true chance of a total at least as far out is at most e^−rarity.
func (s Sum) tilted(tilt float64) (mean, rarity float64) {
	for _, t := range s {
		m, r := t.tilted(tilt)
		mean, rarity = mean+float64(t.Rounds*m), rarity+float64(t.Rounds*r)
	}
	return mean, rarity
}

// means returns the mean of a round of each term under a tilt.
func (s Sum) means(tilt float64) []float64 {
	means := make([]float64, len(s))
	for i, t := range s {
		means[i], _ = t.tilted(tilt)
	}
	return means
}

// leastTilt returns about the least tilt to one side, −1 or 1, that goes far enough.
func (s Sum) leastTilt(side float64, enough func(mean, rarity float64) bool) float64 {
	low, high := 0x1p-70, 0x1p10
	for range 20 {
		if middle := math.Sqrt(low * high); enough(s.tilted(side * middle)) {
			high = middle
		} else {
			low = middle
		}
	}
	return side * high
}

// tiltTo returns a tilt to one side that has about a rarity, or that reaches the last total there.
func (s Sum) tiltTo(side, wanted float64) float64 {
	highest := s.highest()
	return s.rough().leastTilt(side, func(mean, rarity float64) bool {
		return rarity >= wanted || side < 0 && mean < 0.5 || side > 0 && mean > highest-0.5
	})
}

// edge returns a total beyond which, to one side, lies at most a chance.
func (s Sum) edge(side, chance float64) float64 {
	wanted := -portable.Log(chance)
	total, _ := s.tilted(s.leastTilt(side, func(_, rarity float64) bool { return rarity >= wanted }))
	return total
}

// window returns the totals between which all but a negligible chance lies.
func (s Sum) window() (low, high float64) {
	rough := s.rough()
	return math.Floor(rough.edge(-1, negligible)), min(math.Ceil(rough.edge(1, negligible)), s.highest())
}

// ceiling returns a total that is passed with at most a chance. Half of that is
// spent on leaving out the top prizes, which would make the bound loose.
func (s Sum) ceiling(chance float64) float64 {
	common := make(Sum, len(s))
	for i, t := range s {
		common[i] = t.withoutTop(chance / 2 / float64(len(s)) / t.Rounds)
	}
	return math.Ceil(common.rough().edge(1, chance/2))
}

// withoutTop leaves out the highest values, which a round has with under a chance.
func (t Term) withoutTop(chance float64) Term {
	n := len(t.Values)
	for ; n > 1 && t.Chances[n-1] < chance; n-- {
		chance -= t.Chances[n-1]
	}
	return Term{t.Values[:n], divided(t.Chances[:n], sumOf(t.Chances[:n])), t.Rounds}
}
