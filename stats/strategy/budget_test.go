package strategy

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/stats"
)

func TestTheSolverNeverGivesUpOnWhatJustFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cents := func(name string, low, high int) stats.Money {
			return stats.Money(rapid.IntRange(low, high).Draw(t, name))
		}
		winners := rapid.SampledFrom([]stats.Money{18, 12, 6}).Draw(t, "winners")
		c := Config{
			Wager: Wager{Stake: stats.Dollar, Outcomes: []Outcome{
				{Probability: float64(winners) / 38, Net: (36/winners - 1) * stats.Dollar}, {Probability: float64(38-winners) / 38, Net: -stats.Dollar},
			}},
			Bankroll: cents("bankroll", 20, 400), MinBet: stats.Cent, MaxBet: cents("maximum", 2, 50), MaxRounds: rapid.SampledFrom([]int64{300, 3000, limits.Rounds}).Draw(t, "rounds"),
		}
		c.Target = c.Bankroll + cents("gain", 1, 400)
		system := Percent(float64(rapid.IntRange(1, 20).Draw(t, "percent")) / 100)
		lab, _ := NewLab(c)
		roomy, tight := markov.NewBudget(t.Context(), 1), markov.NewBudget(t.Context(), 1)
		roomy.Cut(3e6)
		if _, err := lab.solve(system, roomy); err != nil {
			return
		}
		tight.Cut(roomy.Spent() + 1)
		if _, err := lab.solve(system, tight); err != nil && strings.Contains(err.Error(), "it would") {
			t.Fatalf("it takes %d steps, yet %v", roomy.Spent(), err)
		}
	})
}
