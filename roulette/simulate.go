package roulette

import (
	"context"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/kernel/pairs"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// Simulate plays a batch of rounds and tallies their net gains. The result's
// Counts are by pocket, of each round's first spin, with 0 for any that the wheel
// lacks. Cancellation is as for [batch.Simulate].
func (l *Layout) Simulate(ctx context.Context, opts batch.Options) (*batch.Result[stats.Money], error) {
	s, outcomes := l.setup(), l.outcomes()
	settings := map[string]any{"wheel": s.Wheel.String(), "rule": s.Rule.String(), "bets": l.bets}
	if len(s.Pockets)+len(s.Red)+len(s.Pays) > 0 || s.Bonus != nil {
		settings["variant"] = Table{Pockets: s.Pockets, Red: s.Red, Pays: s.Pays, Bonus: s.Bonus}
	}
	game := batch.Game[stats.Money]{
		Name:     "roulette",
		Settings: settings,
		Values:   make([]stats.Money, len(outcomes)),
		Count:    l.countRounds,
		Exact:    l.Odds().Net(),
	}
	for i, o := range outcomes {
		game.Values[i] = o.Net
	}
	result, err := batch.Simulate(ctx, game, opts)
	if result != nil {
		n := s.span()
		for i, o := range outcomes[n:] {
			result.Counts[o.Pocket] += result.Counts[n+i]
		}
		result.Counts = result.Counts[:n]
	}
	return result, err
}

// countRounds plays rounds and counts them by outcomeIndex.
func (l *Layout) countRounds(src rand.Source, rounds int64, counts []int64) {
	if _, isDefault := src.(*rng.Xoshiro); !isDefault {
		for range rounds {
			counts[l.draw(src)]++
		}
		return
	}
	// Draws are independent, so all the second spins and bonuses can follow all the first spins.
	s := l.setup()
	s.countSpins(src, rounds, counts)
	for _, p := range s.sorted {
		further := counts[l.at[p].further:]
		if l.Imprisons(p) {
			s.countSpins(src, counts[p], further)
			counts[p] = 0
		} else if s.Bonus != nil && l.at[p].straight > 0 { // a bonus changes no other bet
			for range counts[p] {
				if bonus := s.drawBonus(src); bonus > 0 {
					counts[p]--
					further[bonus-1]++
				}
			}
		}
	}
}

// countSpins counts spins by pocket, in counts that start at zero.
func (s *setup) countSpins(src rand.Source, spins int64, counts []int64) {
	const mostForPairs = 45
	n := len(s.sorted)
	if n <= mostForPairs {
		spins = pairs.Count(src, spins, counts[:n])
	}
	for range spins {
		counts[rng.IntN(src, n)]++
	}
	for i := n - 1; i >= 0 && s.sorted[i] != Pocket(i); i-- {
		counts[s.sorted[i]], counts[i] = counts[i], 0
	}
}
