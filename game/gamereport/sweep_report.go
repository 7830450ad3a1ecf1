package gamereport

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

func (s *sweep) report() *report.Report {
	first, names := s.studies[0], s.names()
	r := &report.Report{
		Title:    fmt.Sprintf("Betting systems on %s, by %s", first.gameName, words.List(names)),
		Headline: s.headline(),
		Tables:   []report.Table{s.table()},
		Facts:    report.Facts{"settings": names, "partial": s.partial, "leader": nil, "winner": nil},
	}
	if len(names) == 1 {
		r.Facts["setting"], names = names[0], []string{"value"}
	}
	sheet := report.Table{Title: "sweep", Columns: slices.Concat(names, first.figureSheet().Columns)}
	var parts []*report.Report
	for cell, study := range s.studies {
		part := study.report()
		part.AddFacts(s.valueFacts(cell))
		parts = append(parts, part)
		sheet.Rows = append(sheet.Rows, study.figureSheet(s.values(cell)...).Rows...)
	}
	r.Facts["sweep"] = parts
	r.Reading, r.Notes, r.Sheets = parts[0].Reading, s.notes(parts), []report.Table{sheet}
	s.addContest(r, parts)
	s.addCharts(r, "sweep-chances", s.mainMeasure(), chanceLabels[s.mainMeasure()])
	s.addCharts(r, "sweep-finals", meanFinal, "Mean final bankroll")
	if s.isOfOneGame() {
		r.Notef("Tuning buys another shape of outcomes, and never an edge. " +
			"Whatever the settings, each bet returns on average just what it did.")
	}
	if last := s.studies[len(s.studies)-1]; s.partial && !optional.OrZero(last.result).Partial {
		r.Notef("This result is partial: the sweep was interrupted.")
	}
	return r
}

func (s *sweep) valueFacts(cell int) report.Facts {
	values, byName := s.values(cell), map[string]any{}
	for i, value := range values {
		byName[s.Settings[i].Name] = value
	}
	if len(values) == 1 {
		return report.Facts{"value": values[0], "values": byName}
	}
	return report.Facts{"values": byName}
}

// addContest adds the leader, and each entry's difference from it.
func (s *sweep) addContest(r *report.Report, parts []*report.Report) {
	if s.leader == nil {
		return
	}
	for _, e := range s.entries {
		parts[e.cell].Parts("systems")[e.index].Facts["less_leader"] = asEstimate(e.gap)
	}
	json := func(e *entry) *report.Report {
		found := &report.Report{Facts: s.valueFacts(e.cell)}
		found.AddFacts(report.Facts{"cell": e.cell, "system": e.system.Name})
		return found
	}
	tied, names := s.ties()
	ties := []*report.Report{}
	for _, e := range tied {
		ties = append(ties, json(e))
	}
	leader := json(s.leader)
	leader.Measures = report.Measures{asEstimate(s.fresh)}
	leader.AddFacts(report.Facts{"ties": ties, "fresh_trials": s.freshSessions})
	r.Facts["leader"] = leader
	if len(ties) == 0 {
		r.Facts["winner"] = leader
	}
	if s.freshSessions > 0 {
		r.Notef("The best of many simulated figures looks better than it is. So the leader was played again, on %s: "+
			"it gave %v there, and %v at first. The differences from it are paired on those sessions.",
			numbers.Counted(s.freshSessions, "fresh session"), s.fresh.Cell(), s.leader.chance.Cell())
	}
	if len(names) > 3 {
		r.Notef("The leader cannot be told from %s.", listUpTo(12, names))
	}
}

// notes gives the terms of play, and each of the studies' notes once, with its cells unless it holds for all.
func (s *sweep) notes(parts []*report.Report) (notes []string) {
	terms := s.studies[0].subtitle()
	if slices.ContainsFunc(s.studies, func(other *study) bool { return other.subtitle() != terms }) {
		notes = append(notes, "The first row's session: "+terms+".")
	} else {
		notes = append(notes, "Each session: "+terms+".")
	}
	var distinct []string
	cells := map[string][]string{}
	for cell, part := range parts {
		for _, note := range part.Notes {
			if cells[note] == nil {
				distinct = append(distinct, note)
			}
			cells[note] = append(cells[note], s.describe(cell))
		}
	}
	room := 6 // for notes on only some cells: in a large sweep they would bury the rest
	for _, note := range distinct {
		if len(cells[note]) == len(parts) {
			notes = append(notes, note)
		} else if room > 0 {
			notes = append(notes, fmt.Sprintf("With %s: %s", listUpTo(3, cells[note]), note))
			room--
		}
	}
	return notes
}

func (s *sweep) headline() string {
	on, goal := "Of those tried, ", ""
	if s.isOfOneGame() {
		on = "On " + s.studies[0].gameName + ", of those tried, "
	}
	if target := s.studies[0].Target; s.mainMeasure() == pTarget {
		goal = target.String()
		if slices.ContainsFunc(s.studies, func(other *study) bool { return other.Target != target }) {
			goal = "the target"
		}
	}
	if s.leader != nil {
		return on + s.claim(goal)
	}
	var r ranking
	for _, e := range s.entries {
		r.add(e.rival)
	}
	if s.partial {
		r.unknown = append(r.unknown, "the rest of the sweep")
	}
	if claim, _ := r.claim(goal); claim != "" {
		return on + claim + "."
	}
	return nothingSolved
}

func (s *sweep) isOfOneGame() bool {
	return !slices.ContainsFunc(s.studies, func(other *study) bool { return other.gameName != s.studies[0].gameName })
}

// claim names the leader, with its fresh figure, and any that cannot be told from it.
func (s *sweep) claim(goal string) string {
	name := s.leader.name
	does, _ := verbsFor(goal)
	_, ties := s.ties()
	switch {
	case len(s.entries) == 1:
		return fmt.Sprintf("%s %s %v of the time.", name, does, s.fresh)
	case ties == nil:
		return fmt.Sprintf("%s %s most often, %v of the time.", name, does, s.fresh)
	}
	return fmt.Sprintf("it is too close to call. The leader, %s, %s %v of the time, but cannot be told from %s.",
		name, does, s.fresh, listUpTo(2, ties))
}

func (s *sweep) table() (t report.Table) {
	systems := len(s.studies[0].Systems)
	for i := range systems {
		for cell, study := range s.studies {
			system := study.Systems[i]
			labels, cells := []string{"System"}, []any{system.Name}
			for j, place := range s.places(cell) {
				labels, cells = append(labels, s.Settings[j].label()), append(cells, s.Settings[j].shown(place))
			}
			add := func(more []string, values []any) { labels, cells = append(labels, more...), append(cells, values...) }
			add(system.summary(s.mainMeasure()))
			if s.leader != nil {
				add([]string{"Less the leader"}, []any{s.gapCell(s.entries[cell*systems+i])})
			}
			add(system.summary(pRuin, meanFinal, meanRounds, meanWagered))
			if study.plan.MaxRuin > 0 {
				add([]string{"Smallest bankroll"}, []any{cmp.Or(system.noNeed, optional.OrZero(system.Need).Bankroll.String())})
			}
			if system.Recorded != nil {
				add([]string{"Recorded final"}, []any{system.Recorded.Final})
			}
			t.Columns = labels
			t.Add(cells...)
		}
	}
	return t
}

func (s *sweep) gapCell(e *entry) any {
	switch {
	case e == s.leader:
		return "leader"
	case e.gap.Exact != nil && !e.isBeaten:
		return "level"
	}
	return e.gap.Cell()
}
