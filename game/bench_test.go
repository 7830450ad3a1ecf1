package game_test

import (
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/examples/baccarat/banker"
	"github.com/croupier/croupier/examples/craps/passline"
	"github.com/croupier/croupier/examples/videoslot/slot"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func BenchmarkRules(b *testing.B) {
	for name, rules := range map[string]game.Rules{"slot": slot.Rules, "craps": passline.Rules, "baccarat": banker.Rules, "keno": keno} {
		simulate := rules.Simulate
		if name == "craps" { // only a small game is quicker for being solved
			simulate = must(rules.Solve(b.Context())).Simulate
		}
		b.Run(name, func(b *testing.B) {
			if _, err := simulate(b.Context(), batch.Options{Trials: int64(b.N), Workers: 1}); err != nil {
				b.Fatal(err)
			}
		})
	}
}

var (
	kenoBalls, _ = rng.NewShoe(70, 10)
	keno         = game.Rules{Stake: stats.Dollar, Play: func(src rand.Source, r *game.Round) {
		balls, hits := kenoBalls, 0
		for range 20 {
			hits += balls.Draw(src)
		}
		r.Pay("hits", [11]stats.Money{5: 2, 20, 100, 500, 1000, 2000}[hits]*stats.Dollar)
	}}
)
