package roulette_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/batch"
)

func auditOf(t testing.TB, wheel roulette.Wheel, spins []roulette.Pocket, opts batch.Options) *roulette.Audit {
	t.Helper()
	log, err := roulette.NewLog(wheel, spins)
	if err != nil {
		t.Fatal(err)
	}
	audit, err := log.Audit(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return audit
}

var quickAudit = batch.Options{Trials: 999}

func TestAuditChiSquare(t *testing.T) {
	// Ten of each pocket, but for 0 and 1: (10² + 10²)/10 = 20.
	spins := slices.Repeat(roulette.European.Order(), 10)
	for i, p := range spins {
		if p == 1 {
			spins[i] = 0
		}
	}
	// With 36 degrees of freedom the tail is that of a Poisson count of 17 or less.
	want, term := 0.0, math.Exp(-10)
	for k := range 18 {
		want, term = want+term, term*10/float64(k+1)
	}
	a := auditOf(t, roulette.European, spins, quickAudit)
	if a.Fit.ChiSquare != 20 || a.Fit.Freedom != 36 || math.Abs(a.Fit.PValue-want) > 1e-6 || a.Thin {
		t.Errorf("got %+v, thin %v; want 20 and p = %v", a.Fit, a.Thin, want)
	}
	if a.Counts[0] != 20 || a.Counts[1] != 0 || a.Counts[32] != 10 || a.Trace[len(a.Trace)-1] != 20 || a.TraceSpins[len(a.Trace)-1] != 370 {
		t.Errorf("counts %v, and the trace ends at %v", a.Counts, a.Trace[len(a.Trace)-1])
	}
	if math.Abs(a.FairChiSquare-50.998) > 1e-3 { // from printed tables
		t.Errorf("the 95th percentile is %v", a.FairChiSquare)
	}
}

func TestThinCountsGetASimulatedPValue(t *testing.T) {
	// With one repeat in five spins, the p-value is the birthday problem's.
	want := 1 - 36.0*35*34*33/(37*37*37*37)
	a := auditOf(t, roulette.European, []roulette.Pocket{4, 9, 30, 4, 11}, batch.Options{})
	if !a.Thin || math.Abs(a.Fit.PValue-want) > 0.013 { // three standard errors
		t.Errorf("got p = %v, thin %v; want %v", a.Fit.PValue, a.Thin, want)
	}
}

func TestAuditFindings(t *testing.T) {
	// 3, 26, 0 and 32 lie side by side. The colours are R B - R R B - R R.
	a := auditOf(t, roulette.European, []roulette.Pocket{3, 26, 0, 32, 3, 26, 0, 32, 3}, quickAudit)
	for i, want := range []string{
		"chi-square is 77.3, against 36",
		"3 came up 3 times, against 0.2",
		"the 4 pockets from 3 to 32 came up 9 times, against 1.0",
		"red and black made 5 runs, against 3.9",
		"the ball moved 1 pocket clockwise 6 times, against 1.5",
		"chi-square is 24, against 9",
		"the coldest pocket, 15, came up 0 times, against 0.2",
	} {
		if got := a.Tests[i].Finding; got != want {
			t.Errorf("%s: got %q, want %q", a.Tests[i].Name, got, want)
		}
	}
	if !slices.Equal(a.HotSector.Pockets, []roulette.Pocket{3, 26, 0, 32}) || !a.Biased {
		t.Errorf("got %v: %s", a.HotSector, a.Verdict)
	}
}

func TestAuditWordsAStepAcrossZero(t *testing.T) {
	var spins []roulette.Pocket
	place := 0
	for _, step := range slices.Repeat([]int{1, 0, 1, 36, 1}, 40) {
		place = (place + step) % 37
		spins = append(spins, roulette.European.Order()[place])
	}
	const want = "the ball moved between 1 pocket back and 1 on 199 times"
	if got := auditOf(t, roulette.European, spins, quickAudit).Tests[4].Finding; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAuditOfDegenerateLogs(t *testing.T) {
	for _, c := range []struct {
		spins  []roulette.Pocket
		biased bool
	}{
		{[]roulette.Pocket{0}, false},
		{[]roulette.Pocket{1, 2}, false},
		{[]roulette.Pocket{1, 3, 9}, false},
		{slices.Repeat([]roulette.Pocket{roulette.Pocket000}, 500), true},
		{slices.Repeat([]roulette.Pocket{1, 2}, 500), true},
	} {
		a := auditOf(t, roulette.TripleZero, c.spins, quickAudit)
		if a.Biased != c.biased {
			t.Errorf("%.5v: %s", c.spins[0], a.Verdict)
		}
		for _, test := range a.Tests {
			if !(0 <= test.PValue && test.PValue <= test.Corrected && test.Corrected <= 1) {
				t.Errorf("%d spins: %+v", len(c.spins), test)
			}
		}
		if len(c.spins) == 1 && a.Detectable[0].Share != 1 {
			t.Errorf("one spin can show %+v", a.Detectable[0])
		}
	}
}

func TestAuditRefuses(t *testing.T) {
	if _, err := new(roulette.Log).Audit(t.Context(), quickAudit); err == nil {
		t.Error("an empty log was audited")
	}
	log, _ := roulette.NewLog(roulette.European, []roulette.Pocket{1})
	for _, trials := range []int64{-1, 998, 1_000_001} {
		if _, err := log.Audit(t.Context(), batch.Options{Trials: trials}); err == nil {
			t.Errorf("%d trials were accepted", trials)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := log.Audit(ctx, quickAudit); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

func TestGoldenAudit(t *testing.T) {
	spins := fairSpins(roulette.American, 7, 150)
	a := auditOf(t, roulette.American, spins, batch.Options{Trials: 999, Seed: 42, Workers: 1})
	if b := auditOf(t, roulette.American, spins, batch.Options{Trials: 999, Seed: 42, Workers: 5}); !reflect.DeepEqual(a, b) {
		t.Error("the workers changed the audit")
	}
	got := fmt.Sprint(a.Fit, a.Detectable[0].Share, a.Detectable[1].Share)
	for _, test := range a.Tests {
		got += fmt.Sprint(" ", test.PValue, "/", test.Corrected)
	}
	const want = "{49.626666666666665 37 0.089} 0.104594 0.410534 0.089/0.37 0.533/0.972 0.238/0.726 0.222/0.701 0.921/1 0.713/0.999 0.537/0.98"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func BenchmarkAudit(b *testing.B) {
	spins := fairSpins(roulette.European, 1, 10_000)
	for b.Loop() {
		auditOf(b, roulette.European, spins, batch.Options{Workers: 1})
	}
}
