package gamereport

import (
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// A Record is real rounds, to try systems on.
type Record struct {
	// Reading says in words what the rounds' file was taken to hold. Subject says
	// the same in a report's JSON.
	Reading string `json:"reading"`
	Subject any    `json:"subject"`
	// Outcomes are indexes of the outcomes of the game's wager.
	Outcomes []uint16 `json:"outcomes"`
	// Names, if given, are those of the wager's outcomes. A game with others is refused.
	Names []string `json:"outcome_names,omitempty"`
	// Groups are for a record that cannot tell some outcomes apart, such as one of colours
	// alone. They list those outcomes by a name, and the first of each stands for the rest.
	Groups map[string][]uint16 `json:"groups,omitempty"`
}

func (r *Record) check(w strategy.Wager) error {
	switch {
	case len(r.Outcomes) == 0:
		return errors.New("the record has no rounds: leave it out, or add some")
	case r.Names != nil && !slices.EqualFunc(r.Names, w.Outcomes, func(name string, o strategy.Outcome) bool {
		return name == o.Name
	}):
		return errors.New("the record was made for a game with other outcomes: make it again for this one")
	}
	return nil
}

func (r *Record) outcomes(yield func(int) bool) {
	for _, outcome := range r.Outcomes {
		if !yield(int(outcome)) {
			return
		}
	}
}

// groupNames returns the name of each group, by the outcome that stands for it.
func (r *Record) groupNames() map[uint16]string {
	names := map[uint16]string{}
	for name, group := range r.Groups {
		if len(group) > 0 {
			names[group[0]] = name
		}
	}
	return names
}

// otherOutcomes is another history that the record could stand for.
func (r *Record) otherOutcomes(yield func(int) bool) {
	names := r.groupNames()
	for i, outcome := range r.Outcomes {
		if name, isGroup := names[outcome]; isGroup {
			group := r.Groups[name]
			outcome = group[len(group)-1-i%len(group)]
		}
		if !yield(int(outcome)) {
			return
		}
	}
}

// playRecord refuses a system whose session turns on what the record leaves out.
func (p *plan) playRecord(system strategy.System, watch func(strategy.Move)) (strategy.Session, error) {
	session, err := p.lab.Backtest(system, p.Record.outcomes, watch)
	if err != nil || len(p.Record.Groups) == 0 {
		return session, err
	}
	other, err := p.lab.Backtest(system, p.Record.otherOutcomes, nil)
	if err == nil && other != session {
		err = fmt.Errorf("%.40q needs more than the log tells of each round: use a log with the numbers", system)
	}
	return session, err
}

// backtest plays each system on the record, if there is one.
func (p *plan) backtest(s *study) error {
	if p.Record == nil {
		return nil
	}
	for i, system := range p.Systems {
		session, err := p.playRecord(system, nil)
		if err != nil {
			return err
		}
		s.Systems[i].Recorded = &session
	}
	return nil
}

// fairShares returns the shares of a system's fair sessions that end lower than its
// recorded one, and higher.
func (s *study) fairShares(system *SystemFindings) (lower, higher report.Measure) {
	by := methods{isSolved: system.Exact != nil, isPlayed: system.Simulated != nil}
	exact, sim := optional.OrZero(system.Exact).Final, optional.OrZero(system.Simulated).Final
	below, above := system.Recorded.Final-stats.Cent, system.Recorded.Final+stats.Cent
	level := s.plan.Options.Confidence
	lower = by.measure("p_lower", "", unit.Percent, exact.AtMost(below), sim.Share(level, -stats.Cent, below))
	higher = by.measure("p_higher", "", unit.Percent, exact.AtLeast(above), sim.Share(level, above, stats.MaxMoney))
	return asEstimate(lower), asEstimate(higher)
}

func (s *study) recordedJSON(system *SystemFindings) *report.Report {
	if system.Recorded == nil {
		return nil
	}
	lower, higher := s.fairShares(system)
	return &report.Report{Subject: system.Recorded, Measures: report.Measures{lower, higher}}
}

func (s *study) recordHeadline() string {
	first := &s.Systems[0]
	text := fmt.Sprintf("On the recorded spins, from %v on %s, ", s.Bankroll, s.gameName)
	if len(s.Systems) > 1 {
		low, high := first.Recorded.Final, first.Recorded.Final
		for _, system := range s.Systems {
			low, high = min(low, system.Recorded.Final), max(high, system.Recorded.Final)
		}
		finals := low.String()
		if high > low {
			finals += " to " + high.String()
		}
		return text + "the systems ended with " + finals +
			". One session is mostly luck, so on this log they are too close to call."
	}
	text += describeEnding(first.Name, *first.Recorded) + "."
	if lower, higher := s.fairShares(first); lower.IsKnown() {
		text += fmt.Sprintf(" On a fair wheel, %v of its sessions end lower and %v higher.", lower, higher)
	}
	return text
}

func (s *study) recordTable() report.Table {
	t := report.Table{
		Title:   "On the recorded spins; the tables after this one are for a fair wheel",
		Columns: []string{"System", "Ending", "Rounds", "Final bankroll", "Fair sessions lower", "Fair sessions higher"},
	}
	for _, system := range s.Systems {
		if r := system.Recorded; r != nil {
			lower, higher := s.fairShares(&system)
			t.Add(system.Name, r.Ending, r.Rounds, r.Final, lower.Cell(), higher.Cell())
		}
	}
	return t
}

// recordedPath returns a system's bankroll on the record after each of the rounds.
func (p *plan) recordedPath(system strategy.System, rounds []int64) ([]float64, error) {
	path, played := []float64{p.terms.Bankroll.Dollars()}, int64(0)
	session, err := p.lab.Backtest(system, p.Record.outcomes, func(m strategy.Move) {
		played++
		if len(path) < len(rounds) && played == rounds[len(path)] {
			path = append(path, m.Bankroll.Dollars())
		}
	})
	for len(path) < len(rounds) {
		path = append(path, session.Final.Dollars())
	}
	return path, err
}
