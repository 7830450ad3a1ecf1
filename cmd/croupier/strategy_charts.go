package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/strategy"
)

func (s *study) figures(e *env) (figures []figure) {
	known := slices.DeleteFunc(slices.Clone(s.entries), func(en *entry) bool { return en.finals().Len() == 0 })
	if len(known) > 0 {
		figures = append(figures,
			figure{"strategy-chances", func() (*chart.Chart, error) { return s.chanceChart(known) }},
			figure{"strategy-finals", func() (*chart.Chart, error) { return s.finalChart(known) }})
	}
	if s.best != nil && len(s.best.Plan) > 0 {
		figures = append(figures, bestStakesFigure(s.best, s.config, s.game.words))
	}
	if i := slices.IndexFunc(known, usesUnit); i >= 0 && s.config.Target > s.config.Bankroll {
		figures = append(figures, figure{"strategy-heatmap", func() (*chart.Chart, error) { return s.heatMap(e, known[i]) }})
	}
	if s.result == nil {
		return figures
	}
	figures = append(figures, figure{"strategy-survival", func() (*chart.Chart, error) { return chart.Survival(s.result).Chart() }})
	histories := sync.OnceValues(func() ([]strategy.History, error) {
		return s.lab.Histories(e.ctx, s.systems(), s.flags.sideOptions(), s.result)
	})
	for i, en := range s.entries {
		name := "strategy-fan-" + slug(en.name)
		if slices.ContainsFunc(figures, func(f figure) bool { return f.name == name }) || strings.HasSuffix(name, "-") {
			name = fmt.Sprintf("%s_%d", name, i+1)
		}
		figures = append(figures, figure{name, func() (*chart.Chart, error) {
			all, err := histories()
			if err != nil {
				return nil, err
			}
			return s.fanChart(en, all[i])
		}})
	}
	return figures
}

func (s *study) subtitle() string {
	return fmt.Sprintf("%s, on %s; the unit is %v", describeSession(s.config), s.game.words, s.config.Unit)
}

func (s *study) marks() []chart.Mark {
	marks := []chart.Mark{{Name: "Start", Value: s.config.Bankroll.Dollars()}}
	if s.config.Target > 0 {
		marks = append(marks, chart.Mark{Name: "Target", Value: s.config.Target.Dollars()})
	}
	if s.config.Floor > 0 {
		marks = append(marks, chart.Mark{Name: "Floor", Value: s.config.Floor.Dollars()})
	}
	return marks
}

func (s *study) chanceChart(entries []*entry) (*chart.Chart, error) {
	m := s.mainMeasure()
	_, claim := s.leader()
	bars := chart.Bars{
		Title: capitalised(claim), Subtitle: s.subtitle(), Horizontal: true,
		Value: chart.Axis{Label: "Chance of finishing ahead", Unit: chart.Percent},
	}
	if m == pTarget {
		bars.Value.Label = "Chance of reaching the target"
	}
	if s.best != nil {
		bars.Marks = []chart.Mark{{Name: "Best possible: " + chart.Percent.Format(s.best.PTarget), Value: s.best.PTarget}}
	}
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b *entry) int {
		first, _ := a.value(m)
		second, _ := b.value(m)
		return cmp.Compare(second, first)
	})
	exact, simulated := chart.BarSeries{Name: "Exact"}, chart.BarSeries{Name: "Simulated, with 95% interval"}
	none := math.NaN()
	for _, en := range entries {
		value, _ := en.value(m)
		bars.Categories = append(bars.Categories, en.name)
		addBar(&simulated, *cmp.Or(en.estimate(m), &stats.Estimate{Mean: none, Low: none, High: none}))
		exact.Values = append(exact.Values, *cmp.Or(en.solved(m), &none))
		exact.Notes = append(exact.Notes, chart.Percent.Format(value))
	}
	switch {
	case s.result == nil:
		bars.Series = []chart.BarSeries{exact}
	case !slices.ContainsFunc(entries, func(en *entry) bool { return en.exact != nil }):
		simulated.Notes = exact.Notes
		bars.Series = []chart.BarSeries{simulated}
	default:
		simulated.Style, simulated.Notes, exact.Notes = chart.Points, exact.Notes, nil
		bars.Series = []chart.BarSeries{exact, simulated}
	}
	return bars.Chart()
}

func (s *study) finalChart(entries []*entry) (*chart.Chart, error) {
	h := chart.FinalBankrolls(cmp.Or(s.result, new(strategy.Result)))
	if s.result == nil {
		for _, en := range entries {
			h.Rows = append(h.Rows, chart.Row(en.name, en.finals()))
		}
	}
	h.Subtitle, h.Marks = s.subtitle(), s.marks()
	if s.result != nil {
		h.Subtitle += ". From " + counted(s.result.Trials, "simulated session") + "."
	}
	if slices.ContainsFunc(entries, func(en *entry) bool { return s.config.Target > 0 && en.finals().Max() > s.config.Target }) {
		h.Subtitle += " The last win can overshoot the target."
	}
	return h.Chart()
}

func (s *study) fanChart(en *entry, history strategy.History) (*chart.Chart, error) {
	lines := chart.Fan(history)
	lines.Subtitle, lines.Marks = s.subtitle()+". "+lines.Subtitle+".", s.marks()
	if s.game.record != nil {
		path, err := s.recordedPath(en, history.Rounds)
		if err != nil {
			return nil, err
		}
		lines.Title = fmt.Sprintf("How do the recorded spins compare with a fair wheel under %s?", en.name)
		lines.Series = append(lines.Series[:1], chart.Series{Name: "Recorded spins", X: lines.Series[0].X, Y: path})
	}
	return lines.Chart()
}
