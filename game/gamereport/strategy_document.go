package gamereport

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// Document sets the study out.
func (s *StrategyFindings[G]) Document() report.Document {
	doc := report.Document{Title: "Betting systems on " + s.GameName, Headline: s.headline(), Tables: s.tables(), Notes: s.notes()}
	if s.ChartData != nil && len(s.ChartData.Finals) == len(s.Systems) {
		doc.Charts, doc.Sheets = s.charts(), s.sheets()
	}
	return doc
}

func (s *StrategyFindings[G]) isSimulated() bool {
	return len(s.Systems) > 0 && !slices.ContainsFunc(s.Systems, func(system System) bool { return system.Simulated == nil })
}

func (s *StrategyFindings[G]) headline() string {
	if recorded := s.recorded(); len(recorded) > 0 {
		return strings.TrimSpace(analysis.OrZero(s.Record).Reading + " " + s.recordHeadline(recorded))
	}
	leader, claim := s.leader()
	if leader == nil {
		return "No system could be solved exactly. Use --method sim."
	}
	final, _ := leader.value(meanFinal)
	text := fmt.Sprintf("From %v on %s, %s, and ends with %v on average.", s.Bankroll, s.GameName, claim, show.Rounded(chart.Dollars, final))
	if s.Best != nil {
		play := "The best possible play"
		if s.UsualBets != "" {
			play += " on " + s.UsualBets
		}
		text += fmt.Sprintf(" %s gets there %s of the time.", play, chart.Percent.Format(s.Best.PTarget))
	}
	return text
}

// leader returns the system that does best by the main measure, if any is known,
// with words such as "bold reaches $1,500 most often, 64.8% of the time".
func (s *StrategyFindings[G]) leader() (leader *System, claim string) {
	m, highest, rivals, tied := s.mainMeasure(), -1.0, -1, false
	for _, system := range s.Systems {
		chance, known := system.value(m)
		if !known {
			continue
		}
		rivals++
		if math.Abs(chance-highest) <= 1e-9*chance {
			tied = true
		} else if chance > highest {
			leader, highest, tied = &system, chance, false
		}
	}
	if leader == nil {
		return nil, ""
	}
	aim, share := "finishes ahead", chart.Percent.Format(highest)+" of the time"
	if m == pTarget {
		aim = "reaches " + s.Target.String()
	}
	switch {
	case tied:
		share += ", which no other beats"
	case rivals > 0:
		aim += " most often,"
	}
	return leader, leader.Name + " " + aim + " " + share
}

func (s *StrategyFindings[G]) notes() []string {
	notes := s.Staking.notes()
	if s.Unit < s.MinBet {
		notes = append(notes, fmt.Sprintf("The unit is under the table's minimum of %v, so small stakes are raised to that. --min-bet changes it.", s.MinBet))
	}
	var unsolved []string
	dropped := 0.0
	for _, system := range s.Systems {
		if system.Note != "" {
			notes = append(notes, system.Note)
		}
		if system.Unsolved != "" {
			unsolved = append(unsolved, system.Name)
		} else if system.Exact != nil {
			dropped = max(dropped, system.Exact.Dropped)
		}
	}
	if s.BestUnsolved != "" {
		unsolved = append(unsolved, "the best possible play")
	}
	if unsolved != nil {
		notes = append(notes, "Too large to solve exactly: "+words.List(unsolved)+"."+map[bool]string{true: " --effort raises the budget."}[s.EffortHelps])
	}
	if dropped > 0 {
		bound := math.Ceil(math.Log10(dropped))
		notes = append(notes, fmt.Sprintf("The exact figures leave out sessions whose chance is under 1e%.0f in all.", bound))
	}
	if !s.isSimulated() {
		return notes
	}
	return append(notes, s.simulationNotes()...)
}

func (s *StrategyFindings[G]) simulationNotes() (notes []string) {
	notes = []string{"Each system played " + numbers.Counted(s.Trials, "simulated session") + ", which --replay prints by number."}
	if slices.ContainsFunc(s.Systems, func(system System) bool { return system.Exact == nil }) {
		notes = append(notes, "A figure with ± is simulated, and has its "+s.confidence().String()+" margin.")
	}
	stakesGrow := func(system System) bool { return system.Simulated.LargestStake > s.Bankroll }
	if s.MaxBet == nil && s.Target == nil && slices.ContainsFunc(s.Systems, stakesGrow) {
		notes = append(notes, "With neither --max-bet nor --target, wins too rare to come up in a simulation can carry a mean. Trust its interval less, and an exact figure more.")
	}
	judged, margin := meanFinal, 0.0
	if s.PrecisionOf == measures[pTarget].key {
		judged = pTarget
	}
	for _, system := range s.Systems {
		margin = max(margin, system.estimate(judged).Simulated().Margin())
	}
	return append(notes, show.Shortfall(s.Run, margin)...)
}
