package bingo_test

import (
	"math"
	"strings"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats/batch"
)

var variants = []bingo.Variant{bingo.Ball75, bingo.Ball90}

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

func named(tb testing.TB, variant bingo.Variant, name string) bingo.Pattern {
	tb.Helper()
	return must(variant.ParsePattern(name))(tb)
}

func drawn(tb testing.TB, text string) bingo.Pattern {
	tb.Helper()
	return must(bingo.Ball75.ReadPattern(strings.NewReader(text)))(tb)
}

func newHall(tb testing.TB, c bingo.Config) *bingo.Hall {
	tb.Helper()
	return must(bingo.NewHall(c))(tb)
}

func odds(tb testing.TB, c bingo.Config) bingo.Odds {
	tb.Helper()
	return must(newHall(tb, c).Odds())(tb)
}

func simulate(tb testing.TB, c bingo.Config, opts batch.Options) *bingo.Result {
	tb.Helper()
	return must(newHall(tb, c).Simulate(tb.Context(), opts))(tb)
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.12g, want %.12g ± %g", what, got, want, tolerance)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}
