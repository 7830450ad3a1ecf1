package strategy

import (
	"cmp"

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
	// Adjusted is nil if any session came from a checkpoint or shard that did not keep it.
	Adjusted *Adjusted `json:"adjusted"`

	MeanLargestStake stats.Estimate `json:"mean_largest_stake"`
	MeanDrawdown     stats.Estimate `json:"mean_drawdown"`
	// MeanPeak and MeanLosingRun are of [Session.Peak] and [Session.LosingRun]. They are
	// nil if any session came from a checkpoint or shard that did not keep them.
	MeanPeak      *stats.Estimate `json:"mean_peak"`
	MeanLosingRun *stats.Estimate `json:"mean_longest_losing_run"`
	// These are the most in any session. The last two are known only if their means are.
	LargestStake stats.Money `json:"largest_stake"`
	Drawdown     stats.Money `json:"drawdown"`
	Peak         stats.Money `json:"peak"`
	LosingRun    int64       `json:"longest_losing_run"`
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
	// Adjusted is nil if [Summary.Adjusted] is.
	Adjusted *Adjusted `json:"adjusted"`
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
	opposite := func(e stats.Estimate) stats.Estimate { return e.Scale(-1, 0) }
	d.PTarget, d.PRuin, d.MeanFinal = opposite(d.PTarget), opposite(d.PRuin), opposite(d.MeanFinal)
	if e := d.Adjusted; e != nil {
		d.Adjusted = &Adjusted{
			opposite(e.PTarget), opposite(e.PRuin), opposite(e.PFloor), opposite(e.PAhead), opposite(e.MeanFinal),
		}
	}
	return d
}

// A reckoning is a system's summary, with what its differences need.
type reckoning struct {
	Summary
	finals     span[stats.Money]
	allowances [figures]allowance
}

func (r *run) result(t *tally, status batch.Status) *Result {
	t.makeRoom(len(r.systems))
	result := &Result{Status: status, Differences: []Difference{}, Origin: r.lab.origin(r.systems, r.fingerprints, r.opts)}
	var all []*reckoning
	for i := range t.Systems {
		own := r.reckon(i, &t.Systems[i])
		result.Systems = append(result.Systems, own.Summary)
		for j, earlier := range all {
			result.Differences = append(result.Differences, r.difference(&t.Pairs[pairIndex(i, j)], own, earlier))
		}
		all = append(all, own)
	}
	return result
}

func (r *run) reckon(system int, t *systemTally) *reckoning {
	c, sessions, spans := r.opts.Confidence, t.Final.Count(), r.spans(system, t)
	// An ending that is turned off has no chance, and no doubt about it.
	var plain [figures]stats.Estimate
	for figure, count := range []int64{t.Endings[Target], t.Endings[Ruin], t.Endings[Floor], t.Ahead} {
		plain[figure] = c.Estimate(func(stats.Confidence) stats.Estimate { return stats.Estimate{} })
		if r.lab.adjusts(figure) {
			plain[figure] = c.Proportion(count, sessions)
		}
	}
	plain[finalFigure] = spans.final.estimate(c, t.Final.Moments)
	allowances := r.allowances(system, t, spans)
	summary := Summary{
		Name: r.systems[system].name,
		Figures: Figures[stats.Estimate]{
			PTarget: plain[targetFigure], PRuin: plain[ruinFigure], PFloor: plain[floorFigure], PAhead: plain[aheadFigure],
			MeanFinal:   plain[finalFigure],
			MeanRounds:  spans.rounds.estimate(c, t.Rounds.Moments),
			MeanWagered: spans.wagered.estimate(c, t.Wagered),
		},
		Adjusted:         r.adjusted(t, plain, allowances),
		MeanLargestStake: spans.largest.estimate(c, t.Largest),
		MeanDrawdown:     spans.drawdown.estimate(c, t.Drawdown),
		MeanPeak:         spans.peak.estimateOfAll(c, t.Peak, sessions),
		MeanLosingRun:    spans.losingRun.estimateOfAll(c, t.LosingRun, sessions),

		LargestStake: t.Largest.Max(), Drawdown: t.Drawdown.Max(), Peak: t.Peak.Max(), LosingRun: t.LosingRun.Max(),
		Final: t.Final, Rounds: t.Rounds, Best: t.Best, Worst: t.Worst,
	}
	return &reckoning{summary, spans.final, allowances}
}

func (r *run) difference(t *pairTally, later, earlier *reckoning) Difference {
	c := r.opts.Confidence
	chance := func(only [2]int64) stats.Estimate {
		var m stats.Moments[int]
		m.AddN(-1, only[0])
		m.AddN(1, only[1])
		m.AddN(0, t.Final.Count()-m.Count())
		return m.Estimate(c, -1, 1)
	}
	final := t.Final.Estimate(c, later.finals.low-earlier.finals.high, later.finals.high-earlier.finals.low)
	d := Difference{
		PTarget: chance(t.Target), PRuin: chance(t.Ruin),
		MeanFinal: widen(final, earlier.finals.missing, later.finals.missing),
	}
	if later.Adjusted == nil {
		return d
	}
	floor := sum(later.PFloor, earlier.PFloor.Scale(-1, 0)) // as if they were not paired
	all := [figures]stats.Estimate{d.PTarget, d.PRuin, floor, chance(t.Ahead), d.MeanFinal}
	for figure, plain := range all {
		allowed := later.allowances[figure].less(earlier.allowances[figure])
		all[figure] = r.estimate(figure, t.Adjusted[figure], allowed, 0, plain)
	}
	d.Adjusted = adjustedFrom(all)
	return d
}

// margin is the widest of the intervals that a precision applies to.
func (r *run) margin(t *tally) (widest float64) {
	for i := range t.Systems {
		s := r.reckon(i, &t.Systems[i])
		judged := cmp.Or(s.Adjusted, &Adjusted{PTarget: s.PTarget, MeanFinal: s.MeanFinal})
		if c := &r.lab.config; c.PreciseMean || c.Target == 0 {
			widest = max(widest, judged.MeanFinal.Margin())
		} else {
			widest = max(widest, judged.PTarget.Margin())
		}
	}
	return widest
}
