package bingoreport

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

func (f *evening) addCharts(r *report.Report) {
	r.AddChart("bingo-night-profit", f.profitChart)
	r.AddChart("bingo-night-length", f.lengthChart)
	if len(f.byPlayers) > 1 {
		r.AddChart("bingo-night-break-even", f.breakEvenChart)
	}
	if slices.ContainsFunc(f.games, game.hasJackpotCurve) {
		r.AddChart("bingo-night-jackpot", f.jackpotChart)
	}
}

// source completes a subtitle with where a chart's figures come from.
func (f *evening) source(m report.Measure) string {
	if m.Exact != nil {
		return "; exact"
	}
	return "; simulated over " + numbers.Counted(f.run.Trials, "night")
}

// mostProfitBars is as many profits as can each be named on an axis.
const mostProfitBars = 8

func (f *evening) profitChart() (*chart.Chart, error) {
	profit, pLoss := f.measures.Get("profit"), f.measures.Get("p_loss")
	title := fmt.Sprintf("The hall makes %v on average, and loses on %v of nights", profit, pLoss)
	subtitle := "Takings less costs and prizes, with " + numbers.Counted(f.Players, "player") + f.source(pLoss)
	if f.profits.Len() > mostProfitBars {
		h := chart.Histograms{
			Title: title, Subtitle: subtitle, X: chart.Axis{Label: "Profit of a night", Unit: unit.Dollars},
			Rows: []chart.HistogramRow{chart.Row("", f.profits)},
		}
		if loss := pLoss.Value(); loss > 1e-6 && loss < 1-1e-6 {
			h.Marks = []chart.Mark{{Name: "Break-even"}}
		}
		return h.Chart()
	}
	bars := chart.Bars{
		Title: title, Subtitle: subtitle, CategoryLabel: "Profit of a night",
		Value: chart.Axis{Label: "Share of nights", Unit: unit.Percent}, Series: []chart.BarSeries{{ShowValues: true}},
	}
	points, simulated := chart.BarSeries{Style: chart.Points}, f.run.Profit.Tally.Distribution()
	for _, o := range f.profits.Outcomes() {
		bars.Categories = append(bars.Categories, unit.Dollars.Format(o.Value.Dollars()))
		bars.Series[0].Values = append(bars.Series[0].Values, o.Probability)
		points.Values = append(points.Values, simulated.Probability(o.Value))
	}
	if pLoss.Exact != nil {
		bars.Series = append(bars.Series, points)
		bars.Subtitle += ", with points from " + numbers.Counted(f.run.Trials, "simulated night")
	}
	return bars.Chart()
}

func (f *evening) lengthChart() (*chart.Chart, error) {
	p, calls := f.Programme, f.calls
	lines := chart.Lines{
		Title: fmt.Sprintf("Half of nights end within %.0f minutes, and 99%% within %.0f",
			p.Minutes(float64(calls.Quantile(0.5))), p.Minutes(float64(calls.Quantile(0.99)))),
		Subtitle: fmt.Sprintf("%s calls on average, at %v seconds each, and %v minutes of pauses%s",
			f.measures.Get("calls"), p.SecondsPerCall, p.Minutes(0), f.source(f.measures.Get("calls"))),
		X: chart.Axis{Label: "Minutes"},
		Y: chart.Axis{Label: "Chance that the night is over", Unit: unit.Percent},
	}
	var curve chart.Series
	for n := calls.Quantile(0.0005) - 1; n <= calls.Quantile(0.9995); n++ {
		curve.X, curve.Y = append(curve.X, p.Minutes(float64(n))), append(curve.Y, calls.AtMost(n))
	}
	lines.Series = []chart.Series{curve}
	return lines.Chart()
}

func (f *evening) breakEvenChart() (*chart.Chart, error) {
	lines := chart.Lines{
		Title:    "No number of players breaks even",
		Subtitle: "More players also bring more jackpots and ties; exact at each point",
		X:        chart.Axis{Label: "Players"},
		Y:        chart.Axis{Label: "Mean profit of a night", Unit: unit.Dollars},
		Marks:    []chart.Mark{{Name: "Break-even"}, {Name: "Expected", Value: float64(f.Players), Vertical: true}},
	}
	if f.breakEven.Players > 0 {
		lines.Title = "On average the night breaks even with " + numbers.Counted(f.breakEven.Players, "player")
	}
	points := chart.Series{Group: "profit", Style: chart.Points}
	for _, a := range f.byPlayers {
		points.Add(float64(a.Players), a.Profit)
	}
	if slices.Equal(points.Low, points.High) {
		points.Low, points.High = nil, nil
	} else {
		lines.Subtitle = "More players also bring more jackpots and ties; simulated at each point"
	}
	lines.Series = []chart.Series{{Group: "profit", X: points.X, Y: points.Y}, points}
	return lines.Chart()
}

func (g game) hasJackpotCurve() bool { return g.jackpot != nil && g.jackpot.FallsOn.Len() > 0 }

// growth says what becomes of the calls of the game's jackpot.
func (g game) growth() string {
	if _, calls := g.Jackpot.After(1); calls > g.Jackpot.Calls {
		return fmt.Sprintf("%d more each time that it is missed", calls-g.Jackpot.Calls)
	}
	return "no more if it is missed"
}

func (f *evening) jackpotChart() (*chart.Chart, error) {
	lines := chart.Lines{
		X: chart.Axis{Label: "Games played for it, from tonight"},
		Y: chart.Axis{Label: "Chance that it has fallen", Unit: unit.Percent},
	}
	for _, g := range f.games {
		j := g.jackpot
		if !g.hasJackpotCurve() || len(lines.Series) == maxHalls {
			continue
		}
		curve := chart.Series{Name: g.Name}
		for games := 0; games <= j.FallsOn.Quantile(0.999); games++ {
			curve.X, curve.Y = append(curve.X, float64(games)), append(curve.Y, j.FallsOn.AtMost(games))
		}
		if lines.Series == nil {
			lines.Title = fmt.Sprintf("The jackpot will more likely than not fall within %s",
				numbers.Counted(j.FallsOn.Quantile(0.5), "game"))
			lines.Subtitle = fmt.Sprintf("It allows %s tonight, and %s%s",
				numbers.Counted(j.Calls, "call"), g.growth(), f.source(j.measures.Get("p_falls")))
		} else {
			lines.Title = "How soon will each jackpot fall?"
			lines.Subtitle = "Each starts from the calls that it allows tonight"
		}
		lines.Series = append(lines.Series, curve)
	}
	if len(lines.Series) == 1 {
		lines.Series[0].Name = ""
	}
	return lines.Chart()
}
