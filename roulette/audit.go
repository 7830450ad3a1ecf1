package roulette

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/roulette/internal/bias"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// An Audit is what a log shows about its wheel.
type Audit struct {
	// Biased says that PValue is 0.05 or less, as it is for one fair wheel in twenty.
	// At another confidence, such as 99%, that is 0.01, and each 95% below is 99%.
	Biased bool `json:"biased"`
	// PValue is the least corrected p-value of the tests.
	PValue float64 `json:"p_value"`
	// Verdict gives the result in a sentence.
	Verdict string `json:"verdict"`
	// Favoured is the pocket or the sector that the verdict blames, if it does.
	Favoured []Pocket `json:"favoured"`
	// Tests are "counts", "hot-pocket", "hot-sector", "runs", "steps", "pairs"
	// and "cold-pocket", less those that need an order which the log or the wheel
	// lacks. For colours alone they are "colours" and "runs". Later releases may add more.
	Tests []AuditTest `json:"tests"`
	// Trials is the number of fair logs that were simulated.
	Trials int64 `json:"trials"`

	// Counts are by pocket. A fair wheel keeps them all from FairLow to
	// FairHigh at least 95% of the time.
	Counts   []int64 `json:"counts"`
	FairLow  int64   `json:"fair_low"`
	FairHigh int64   `json:"fair_high"`
	// Colours take the place of those, and of the hot and cold pockets, if the
	// log has no numbers.
	Colours []ColourCount `json:"colours,omitempty"`
	// Fit is the plain chi-square test of the counts, with no pooling and no
	// correction. If Thin, a pocket expects under five hits, and the p-value
	// is simulated.
	Fit  stats.Fit `json:"fit"`
	Thin bool      `json:"thin"`
	// Trace follows the chi-square statistic through an ordered log, at the up to 400
	// counts of spins in TraceSpins. At any one of them where the counts are not thin,
	// a fair wheel is under FairChiSquare 95% of the time.
	Trace         []float64 `json:"trace"`
	TraceSpins    []int     `json:"trace_spins"`
	FairChiSquare float64   `json:"fair_chi_square"`

	// HotPocket and HotSector are those most in excess, even on a fair wheel.
	HotPocket Sector `json:"hot_pocket"`
	HotSector Sector `json:"hot_sector"`
	// ColdPocket is the one that came up least.
	ColdPocket Sector `json:"cold_pocket"`
	// Detectable gives the bias that a log of this length would show, in one
	// pocket and, on a full wheel, in a sector of nine; or else in a colour.
	Detectable []DetectableBias `json:"detectable"`
}

// An AuditTest is one way of looking for bias.
type AuditTest struct {
	Name string `json:"name"`
	// Finding says what was seen, and what a fair wheel would give.
	Finding string `json:"finding"`
	// PValue is the chance that a fair wheel does as badly in this test, given
	// every pocket, sector or step that the test tries.
	PValue float64 `json:"p_value"`
	// Corrected is the chance that it does as badly in any of the tests.
	Corrected float64 `json:"corrected_p_value"`
	// Failed says that Corrected is low enough for [Audit.Biased].
	Failed bool `json:"failed"`
}

// A Sector is pockets that lie side by side on the wheel, clockwise.
type Sector struct {
	Pockets  []Pocket `json:"pockets"`
	Hits     int64    `json:"hits"`
	Expected float64  `json:"expected"` // of a fair wheel
}

// A ColourCount is how often red, black or green came up. A fair wheel keeps all
// three from FairLow to FairHigh at least 95% of the time.
type ColourCount struct {
	Colour   string  `json:"colour"`
	Hits     int64   `json:"hits"`
	Expected float64 `json:"expected"`
	FairLow  int64   `json:"fair_low"`
	FairHigh int64   `json:"fair_high"`
}

// A DetectableBias is the least that an audit finds at least four times in
// five. A smaller one could well have been missed.
type DetectableBias struct {
	// Pockets is the width of the favoured sector.
	Pockets int `json:"pockets"`
	// Share is the sector's chance on the biased wheel. It is 1 if the log is
	// too short to show any bias there.
	Share     float64 `json:"share"`
	FairShare float64 `json:"fair_share"`
	// PlayerEdge is the mean gain of betting on those numbers, over the stake.
	PlayerEdge float64 `json:"player_edge"`
}

// Audit tests whether the spins could have come from a fair wheel. It looks at
// the counts, the hottest and the coldest pocket, the hottest sector, the runs
// of a colour, the step round the wheel from each spin to the next, and which
// pocket follows which, as far as the log allows. It judges them together
// against simulated fair logs, so that the verdict errs on a fair wheel about 5%
// of the time, for short logs as for long.
//
// A trial is one fair log. There are 9,999 unless opts say otherwise, from 999 to
// a million, and the least possible corrected p-value is about 8 over their number.
// So a confidence above 99% takes more of them, and it may be at most 99.99%.
//
// If nothing but the zeros is amiss in a log whose wheel was not given, the error is
// a [stats.SettingError]: the log is far likelier to be at fault than the wheel.
//
// Only the trials, seed, generator, workers, confidence and progress of opts are used.
func (l *Log) Audit(ctx context.Context, opts batch.Options) (*Audit, error) {
	if l.Len() == 0 {
		return nil, errors.New("the log holds no spins: there is nothing to audit")
	}
	if opts.Confidence.Check() != nil || opts.Confidence > 0.9999 {
		return nil, fmt.Errorf("an audit cannot judge at a confidence of %v: use 50%% to 99.99%%",
			float64(opts.Confidence))
	}
	level := numbers.SixDigits(1 - opts.Confidence.Level())
	oneIn := int64(math.Round(1 / level))
	trials := cmp.Or(opts.Trials, max(100*oneIn, 10_000)-1)
	fewest := max(50*oneIn, 1000) - 1
	if trials < fewest || trials > 1_000_000 {
		return nil, fmt.Errorf("an audit cannot judge by %d trials: use %s to 1,000,000 at a confidence of %v",
			trials, numbers.Whole(fewest), opts.Confidence)
	}
	wheel := l.forAudit()
	reference, err := wheel.Simulate(ctx, l.Len(), batch.Options{
		Trials: trials, Seed: opts.Seed, Generator: opts.Generator, Workers: opts.Workers, Progress: opts.Progress,
	})
	if err != nil {
		return nil, err
	}
	a := l.auditBy(wheel, reference, level)
	a.Trials = trials
	if err := a.checkZeros(); err != nil {
		return nil, err
	}
	return new(a.Audit), nil
}

// forAudit describes the wheel, and the tests that the log allows.
func (l *Log) forAudit() *bias.Wheel {
	wheel := &bias.Wheel{Pockets: l.wheel.Pockets()}
	for place, p := range l.wheel.Order() {
		wheel.Place[p] = uint8(place)
		wheel.Colour[p] = uint8(slices.Index(colourNames, Table{}.Colour(p)))
	}
	tests := []int{bias.Counts, bias.HotPocket, bias.HotSector, bias.Runs, bias.Steps, bias.Pairs, bias.ColdPocket}
	if l.reading.ColoursOnly {
		tests = []int{bias.Colours, bias.Runs}
	}
	wheel.Tests = slices.DeleteFunc(tests, func(test int) bool {
		needsArcs := test == bias.HotSector || test == bias.Steps
		return needsArcs && !l.wheel.isFullSize() || bias.NeedsOrder(test) && l.reading.Unordered
	})
	return wheel
}

// An examiner fills in the audit of a log.
type examiner struct {
	Audit
	log       *Log
	wheel     *bias.Wheel
	reference *bias.Reference
	level     float64 // how often a fair wheel is called biased
	seen      bias.Measures
}

func (l *Log) auditBy(wheel *bias.Wheel, reference *bias.Reference, level float64) *examiner {
	a := &examiner{Audit: Audit{PValue: 1}, log: l, wheel: wheel, reference: reference, level: level}
	a.measure()
	a.judge()
	return a
}

// fitTest is the chi-square test of the counts, or of the colours.
func (a *examiner) fitTest() int { return a.wheel.Tests[0] }

// measure gives the counts, and the bias that so many spins would show.
func (a *examiner) measure() {
	l := a.log
	if l.reading.Unordered {
		a.seen = a.wheel.MeasureTally(l.counts[:])
	} else {
		a.seen = a.wheel.Measure(l.spins)
		a.trace()
	}
	if l.reading.ColoursOnly {
		a.Fit.Freedom = 2
		for _, colour := range []int{bias.Red, bias.Black, bias.Green} {
			arc := a.seen.Colours[colour]
			low, high := a.wheel.FairRange(l.Len(), arc.Width, len(colourNames), a.level)
			a.Colours = append(a.Colours, ColourCount{colourNames[colour], arc.Hits, arc.Expected, low, high})
		}
		a.detect(bias.Colours, a.seen.Colours[bias.Red].Width)
		return
	}
	a.Fit.Freedom = a.wheel.Pockets - 1
	a.FairLow, a.FairHigh = a.wheel.FairRange(l.Len(), 1, a.wheel.Pockets, a.level)
	a.Counts = slices.Clone(l.counts[:a.wheel.Pockets])
	a.HotPocket = l.wheel.sector(a.seen.HotPocket)
	a.ColdPocket = l.wheel.sector(a.seen.ColdPocket)
	a.detect(bias.HotPocket, 1)
	if slices.Contains(a.wheel.Tests, bias.HotSector) {
		a.HotSector = l.wheel.sector(a.seen.HotSector)
		a.detect(bias.HotSector, 9)
	}
}

// detect adds the least bias that a test would find in so many pockets.
func (a *examiner) detect(test, width int) {
	share := portable(a.wheel.Detectable(a.reference, test, a.log.Len(), width, a.level))
	a.Detectable = append(a.Detectable, DetectableBias{
		Pockets: width, Share: share, FairShare: float64(width) / float64(a.wheel.Pockets),
		PlayerEdge: portable(float64(min(36, a.wheel.Pockets-1))*share/float64(width) - 1),
	})
}

// judge gives the p-values and the verdict.
func (a *examiner) judge() {
	const leastExpected = 5
	a.Thin = a.log.Len() < leastExpected*a.wheel.Pockets
	a.Fit.ChiSquare = a.seen.Scores[a.fitTest()]
	a.Fit.PValue = portable(mathext.GammaIncRegComp(float64(a.Fit.Freedom)/2, a.Fit.ChiSquare/2))
	a.FairChiSquare = portable(2 * mathext.GammaIncRegCompInv(float64(a.Fit.Freedom)/2, a.level))
	if a.Thin {
		a.Fit.PValue = portable(a.reference.PValue(a.fitTest(), a.Fit.ChiSquare))
	}
	var failed []int
	for _, test := range a.wheel.Tests {
		var t AuditTest
		t.Name, t.Finding = a.describeTest(test)
		t.PValue = portable(a.reference.PValue(test, a.seen.Scores[test]))
		if test == a.fitTest() {
			t.PValue = a.Fit.PValue
		}
		t.Corrected = max(t.PValue, portable(a.reference.Corrected(test, a.seen.Scores[test])))
		t.Failed = t.Corrected <= a.level
		if t.Failed {
			failed = append(failed, test)
		}
		a.Tests = append(a.Tests, t)
		a.PValue = min(a.PValue, t.Corrected)
	}
	a.Biased = len(failed) > 0
	a.conclude(failed)
}

func (w Wheel) sector(arc bias.Arc) Sector {
	order := append(w.Order(), w.Order()...)
	return Sector{order[arc.Start:][:arc.Width:arc.Width], arc.Hits, arc.Expected}
}

func (a *examiner) trace() {
	const mostPoints = 400
	counts := make([]int64, a.wheel.Pockets)
	for spins := range slices.Chunk(a.log.spins, (a.log.Len()+mostPoints-1)/mostPoints) {
		for _, p := range spins {
			counts[p]++
		}
		a.TraceSpins = append(a.TraceSpins, int(total(counts)))
		a.Trace = append(a.Trace, a.wheel.MeasureTally(counts).Scores[a.fitTest()])
	}
}

// portable drops the digits that vary between machines, which near the least
// float64 are all of them.
func portable(x float64) float64 {
	if math.Abs(x) < 1e-300 {
		return 0
	}
	return numbers.SixDigits(x)
}
