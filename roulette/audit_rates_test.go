//go:build !race

package roulette

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats/batch"
)

// These tests audit thousands of logs, so they share one set of fair logs
// among the audits of a length. The logs come from another generator. The
// race detector would make them six times slower, and has nothing to find here.

// A spinner gives the next spin's place on the wheel from the last one's.
type spinner func(r *rand.Rand, last, pockets int) int

func fairWheel(r *rand.Rand, _, pockets int) int { return r.IntN(pockets) }

// favouring gives a share of the spins to the places from 35 on, which wrap round.
func favouring(width int, share float64) spinner {
	return func(r *rand.Rand, _, pockets int) int {
		if r.Float64() < share {
			return (35 + r.IntN(width)) % pockets
		}
		return (35 + width + r.IntN(pockets-width)) % pockets
	}
}

// sometimes follows a habit on a share of the spins.
func sometimes(share float64, habit spinner) spinner {
	return func(r *rand.Rand, last, pockets int) int {
		if r.Float64() < share {
			return habit(r, last, pockets) % pockets
		}
		return r.IntN(pockets)
	}
}

// auditor returns a function that spins a new log and audits it.
func auditor(t *testing.T, w Wheel, spins int) func(spinner) *Audit {
	return auditorOf(t, &Log{wheel: w}, spins, 0.05)
}

// auditorOf is auditor for logs of the wheel and the reading of this one.
func auditorOf(t *testing.T, log *Log, spins int, level float64) func(spinner) *Audit {
	wheel, order := log.forAudit(), log.wheel.Order()
	reference, err := wheel.Simulate(t.Context(), spins, batch.Options{Trials: 3999, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(2, uint64(spins)))
	log.spins = make([]uint8, spins)
	return func(next spinner) *Audit {
		place := 0
		clear(log.counts[:])
		for i := range log.spins {
			place = next(r, place, len(order))
			log.spins[i] = uint8(order[place])
			log.counts[order[place]]++
		}
		return &log.auditBy(wheel, reference, level).Audit
	}
}

func rate(audits int, happens func() bool) float64 {
	hits := 0
	for range audits {
		if happens() {
			hits++
		}
	}
	return float64(hits) / float64(audits)
}

func TestFairWheelsAreCalledBiasedOneTimeInTwenty(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		wheel         Wheel
		reading       LogReading
		spins, audits int
	}{
		{European, LogReading{}, 20, 2000}, {American, LogReading{}, 60, 2000}, {European, LogReading{}, 184, 2000}, {TripleZero, LogReading{}, 500, 2000},
		{European, LogReading{}, 20_000, 1000}, // longer than any simulated log
		{Mini, LogReading{}, 300, 2000}, {European, LogReading{Unordered: true}, 1000, 2000}, {American, LogReading{ColoursOnly: true}, 200, 2000},
	} {
		audit := auditorOf(t, &Log{wheel: c.wheel, reading: c.reading}, c.spins, 0.05)
		got := rate(c.audits, func() bool { return audit(fairWheel).Biased })
		// Three standard errors, of these audits and of the fair logs that they share.
		tolerance := 3 * math.Sqrt(0.05*0.95*(1/float64(c.audits)+1/3999.0))
		t.Logf("%d spins: %.4f", c.spins, got)
		if math.Abs(got-0.05) > tolerance {
			t.Errorf("%d spins on the %v wheel: %.3f were called biased, want 0.05 ± %.3f", c.spins, c.wheel, got, tolerance)
		}
	}
}

func TestAtAConfidenceOf99PercentItIsOneInAHundred(t *testing.T) {
	t.Parallel()
	audit := auditorOf(t, &Log{wheel: European}, 200, 0.01)
	got := rate(4000, func() bool { return audit(fairWheel).Biased })
	if tolerance := 3 * math.Sqrt(0.01*0.99*2/4000); math.Abs(got-0.01) > tolerance {
		t.Errorf("%.4f were called biased, want 0.01 ± %.4f", got, tolerance)
	}
}

func TestPlantedBiasesAreFoundAndNamed(t *testing.T) {
	t.Parallel()
	audit := auditor(t, European, 2000)
	for _, c := range []struct {
		name    string
		wheel   spinner
		verdict string
	}{
		{"a pocket", favouring(1, 0.06), "3 came up"},
		{"a cold pocket", favouring(1, 0.008), "the coldest pocket, 3, came up"},
		{"a sector across zero", favouring(7, 0.28), "pockets from"},
		{"repeats", sometimes(0.03, func(_ *rand.Rand, last, _ int) int { return last }), "a number repeated"},
		{"a dealer's signature", sometimes(0.1, func(r *rand.Rand, last, _ int) int { return last + 10 + r.IntN(5) }), "pockets clockwise"},
		{"streaks of a colour", sometimes(0.2, func(r *rand.Rand, last, _ int) int { return 1 + (last+1)%2 + 2*r.IntN(18) }), "runs"},
		{"a shuffled successor", sometimes(0.08, func(_ *rand.Rand, last, _ int) int { return 10*last + 3 }), "follow others"},
		{"many uneven pockets", sometimes(0.3, func(r *rand.Rand, _, _ int) int { return 3 * r.IntN(12) }), "looks biased"},
	} {
		if got := rate(100, func() bool { return strings.Contains(audit(c.wheel).Verdict, c.verdict) }); got < 0.85 {
			t.Errorf("%s: only %.2f of verdicts say %q; one is %q", c.name, got, c.verdict, audit(c.wheel).Verdict)
		}
	}

	got := rate(200, func() bool {
		tests := audit(favouring(1, 0.15)).Tests
		return tests[3].Failed || tests[4].Failed || tests[5].Failed
	})
	if got > 0.1 {
		t.Errorf("a hot pocket passed for dependence in %.2f of audits", got)
	}
}

func TestDetectableBiasIsFoundFourTimesInFive(t *testing.T) {
	t.Parallel()
	for _, spins := range []int{50, 500, 5000} {
		audit := auditor(t, European, spins)
		for _, d := range audit(fairWheel).Detectable {
			found := func(share float64) float64 {
				return rate(400, func() bool { return audit(favouring(d.Pockets, share)).Biased })
			}
			// The standard error is 0.02. Other tests and sectors add to the 0.8.
			whole, half := found(d.Share), found((d.Share+d.FairShare)/2)
			t.Logf("%d spins, %d pockets: %.3f; half the bias: %.3f", spins, d.Pockets, whole, half)
			if whole < 0.76 || whole > 0.92 || half > 0.4 {
				t.Errorf("%d spins, %+v: found %.2f of the time, and half that bias %.2f", spins, d, whole, half)
			}
		}
	}
}

func TestFairRangeHoldsEveryPocket(t *testing.T) {
	t.Parallel()
	audit := auditor(t, American, 1000)
	got := rate(2000, func() bool {
		a := audit(fairWheel)
		for _, n := range a.Counts {
			if n < a.FairLow || n > a.FairHigh {
				return false
			}
		}
		return true
	})
	if got < 0.94 || got > 0.98 { // whole counts make it a little over 0.95
		t.Errorf("the range held %.3f of fair logs", got)
	}
}
