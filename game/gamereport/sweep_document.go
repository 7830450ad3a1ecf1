package gamereport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// Document sets the sweep out.
func (f *SweepFindings[G]) Document() report.Document {
	if len(f.Sweep) == 0 {
		return report.Document{}
	}
	first := f.Sweep[0]
	main := pAhead
	if !slices.ContainsFunc(f.Sweep, func(s Swept[G]) bool { return s.Target == nil }) {
		main = pTarget
	}
	doc := report.Document{
		Title:    fmt.Sprintf("Betting systems on %s, by %s", first.GameName, f.Setting),
		Headline: f.headline(main),
		Tables:   []report.Table{f.table(main)},
		Sheets:   []report.Table{f.sheet()},
		Notes:    f.notes(),
	}
	if lines := f.lines(main); lines.Series != nil {
		doc.Charts = []report.Chart{show.Chart("sweep-chances", lines.Chart), show.Chart("sweep-finals", f.lines(meanFinal).Chart)}
	}
	if f.Partial && !f.Sweep[len(f.Sweep)-1].Partial {
		doc.Notes = append(doc.Notes, "This result is partial: the sweep was interrupted.")
	}
	return doc
}

// notes gives each of the studies' notes once, with its values unless it holds for all.
func (f *SweepFindings[G]) notes() (notes []string) {
	values := map[string][]string{}
	for i, swept := range f.Sweep {
		own := swept.notes()
		if i == 0 {
			own = slices.Insert(own, 0, "A session starts from "+swept.subtitle()+".")
		}
		for _, note := range own {
			if values[note] == nil {
				notes = append(notes, note)
			}
			values[note] = append(values[note], fmt.Sprint(report.ExactFigure(f.ChartData, swept.Value)))
		}
	}
	for i, note := range notes {
		if len(values[note]) < len(f.Sweep) {
			notes[i] = fmt.Sprintf("With %s %s: %s", f.Setting, words.List(values[note]), note)
		}
	}
	return notes
}

func (f *SweepFindings[G]) headline(m int) string {
	var r ranking
	first := f.Sweep[0]
	game, goal := "On "+first.GameName+", of those tried, ", ""
	if m == pTarget {
		goal = first.Target.String()
	}
	for _, swept := range f.Sweep {
		for i, system := range swept.Systems {
			name := fmt.Sprintf("%s with %s %v", system.Name, f.Setting, report.ExactFigure(f.ChartData, swept.Value))
			r.add(name, &swept.Systems[i], m)
		}
		if swept.GameName != first.GameName {
			game = "Of those tried, "
		}
		if m == pTarget && *swept.Target != *first.Target {
			goal = "the target"
		}
	}
	if f.Partial {
		r.unknown = append(r.unknown, "the rest of the sweep")
	}
	claim, _ := r.claim(goal)
	if claim == "" {
		return nothingSolved
	}
	return game + claim + "."
}

func (f *SweepFindings[G]) table(main int) report.Table {
	t, shown := report.Table{Columns: []string{"System", words.Capitalised(f.Setting)}}, []int{main, pRuin, meanFinal, meanRounds, meanWagered}
	for _, m := range shown {
		t.Columns = append(t.Columns, measures[m].label)
	}
	for i := range f.Sweep[0].Systems {
		for _, swept := range f.Sweep {
			if i >= len(swept.Systems) {
				continue
			}
			system := swept.Systems[i]
			row := []any{system.Name, report.ExactFigure(f.ChartData, swept.Value)}
			for _, m := range shown {
				row = append(row, system.brief(m))
			}
			if system.Need != nil {
				t.Columns = append(t.Columns[:len(row)], "Smallest bankroll")
				row = append(row, cmp.Or(system.Need.Reason, analysis.OrZero(system.Need.Bankroll).String()))
			}
			if system.Recorded != nil {
				t.Columns = append(t.Columns[:len(row)], "Recorded final")
				row = append(row, system.Recorded.Final)
			}
			t.Add(row...)
		}
	}
	return t
}

func (f *SweepFindings[G]) sheet() report.Table {
	sheet := report.Table{Title: "sweep"}
	for _, swept := range f.Sweep {
		figures := swept.figureSheet()
		sheet.Columns = append([]string{"value"}, figures.Columns...)
		for _, row := range figures.Rows {
			sheet.Add(append([]any{swept.Value}, row...)...)
		}
	}
	return sheet
}

// lines lays out a measure by value: a line for each system, under any simulated points.
func (f *SweepFindings[G]) lines(m int) chart.Lines {
	sweep := slices.SortedStableFunc(slices.Values(f.Sweep), func(a, b Swept[G]) int { return cmp.Compare(a.Value, b.Value) })
	label := map[int]string{pTarget: "Chance of reaching the target", pAhead: "Chance of finishing ahead", meanFinal: "Mean final bankroll"}[m]
	lowest, highest := sweep[0].Value, sweep[len(sweep)-1].Value
	lines := chart.Lines{
		Title:    fmt.Sprintf("How does the %s setting change the %s?", f.Setting, strings.ToLower(label)),
		Subtitle: "On " + f.Sweep[0].GameName + ". Lines are exact wherever that could be found.",
		X:        chart.Axis{Label: words.Capitalised(f.Setting), Unit: f.ChartData, Log: lowest > 0 && highest >= 50*lowest},
		Y:        chart.Axis{Label: label, Unit: measures[m].unit},
	}
	if f.Sweep[0].isSimulated() {
		lines.Subtitle += " Points are simulated, with their intervals."
	}
	for i, system := range f.Sweep[0].Systems {
		line, points := chart.Series{Name: system.Name, Group: system.Name}, chart.Series{Group: system.Name, Style: chart.Points}
		for _, swept := range sweep {
			if i >= len(swept.Systems) {
				continue
			}
			if value, known := swept.Systems[i].value(m); known {
				line.X, line.Y = append(line.X, swept.Value), append(line.Y, value)
			}
			if e := swept.Systems[i].estimate(m); e != nil {
				show.AddPoint(&points, swept.Value, e.Simulated())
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
