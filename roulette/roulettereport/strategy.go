package roulettereport

import (
	"context"

	"github.com/croupier/croupier/game/gamereport"
)

// StrategyRequest is the request of [Strategy], as for any game.
type StrategyRequest = gamereport.StrategyRequest

// Strategy is [gamereport.Strategy], on the zero [Game] unless the request has one. A
// stake is spread over the bets in their given proportions.
func Strategy(ctx context.Context, r StrategyRequest) (*gamereport.StrategyFindings, error) {
	if r.Game == nil {
		r.Game = Game{}
	}
	return gamereport.Strategy(ctx, r)
}
