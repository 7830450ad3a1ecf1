package arithmeticreport

import (
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

func (r cardRun) charts() []report.Chart {
	if r.Trials == 0 {
		return nil
	}
	return []report.Chart{
		{Name: "arithmetic-turns", Draw: r.drawTurns},
		{Name: "arithmetic-chance", Draw: chanceByTurn(r.Size, r.Tally.Distribution(), r.Result.Exact, r.limit()).Chart},
		{Name: "arithmetic-convergence", Draw: func() (*chart.Chart, error) {
			return chart.Convergence(r.Result, chart.Axis{Label: "Mean turns to bingo"}).Chart()
		}},
	}
}

func (r cardRun) drawTurns() (*chart.Chart, error) {
	shown := *r.Result
	if outcomes := r.Exact.Outcomes(); len(outcomes) > 0 {
		// The exact tail goes on long after it can be seen, so gather it up.
		last := max(r.Tally.Max(), r.Exact.Quantile(0.9999))
		for i := range outcomes {
			outcomes[i].Value = min(outcomes[i].Value, last)
		}
		shown.Exact, _ = stats.NewDistribution(outcomes) // the chances are as they were
	}
	bars := chart.Payouts(&shown, chart.Axis{Label: "Turns to bingo"})
	bars.Title = fmt.Sprintf("Half the cards of size %d reach bingo by turn %d", r.Size, r.Tally.Quantile(0.5))
	return bars.Chart()
}

// chanceByTurn charts the chance of bingo by each turn. Either distribution may be empty.
func chanceByTurn(size int, simulated, exact stats.Distribution[int], maxTurns int) chart.Lines {
	lines := chart.Lines{
		Title:    fmt.Sprintf("How likely is bingo on a card of size %d, by each turn?", size),
		Subtitle: "Arithmetic bingo",
		X:        chart.Axis{Label: "Turns allowed"},
		Y:        chart.Axis{Label: "Chance to win", Unit: unit.Percent},
	}
	lastTurn := max(simulated.Quantile(0.999), exact.Quantile(0.999))
	add := func(series chart.Series, d stats.Distribution[int]) {
		if d.Len() == 0 {
			return
		}
		for turn := range lastTurn + 1 {
			series.X, series.Y = append(series.X, float64(turn)), append(series.Y, d.AtMost(turn))
		}
		lines.Series = append(lines.Series, series)
	}
	add(chart.Series{Name: "Exact"}, exact)
	if exact.Len() > 0 {
		add(chart.Series{Name: "Simulated", Style: chart.Points}, simulated)
	} else {
		add(chart.Series{Name: "Simulated"}, simulated)
	}
	if maxTurns > 0 && maxTurns <= 2*lastTurn {
		lines.Marks = []chart.Mark{{
			Name: "Limit: " + numbers.Counted(maxTurns, "turn"), Value: float64(maxTurns), Vertical: true,
		}}
	}
	return lines
}

func (runs cardRuns) addCharts(r *report.Report) {
	last := runs[len(runs)-1]
	title := fmt.Sprintf("A card of size %d takes %s turns to reach bingo", last.Size, unit.Number.Format(last.Mean))
	r.AddChart("arithmetic-turns-by-size", runs.bars("mean", title, chart.Axis{Label: "Mean turns to bingo"}).Chart)
	r.AddChart("arithmetic-spread-by-size", runs.spreadBySize().Chart)
	if last.limit() == 0 {
		return
	}
	within := "within " + numbers.Counted(last.limit(), "turn") + "?"
	chance := runs.bars("p_win", "Which cards reach bingo "+within, chart.Axis{Label: "Chance to win", Unit: unit.Percent})
	value := runs.bars("expected_value", runs.verdict(), chart.Axis{Label: "Expected value of a card", Unit: unit.Dollars})
	r.AddChart("arithmetic-chance-by-size", chance.Chart)
	r.AddChart("arithmetic-value-by-size", value.Chart)
	r.AddChart("arithmetic-fair-prize-by-size", runs.fairPrizeBySize("What prize would be fair for bingo "+within).Chart)
}

// bars charts one measure by size. An estimate that has no bound has no bar.
func (runs cardRuns) bars(key, title string, axis chart.Axis) chart.Bars {
	bars := chart.Bars{
		Title: title, Subtitle: fmt.Sprintf("Arithmetic bingo, simulated, with %v intervals", runs[0].Confidence),
		CategoryLabel: "Size of card", Value: axis, Series: []chart.BarSeries{{ShowValues: true}},
	}
	for _, run := range runs {
		e := run.estimate(key)
		if math.IsInf(e.High, 0) {
			e = stats.Estimate{Mean: math.NaN(), Low: math.NaN(), High: math.NaN()}
		}
		bars.Categories = append(bars.Categories, numbers.Whole(run.Size))
		bars.Series[0].Add(e)
	}
	return bars
}

func (runs cardRuns) spreadBySize() chart.Histograms {
	histograms := chart.Histograms{
		Title: "How long does each size of card take?", Subtitle: "Arithmetic bingo, simulated",
		X: chart.Axis{Label: "Turns to bingo"},
	}
	for _, run := range runs {
		histograms.Rows = append(histograms.Rows, chart.Row(fmt.Sprint("Size ", run.Size), run.Tally.Distribution()))
	}
	if limit := runs[0].limit(); limit > 0 && limit <= runs[len(runs)-1].Tally.Max() {
		histograms.Marks = []chart.Mark{{Name: "Limit: " + numbers.Counted(limit, "turn"), Value: float64(limit)}}
	}
	return histograms
}

func (runs cardRuns) fairPrizeBySize(title string) chart.Bars {
	axis := chart.Axis{Label: "Prize, on a logarithmic scale", Unit: unit.Dollars, Log: true}
	bars := runs.bars("fair_prize", title, axis)
	bars.Series[0].Name, bars.Series[0].ShowValues = "Fair prize", false // they would seem to label the dots
	offered := chart.BarSeries{Name: "Prize on offer", Style: chart.Points}
	for _, run := range runs {
		note := ""
		if !run.hasFairPrize() {
			note = "no wins"
		}
		offered.Values = append(offered.Values, run.Prize.Dollars())
		bars.Series[0].Notes = append(bars.Series[0].Notes, note)
		bars.Value.Log = bars.Value.Log && run.Prize > 0 && run.Price > 0
	}
	bars.Series = append(bars.Series, offered)
	return bars
}
