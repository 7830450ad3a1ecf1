package roulettereport

import (
	"context"

	"github.com/croupier/croupier/game/gamereport"
)

// StrategyRequest is the request of [Strategy], as for any game.
type StrategyRequest = gamereport.StrategyRequest[Game]

// StrategyFindings are the findings of [Strategy], as for any game.
type StrategyFindings = gamereport.StrategyFindings[Game]

// Strategy solves and simulates betting systems, all on the same spins. A stake is
// spread over the bets in their given proportions.
func Strategy(ctx context.Context, r StrategyRequest) (*StrategyFindings, error) {
	return gamereport.Strategy(ctx, r)
}
