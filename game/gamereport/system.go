package gamereport

import (
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// SystemFindings are one system's part in a study. What was not asked for, or not found, is nil.
type SystemFindings struct {
	Name string
	// Measures have the keys of the JSON, such as p_target and mean_final.
	Measures  report.Measures
	Exact     *strategy.Odds
	Simulated *strategy.Summary
	// Unsolved is why the solver gave up, and Note is anything else to be said.
	Unsolved, Note string
	// Need is the smallest bankroll whose risk of ruin is at most the request's MaxRuin.
	Need *strategy.Need
	// Recorded is its session on the request's Record.
	Recorded *strategy.Session

	noNeed string // why no bankroll is enough
}

// The keys of the measures that are asked for by name.
const (
	pTarget     = "p_target"
	pRuin       = "p_ruin"
	pFloor      = "p_floor"
	pAhead      = "p_ahead"
	meanFinal   = "mean_final"
	meanRounds  = "mean_rounds"
	meanWagered = "mean_wagered"
)

// measure declares the figures of a system's sessions, from whatever has been found.
func (s *SystemFindings) measure(t terms) {
	exact, sim := optional.OrZero(s.Exact), optional.OrZero(s.Simulated)
	by := methods{isSolved: s.Exact != nil, isPlayed: s.Simulated != nil}
	add := func(key, label string, u unit.Unit, solved float64, simulated stats.Estimate) {
		if key == pTarget && t.Target == 0 || key == pFloor && t.Floor == 0 {
			label = "" // it cannot happen, so only programs are told of it
		}
		s.Measures = append(s.Measures, by.measure(key, label, u, solved, simulated))
	}
	unsolved := math.NaN()
	add(pTarget, "Reach the target", unit.Percent, exact.PTarget, sim.PTarget)
	add(pRuin, "Ruin", unit.Percent, exact.PRuin, sim.PRuin)
	add(pFloor, "Fall to the floor", unit.Percent, exact.PFloor, sim.PFloor)
	add(pAhead, "Finish ahead", unit.Percent, exact.PAhead, sim.PAhead)
	add(meanFinal, "Mean final bankroll", unit.Dollars, exact.MeanFinal, sim.MeanFinal)
	add(meanRounds, "Mean rounds", unit.Number, exact.MeanRounds, sim.MeanRounds)
	add(meanWagered, "Mean wagered", unit.Dollars, exact.MeanWagered, sim.MeanWagered)
	add("mean_largest_stake", "Mean largest stake", unit.Dollars, unsolved, sim.MeanLargestStake)
	add("mean_drawdown", "Mean deepest drawdown", unit.Dollars, unsolved, sim.MeanDrawdown)
	add("mean_peak", "Mean peak bankroll", unit.Dollars, unsolved, orUnknown(sim.MeanPeak))
	add("mean_longest_losing_run", "Mean longest losing run", unit.Number, unsolved, orUnknown(sim.MeanLosingRun))
	adjust(s.Measures, sim.Adjusted)
}

// adjust gives measures their figures with the luck taken out, if there are any.
func adjust(ms report.Measures, a *strategy.Adjusted) {
	if a == nil {
		return
	}
	byKey := map[string]*stats.Estimate{
		pTarget: &a.PTarget, pRuin: &a.PRuin, pFloor: &a.PFloor, pAhead: &a.PAhead, meanFinal: &a.MeanFinal,
	}
	for i := range ms {
		ms[i].Adjusted = byKey[ms[i].Key]
	}
}

func orUnknown(e *stats.Estimate) stats.Estimate {
	if e == nil {
		return stats.Estimate{Mean: math.NaN()}
	}
	return *e
}

// finals returns the final bankrolls: exact if they were solved, else simulated.
func (s *SystemFindings) finals() stats.Distribution[stats.Money] {
	if s.Exact != nil {
		return s.Exact.Final
	}
	return optional.OrZero(s.Simulated).Final.Distribution()
}

// json returns the system's part of a study's JSON.
func (s *study) json(system *SystemFindings) *report.Report {
	level := s.plan.Options.Confidence
	facts := report.Facts{
		"simulated": system.simulatedJSON(level), "adjusted": system.adjustedJSON(level), "exact": system.exactJSON(),
	}
	addUnlessZero(facts, report.Facts{
		"unsolved": system.Unsolved, "note": system.Note,
		"smallest_bankroll": s.needJSON(system), "recorded": s.recordedJSON(system),
	})
	return &report.Report{Subject: named{system.Name}, Facts: facts}
}

func (s *SystemFindings) exactJSON() *report.Report {
	if s.Exact == nil {
		return nil
	}
	quantiles := exactQuantiles(s.Exact.Final.Quantile)
	r := &report.Report{Facts: report.Facts{"dropped": s.Exact.Dropped, "final_quantiles": quantiles}}
	for _, m := range s.Measures {
		if m.Exact != nil {
			m.Simulated = nil
			r.Measures = append(r.Measures, m)
		}
	}
	return r
}

func (s *SystemFindings) simulatedJSON(level stats.Confidence) *report.Report {
	sim := s.Simulated
	if sim == nil {
		return nil
	}
	r := estimatesJSON(s.Measures, level, func(m report.Measure) *stats.Estimate { return m.Simulated })
	r.AddFacts(report.Facts{
		"largest_stake": sim.LargestStake, "deepest_drawdown": sim.Drawdown,
		"peak":               optional.If(sim.MeanPeak != nil, sim.Peak),
		"longest_losing_run": optional.If(sim.MeanLosingRun != nil, sim.LosingRun),
		"best_session":       sim.Best, "best_final": sim.Final.Max(),
		"worst_session": sim.Worst, "worst_final": sim.Final.Min(),
		"final_quantiles": quantilesOf(sim.Final, level), "rounds_quantiles": quantilesOf(sim.Rounds, level),
		"final_histogram": sim.Final.Bins(),
	})
	return r
}

func (s *SystemFindings) adjustedJSON(level stats.Confidence) *report.Report {
	adjusted := slices.DeleteFunc(slices.Clone(s.Measures), func(m report.Measure) bool { return m.Adjusted == nil })
	if len(adjusted) == 0 {
		return nil
	}
	return estimatesJSON(adjusted, level, func(m report.Measure) *stats.Estimate { return m.Adjusted })
}

// estimatesJSON gives each estimate's mean under its key, and the rest of them in maps by key.
func estimatesJSON(
	ms report.Measures, level stats.Confidence, pick func(report.Measure) *stats.Estimate,
) *report.Report {
	stdErr, ci95, ci := map[string]float64{}, map[string][2]float64{}, map[string][2]float64{}
	r := &report.Report{Facts: report.Facts{"stderr": stdErr, "ci95": ci95}}
	if level != 0 {
		r.AddFacts(report.Facts{"confidence": level, "ci": ci})
	}
	for _, m := range ms {
		mean := report.Measure{Key: m.Key}
		if e := pick(m); e != nil {
			mean = mean.WithExact(e.Mean)
			stdErr[m.Key] = e.StdErr
			ci95[m.Key] = [2]float64{e.At95().Low, e.At95().High}
			ci[m.Key] = [2]float64{e.Low, e.High}
		}
		r.Measures = append(r.Measures, mean)
	}
	return r
}

// A quantile is the value that a share P of results do not exceed.
type quantile[V stats.Value] struct {
	P     float64 `json:"p"`
	Value V       `json:"value"`
	CI95  *[2]V   `json:"ci95,omitempty"` // nil if it is exact
	CI    *[2]V   `json:"ci,omitempty"`   // at any other confidence that was asked for
}

func exactQuantiles(at func(share float64) stats.Money) (quantiles []quantile[stats.Money]) {
	for _, share := range numbers.Quantiles {
		quantiles = append(quantiles, quantile[stats.Money]{P: share, Value: at(share)})
	}
	return quantiles
}

func quantilesOf[V stats.Value](tally stats.Tally[V], level stats.Confidence) (quantiles []quantile[V]) {
	for _, p := range numbers.Quantiles {
		interval := func(level stats.Confidence) *[2]V {
			low, high := tally.QuantileInterval(level, p)
			return &[2]V{low, high}
		}
		q := quantile[V]{P: p, Value: tally.Quantile(p), CI95: interval(0)}
		if level != 0 {
			q.CI = interval(level)
		}
		quantiles = append(quantiles, q)
	}
	return quantiles
}

// risk is the chance of ruin with the bankroll that the system needs.
func (s *SystemFindings) risk() report.Measure {
	need := optional.OrZero(s.Need)
	by := methods{isSolved: need.Exact, isPlayed: s.Need != nil}
	return by.measure("risk", "", unit.Percent, need.Risk.Mean, need.Risk)
}

func (s *study) needJSON(system *SystemFindings) *report.Report {
	if s.plan.MaxRuin == 0 || s.plan.Options.IsShard() {
		return nil
	}
	facts := report.Facts{
		"max_ruin": s.plan.MaxRuin, "bankroll": optional.UnlessZero(optional.OrZero(system.Need).Bankroll),
	}
	addUnlessZero(facts, report.Facts{"reason": system.noNeed})
	return &report.Report{Measures: report.Measures{system.risk()}, Facts: facts}
}

// asEstimate gives an exact measure an estimate with no interval, if it has none, so
// that its JSON has one form whether or not it was simulated.
func asEstimate(m report.Measure) report.Measure {
	if m.Simulated == nil {
		return m.WithEstimate(m.Best())
	}
	return m
}
