package main

import (
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// compare times a call beside plain Go. benchstat -col /by sets them side by side.
func compare(b *testing.B, croupier func(*testing.B, rand.Source), plain func(*testing.B, *rand.Rand)) {
	b.Run("by=plain", func(b *testing.B) { plain(b, plainRand()) })
	b.Run("by=croupier", func(b *testing.B) { b.ReportAllocs(); croupier(b, rng.New(42)) })
}

func BenchmarkSpin(b *testing.B) {
	compare(b, func(b *testing.B, src rand.Source) {
		for b.Loop() {
			roulette.European.Spin(src)
		}
	}, func(b *testing.B, r *rand.Rand) {
		for b.Loop() {
			r.IntN(37)
		}
	})
}

func BenchmarkSpinAndSettle(b *testing.B) {
	gain := 0
	compare(b, func(b *testing.B, src rand.Source) {
		layout := must(place(roulette.Red))
		for b.Loop() {
			gain += int(layout.Play(src).Net)
		}
	}, func(b *testing.B, r *rand.Rand) {
		for b.Loop() {
			gain += plainSettle(r.IntN(37))
		}
	})
}

func plainSettle(pocket int) int {
	if isRed[pocket] {
		return 1
	}
	return -1
}

func BenchmarkDrop(b *testing.B) {
	compare(b, func(b *testing.B, src rand.Source) {
		board := plinko.PriceIsRight()
		for b.Loop() {
			board.Drop(src, 4)
		}
	}, func(b *testing.B, r *rand.Rand) {
		for b.Loop() {
			plainDrop(r)
		}
	})
}

func BenchmarkDraw(b *testing.B) {
	compare(b, func(b *testing.B, src rand.Source) {
		var caller bingo.Caller
		for b.Loop() {
			if _, ok := caller.Draw(src); !ok {
				caller.Reset()
			}
		}
	}, func(b *testing.B, r *rand.Rand) {
		balls, left := r.Perm(75), 75
		for b.Loop() {
			i := r.IntN(left)
			left--
			if balls[i], balls[left] = balls[left], balls[i]; left == 0 {
				left = 75
			}
		}
	})
}

func BenchmarkThousandTrials(b *testing.B) {
	for _, w := range headline {
		b.Run("game="+w.name, func(b *testing.B) {
			for b.Loop() {
				must(w.croupier(hallCards, batch.Options{Trials: 1000}))
			}
		})
	}
}

func BenchmarkSolveMartingale(b *testing.B) {
	lab := must(headlineLab(onRed))
	for b.Loop() {
		must(lab.Odds(b.Context(), strategy.Martingale()))
	}
}

func BenchmarkGiveUpOnLabouchere(b *testing.B) {
	lab := must(headlineLab(onRed))
	for b.Loop() {
		if _, err := lab.Odds(b.Context(), strategy.Labouchere()); err == nil {
			b.Fatal("it was solved")
		}
	}
}

func BenchmarkBestPlay(b *testing.B) {
	for _, test := range []struct {
		name      string
		spot      roulette.Spot
		maxBet    stats.Money
		maxRounds int64
	}{
		{name: "red", spot: roulette.Red}, {name: "number", spot: "17"},
		{"red-max-500", roulette.Red, 500 * stats.Dollar, 0}, {"red-max-500-in-1000", roulette.Red, 500 * stats.Dollar, 1000},
	} {
		lab := must(strategy.NewLab(strategy.Config{
			Wager: must(place(test.spot)).Wager(), Bankroll: 100 * stats.Dollar, Target: 20_000 * stats.Dollar, MaxBet: test.maxBet, MaxRounds: test.maxRounds,
			Rules: strategy.Rules{Effort: 20},
		}))
		b.Run("bet="+test.name, func(b *testing.B) {
			for b.Loop() {
				must(lab.Best(b.Context()))
			}
		})
	}
}
