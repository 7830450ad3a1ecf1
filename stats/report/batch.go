package report

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/unit"
)

// AddRun says which batch the report is of, and notes if it fell short of what was
// asked. The margin is that of the figure which a precision applies to.
func (r *Report) AddRun(opts batch.Options, status batch.Status, margin float64) {
	r.AddFacts(Facts{"trials": status.Trials, "partial": status.Partial, "seed": opts.Seed, "rng": opts.Generator})
	if opts.Precision > 0 {
		r.Facts["precision"] = opts.Precision
	}
	switch {
	case status.Partial && opts.Checkpoint != "":
		r.Facts["resumable"] = true
		r.Notef("This result is partial: the run was interrupted. The same command resumes it.")
	case status.Partial:
		r.Notef("This result is partial: the run was interrupted. With {checkpoint} FILE, a run can resume.")
	case opts.Precision > 0 && margin > opts.Precision:
		r.Notef("The run ended at {trials} before it reached a precision of %v.", opts.Precision)
	}
}

// AddSample is [Report.AddRun] with the batch's outcomes, and how they stand against
// any exact ones. It returns the measure of their mean, whose label is given.
// It panics if r or result is nil.
func AddSample[V stats.Value](r *Report, label string, opts batch.Options, result *batch.Result[V]) Measure {
	r.AddRun(opts, result.Status, result.Margin())
	r.AddFacts(Facts{"stddev": result.Tally.StdDev(), "outcomes": result.Tally.Bins(), "fit": nil})
	mean := NewMeasure("mean", label, unit.Of[V]()).WithEstimate(result.Estimate)
	if result.Exact.Len() == 0 {
		return mean
	}
	verdict := "The exact mean lies inside the interval."
	if !result.Contains(result.Exact.Mean()) {
		verdict = fmt.Sprintf("The exact mean lies outside the interval, as it will in about one run of %s.",
			words.MissesOneIn(result.Confidence.Level()))
	}
	if fit, err := result.Tally.Fit(result.Exact); err == nil && fit.Freedom > 0 {
		r.Facts["fit"] = fit
		verdict += fmt.Sprintf(" A chi-square test of the results against their exact chances gives p = %.2g.", fit.PValue)
	}
	r.Notef("%s", verdict)
	return mean.WithExact(result.Exact.Mean())
}

// SampleSheet lists a batch's results beside their exact chances. It leaves those out if the tally
// has had to round, as each row is then of several values. It panics if result is nil.
func SampleSheet[V stats.Value](name string, result *batch.Result[V]) Table {
	sheet := Table{Title: name, Columns: []string{"value", "count", "share", "exact_probability"}}
	for _, bin := range result.Tally.Bins() {
		var exact any
		if result.Exact.Len() > 0 && !result.Tally.Rounded() {
			exact = result.Exact.Probability(bin.Value)
		}
		sheet.Add(bin.Value, bin.Count, float64(bin.Count)/float64(result.Trials), exact)
	}
	return sheet
}

// AddOutcomes adds an exact distribution to the JSON. It returns the measures of its
// mean, whose label is given, and of its standard deviation. It panics if r is nil.
func AddOutcomes[V stats.Value](r *Report, label string, d stats.Distribution[V]) (mean, stdDev Measure) {
	r.AddFacts(Facts{"outcomes": d})
	mean = NewMeasure("mean", label, unit.Of[V]()).WithExact(d.Mean())
	return mean, NewMeasure("stddev", "Standard deviation", unit.Of[V]()).WithExact(d.StdDev())
}

// OddsTable lists the amounts of a distribution for people, from the highest down.
func OddsTable(label string, d stats.Distribution[stats.Money]) Table {
	t := Table{Columns: []string{label, "Chance", "Odds"}}
	for _, o := range slices.Backward(d.Outcomes()) {
		t.Add(o.Value, unit.Percent.Exact(o.Probability), unit.OneIn(o.Probability))
	}
	return t
}

// OddsSheet lists a distribution for a spreadsheet.
func OddsSheet[V stats.Value](name string, d stats.Distribution[V]) Table {
	return Table{Title: name, Columns: []string{"value", "probability"}, More: func(yield func([]any) bool) {
		for _, o := range d.Outcomes() {
			if !yield([]any{o.Value, o.Probability}) {
				return
			}
		}
	}}
}
