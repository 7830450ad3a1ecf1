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
	// Differences holds each system less each one before it: 1 less 0, 2 less 0,
	// 2 less 1, and so on. [Result.Difference] picks from it.
	Differences []Difference `json:"differences"`
	// Origin is a digest of the lab, the systems, the seed and the generator.
	Origin string `json:"origin"`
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
	// Peak and LosingRun are of [Session.Peak] and [Session.LosingRun]. They are nil
	// if any session came from a checkpoint or shard that did not keep them.
	Peak      *Extreme[stats.Money] `json:"peak"`
	LosingRun *Extreme[int64]       `json:"longest_losing_run"`
	// Final and Rounds hold every session's, for histograms and quantiles.
	Final  stats.Tally[stats.Money] `json:"final"`
	Rounds stats.Tally[int64]       `json:"rounds"`
	// Best and Worst are the first sessions to end with the most and the least,
	// for [Lab.Replay].
	Best  int64 `json:"best"`
	Worst int64 `json:"worst"`
}

// An Extreme is a figure's mean over the sessions, and the most in any one.
type Extreme[V stats.Value] struct {
	Mean stats.Estimate `json:"mean"`
	Most V              `json:"most"`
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
	at := pairIndex(max(a, b), min(a, b))
	switch {
	case a == b:
		return Difference{}
	case a > b:
		return r.Differences[at]
	}
	d := r.Differences[at]
	return Difference{PTarget: d.PTarget.Scale(-1, 0), PRuin: d.PRuin.Scale(-1, 0), MeanFinal: d.MeanFinal.Scale(-1, 0)}
}

func (r *run) result(t *tally, status batch.Status) *Result {
	l, c := r.lab, r.opts.Confidence
	t.makeRoom(len(r.systems))
	result := &Result{Status: status, Differences: []Difference{}, Origin: l.origin(r.systems, r.fingerprints, r.opts)}
	var finals []span[stats.Money]
	for i, s := range t.Systems {
		// An ending that is turned off has no chance, and no doubt about it.
		chance := func(ending Ending, possible bool) stats.Estimate {
			if !possible {
				return c.Estimate(func(stats.Confidence) stats.Estimate { return stats.Estimate{} })
			}
			return c.Proportion(s.Endings[ending], status.Trials)
		}
		spans := r.spans(i, &s)
		finals = append(finals, spans.final)
		result.Systems = append(result.Systems, Summary{
			Name: r.systems[i].name,
			Figures: Figures[stats.Estimate]{
				PTarget: chance(Target, l.config.Target > 0), PRuin: chance(Ruin, true), PFloor: chance(Floor, l.config.Floor > 0),
				PAhead:      c.Proportion(s.Ahead, status.Trials),
				MeanFinal:   finals[i].estimate(c, s.Final.Moments),
				MeanRounds:  spans.rounds.estimate(c, s.Rounds.Moments),
				MeanWagered: spans.wagered.estimate(c, s.Wagered),
			},
			MeanLargestStake: spans.largest.estimate(c, s.Largest),
			MeanDrawdown:     spans.drawdown.estimate(c, s.Drawdown),
			LargestStake:     s.Largest.Max(), Drawdown: s.Drawdown.Max(),
			Peak:      spans.peak.extreme(c, s.Peak, status.Trials),
			LosingRun: spans.losingRun.extreme(c, s.LosingRun, status.Trials),
			Final:     s.Final, Rounds: s.Rounds, Best: s.Best, Worst: s.Worst,
		})
		for j := range i {
			result.Differences = append(result.Differences, t.Pairs[pairIndex(i, j)].difference(c, finals[i], finals[j]))
		}
	}
	return result
}

func (t *pairTally) difference(c stats.Confidence, later, earlier span[stats.Money]) Difference {
	chance := func(only [2]int64) stats.Estimate {
		var m stats.Moments[int]
		m.AddN(-1, only[0])
		m.AddN(1, only[1])
		m.AddN(0, t.Final.Count()-m.Count())
		return m.Estimate(c, -1, 1)
	}
	final := t.Final.Estimate(c, later.low-earlier.high, later.high-earlier.low)
	return Difference{
		PTarget: chance(t.Target), PRuin: chance(t.Ruin), MeanFinal: widen(final, earlier.missing, later.missing),
	}
}

// margin is the widest of the intervals that a precision applies to.
func (r *run) margin(t *tally) (widest float64) {
	l, c := r.lab, r.opts.Confidence
	for i := range t.Systems {
		s := &t.Systems[i]
		if l.config.PreciseMean || l.config.Target == 0 {
			widest = max(widest, r.spans(i, s).final.estimate(c, s.Final.Moments).Margin())
		} else {
			widest = max(widest, c.Proportion(s.Endings[Target], s.Final.Count()).Margin())
		}
	}
	return widest
}
