package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	_ "github.com/croupier/croupier/stats/strategy/script" // so that a request with a script can be read from JSON
)

func isScript(s strategy.System) bool { return s.Kind() == "script" }

func (p *plan[G]) hasScript() bool { return slices.ContainsFunc(p.Systems, isScript) }

// noteSlowScripts says at once why a script will be slow. Unless the request
// says how many sessions to play, it lowers them to what can be waited for.
func (p *plan[G]) noteSlowScripts(ctx context.Context, s *StrategyFindings[G]) (err error) {
	const usualSessions = 100_000
	mayLower := p.Options.Trials == 0 && p.Options.Precision == 0
	p.isSlow = make([]bool, len(p.Systems))
	for i, system := range p.Systems {
		slow := p.lab.Slowness(ctx, system)
		if p.isSlow[i] = slow != nil; slow == nil || p.Method == ExactOnly {
			continue
		}
		// A state that grows without end is then found before the solver has laboured over it.
		if _, err := p.lab.Replay(ctx, p.Systems[i:i+1], analysis.Side(p.Options), 0, nil); err != nil {
			return err
		}
		note := "The script " + p.Labels[i] + " is slow: " + slow.Reason
		if mayLower && slow.Sessions < cmp.Or(p.Options.Trials, usualSessions) {
			p.Options.Trials = slow.Sessions
			note += ". So there are fewer sessions than usual, which --trials changes"
		}
		s.Systems[i].Note = note + "."
		if p.Warn != nil {
			p.Warn(errors.New(note))
		}
	}
	if slices.Contains(p.isSlow, true) {
		// A large table would only fill with states that never come again.
		c := p.lab.Config()
		c.Memory = 8 << 20
		p.lab, err = strategy.NewLab(c)
	}
	return err
}

// neverBets reports whether no session that was solved, simulated or recorded has
// a bet, unless that is because none could be afforded.
func (s *System) neverBets() bool {
	switch {
	case s.Recorded != nil && s.Recorded.Wagered > 0:
		return false
	case s.Exact != nil:
		return s.Exact.MeanWagered == 0 && s.Exact.PRuin == 0
	}
	return s.Simulated != nil && s.Simulated.MeanWagered == 0 && s.Simulated.PRuin == 0
}

// refuseIdleScripts returns an error for a script that bets in none of the
// studies, since its figures would pass for those of a safe system.
func (p *plan[G]) refuseIdleScripts(studies ...*StrategyFindings[G]) error {
	for i, system := range p.Systems {
		bets := func(s *StrategyFindings[G]) bool { return !s.Systems[i].neverBets() }
		if !isScript(system) || slices.ContainsFunc(studies, bets) {
			continue
		}
		if studies[0].Systems[i].Exact == nil {
			sessions := numbers.Counted(studies[0].Trials, "session")
			return fmt.Errorf("the script %s never bets in %s: %s", p.Labels[i], sessions, adviceIfIdle)
		}
		return fmt.Errorf("the script %s never bets: %s", p.Labels[i], adviceIfIdle)
	}
	return nil
}

const adviceIfIdle = "see why with --replay 0 --max-rounds 20, and give it more rounds or money if it waits for them"

// studyBets is study, but refuses a script that never bets: at once, if that is plain from its states.
func (p *plan[G]) studyBets(ctx context.Context) (*StrategyFindings[G], error) {
	for i, system := range p.Systems {
		if p.lab.NeverBets(ctx, system) {
			return nil, fmt.Errorf("the script %s never bets: %s", p.Labels[i], adviceIfIdle)
		}
	}
	s, err := p.study(ctx)
	if err == nil && !analysis.IsShard(p.Options) {
		if err := p.refuseIdleScripts(s); err != nil {
			return nil, err
		}
	}
	return s, err
}

// stateCharts draws each script that has few enough states.
func (s *StrategyFindings[G]) stateCharts() (charts []report.Chart) {
	for i, states := range s.ChartData.States[:min(len(s.ChartData.States), len(s.Systems))] {
		if len(states) == 0 {
			continue
		}
		diagram := chart.States{
			Title:    fmt.Sprintf("%s has %s", words.Capitalised(s.Systems[i].Name), numbers.Counted(len(states), "state")),
			Subtitle: fmt.Sprintf("On %s; the unit is %v. It starts in state 1.", s.GameName, cmp.Or(s.Units[s.Systems[i].Name], s.Unit)),
			States:   states,
		}
		charts = append(charts, show.Chart("strategy-states-"+s.slug(i), diagram.Chart))
	}
	return charts
}

// slug names a system in the name of a file.
func (s *StrategyFindings[G]) slug(system int) string {
	return cmp.Or(words.Slug(s.Systems[system].Name), fmt.Sprint("_", system+1))
}
