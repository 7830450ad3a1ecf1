package script_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

func TestBestOnTableMatchesValuesFromOutside(t *testing.T) {
	for _, c := range []struct {
		least, most stats.Money
		rounds      int64
		want        float64
	}{{1, 500, 0, 0.6560771399}, {5, 500, 0, 0.6560376450}, {1, 1000, 1, 24.0 / 37}, {1, 500, 3, 0.6545120723}} {
		lab := newLab(strategy.Config{Bankroll: 1000 * dollar, Target: 1500 * dollar, MinBet: c.least * dollar, MaxBet: c.most * dollar, MaxRounds: c.rounds})
		if got := must(lab.BestOnTable(t.Context())).PTarget; math.Abs(got-c.want) > 1e-10 || got > lab.Ceiling()+1e-12 {
			t.Errorf("%+v: got %.10f, under a ceiling of %.10f", c, got, lab.Ceiling())
		}
		if c.rounds == 0 && math.Abs(lab.Ceiling()-0.6566208555) > 1e-10 {
			t.Errorf("the ceiling is %.10f", lab.Ceiling())
		}
	}
}

func TestTheBestPlanPlaysAsAScript(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 30 {
		table := pick(r, roulette.Table{}, roulette.Table{Wheel: roulette.American}, roulette.Table{Wheel: roulette.Mini},
			roulette.Table{Rule: roulette.Partage}, roulette.Table{Rule: roulette.Prison}, roulette.Table{Pays: map[string]float64{"17": 37, "split": 16.5}})
		coin := pick(r, dollar, dollar, 7*stats.Cent)
		c := strategy.Config{
			Wager: onRed(table).Wager(), Bankroll: pick[stats.Money](r, 9, 25, 40) * coin, Target: 60 * coin, MaxRounds: pick[int64](r, 0, 0, 1, 4, 60),
			MinBet: pick[stats.Money](r, 1, 3) * coin, MaxBet: pick[stats.Money](r, 0, 12) * coin,
			Rules: strategy.Rules{
				Chip: coin, Floor: pick[stats.Money](r, 0, 4) * coin, StopIfShort: r.IntN(2) == 0,
				Inside: pick(r, strategy.Limits{}, strategy.Limits{Min: 2 * coin, Max: 3 * coin}), Outside: pick(r, strategy.Limits{}, strategy.Limits{Min: 5 * coin}),
			},
		}
		lab := newLab(c)
		best, onRed := must(lab.BestOnTable(t.Context())), must(lab.Best(t.Context()))
		played := must(lab.Odds(t.Context(), must(parse(must(best.Script())))))
		if math.Abs(played.PTarget-best.PTarget) > 1e-9 || best.PTarget < onRed.PTarget-1e-9 || best.PTarget > lab.Ceiling()+1e-12 {
			c.Wager = strategy.Wager{}
			t.Errorf("the plan has %v, its script %v, red %v and the ceiling %v, at %v with %+v", best.PTarget, played.PTarget, onRed.PTarget, lab.Ceiling(), table, c)
		}
	}
}

func TestNoScriptPassesTheCeiling(t *testing.T) {
	r, nearest := rand.New(rand.NewPCG(5, 5)), 0.0
	for range 150 {
		source, c := randomScript(r), randomConfig(r, pick(r, roulette.European, roulette.American), pick[int64](r, 1, 2, 5))
		c.Target = c.Bankroll + pick[stats.Money](r, 1, 3, 6)*dollar
		lab := newLab(c)
		got := must(lab.Odds(t.Context(), must(parse(source)))).PTarget
		if nearest = max(nearest, got/lab.Ceiling()); nearest > 1+1e-12 {
			t.Fatalf("got %v, over %v, from\n%s", got, lab.Ceiling(), source)
		}
	}
	if nearest < 0.85 {
		t.Errorf("no script came within %v of its ceiling, so the test tells little", nearest)
	}
}
