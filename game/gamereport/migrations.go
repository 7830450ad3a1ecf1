package gamereport

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/stats"
)

// earlierPlan returns the plan that the first two releases made of a request, or nil.
// Their minimum of $1 raised every stake, and one script made every unit $1.
func earlierPlan(r StrategyRequest) *plan {
	r.Bankroll = cmp.Or(r.Bankroll, usualBankroll)
	if chip := cmp.Or(r.Chip, stats.Dollar); r.MinBet == 0 && chip > 0 {
		r.MinBet = (stats.Dollar + chip - 1) / chip * chip
	}
	if r.Unit == 0 && slices.ContainsFunc(r.Systems, isScript) {
		r.Unit = stats.Dollar
	}
	p, err := newPlan(r)
	if err != nil {
		return nil
	}
	p.isEarlier = true
	return p
}

// resumedPlan is newPlan, but lets a checkpoint or shards keep the terms that they began on.
func resumedPlan(r StrategyRequest) (*plan, error) {
	p, err := newPlan(r)
	if r.Options.Checkpoint == "" && r.Options.Merge == nil || err == nil && p.lab.Resumes(p.Systems, r.Options) {
		return p, err
	}
	if earlier := earlierPlan(r); earlier != nil && earlier.lab.Resumes(earlier.Systems, r.Options) {
		return earlier, nil
	}
	return p, err
}
