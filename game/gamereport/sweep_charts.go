package gamereport

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// addCharts draws one measure, for the systems that have it in any cell.
func (s *sweep) addCharts(r *report.Report, name, key, label string) {
	var known []int
	for i := range s.studies[0].Systems {
		if slices.ContainsFunc(s.studies, func(s *study) bool { return s.Systems[i].Measures.Get(key).IsKnown() }) {
			known = append(known, i)
		}
	}
	switch {
	case known == nil:
	case len(s.Settings) == 2:
		for _, i := range known {
			r.AddChart(name+"-"+s.studies[0].slug(i), s.heatMap(i, key, label).Chart)
		}
	case s.Settings[0].isNumeric():
		r.AddChart(name, s.lines(key, label).Chart)
	default:
		r.AddChart(name, s.bars(key, label).Chart)
	}
}

// measure has no value for a cell that a partial sweep did not come to.
func (s *sweep) measure(cell, system int, key string) report.Measure {
	if cell >= len(s.studies) {
		return report.Measure{}
	}
	return s.studies[cell].Systems[system].Measures.Get(key)
}

func (s *sweep) heatMap(system int, key, label string) chart.HeatMap {
	first, rows, columns := s.studies[0], s.Settings[0], s.Settings[1]
	heat := chart.HeatMap{
		Title:    fmt.Sprintf("How do %s and %s change the %s?", rows.Name, columns.Name, strings.ToLower(label)),
		Subtitle: fmt.Sprintf("For %s, on %s", first.Systems[system].Name, first.gameName),
		XLabel:   columns.label(), YLabel: rows.label(), Columns: columns.allShown(), Rows: rows.allShown(),
		Values: make([][]float64, len(rows.Values)), Unit: s.measure(0, system, key).Unit,
	}
	margin := 0.0
	for cell := range s.cells() {
		m, row := s.measure(cell, system, key), s.places(cell)[0]
		heat.Values[row] = append(heat.Values[row], m.Value())
		if m.IsKnown() {
			margin = max(margin, m.Best().Margin())
		}
	}
	if margin == 0 {
		heat.Subtitle += "; exact"
	} else {
		heat.Subtitle += "; each cell is good to ±" + heat.Unit.Round(margin, heat.Unit.Decimals(margin, 2)).String()
	}
	return heat
}

func (s *sweep) bars(key, label string) chart.Bars {
	first := s.studies[0]
	bars := chart.Bars{
		Title:    fmt.Sprintf("How does %s change the %s?", s.Settings[0].Name, strings.ToLower(label)),
		Subtitle: "On " + first.gameName + ". Simulated figures have their intervals.", Horizontal: true,
		Categories: s.Settings[0].allShown(), Value: chart.Axis{Label: label, Unit: s.measure(0, 0, key).Unit},
	}
	for i, system := range first.Systems {
		series := chart.BarSeries{Name: system.Name}
		for cell := range s.cells() {
			best := s.measure(cell, i, key).Best()
			if best.Margin() == 0 {
				best.Low, best.High = math.NaN(), math.NaN()
			}
			series.Add(best)
		}
		bars.Series = append(bars.Series, series)
	}
	return bars
}

// lines lays out a measure by value: a line for each system, under any simulated points.
func (s *sweep) lines(key, label string) chart.Lines {
	steps := make([]int, len(s.studies))
	for i := range steps {
		steps[i] = i
	}
	setting := s.Settings[0]
	value := func(step int) float64 {
		number, _ := setting.number(step)
		return number
	}
	slices.SortStableFunc(steps, func(a, b int) int { return cmp.Compare(value(a), value(b)) })
	first, lowest, highest := s.studies[0], value(steps[0]), value(steps[len(steps)-1])
	lines := chart.Lines{
		Title:    fmt.Sprintf("How does the %s setting change the %s?", setting.Name, strings.ToLower(label)),
		Subtitle: "On " + first.gameName + ". Lines are exact wherever that could be found.",
		X:        chart.Axis{Label: setting.label(), Unit: setting.Unit, Log: lowest > 0 && highest >= 50*lowest},
		Y:        chart.Axis{Label: label, Unit: s.measure(0, 0, key).Unit},
	}
	if first.result != nil {
		lines.Subtitle += " Points are simulated, with their intervals."
	}
	for i, system := range first.Systems {
		line := chart.Series{Name: system.Name, Group: system.Name}
		points := chart.Series{Group: system.Name, Style: chart.Points}
		for _, step := range steps {
			x, m := value(step), s.measure(step, i, key)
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
