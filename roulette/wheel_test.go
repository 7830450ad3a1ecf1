package roulette_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

var allWheels = []roulette.Wheel{roulette.European, roulette.American, roulette.TripleZero}

func TestWheelsHoldEachPocketOnceInAlternateColours(t *testing.T) {
	for zeros, wheel := range allWheels {
		order := wheel.Order()
		if len(order) != 37+zeros || wheel.Pockets() != len(order) || order[0] != 0 {
			t.Fatalf("%v: %v", wheel, order)
		}
		for i, p := range slices.Sorted(slices.Values(order)) {
			if int(p) != i || !wheel.Has(p) {
				t.Errorf("%v: pocket %d is missing", wheel, i)
			}
		}
		for i, p := range order[1:] {
			if before := order[i]; !p.IsZero() && !before.IsZero() && p.IsRed() == before.IsRed() {
				t.Errorf("%v: %v and %v have one colour", wheel, before, p)
			}
		}
		if wheel.Has(-1) || wheel.Has(roulette.Pocket(len(order))) {
			t.Errorf("%v has a pocket too many", wheel)
		}
	}
}

func TestWheelOrders(t *testing.T) {
	const numbers = "32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26"
	for i, want := range []string{
		"[0 " + numbers + "]",
		"[0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2]",
		"[0 000 00 " + numbers + "]",
	} {
		allWheels[i].Order()[0] = 9 // a caller's copy
		if got := fmt.Sprint(allWheels[i].Order()); got != want {
			t.Errorf("%v: got %s", allWheels[i], got)
		}
	}
	// The American wheel puts each odd number opposite the even one above it.
	order := roulette.American.Order()
	for i, p := range order {
		if opposite := order[(i+19)%38]; p%2 == 1 && !p.IsZero() && opposite != p+1 {
			t.Errorf("%v faces %v", p, opposite)
		}
	}
}

// isRedByRule has the odd numbers red in 1–10 and 19–28, and the even ones elsewhere.
func isRedByRule(n int) bool {
	return 1 <= n && n <= 36 && (n%2 == 1) == (n <= 10 || 19 <= n && n <= 28)
}

func TestPocketColours(t *testing.T) {
	for n := -1; n < 70; n++ {
		if p := roulette.Pocket(n); p.IsRed() != isRedByRule(n) || p.IsZero() != (n == 0 || n == 37 || n == 38) {
			t.Errorf("pocket %d: red %v, zero %v", n, p.IsRed(), p.IsZero())
		}
	}
}

func TestNamesReadBack(t *testing.T) {
	for _, p := range roulette.TripleZero.Order() {
		if got, err := roulette.ParsePocket(p.String()); got != p || err != nil {
			t.Errorf("%v: got %v, %v", p, got, err)
		}
	}
	for _, wheel := range allWheels {
		if got, err := parseWheel(strings.ToUpper(wheel.String())); got != wheel || err != nil {
			t.Errorf("%v: got %v, %v", wheel, got, err)
		}
	}
	for _, rule := range allRules {
		var got roulette.Rule
		if err := got.UnmarshalText([]byte(rule.String())); got != rule || err != nil {
			t.Errorf("%v: got %v, %v", rule, got, err)
		}
	}
	for _, text := range []string{"", "37", "38", "-1", "+1", "0000", "017", "1.0", "1_0", " 1", "red"} {
		_, pocketErr := roulette.ParsePocket(text)
		_, wheelErr := parseWheel(text)
		ruleErr := new(roulette.Rule).UnmarshalText([]byte(text))
		if pocketErr == nil || wheelErr == nil || ruleErr == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	if w := roulette.Wheel(3); w.Order() != nil || w.Has(1) || w.String() != "Wheel(3)" {
		t.Errorf("%v passes for a wheel", w)
	}
}

func TestSpinIsUniform(t *testing.T) {
	for _, wheel := range allWheels {
		counts := make([]int64, wheel.Pockets())
		for _, p := range fairSpins(wheel, 3, 400_000) {
			counts[p]++
		}
		fit, err := stats.GoodnessOfFit(counts, slices.Repeat([]float64{1 / float64(len(counts))}, len(counts)))
		if err != nil || fit.PValue < 0.001 {
			t.Errorf("%v: %+v, %v", wheel, fit, err)
		}
	}
}

func TestGoldenSpins(t *testing.T) {
	for name, want := range map[string]string{
		"glibc":   "[3 5 13 25 36 35 18 4]", // as C prints rand() % 37
		"default": "[31 26 34 17 19 23 6 10]",
	} {
		generator, _ := rng.ParseGenerator(name)
		src := generator.Stream(42, 0)
		var spins []roulette.Pocket
		for range 8 {
			spins = append(spins, roulette.European.Spin(src))
		}
		if got := fmt.Sprint(spins); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func FuzzParsePocket(f *testing.F) {
	for _, text := range []string{"0", "00", "000", "07", "36", "37", "-1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := roulette.ParsePocket(text)
		if err == nil && (!roulette.TripleZero.Has(p) || text != p.String() && text != "0"+p.String()) {
			t.Errorf("%q was read as %v", text, p)
		}
	})
}

func parseWheel(name string) (roulette.Wheel, error) {
	table, err := roulette.ParseTable(name)
	return table.Wheel, err
}

func TestSmallerWheels(t *testing.T) {
	for name, pockets := range map[string]int{"mini": 13, "0-2": 3, "0-12": 13, "0-14": 15, "0-35": 36} {
		wheel, err := parseWheel(strings.ToUpper(name))
		last := roulette.Pocket(pockets - 1)
		if order := wheel.Order(); err != nil || wheel.String() != name || wheel.Pockets() != pockets ||
			len(order) != pockets || order[last] != last || wheel.Has(last+1) || wheel.Has(roulette.Pocket00) {
			t.Errorf("%s: got %v, %v, %v", name, wheel, order, err)
		}
	}
	if wheel, err := parseWheel("0-36"); wheel != roulette.European || err != nil {
		t.Errorf("0-36: got %v, %v", wheel, err)
	}
	for _, name := range []string{"0-", "0-0", "0-1", "0-101", "1-14", "0--4", "0-+4", "14", "0-99999999999999999999"} {
		if wheel, err := parseWheel(name); err == nil {
			t.Errorf("%s was read as %v", name, wheel)
		}
	}
}
