package bingoreport

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

func (f *NightFindings) charts() []report.Chart {
	charts := []report.Chart{show.Chart("bingo-night-profit", f.profitChart), show.Chart("bingo-night-length", f.lengthChart)}
	if f.BreakEven != nil && len(f.ChartData.ByPlayers) > 1 {
		charts = append(charts, show.Chart("bingo-night-break-even", f.breakEvenChart))
	}
	if slices.ContainsFunc(f.Games, func(g NightGame) bool { return g.Jackpot != nil && g.Jackpot.FallsOn.Len() > 0 }) {
		charts = append(charts, show.Chart("bingo-night-jackpot", f.jackpotChart))
	}
	return charts
}

// source completes a subtitle with where a chart's figures come from.
func (f *NightFindings) source(e report.Estimate) string {
	if e.ExactMean != nil {
		return "; exact"
	}
	return "; simulated over " + numbers.Counted(f.Trials, "night")
}

// mostProfitBars is as many profits as can each be named on an axis.
const mostProfitBars = 8

func (f *NightFindings) profitChart() (*chart.Chart, error) {
	title := fmt.Sprintf("The hall makes %s on average, and loses on %s of nights", chart.Dollars.Format(best(f.Profit)), chart.Percent.Format(best(f.PLoss)))
	subtitle := "Takings less costs and prizes, with " + numbers.Counted(f.Players, "player") + f.source(f.PLoss)
	if f.ProfitOutcomes.Len() > mostProfitBars {
		h := chart.Histograms{Title: title, Subtitle: subtitle, X: chart.Axis{Label: "Profit of a night", Unit: chart.Dollars}, Rows: []chart.HistogramRow{chart.Row("", f.ProfitOutcomes)}}
		if loss := best(f.PLoss); loss > 1e-6 && loss < 1-1e-6 {
			h.Marks = []chart.Mark{{Name: "Break-even"}}
		}
		return h.Chart()
	}
	bars := chart.Bars{
		Title: title, Subtitle: subtitle, CategoryLabel: "Profit of a night",
		Value: chart.Axis{Label: "Share of nights", Unit: chart.Percent}, Series: []chart.BarSeries{{ShowValues: true}},
	}
	points, simulated := chart.BarSeries{Style: chart.Points}, f.ChartData.Profits.Distribution()
	for _, o := range f.ProfitOutcomes.Outcomes() {
		bars.Categories, bars.Series[0].Values = append(bars.Categories, chart.Dollars.Format(o.Value.Dollars())), append(bars.Series[0].Values, o.Probability)
		points.Values = append(points.Values, simulated.Probability(o.Value))
	}
	if f.PLoss.ExactMean != nil {
		bars.Series = append(bars.Series, points)
		bars.Subtitle += ", with points from " + numbers.Counted(f.Trials, "simulated night")
	}
	return bars.Chart()
}

func (f *NightFindings) lengthChart() (*chart.Chart, error) {
	p, calls := f.Programme, f.CallOutcomes
	lines := chart.Lines{
		Title:    fmt.Sprintf("Half of nights end within %.0f minutes, and 99%% within %.0f", p.Minutes(float64(calls.Quantile(0.5))), p.Minutes(float64(calls.Quantile(0.99)))),
		Subtitle: fmt.Sprintf("%s calls on average, at %v seconds each, and %v minutes of pauses%s", chart.Number.Format(best(f.Calls)), p.SecondsPerCall, p.Minutes(0), f.source(f.Calls)),
		X:        chart.Axis{Label: "Minutes"},
		Y:        chart.Axis{Label: "Chance that the night is over", Unit: chart.Percent},
	}
	var curve chart.Series
	for n := calls.Quantile(0.0005) - 1; n <= calls.Quantile(0.9995); n++ {
		curve.X, curve.Y = append(curve.X, p.Minutes(float64(n))), append(curve.Y, calls.AtMost(n))
	}
	lines.Series = []chart.Series{curve}
	return lines.Chart()
}

func (f *NightFindings) breakEvenChart() (*chart.Chart, error) {
	lines := chart.Lines{
		Title:    "No number of players breaks even",
		Subtitle: "More players also bring more jackpots and ties; exact at each point",
		X:        chart.Axis{Label: "Players"},
		Y:        chart.Axis{Label: "Mean profit of a night", Unit: chart.Dollars},
		Marks:    []chart.Mark{{Name: "Break-even"}, {Name: "Expected", Value: float64(f.Players), Vertical: true}},
	}
	if f.BreakEven.Players > 0 {
		lines.Title = "On average the night breaks even with " + numbers.Counted(f.BreakEven.Players, "player")
	}
	points := chart.Series{Group: "profit", Style: chart.Points}
	for _, a := range f.ChartData.ByPlayers {
		show.AddPoint(&points, float64(a.Players), a.Profit)
	}
	if slices.Equal(points.Low, points.High) {
		points.Low, points.High = nil, nil
	} else {
		lines.Subtitle = "More players also bring more jackpots and ties; simulated at each point"
	}
	lines.Series = []chart.Series{{Group: "profit", X: points.X, Y: points.Y}, points}
	return lines.Chart()
}

// growth says what becomes of the calls of a game's jackpot.
func (f *NightFindings) growth(game int) string {
	if game < len(f.Programme.Games) {
		j := f.Programme.Games[game].Jackpot
		if _, calls := j.After(1); calls > j.Calls {
			return fmt.Sprintf("%d more each time that it is missed", calls-j.Calls)
		}
	}
	return "no more if it is missed"
}

func (f *NightFindings) jackpotChart() (*chart.Chart, error) {
	lines := chart.Lines{
		X: chart.Axis{Label: "Games played for it, from tonight"},
		Y: chart.Axis{Label: "Chance that it has fallen", Unit: chart.Percent},
	}
	for i, g := range f.Games {
		j := g.Jackpot
		if j == nil || j.FallsOn.Len() == 0 || len(lines.Series) == MaxHalls {
			continue
		}
		curve := chart.Series{Name: g.Name}
		for games := 0; games <= j.FallsOn.Quantile(0.999); games++ {
			curve.X, curve.Y = append(curve.X, float64(games)), append(curve.Y, j.FallsOn.AtMost(games))
		}
		if lines.Series == nil {
			lines.Title = fmt.Sprintf("The jackpot will more likely than not fall within %s", numbers.Counted(j.FallsOn.Quantile(0.5), "game"))
			lines.Subtitle = fmt.Sprintf("It allows %s tonight, and %s%s",
				numbers.Counted(j.Calls, "call"), f.growth(i), f.source(j.PFalls))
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
