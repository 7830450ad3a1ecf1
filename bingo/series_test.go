package bingo_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/rng"
)

func TestACardDependsOnlyOnItsNumber(t *testing.T) {
	for _, variant := range variants {
		for _, generator := range generators {
			series := bingo.Series{Variant: variant, Seed: 7, Generator: generator}
			all := must(series.Cards(1, 30))(t)
			if some := must(series.Cards(11, 9))(t); !slices.Equal(some, all[10:19]) || must(series.Card(30))(t) != all[29] {
				t.Errorf("%v on %v: cards differ with the range asked for", variant, generator)
			}
			if variant == bingo.Ball90 && len(slices.Compact(numbersOf(all[6:12]...))) != 90 {
				t.Errorf("on %v, tickets 7 to 12 are no strip", generator)
			}
		}
	}
}

func TestSeriesRefuses(t *testing.T) {
	stuck := rng.Custom("stuck", func(_, _ uint64) rand.Source { return rand.NewPCG(1, 2) })
	for _, c := range []struct {
		series       bingo.Series
		first, count int
		want         string
	}{
		{bingo.Series{}, 0, 1, "no card 0"},
		{bingo.Series{}, 1, 0, "cannot make 0"},
		{bingo.Series{}, 1, limits.Cards + 1, "cannot make 100001"},
		{bingo.Series{}, limits.CardNumber, 2, "no card 6000001"},
		{bingo.Series{Seed: 1 << 32, Generator: generatorNamed("glibc")}, 1, 1, "too large"},
		{bingo.Series{Generator: stuck}, 1, 2, "cards 1 and 2 of this series are alike"},
	} {
		_, err := c.series.Cards(c.first, c.count)
		wantError(t, err, c.want)
	}
}

// Printed cards outlive releases, so these can never change.
func TestGoldenSeries(t *testing.T) {
	want := map[string]string{
		"75-ball default": "4113f41840f42abf",
		"75-ball glibc":   "02f9f8f168ecfa11",
		"75-ball msvc":    "62fd6e378c05fbb0",
		"75-ball pcg":     "b37d1132c42f14a2",
		"75-ball chacha8": "45ec98ba08e900c1",
		"90-ball default": "5cd263d9d1eec1d4",
		"90-ball glibc":   "931063433024ad18",
		"90-ball msvc":    "5b08c54d152bdfa5",
		"90-ball pcg":     "efe5baa1419a4a0e",
		"90-ball chacha8": "d1965ce911845d09",
	}
	for _, variant := range variants {
		for _, generator := range generators {
			var rows [][][]int
			for _, card := range must(bingo.Series{Variant: variant, Seed: 42, Generator: generator}.Cards(1, 600))(t) {
				rows = append(rows, card.Rows())
			}
			name := fmt.Sprint(variant, " ", generator)
			if got := digest(rows); got != want[name] {
				t.Errorf("%q: %q,", name, got)
			}
		}
	}
}

func digest(values ...any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, values...)))[:16]
}
