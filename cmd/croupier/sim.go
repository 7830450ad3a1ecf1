package main

import (
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
)

// quantilePoints are where every command gives quantiles.
var quantilePoints = []float64{0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99}

// runJSON says which batch a result is of.
type runJSON struct {
	Trials  int64  `json:"trials"`
	Partial bool   `json:"partial"`
	Seed    uint64 `json:"seed"`
	RNG     string `json:"rng"`
}

func (f *batchFlags) runJSON(status batch.Status) runJSON {
	return runJSON{status.Trials, status.Partial, uint64(f.Seed), f.RNG.String()}
}

// estimateJSON is a simulated figure beside the exact one, if there is any.
type estimateJSON struct {
	Mean      float64    `json:"mean"`
	StdErr    float64    `json:"stderr"`
	CI95      [2]float64 `json:"ci95"`
	ExactMean *float64   `json:"exact_mean"`
}

func newEstimateJSON(e stats.Estimate, exact *float64) estimateJSON {
	return estimateJSON{e.Mean, e.StdErr, [2]float64{e.Low, e.High}, exact}
}

// simJSON holds the keys that every sim command has.
type simJSON[V stats.Value] struct {
	runJSON
	estimateJSON
	StdDev   float64        `json:"stddev"`
	Fit      *stats.Fit     `json:"fit"`
	Outcomes []stats.Bin[V] `json:"outcomes"`
}

func newSimJSON[V stats.Value](f *batchFlags, result *batch.Result[V]) simJSON[V] {
	out := simJSON[V]{runJSON: f.runJSON(result.Status), StdDev: result.Tally.StdDev(), Outcomes: result.Tally.Bins()}
	out.estimateJSON = newEstimateJSON(result.Estimate, nil)
	if result.Exact.Len() > 0 {
		out.ExactMean = new(result.Exact.Mean())
		if fit, err := result.Tally.Fit(result.Exact); err == nil && fit.Freedom > 0 {
			out.Fit = &fit
		}
	}
	return out
}

// newComparison starts a table of simulated figures beside exact ones.
func newComparison(title string) table {
	return table{title: title, columns: []string{"", "Simulated", "95% interval", "Exact"}}
}

// compare adds a row to a comparison. The exact figure is nil if there is none.
func (t *table) compare(label string, unit chart.Unit, e stats.Estimate, exact *float64) {
	known := "-"
	if exact != nil {
		known, t.checks = fixed(unit, *exact, decimalsFor(unit, e)), append(t.checks, e.Contains(*exact))
	}
	t.add(label, estimated(unit, e), interval(unit, e), known)
}

// shareOf estimates the chance of the values that pass a test.
func shareOf[V stats.Value](tally stats.Tally[V], passes func(V) bool) stats.Estimate {
	hits := int64(0)
	for _, bin := range tally.Bins() {
		if passes(bin.Value) {
			hits += bin.Count
		}
	}
	return stats.Proportion(hits, tally.Count())
}

// rescaled returns the estimate of offset + factor × the figure.
func rescaled(e stats.Estimate, offset, factor float64) stats.Estimate {
	at := func(x float64) float64 { return offset + float64(factor*x) }
	return stats.Estimate{
		Mean: at(e.Mean), StdErr: e.StdErr * max(factor, -factor),
		Low: min(at(e.Low), at(e.High)), High: max(at(e.Low), at(e.High)),
	}
}

// notes say how the batch stands against the exact answer, and how it ended.
func (s simJSON[V]) notes(f *batchFlags) []string {
	verdict := ""
	if s.ExactMean != nil {
		verdict = "The exact mean lies inside the interval."
		if *s.ExactMean < s.CI95[0] || *s.ExactMean > s.CI95[1] {
			verdict = "The exact mean lies outside the interval, as it will in about one run of twenty."
		}
	}
	if s.Fit != nil {
		verdict += fmt.Sprintf(" A chi-square test of the results against their exact chances gives p = %.2g.", s.Fit.PValue)
	}
	notes := f.endNotes(batch.Status{Trials: s.Trials, Partial: s.Partial}, max(s.CI95[1]-s.Mean, s.Mean-s.CI95[0]))
	if verdict != "" {
		notes = append(notes, verdict)
	}
	return notes
}

// endNotes say if a batch fell short of what was asked. The margin is that of
// the figure which --precision applies to.
func (f *batchFlags) endNotes(status batch.Status, margin float64) []string {
	switch {
	case status.Partial && f.Checkpoint != "":
		return []string{"This result is partial: the run was interrupted. The same command resumes it."}
	case status.Partial:
		return []string{"This result is partial: the run was interrupted. With --checkpoint FILE, a run can resume."}
	case f.Precision > 0 && margin > float64(f.Precision):
		return []string{fmt.Sprintf("The run ended at --trials before it reached a precision of %v.", f.Precision)}
	}
	return nil
}

// simFigures returns a batch's payout and convergence charts, named for the
// game. The label names a trial's value, as "Net gain of a spin" does.
func simFigures[V stats.Value](game, label string, result *batch.Result[V]) []figure {
	return []figure{
		{game + "-payouts", func() (*chart.Chart, error) { return chart.Payouts(result, label).Chart() }},
		{game + "-convergence", func() (*chart.Chart, error) { return chart.Convergence(result, label+", running mean").Chart() }},
	}
}

// simSheet returns a batch's results beside their exact chances.
func simSheet[V stats.Value](game string, result *batch.Result[V]) sheet {
	s := sheet{name: game + "-results", columns: []string{"value", "count", "share", "exact_probability"}}
	for _, bin := range result.Tally.Bins() {
		var exact any
		if result.Exact.Len() > 0 {
			exact = result.Exact.Probability(bin.Value)
		}
		s.add(bin.Value, bin.Count, float64(bin.Count)/float64(result.Trials), exact)
	}
	return s
}
