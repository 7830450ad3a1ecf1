package roulettereport

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/rng"
)

// An AuditRequest asks whether a log shows signs of a biased wheel. It needs a
// Log, from [ReadLog] or [roulette.NewLog].
type AuditRequest struct {
	Log *roulette.Log `json:"log"`
	// Options are those of the fair logs that it is judged by, as in [roulette.Log.Audit].
	Options batch.Options `json:"options"`
}

// AuditFindings are the verdict on a log. See [roulette.Audit] for their meaning.
// Those of the pockets are left out if the log has only colours.
type AuditFindings struct {
	gamereport.LogSummary
	Wheel roulette.Wheel `json:"wheel"`
	// Fit is the chi-square test alone. The p-value of the whole audit is Corrected.
	stats.Fit
	// Simulated says that the counts were too thin for the chi-square law.
	Simulated  bool                      `json:"p_value_simulated"`
	Biased     bool                      `json:"biased"`
	Corrected  float64                   `json:"corrected_p_value"`
	Verdict    string                    `json:"verdict"`
	Tests      []roulette.AuditTest      `json:"tests"`
	HotPocket  roulette.Sector           `json:"hot_pocket,omitzero"`
	HotSector  roulette.Sector           `json:"hot_sector,omitzero"`
	ColdPocket roulette.Sector           `json:"cold_pocket,omitzero"`
	Colours    []roulette.ColourCount    `json:"colours,omitempty"`
	Detectable []roulette.DetectableBias `json:"detectable"`
	FairRange  [2]int64                  `json:"fair_range,omitzero"`
	Counts     map[string]int64          `json:"pockets,omitempty"`
	Trials     int64                     `json:"trials"`
	Seed       uint64                    `json:"seed"`
	RNG        rng.Generator             `json:"rng"`
	// Confidence is that of the verdict and the ranges, if one was asked for.
	Confidence stats.Confidence `json:"confidence,omitzero"`

	ChartData *roulette.Audit `json:"chart_data,omitempty"`
}

// Audit tests a log for bias.
func Audit(ctx context.Context, r AuditRequest) (*AuditFindings, error) {
	if r.Log == nil {
		return nil, errNoLog
	}
	a, err := r.Log.Audit(ctx, r.Options)
	if err != nil {
		return nil, withFlags(err)
	}
	pockets := map[string]int64{}
	for p, n := range a.Counts {
		pockets[roulette.Pocket(p).String()] = n
	}
	return &AuditFindings{
		LogSummary: summarize(r.Log), Wheel: r.Log.Wheel(), Fit: a.Fit, Simulated: a.Thin, Biased: a.Biased, Corrected: a.PValue,
		Verdict: a.Verdict, Tests: a.Tests, HotPocket: a.HotPocket, HotSector: a.HotSector, ColdPocket: a.ColdPocket, Colours: a.Colours,
		Detectable: a.Detectable,
		FairRange:  [2]int64{a.FairLow, a.FairHigh}, Counts: pockets,
		Trials: a.Trials, Seed: r.Options.Seed, RNG: r.Options.Generator, Confidence: r.Options.Confidence, ChartData: a,
	}, nil
}

// Document sets the findings out.
func (a *AuditFindings) Document() report.Document {
	doc := report.Document{
		Title:    "Is this wheel fair?",
		Headline: strings.TrimSpace(a.Reading + " " + a.Verdict),
		Tables:   []report.Table{a.testTable(), a.countTable()},
		Notes:    slices.Concat(a.notes(), a.limitNotes()),
	}
	counts := a.countChart
	if len(a.Colours) > 0 {
		doc.Tables[1], counts = a.colourTable(), a.colourChart
	}
	if a.ChartData != nil {
		doc.Charts, doc.Sheets = []report.Chart{show.Chart("audit-counts", counts)}, a.sheets()
		if len(a.ChartData.Trace) > 0 {
			doc.Charts = append(doc.Charts, show.Chart("audit-running", a.runningChart))
		}
	}
	return doc
}

// WriteText gives what was read the first line to itself.
func (a *AuditFindings) WriteText(w io.Writer) error {
	rest := *a
	if rest.Reading = ""; a.Reading != "" {
		if _, err := fmt.Fprintf(w, "%s\n\n", words.Printable(a.Reading)); err != nil {
			return err
		}
	}
	return report.WriteText(w, struct{ report.Findings }{&rest})
}

func (a *AuditFindings) count(p roulette.Pocket) int64 { return a.Counts[p.String()] }

// level is how often a fair wheel is called biased.
func (a *AuditFindings) level() float64 { return numbers.SixDigits(1 - a.Confidence.Level()) }

func (a *AuditFindings) expected() float64 { return a.HotPocket.Expected }

func (a *AuditFindings) testTable() report.Table {
	pValue := func(p float64) any {
		if p < 0.001 {
			return "<0.001"
		}
		return show.Fixed(chart.Number, p, 3)
	}
	t := report.Table{Columns: []string{"Test", "Seen, against a fair wheel's average", "p", "Corrected"}}
	for _, test := range a.Tests {
		mark := ""
		if test.Failed {
			mark = "fails"
		}
		t.Add(test.Name, test.Finding, pValue(test.PValue), pValue(test.Corrected), mark)
	}
	return t
}

func (a *AuditFindings) countTable() report.Table {
	const across = 13
	t := report.Table{Title: fmt.Sprintf("Counts %s (a fair wheel keeps them all from %s to %s, %v of the time)",
		map[bool]string{true: "in wheel order", false: "by number"}[a.hasWheelOrder()], numbers.Whole(a.FairRange[0]), numbers.Whole(a.FairRange[1]), a.Confidence)}
	for pockets := range slices.Chunk(a.Wheel.Order(), min(across, 86/(len(numbers.Whole(a.HotPocket.Hits))+2))) {
		if len(t.Rows) > 0 {
			t.Add()
		}
		names, counts := []any{"Pocket"}, []any{"Hits"}
		for _, p := range pockets {
			names, counts = append(names, p), append(counts, a.count(p))
		}
		t.Add(names...)
		t.Add(counts...)
	}
	return t
}

func (a *AuditFindings) colourTable() report.Table {
	t := report.Table{
		Title:   "Counts (a fair wheel keeps all three in their ranges " + a.Confidence.String() + " of the time)",
		Columns: []string{"Colour", "Hits", "Fair average", "From", "To"},
	}
	for _, c := range a.Colours {
		t.Add(c.Colour, c.Hits, show.Fixed(chart.Number, c.Expected, 1), c.FairLow, c.FairHigh)
	}
	return t
}

// hasWheelOrder is false for small wheels, whose makers agree on no order.
func (a *AuditFindings) hasWheelOrder() bool { return a.Wheel.Pockets() >= roulette.European.Pockets() }

// limitNotes say why tests are missing.
func (a *AuditFindings) limitNotes() (notes []string) {
	if len(a.Colours) > 0 {
		notes = append(notes, "Colours alone cannot show a favoured pocket or sector, or how many zeros the wheel has: --wheel american gives it two.")
	} else if !a.hasWheelOrder() {
		notes = append(notes, "Sectors and steps are not tested, since small wheels have no standard order.")
	}
	if a.Unordered {
		notes = append(notes, "Without the order of the spins, nothing can show whether one depends on the last.")
	}
	return notes
}

func (a *AuditFindings) notes() []string {
	reading := fmt.Sprintf("A test fails if its corrected p-value, which allows for the other tests, is %v or less. One fair wheel in %s fails",
		a.level(), words.MissesOneIn(a.Confidence.Level()))
	if a.Biased {
		reading += ", so confirm a finding on new spins before relying on it"
	}
	reading += fmt.Sprintf(". The counts alone give chi-square %s on %d degrees of freedom, p = %.6g", show.Number(a.ChiSquare), a.Freedom, a.PValue)
	if a.Simulated {
		reading += " (simulated, as the counts are thin)"
	}
	return []string{reading + ".", a.blindSpot()}
}

// blindSpot says how large a bias could have been missed.
func (a *AuditFindings) blindSpot() string {
	if len(a.Detectable) == 0 || a.Detectable[0].Share == 1 {
		return "So few spins could have missed any bias at all."
	}
	first, what := a.Detectable[0], "pocket"
	if len(a.Colours) > 0 {
		what = "colour"
	}
	share := func(d roulette.DetectableBias) string {
		decimals := report.SimulatedFigure(chart.Percent, stats.Estimate{High: d.Share - d.FairShare}).Decimals
		return fmt.Sprint(show.Fixed(chart.Percent, d.Share, decimals), " of the spins instead of ", show.Fixed(chart.Percent, d.FairShare, decimals))
	}
	note := "What this many spins could miss: to be found four times in five, one " + what + " must draw " + share(first)
	for _, sector := range a.Detectable[1:] {
		if sector.Share < 1 {
			note += fmt.Sprintf(", or a sector of %d must draw %s", sector.Pockets, share(sector))
		}
	}
	if first.PlayerEdge <= 0 {
		return note + ". A bet on a " + what + " with a smaller bias than that still loses money."
	}
	return note + fmt.Sprintf(". A smaller bias could go unseen, and yet give a bet on that %s an edge of up to %s.", what, chart.Percent.Format(first.PlayerEdge))
}

func (a *AuditFindings) sheets() []report.Table {
	counts := report.Table{Title: "audit-counts", Columns: []string{"pocket", "count", "expected", "fair_low", "fair_high"}}
	for _, c := range a.Colours {
		counts.Columns[0] = "colour"
		counts.Add(c.Colour, c.Hits, c.Expected, c.FairLow, c.FairHigh)
	}
	for _, p := range a.Wheel.Order() {
		if n, counted := a.Counts[p.String()]; counted {
			counts.Add(p, n, a.expected(), a.FairRange[0], a.FairRange[1])
		}
	}
	running := report.Table{Title: "audit-running", Columns: []string{"spins", "chi_square"}}
	for _, point := range a.ChartData.Trace {
		running.Add(point.Spins, point.ChiSquare)
	}
	tests := report.Table{Title: "audit-tests", Columns: []string{"test", "finding", "p_value", "corrected_p_value"}}
	for _, test := range a.Tests {
		tests.Add(test.Name, test.Finding, test.PValue, test.Corrected)
	}
	return slices.DeleteFunc([]report.Table{counts, running, tests}, func(t report.Table) bool { return len(t.Rows) == 0 })
}
