package stats_test

import (
	"testing"

	"github.com/croupier/croupier/stats"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestOddsWithoutAStakeAreRefused(t *testing.T) {
	prizes := stats.EquallyLikely[stats.Money](0, 190)
	_, err := stats.NewOdds(prizes, 0)
	wantError(t, err, "no stake")
	_, err = stats.NewOdds(chip, stats.Dollar)
	wantError(t, err, "prizes or net gains")
}

func TestAnotherStakeRoundsDown(t *testing.T) {
	prizes := stats.Map(chip, func(net stats.Money) stats.Money { return net + stats.Dollar })
	for _, odds := range []stats.Odds{must(stats.NewNetOdds(chip, stats.Dollar)), must(stats.NewOdds(prizes, stats.Dollar))} {
		cent, err := odds.AtStake(stats.Cent)
		if err != nil {
			t.Fatal(err)
		}
		near(t, "the edge at a cent", cent.HouseEdge(), 0.1682, 5e-5)
		near(t, "the net gain", cent.Net().Mean(), -0.001682, 5e-7)
	}
}

func TestAShareAllowsForRounding(t *testing.T) {
	var exact, rounded stats.Tally[int]
	for v := range 100_000 {
		exact.Add(v % 10)
		rounded.AddN(v, 1e9)
	}
	if got, want := exact.Share(0.99, 3, 4), stats.Confidence(0.99).Proportion(20_000, 100_000); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := rounded.Share(0, 90_001, 95_000); !got.Contains(0.05) || got.Margin() > 0.003 {
		t.Errorf("got %v, want 0.05", got)
	}
}
