package gamereport

import (
	"cmp"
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
	claim, winner := s.claim()
	if claim == "" {
		return nothingSolved
	}
	text := fmt.Sprintf("From %v on %s, %s", s.Bankroll, s.GameName, claim)
	if winner != nil {
		final, _ := winner.value(meanFinal)
		text += fmt.Sprintf(", and ends with %v on average", show.Rounded(chart.Dollars, final))
	}
	if s.Best != nil {
		text += fmt.Sprintf(". The best possible play on %s, in steps of %v, gets there %s of the time",
			s.Best.On, s.Chip, chart.Percent.Format(s.Best.PTarget))
	}
	return text + "."
}

const nothingSolved = "No system could be solved exactly. Use --method sim."

// claim is that of a ranking of the systems by the main measure.
func (s *StrategyFindings[G]) claim() (text string, winner *System) {
	var r ranking
	for i, system := range s.Systems {
		r.add(system.Name, &s.Systems[i], s.mainMeasure())
	}
	if s.Target == nil {
		return r.claim("")
	}
	r.paired = s.Differences
	return r.claim(s.Target.String())
}

func (s *StrategyFindings[G]) notes() []string {
	notes := s.Staking.notes()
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
		unsolved = append(unsolved, "the best possible play on "+cmp.Or(s.UsualBets, s.GameName))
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
