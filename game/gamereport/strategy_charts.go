package gamereport

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// prepareCharts does the work that only charts need.
func (p *plan) prepareCharts(ctx context.Context, s *study) error {
	for _, system := range p.Systems {
		s.states = append(s.states, p.lab.States(system))
	}
	return parallel.Run(max(0, p.Options.Workers), []func() error{
		func() error { return p.addHeatMap(ctx, s) },
		func() error { return p.addFans(ctx, s) },
	})
}

func (p *plan) addFans(ctx context.Context, s *study) error {
	if s.result == nil {
		return nil
	}
	histories, err := p.lab.Histories(ctx, p.Systems, p.Options.Unstored(), s.result)
	for i, history := range histories {
		lines := chart.Fan(history)
		lines.Subtitle, lines.Marks = s.subtitle()+". "+lines.Subtitle+".", s.marks()
		if p.Record != nil {
			path, err := p.recordedPath(p.Systems[i], history.Rounds)
			if err != nil {
				return err
			}
			lines.Title = fmt.Sprintf("How do the recorded spins compare with a fair wheel under %s?", p.Labels[i])
			lines.Series = append(lines.Series[:1], chart.Series{Name: "Recorded spins", X: lines.Series[0].X, Y: path})
		}
		s.fans = append(s.fans, lines)
	}
	return err
}

func (s *study) addCharts(r *report.Report) {
	if s.result != nil || slices.ContainsFunc(s.Systems, func(system SystemFindings) bool { return system.Exact != nil }) {
		r.AddChart("strategy-chances", s.chanceChart)
		r.AddChart("strategy-finals", s.finalChart)
	}
	if plays := s.bestPlays(); len(plays) > 0 {
		s.plan.addPlanCharts(r, plays[0])
	}
	if s.heatMap != nil {
		r.AddChart("strategy-heatmap", s.heatMap.Chart)
	}
	if s.result != nil {
		r.AddChart("strategy-survival", func() (*chart.Chart, error) { return chart.Survival(s.result).Chart() })
	}
	for i, fan := range s.fans {
		r.AddChart("strategy-fan-"+s.slug(i), fan.Chart)
	}
	s.addStateCharts(r)
}

// chanceLabels name the axis of each measure that systems can be judged by.
var chanceLabels = map[string]string{pTarget: "Chance of reaching the target", pAhead: "Chance of finishing ahead"}

func (s *study) chanceChart() (*chart.Chart, error) {
	claim, _ := s.claim()
	bars := chart.Bars{
		Title: words.Capitalised(claim), Subtitle: s.subtitle(), Horizontal: true,
		Value: chart.Axis{Label: chanceLabels[s.mainMeasure()], Unit: unit.Percent},
	}
	for _, play := range s.bestPlays() {
		name := words.Capitalised(play.label()) + ": " + unit.Percent.Aligned(play.PTarget).String()
		bars.Marks = append(bars.Marks, chart.Mark{Name: name, Value: play.PTarget})
	}
	var chances report.Measures
	for _, system := range s.Systems {
		if m := system.Measures.Get(s.mainMeasure()); m.IsKnown() {
			m.Label = system.Name
			chances = append(chances, m)
		}
	}
	slices.SortStableFunc(chances, func(a, b report.Measure) int { return cmp.Compare(b.Value(), a.Value()) })
	exact := chart.BarSeries{Name: "Exact"}
	simulated := chart.BarSeries{Name: "Simulated, with " + s.plan.Options.Confidence.String() + " interval"}
	for _, m := range chances {
		bars.Categories = append(bars.Categories, m.Label)
		if m.Simulated != nil {
			simulated.Add(m.Simulation().Best())
		}
		exact.Values = append(exact.Values, *cmp.Or(m.Exact, new(math.NaN())))
		// Fewer digits than the title has could make a system seem to beat the best play.
		note := unit.Percent.Aligned(m.Value())
		if m.Exact == nil {
			note = unit.Percent.Roughly(m.Best())
		}
		exact.Notes = append(exact.Notes, note.String())
	}
	switch {
	case s.result == nil:
		bars.Series = []chart.BarSeries{exact}
	case !slices.ContainsFunc(chances, func(m report.Measure) bool { return m.Exact != nil }):
		simulated.Notes = exact.Notes
		bars.Series = []chart.BarSeries{simulated}
	default:
		simulated.Style, simulated.Notes, exact.Notes = chart.Points, exact.Notes, nil
		bars.Series = []chart.BarSeries{exact, simulated}
	}
	return bars.Chart()
}

func (s *study) finalChart() (*chart.Chart, error) {
	h := chart.FinalBankrolls(cmp.Or(s.result, new(strategy.Result)))
	h.Subtitle, h.Marks = s.subtitle()+".", s.marks()
	if s.result != nil {
		h.Subtitle += " From " + numbers.Counted(s.result.Trials, "simulated session") + "."
	}
	overshoots := false
	for i, system := range s.Systems {
		finals := system.finals()
		if s.result != nil {
			h.Rows[i].Mean = system.Measures.Get(meanFinal).Value()
		}
		if s.result == nil && finals.Len() > 0 {
			h.Rows = append(h.Rows, chart.Row(system.Name, finals))
		}
		overshoots = overshoots || s.Target > 0 && finals.Max() > s.Target
	}
	if overshoots {
		h.Subtitle += " The last win can overshoot the target."
	}
	return h.Chart()
}

// addStateCharts draws each script that has few enough states.
func (s *study) addStateCharts(r *report.Report) {
	for i, states := range s.states {
		if len(states) == 0 {
			continue
		}
		r.AddChart("strategy-states-"+s.slug(i), chart.States{
			Title:    fmt.Sprintf("%s has %s", words.Capitalised(s.Systems[i].Name), numbers.Counted(len(states), "state")),
			Subtitle: fmt.Sprintf("On %s; the unit is %v. It starts in state 1.", s.gameName, s.Unit),
			States:   states,
		}.Chart)
	}
}

// slug names a system in the name of a file.
func (s *study) slug(system int) string {
	return cmp.Or(words.Slug(s.Systems[system].Name), fmt.Sprint("_", system+1))
}
