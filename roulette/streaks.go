package roulette

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/stats"
)

// maxStreakSpins is the most spins that [Layout.Streaks] looks at: a billion.
const maxStreakSpins = 1_000_000_000

// leastChance is the least that Streaks lists.
const leastChance = 1e-30

// Streaks are the exact odds of the runs and gaps in a series of spins.
// Outcomes with a chance below 1e-30 are left out.
type Streaks struct {
	Spins int `json:"spins"`
	// HitChance is the chance of a hit: a spin that one of the bets covers.
	HitChance float64 `json:"hit_chance"`
	// LongestHits and LongestMisses are the most of each in a row, so
	// LongestHits.AtLeast(10) is the chance of ten hits running.
	LongestHits   stats.Distribution[int] `json:"longest_hits"`
	LongestMisses stats.Distribution[int] `json:"longest_misses"`
	// DistinctPockets is how many pockets come up at least once.
	DistinctPockets stats.Distribution[int] `json:"distinct_pockets"`
	// MeanSpinsToSeeAll is the mean wait until every pocket has come up.
	MeanSpinsToSeeAll float64 `json:"mean_spins_to_see_all"`
}

// Streaks works out the runs of hits and misses in so many spins, from 1 to
// a billion. The table's rule and payouts make no difference.
func (l *Layout) Streaks(ctx context.Context, spins int) (*Streaks, error) {
	if spins < 1 || spins > maxStreakSpins {
		return nil, fmt.Errorf("cannot look for streaks in %d spins: use 1 to 1,000,000,000", spins)
	}
	n, covered := len(l.setup().sorted), 0
	s := &Streaks{Spins: spins, DistinctPockets: distinct(n, spins)}
	for i, p := range l.setup().sorted {
		s.MeanSpinsToSeeAll += float64(n) / float64(n-i) // the wait for a new pocket, with i seen
		if l.Covers(p) {
			covered++
		}
	}
	hit, miss := float64(covered)/float64(n), float64(n-covered)/float64(n)
	s.HitChance = hit
	s.LongestHits = longestRun(ctx, hit, miss, spins)
	s.LongestMisses = longestRun(ctx, miss, hit, spins)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

// listed returns the distribution in which v has chances[v].
func listed(chances []float64) stats.Distribution[int] {
	var outcomes []stats.Outcome[int]
	for v, chance := range chances {
		if chance >= leastChance {
			outcomes = append(outcomes, stats.Outcome[int]{Value: v, Probability: min(chance, 1)})
		}
	}
	d, _ := stats.NewDistribution(outcomes) // they add up to 1, unless the work was cancelled
	return d
}

// distinct returns how many of n pockets come up in so many spins.
func distinct(n, spins int) stats.Distribution[int] {
	seen := make([]float64, n+1)
	seen[0] = 1
	for i := 0; i < spins && slices.Max(seen[:n]) >= leastChance; i++ {
		for k := n; k > 0; k-- {
			seen[k] = (float64(seen[k]*float64(k)) + float64(seen[k-1]*float64(n-k+1))) / float64(n)
		}
		seen[0] = 0
	}
	return listed(seen)
}

// longestRun returns the longest run in so many trials of chance p, where q is 1 − p.
func longestRun(ctx context.Context, p, q float64, trials int) stats.Distribution[int] {
	if q == 0 {
		return stats.EquallyLikely(trials)
	}
	var chances []float64
	powers := []float64{1}
	// shorter and reaches are the chances of no run of len(chances), and of one.
	for shorter, reaches := 0.0, 1.0; reaches >= leastChance && ctx.Err() == nil; {
		powers = append(powers, float64(powers[len(powers)-1]*p))
		none, some := runChances(powers, q, trials)
		// Take the difference in whichever tail is smaller, and so keeps its digits.
		if none < 0.5 {
			chances = append(chances, none-shorter)
		} else {
			chances = append(chances, reaches-some)
		}
		shorter, reaches = none, some
	}
	return listed(chances)
}

// runChances returns the chances of no run of k in so many trials, and of at least
// one, given the powers of p from 0 to k.
//
// With a(t) the chance of none in t trials, the last failure comes j trials from the
// end, so a(t) = q Σ p^j a(t−1−j) for j < k. The first run ends at trial t with chance
// q p^k a(t−k−1). Nothing is subtracted, so the far tails keep their digits. The sums
// go a block of k at a time: what the last block adds, and then what this one does.
// Within a few blocks the first run's hazard stops changing, and the rest is a power.
func runChances(powers []float64, q float64, trials int) (none, some float64) {
	k := len(powers) - 1
	if k > trials {
		return 1, 0
	}
	p, start := powers[1], float64(q*powers[k])
	block, fromLast := slices.Repeat([]float64{1}, k), make([]float64, k)
	some = powers[k]
	var hazard float64
	for t, steady := k, 0; ; {
		sum := 0.0
		for i := k - 1; i >= 0; i-- {
			sum += float64(powers[k-1-i] * block[i])
			fromLast[i] = float64(powers[i] * sum)
		}
		var fromThis, ending float64
		for i := range block {
			none = float64(q * (fromThis + fromLast[i]))
			if t == trials {
				return none, some
			}
			ending = float64(start * block[i]) // at trial t + 1
			t, some, block[i], fromThis = t+1, some+ending, none, float64(p*fromThis)+none
		}
		if none < leastChance*leastChance {
			return 0, 1
		}
		last := hazard
		if hazard, steady = ending/none, steady+1; math.Abs(hazard-last) > 1e-13*hazard {
			steady = 0
		}
		if steady == 2 {
			never, ever := repeated(hazard, trials-t+1)
			return float64(none * never), some - ending + float64(none*ever)
		}
	}
}

// repeated returns (1 − h)^n and 1 less that, by squaring, without losing a tiny h.
func repeated(h float64, n int) (never, ever float64) {
	never = 1
	for stays := 1 - h; n > 0; n >>= 1 {
		if n&1 == 1 {
			never, ever = float64(never*stays), ever+float64(never*h)
		}
		if h = float64(h * (1 + stays)); h < 0.5 {
			stays = 1 - h
		} else {
			stays = float64(stays * stays)
		}
	}
	return never, ever
}
