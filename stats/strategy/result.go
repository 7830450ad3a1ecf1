package strategy

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// Figures are what can be both simulated, as estimates, and solved, as numbers.
type Figures[T any] struct {
	// The chances of three endings, and of ending with more than the bankroll.
	PTarget T `json:"p_target"`
	PRuin   T `json:"p_ruin"`
	PFloor  T `json:"p_floor"`
	PAhead  T `json:"p_ahead"`
	// Amounts are in dollars.
	MeanFinal   T `json:"mean_final"`
	MeanRounds  T `json:"mean_rounds"`
	MeanWagered T `json:"mean_wagered"`
}

// A Result is what a batch of sessions came to.
type Result struct {
	batch.Status
	Systems []Summary `json:"systems"` // in the order given

	pairs   []pairTally
	reaches []reach // by system
}

// A Summary is one system's part in a [Result].
type Summary struct {
	Name string `json:"name"`
	Figures[stats.Estimate]
	MeanLargestStake stats.Estimate `json:"mean_largest_stake"`
	MeanDrawdown     stats.Estimate `json:"mean_drawdown"`
	// LargestStake and Drawdown are the most in any session.
	LargestStake stats.Money `json:"largest_stake"`
	Drawdown     stats.Money `json:"drawdown"`
	// Final and Rounds hold every session's, for histograms and quantiles.
	Final  stats.Tally[stats.Money] `json:"final"`
	Rounds stats.Tally[int64]       `json:"rounds"`
	// Best and Worst are the first sessions to end with the most and the least,
	// for [Lab.Replay].
	Best  int64 `json:"best"`
	Worst int64 `json:"worst"`
}

// A Difference is one system's figures less another's. Since the two faced the
// same rounds, its intervals are narrower than theirs would suggest.
type Difference struct {
	PTarget   stats.Estimate `json:"p_target"`
	PRuin     stats.Estimate `json:"p_ruin"`
	MeanFinal stats.Estimate `json:"mean_final"`
}

// Difference returns system a less system b. It panics if either is not an
// index of Systems.
func (r *Result) Difference(a, b int) Difference {
	later, earlier := r.reaches[max(a, b)], r.reaches[min(a, b)]
	if a == b {
		return Difference{}
	}
	pair := r.pairs[pairIndex(max(a, b), min(a, b))]
	chance := func(only [2]int64) stats.Estimate {
		var m stats.Moments[int]
		m.AddN(-1, only[0])
		m.AddN(1, only[1])
		m.AddN(0, r.Trials-m.Count())
		return m.EstimateWithin(-1, 1)
	}
	d := Difference{chance(pair.Target), chance(pair.Ruin), pair.Final.EstimateWithin(later.low-earlier.high, later.high-earlier.low)}
	d.MeanFinal.Low -= earlier.missing
	d.MeanFinal.High += later.missing
	if a < b {
		for _, e := range []*stats.Estimate{&d.PTarget, &d.PRuin, &d.MeanFinal} {
			e.Mean, e.Low, e.High = 0-e.Mean, 0-e.High, 0-e.Low // so that zero keeps its sign
		}
	}
	return d
}

func (l *Lab) newResult(systems []System, t *tally, status batch.Status) *Result {
	t.makeRoom(len(systems))
	r := &Result{Status: status, pairs: t.Pairs}
	for i, s := range t.Systems {
		// An ending that is turned off has no chance, and no doubt about it.
		chance := func(ending Ending, possible bool) (e stats.Estimate) {
			if possible {
				e = stats.Proportion(s.Endings[ending], status.Trials)
			}
			return e
		}
		r.reaches = append(r.reaches, l.reachOf(systems[i], &s))
		r.Systems = append(r.Systems, Summary{
			Name: systems[i].name,
			Figures: Figures[stats.Estimate]{
				PTarget: chance(Target, l.config.Target > 0), PRuin: chance(Ruin, true), PFloor: chance(Floor, l.config.Floor > 0),
				PAhead:    stats.Proportion(s.Ahead, status.Trials),
				MeanFinal: r.reaches[i].estimate(s.Final.Moments), MeanRounds: s.Rounds.Estimate(), MeanWagered: s.Wagered.Estimate(),
			},
			MeanLargestStake: s.Largest.Estimate(), MeanDrawdown: s.Drawdown.Estimate(),
			LargestStake: s.Largest.Max(), Drawdown: s.Drawdown.Max(),
			Final: s.Final, Rounds: s.Rounds, Best: s.Best, Worst: s.Worst,
		})
	}
	return r
}

// margin is the widest of the intervals that a precision applies to.
func (l *Lab) margin(systems []System, t *tally) (widest float64) {
	for i := range t.Systems {
		s := &t.Systems[i]
		if l.config.PreciseMean || l.config.Target == 0 {
			widest = max(widest, l.reachOf(systems[i], s).estimate(s.Final.Moments).Margin())
		} else {
			widest = max(widest, stats.Proportion(s.Endings[Target], s.Final.Count()).Margin())
		}
	}
	return widest
}
