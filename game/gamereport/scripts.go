package gamereport

import (
	"errors"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/strategy"
)

func isScript(s strategy.System) bool { return s.Kind() == "script" }

func (p *plan) hasScript() bool { return slices.ContainsFunc(p.Systems, isScript) }

// mayBetAnywhere reports whether a script may place other bets than the game's own.
func (p *plan) mayBetAnywhere() bool { return p.game.Table != "" && p.hasScript() }

// setConstants gives each script the values of Set that it has constants for.
func (p *plan) setConstants() error {
	for _, name := range slices.Sorted(maps.Keys(p.Set)) {
		if !p.hasScript() {
			return setting.Errorf("set", "{set} %.40s changes nothing, as there is no script: add {system} FILE.star", name)
		}
		var refusal error
		isSet := false
		for i, system := range p.Systems {
			if !isScript(system) {
				continue
			}
			changed := system.With(name, p.Set[name])
			switch {
			case changed.Err() == nil:
				p.Systems[i], isSet = changed, true
			case hasConstant(system, name):
				return setting.Blame("set", changed.Err())
			default:
				refusal = errors.Join(refusal, changed.Err())
			}
		}
		if !isSet {
			return setting.Blame("set", refusal)
		}
	}
	return nil
}

func hasConstant(s strategy.System, name string) bool {
	return slices.ContainsFunc(s.Constants(), func(c strategy.Variable) bool { return c.Name == name })
}

// neverBets reports whether no session that was solved, simulated or recorded has
// a bet, unless that is because none could be afforded.
func (s *SystemFindings) neverBets() bool {
	switch {
	case s.Recorded != nil && s.Recorded.Wagered > 0:
		return false
	case s.Exact != nil:
		return s.Exact.MeanWagered == 0 && s.Exact.PRuin == 0
	}
	return s.Simulated != nil && s.Simulated.MeanWagered.Mean == 0 && s.Simulated.PRuin.Mean == 0
}

// refuseIdleScripts returns an error for a script that bets in none of the
// studies, since its figures would pass for those of a safe system.
func (p *plan) refuseIdleScripts(studies ...*study) error {
	for i, system := range p.Systems {
		bets := func(s *study) bool { return !s.Systems[i].neverBets() }
		if !isScript(system) || slices.ContainsFunc(studies, bets) {
			continue
		}
		if first := studies[0]; first.Systems[i].Exact == nil {
			return idleError(p.Labels[i], " in "+numbers.Counted(optional.OrZero(first.result).Trials, "session"))
		}
		return idleError(p.Labels[i], "")
	}
	return nil
}

func idleError(name, where string) error {
	return setting.Errorf("system", "the script %s never bets%s: see why with {replay} 0 {max-rounds} 20, "+
		"and give it more rounds or money if it waits for them", name, where)
}
