package gamereport

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// report sets the study out.
func (s *study) report() *report.Report {
	p := s.plan
	r := p.newReport("Betting systems on")
	r.Headline = s.headline()
	r.AddTables(s.tables()...)
	r.Sheets = s.sheets()
	s.addCharts(r)

	systems, differences := []*report.Report{}, []*report.Report{}
	for i := range s.Systems {
		systems = append(systems, s.json(&s.Systems[i]))
	}
	for _, d := range s.differences {
		differences = append(differences, &report.Report{Subject: d, Measures: d.Measures})
	}
	r.AddFacts(report.Facts{"systems": systems, "differences": differences, "trials": 0, "partial": false})
	s.addBestPlays(r)
	addUnlessZero(r.Facts, report.Facts{"effort_helps": p.effortHelps.Load()})
	s.noteSolvers(r)
	for _, name := range slices.Sorted(maps.Keys(p.Set)) {
		if !slices.Contains(p.swept, name) {
			r.Notef("The constant %s is set to %s.", name, words.Printable(p.Set[name]))
		}
	}
	if s.result != nil {
		s.addRun(r)
	}
	return r
}

func (s *study) headline() string {
	if s.plan.Record != nil {
		return s.recordHeadline()
	}
	claim, winner := s.claim()
	if claim == "" {
		return nothingSolved
	}
	text := fmt.Sprintf("From %v on %s, %s", s.Bankroll, s.gameName, claim)
	if winner != nil {
		text += fmt.Sprintf(", and ends with %v on average", winner.Measures.Get(meanFinal))
	}
	return text + "." + s.bestClaim()
}

const nothingSolved = "No system could be solved exactly. Use {method} sim."

// claim is that of a ranking of the systems by the main measure.
func (s *study) claim() (text string, winner *SystemFindings) {
	var r ranking
	for i, system := range s.Systems {
		r.add(newRival(system.Name, &s.Systems[i], s.mainMeasure()))
	}
	if s.Target == 0 {
		return r.claim("")
	}
	r.paired = s.differences
	return r.claim(s.Target.String())
}

func (s *study) noteSolvers(r *report.Report) {
	var unsolved []string
	dropped := 0.0
	for _, system := range s.Systems {
		if system.Note != "" {
			r.Notef("%s", system.Note)
		}
		if system.Unsolved != "" {
			unsolved = append(unsolved, system.Name)
		} else if system.Exact != nil {
			dropped = max(dropped, system.Exact.Dropped)
		}
	}
	if s.onBet.unsolved != "" {
		unsolved = append(unsolved, "the best possible play on "+s.plan.game.Name)
	}
	if s.onTable.unsolved != "" {
		unsolved = append(unsolved, "the best play with any bets")
	}
	switch {
	case unsolved != nil && s.plan.effortHelps.Load():
		r.Notef("Too large to solve exactly: %s. {effort} raises the budget.", words.List(unsolved))
	case unsolved != nil:
		r.Notef("Too large to solve exactly: %s.", words.List(unsolved))
	}
	if dropped > 0 {
		r.Notef("The exact figures leave out sessions whose chance is under 1e%.0f in all.", math.Ceil(math.Log10(dropped)))
	}
}

func (s *study) addRun(r *report.Report) {
	opts := s.plan.Options
	r.Notef("Each system played %s, which {replay} prints by number.",
		numbers.Counted(s.result.Trials, "simulated session"))
	if slices.ContainsFunc(s.Systems, func(system SystemFindings) bool { return system.Exact == nil }) {
		adjusted := ""
		if s.Systems[0].Simulated.Adjusted != nil {
			adjusted = " Chances and the mean final bankroll have the luck taken out."
		}
		r.Notef("A figure with ± is simulated, and has its %v margin.%s", opts.Confidence, adjusted)
	}
	if opts.Trials == 0 && opts.Precision == 0 && s.result.Trials < usualSessions && !s.result.Partial {
		r.Notef("That is fewer sessions than usual, as a script is slow. {trials} gives more.")
	}
	stakesGrow := func(system SystemFindings) bool { return system.Simulated.LargestStake > s.Bankroll }
	if s.MaxBet == 0 && s.Target == 0 && slices.ContainsFunc(s.Systems, stakesGrow) {
		r.Notef("With neither {max-bet} nor {target}, wins too rare to come up in a simulation can carry a mean. " +
			"Trust its interval less, and an exact figure more.")
	}
	judged, margin := pTarget, 0.0
	if s.Target == 0 || s.PreciseMean {
		judged = meanFinal
	}
	for _, system := range s.Systems {
		margin = max(margin, system.Measures.Get(judged).Simulation().Best().Margin())
	}
	r.AddRun(opts, s.result.Status, margin)
	if opts.Precision > 0 {
		r.Facts["precision_of"] = judged
	}
}
