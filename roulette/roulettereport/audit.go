package roulettereport

import (
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// audited is the audit of a log, with what else its report shows.
type audited struct {
	*roulette.Audit
	logSubject
	Wheel      roulette.Wheel
	Confidence stats.Confidence
}

// Audit tests a log for bias, as [roulette.Log.Audit] does.
func Audit(ctx context.Context, log *roulette.Log, opts batch.Options) (*report.Report, error) {
	if log == nil {
		return nil, errNoLog
	}
	found, err := log.Audit(ctx, opts)
	if err != nil {
		return nil, err
	}
	a := &audited{found, logSubject{log.Len(), log.Reading()}, log.Wheel(), opts.Confidence}
	r := &report.Report{
		Title: "Is this wheel fair?", Headline: a.Verdict, Reading: a.Summary, Subject: a.logSubject,
		Tables: []report.Table{a.testTable()},
		Notes:  slices.Concat(a.notes(), a.limitNotes()),
		Sheets: a.sheets(),
		Facts: report.Facts{
			"wheel": a.Wheel, "chi_square": a.Fit.ChiSquare, "degrees_of_freedom": a.Fit.Freedom,
			"p_value": a.Fit.PValue, "p_value_simulated": a.Thin,
			"biased": a.Biased, "corrected_p_value": a.PValue, "verdict": a.Verdict, "tests": a.Tests,
			"detectable": a.Detectable, "trials": a.Trials, "seed": opts.Seed, "rng": opts.Generator,
		},
	}
	if a.Confidence != 0 {
		r.Facts["confidence"] = a.Confidence
	}
	if a.Doubt != "" {
		r.Notef("Use {order} to settle the order of the spins.")
	}
	if len(a.Colours) > 0 {
		r.Facts["colours"] = a.Colours
		r.AddTables(a.colourTable())
		r.AddChart("audit-counts", a.colourChart)
	} else {
		a.addPockets(r)
	}
	if len(a.Trace) > 0 {
		r.AddChart("audit-running", a.runningChart)
	}
	return r, nil
}

func (a *audited) addPockets(r *report.Report) {
	counts := map[string]int64{}
	for p, n := range a.Counts {
		counts[roulette.Pocket(p).String()] = n
	}
	r.AddFacts(report.Facts{
		"pockets": counts, "fair_range": []int64{a.FairLow, a.FairHigh},
		"hot_pocket": a.HotPocket, "cold_pocket": a.ColdPocket,
	})
	if a.HotSector.Pockets != nil {
		r.Facts["hot_sector"] = a.HotSector
	}
	r.AddTables(a.countTable())
	r.AddChart("audit-counts", a.countChart)
}

// level is how often a fair wheel is called biased.
func (a *audited) level() float64 { return numbers.SixDigits(1 - a.Confidence.Level()) }

func (a *audited) testTable() report.Table {
	pValue := func(p float64) any {
		if p < 0.001 {
			return "<0.001"
		}
		return unit.Number.Round(p, 3)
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

func (a *audited) countTable() report.Table {
	const mostAcross, room = 13, 86
	order := "by number"
	if a.hasWheelOrder() {
		order = "in wheel order"
	}
	t := report.Table{Title: fmt.Sprintf("Counts %s (a fair wheel keeps them all from %s to %s, %v of the time)",
		order, numbers.Whole(a.FairLow), numbers.Whole(a.FairHigh), a.Confidence)}
	width := len(numbers.Whole(a.HotPocket.Hits)) + 2
	for pockets := range slices.Chunk(a.Wheel.Order(), min(mostAcross, room/width)) {
		if len(t.Rows) > 0 {
			t.Add()
		}
		names, counts := []any{"Pocket"}, []any{"Hits"}
		for _, p := range pockets {
			names, counts = append(names, p), append(counts, a.Counts[p])
		}
		t.Add(names...)
		t.Add(counts...)
	}
	return t
}

func (a *audited) colourTable() report.Table {
	t := report.Table{
		Title:   "Counts (a fair wheel keeps all three in their ranges " + a.Confidence.String() + " of the time)",
		Columns: []string{"Colour", "Hits", "Fair average", "From", "To"},
	}
	for _, c := range a.Colours {
		t.Add(c.Colour, c.Hits, unit.Number.Round(c.Expected, 1), c.FairLow, c.FairHigh)
	}
	return t
}

// hasWheelOrder is false for small wheels, whose makers agree on no order.
func (a *audited) hasWheelOrder() bool { return a.Wheel.Pockets() >= roulette.European.Pockets() }

// limitNotes say why tests are missing.
func (a *audited) limitNotes() (notes []string) {
	if len(a.Colours) > 0 {
		notes = append(notes, "Colours alone cannot show a favoured pocket or sector, or how many zeros the wheel has: "+
			"{wheel} american gives it two.")
	} else if !a.hasWheelOrder() {
		notes = append(notes, "Sectors and steps are not tested, since small wheels have no standard order.")
	}
	if a.Unordered {
		notes = append(notes, "Without the order of the spins, nothing can show whether one depends on the last.")
	}
	return notes
}

func (a *audited) notes() []string {
	reading := fmt.Sprintf("A test fails if its corrected p-value, which allows for the other tests, is %v or less. "+
		"One fair wheel in %s fails", a.level(), words.MissesOneIn(a.Confidence.Level()))
	if a.Biased {
		reading += ", so confirm a finding on new spins before relying on it"
	}
	reading += fmt.Sprintf(". The counts alone give chi-square %s on %d degrees of freedom, p = %.6g",
		unit.Number.Exact(a.Fit.ChiSquare), a.Fit.Freedom, a.Fit.PValue)
	if a.Thin {
		reading += " (simulated, as the counts are thin)"
	}
	return []string{reading + ".", a.blindSpot()}
}

// blindSpot says how large a bias could have been missed.
func (a *audited) blindSpot() string {
	if a.Detectable[0].Share == 1 {
		return "So few spins could have missed any bias at all."
	}
	first, what := a.Detectable[0], "pocket"
	if len(a.Colours) > 0 {
		what = "colour"
	}
	share := func(d roulette.DetectableBias) string {
		decimals := unit.Percent.Estimated(stats.Estimate{High: d.Share - d.FairShare}).Decimals
		return fmt.Sprint(unit.Percent.Round(d.Share, decimals), " of the spins instead of ",
			unit.Percent.Round(d.FairShare, decimals))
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
	return note + fmt.Sprintf(". A smaller bias could go unseen, and yet give a bet on that %s an edge of up to %s.",
		what, unit.Percent.Format(first.PlayerEdge))
}

func (a *audited) sheets() []report.Table {
	counts := report.Table{
		Title: "audit-counts", Columns: []string{"pocket", "count", "expected", "fair_low", "fair_high"},
	}
	for _, c := range a.Colours {
		counts.Columns[0] = "colour"
		counts.Add(c.Colour, c.Hits, c.Expected, c.FairLow, c.FairHigh)
	}
	for _, p := range a.Wheel.Order() {
		if a.Counts != nil {
			counts.Add(p, a.Counts[p], a.HotPocket.Expected, a.FairLow, a.FairHigh)
		}
	}
	running := report.Table{Title: "audit-running", Columns: []string{"spins", "chi_square"}}
	for i, spins := range a.TraceSpins {
		running.Add(spins, a.Trace[i])
	}
	tests := report.Table{Title: "audit-tests", Columns: []string{"test", "finding", "p_value", "corrected_p_value"}}
	for _, test := range a.Tests {
		tests.Add(test.Name, test.Finding, test.PValue, test.Corrected)
	}
	return slices.DeleteFunc([]report.Table{counts, running, tests}, func(t report.Table) bool { return len(t.Rows) == 0 })
}
