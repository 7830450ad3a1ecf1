package plinkoreport

import (
	"context"

	"github.com/croupier/croupier/game/gamereport"
)

// StrategyRequest is the request of [Strategy], as for any game.
type StrategyRequest = gamereport.StrategyRequest[Game]

// StrategyFindings are the findings of [Strategy], as for any game.
type StrategyFindings = gamereport.StrategyFindings[Game]

// Strategy solves and simulates betting systems, all on the same chips, which must
// have a stake.
func Strategy(ctx context.Context, r StrategyRequest) (*StrategyFindings, error) {
	return gamereport.Strategy(ctx, r)
}
