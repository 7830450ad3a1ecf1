package main

import (
	"cmp"
	"errors"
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

func usesUnit(en *entry) bool { return en.system.String() != "bold" && en.system.String() != "kelly" }

func (s *study) subtitle() string {
	return fmt.Sprintf("%s, on %s; the unit is %v", describeSession(s.config), s.game.words, s.config.Unit)
}

func (s *study) marks() []chart.Mark {
	marks := []chart.Mark{{Name: "Start", Value: s.config.Bankroll.Dollars()}}
	if s.config.Target > 0 {
		marks = append(marks, chart.Mark{Name: "Target", Value: s.config.Target.Dollars()})
	}
	return marks
}

func (s *study) chanceChart(entries []*entry) (*chart.Chart, error) {
	m := s.mainMeasure()
	bars := chart.Bars{
		Title: "Which system finishes ahead most often?", Subtitle: s.subtitle(), Horizontal: true,
		Value: chart.Axis{Label: "Chance of finishing ahead", Unit: chart.Percent},
	}
	if m == pTarget {
		bars.Title, bars.Value.Label = fmt.Sprintf("Which system reaches %v most often?", s.config.Target), "Chance of reaching the target"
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
	for _, en := range entries {
		none := math.NaN()
		e := cmp.Or(en.estimate(m), &stats.Estimate{Mean: none, Low: none, High: none})
		value, _ := en.value(m)
		bars.Categories, exact.Values = append(bars.Categories, en.name), append(exact.Values, *cmp.Or(en.solved(m), &none))
		simulated.Values, simulated.Low, simulated.High = append(simulated.Values, e.Mean), append(simulated.Low, e.Low), append(simulated.High, e.High)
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
	for i := 0; i < len(entries) && s.result == nil; i++ {
		h.Rows = append(h.Rows, chart.Row(entries[i].name, entries[i].finals()))
	}
	h.Subtitle, h.Marks = s.subtitle(), s.marks()
	return h.Chart()
}

func (s *study) fanChart(en *entry, history strategy.History) (*chart.Chart, error) {
	lines := chart.Fan(history)
	lines.Marks = s.marks()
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

// heatMap charts a system's chance of the same target from other bankrolls and units.
func (s *study) heatMap(e *env, en *entry) (*chart.Chart, error) {
	const sessions = 10_000
	c := s.config
	var bankrolls, units []stats.Money
	for _, share := range []stats.Money{95, 80, 65, 50, 35, 20} {
		bankroll := c.Floor + (c.Target-c.Floor)*share/100
		bankrolls = append(bankrolls, cmp.Or(bankroll/c.Unit*c.Unit, max(c.Chip, bankroll/c.Chip*c.Chip)))
	}
	for _, tenths := range []stats.Money{2, 5, 10, 20, 50, 100} {
		units = append(units, min(max(c.Unit*tenths/10/c.Chip*c.Chip, c.MinBet), cmp.Or(c.MaxBet, c.Target)))
	}
	bankrolls = slices.DeleteFunc(slices.Compact(bankrolls), func(b stats.Money) bool { return b <= c.Floor || b >= c.Target })
	units = slices.Compact(units)
	if len(bankrolls) == 0 {
		bankrolls = []stats.Money{c.Bankroll}
	}

	heat := chart.HeatMap{
		Title:  fmt.Sprintf("How do the bankroll and the unit change %s's chance of %v?", en.name, c.Target),
		XLabel: "Unit", YLabel: "Bankroll", Unit: chart.Percent,
	}
	for _, unit := range units {
		heat.Columns = append(heat.Columns, unit.String())
	}
	opts, solvable := s.flags.sideOptions(), en.exact != nil
	opts.Trials, opts.Precision = sessions, 0
	for _, c.Bankroll = range bankrolls {
		row := make([]float64, len(units))
		for i := range units {
			c.Unit = units[i]
			lab, err := strategy.NewLab(c)
			if err == nil && solvable {
				var odds *strategy.Odds
				odds, err = lab.Odds(e.ctx, en.system)
				if err == nil {
					row[i] = odds.PTarget
				} else if errors.Is(err, stats.ErrTooLarge) {
					solvable, err = false, nil
				}
			}
			if err == nil && !solvable {
				var result *strategy.Result
				result, err = lab.Simulate(e.ctx, []strategy.System{en.system}, opts)
				if err == nil {
					row[i] = result.Systems[0].PTarget.Mean
				}
			}
			if err != nil {
				return nil, err
			}
		}
		heat.Rows, heat.Values = append(heat.Rows, c.Bankroll.String()), append(heat.Values, row)
	}
	heat.Subtitle = "On " + s.game.words + "; exact"
	if !solvable {
		heat.Subtitle = "On " + s.game.words + "; 10,000 sessions a cell, so each is good to about one point"
	}
	return heat.Chart()
}
