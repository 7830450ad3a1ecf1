package gamereport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

func (s *sweep) report() *report.Report {
	first, main := s.studies[0], pTarget
	if slices.ContainsFunc(s.studies, func(s *study) bool { return s.Target == 0 }) {
		main = pAhead
	}
	r := &report.Report{
		Title:    fmt.Sprintf("Betting systems on %s, by %s", first.gameName, s.Setting),
		Headline: s.headline(main),
		Tables:   []report.Table{s.table(main)},
	}
	sheet := report.Table{Title: "sweep", Columns: append([]string{"value"}, first.figureSheet().Columns...)}
	var parts []*report.Report
	for i, study := range s.studies {
		part := study.report()
		part.Facts["value"] = s.Steps[i].Value
		parts = append(parts, part)
		sheet.Rows = append(sheet.Rows, study.figureSheet(s.Steps[i].Value).Rows...)
	}
	r.Reading, r.Notes, r.Sheets = parts[0].Reading, s.notes(parts), []report.Table{sheet}
	r.Facts = report.Facts{"setting": s.Setting, "partial": s.partial, "sweep": parts}
	if lines := s.lines(main, "Chance of "+chanceWords[main]); lines.Series != nil {
		r.AddChart("sweep-chances", lines.Chart)
		r.AddChart("sweep-finals", s.lines(meanFinal, "Mean final bankroll").Chart)
	}
	if last := s.studies[len(s.studies)-1]; s.partial && !optional.OrZero(last.result).Partial {
		r.Notef("This result is partial: the sweep was interrupted.")
	}
	return r
}

var chanceWords = map[string]string{pTarget: "reaching the target", pAhead: "finishing ahead"}

// notes gives each of the studies' notes once, with its values unless it holds for all.
func (s *sweep) notes(parts []*report.Report) (notes []string) {
	values := map[string][]string{}
	for i, part := range parts {
		own := part.Notes
		if i == 0 {
			own = slices.Concat([]string{"A session starts from " + s.studies[0].subtitle() + "."}, own)
		}
		for _, note := range own {
			if values[note] == nil {
				notes = append(notes, note)
			}
			values[note] = append(values[note], s.value(i).String())
		}
	}
	for i, note := range notes {
		if len(values[note]) < len(parts) {
			notes[i] = fmt.Sprintf("With %s %s: %s", s.Setting, words.List(values[note]), note)
		}
	}
	return notes
}

func (s *sweep) headline(key string) string {
	var r ranking
	first := s.studies[0]
	game, goal := "On "+first.gameName+", of those tried, ", ""
	if key == pTarget {
		goal = first.Target.String()
	}
	for step, study := range s.studies {
		for i, system := range study.Systems {
			r.add(fmt.Sprintf("%s with %s %v", system.Name, s.Setting, s.value(step)), &study.Systems[i], key)
		}
		if study.gameName != first.gameName {
			game = "Of those tried, "
		}
		if key == pTarget && study.Target != first.Target {
			goal = "the target"
		}
	}
	if s.partial {
		r.unknown = append(r.unknown, "the rest of the sweep")
	}
	claim, _ := r.claim(goal)
	if claim == "" {
		return nothingSolved
	}
	return game + claim + "."
}

func (s *sweep) table(main string) (t report.Table) {
	for i := range s.studies[0].Systems {
		for step, study := range s.studies {
			system := study.Systems[i]
			labels, cells := system.summary(main, pRuin, meanFinal, meanRounds, meanWagered)
			if study.request.MaxRuin > 0 {
				need := cmp.Or(system.noNeed, optional.OrZero(system.Need).Bankroll.String())
				labels, cells = append(labels, "Smallest bankroll"), append(cells, need)
			}
			if system.Recorded != nil {
				labels, cells = append(labels, "Recorded final"), append(cells, system.Recorded.Final)
			}
			t.Columns = append([]string{"System", words.Capitalised(s.Setting)}, labels...)
			t.Add(append([]any{system.Name, s.value(step)}, cells...)...)
		}
	}
	return t
}

// lines lays out a measure by value: a line for each system, under any simulated points.
func (s *sweep) lines(key, label string) chart.Lines {
	steps := make([]int, len(s.studies))
	for i := range steps {
		steps[i] = i
	}
	slices.SortStableFunc(steps, func(a, b int) int { return cmp.Compare(s.Steps[a].Value, s.Steps[b].Value) })
	first, lowest, highest := s.studies[0], s.Steps[steps[0]].Value, s.Steps[steps[len(steps)-1]].Value
	lines := chart.Lines{
		Title:    fmt.Sprintf("How does the %s setting change the %s?", s.Setting, strings.ToLower(label)),
		Subtitle: "On " + first.gameName + ". Lines are exact wherever that could be found.",
		X:        chart.Axis{Label: words.Capitalised(s.Setting), Unit: s.Unit, Log: lowest > 0 && highest >= 50*lowest},
		Y:        chart.Axis{Label: label, Unit: first.Systems[0].Measures.Get(key).Unit},
	}
	if first.result != nil {
		lines.Subtitle += " Points are simulated, with their intervals."
	}
	for i, system := range first.Systems {
		line := chart.Series{Name: system.Name, Group: system.Name}
		points := chart.Series{Group: system.Name, Style: chart.Points}
		for _, step := range steps {
			x, m := s.Steps[step].Value, s.studies[step].Systems[i].Measures.Get(key)
			if m.IsKnown() {
				line.X, line.Y = append(line.X, x), append(line.Y, m.Value())
			}
			if m.Simulated != nil {
				points.Add(x, m.Simulation().Best())
			}
		}
		for _, series := range []chart.Series{line, points} {
			if series.X != nil {
				lines.Series = append(lines.Series, series)
			}
		}
	}
	return lines
}
