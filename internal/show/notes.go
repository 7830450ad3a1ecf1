package show

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/fair"
	"github.com/croupier/croupier/stats/report"
)

// Shortfall returns a note if a batch fell short of what was asked. The margin
// is that of the figure which the precision applies to.
func Shortfall(r report.Run, margin float64) []string {
	switch {
	case r.Resumable:
		return []string{"This result is partial: the run was interrupted. The same command resumes it."}
	case r.Partial:
		return []string{"This result is partial: the run was interrupted. With --checkpoint FILE, a run can resume."}
	case r.Precision > 0 && margin > r.Precision:
		return []string{fmt.Sprintf("The run ended at --trials before it reached a precision of %v.", r.Precision)}
	}
	return nil
}

// SampleNotes say how a batch ended, and how it stands against the exact answer.
func SampleNotes[V stats.Value](s report.Sample[V]) []string {
	notes := Shortfall(s.Run, s.Simulated().Margin())
	if s.ExactMean == nil {
		return notes
	}
	verdict := "The exact mean lies inside the interval."
	if !s.Simulated().Contains(*s.ExactMean) {
		verdict = fmt.Sprintf("The exact mean lies outside the interval, as it will in about one run of %s.", words.MissesOneIn(s.Confidence.Level()))
	}
	if s.Fit != nil {
		verdict += fmt.Sprintf(" A chi-square test of the results against their exact chances gives p = %.2g.", s.Fit.PValue)
	}
	return append(notes, verdict)
}

// WithSeedCheck returns a document with the verdict on the seed added.
func WithSeedCheck(doc report.Document, c fair.SeedCheck) report.Document {
	switch {
	case c.HashMatches == nil:
		doc.Notes = append(doc.Notes, "The server seed was not checked: give --server-hash the hash that was published before play. It should be "+c.ServerHash+".")
	case *c.HashMatches:
		doc.Headline += " The server seed matches its hash."
	default:
		doc.Headline = "The server seed DOES NOT MATCH its hash, so what follows proves nothing. " + doc.Headline
	}
	if strings.TrimSpace(c.ServerSeed) != c.ServerSeed || strings.TrimSpace(c.ClientSeed) != c.ClientSeed {
		doc.Notes = append(doc.Notes, "A seed starts or ends with a space, which changes every result. Remove it if it came from copying.")
	}
	return doc
}
