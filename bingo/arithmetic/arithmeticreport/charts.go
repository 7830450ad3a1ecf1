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

func (runs cardRuns) charts() []report.Chart {
	charts := []report.Chart{
		{Name: "arithmetic-turns-by-size", Draw: runs.turnsBySize().Chart},
		{Name: "arithmetic-spread-by-size", Draw: runs.spreadBySize().Chart},
	}
	if runs[0].limit() == 0 {
		return charts
	}
	within := "within " + numbers.Counted(runs[0].limit(), "turn")
	chance := runs.bars("Which cards reach bingo "+within+"?", chart.Axis{Label: "Chance to win", Unit: unit.Percent},
		func(r cardRun) stats.Estimate { return r.estimate("p_win") })
	value := runs.bars(runs.verdict(), chart.Axis{Label: "Expected value of a card", Unit: unit.Dollars},
		func(r cardRun) stats.Estimate { return r.estimate("expected_value") })
	return append(charts, []report.Chart{
		{Name: "arithmetic-chance-by-size", Draw: chance.Chart},
		{Name: "arithmetic-value-by-size", Draw: value.Chart},
		{
			Name: "arithmetic-fair-prize-by-size",
			Draw: runs.fairPrizeBySize("What prize would be fair for bingo " + within + "?").Chart,
		},
	}...)
}

// bars charts one estimate by size.
func (runs cardRuns) bars(title string, axis chart.Axis, of func(cardRun) stats.Estimate) chart.Bars {
	bars := chart.Bars{Title: title, Subtitle: "Arithmetic bingo, simulated, with " + runs[0].Confidence.String() +
		" intervals", CategoryLabel: "Size of card", Value: axis}
	series := chart.BarSeries{ShowValues: true}
	for _, run := range runs {
		bars.Categories = append(bars.Categories, numbers.Whole(run.Size))
		series.Add(of(run))
	}
	bars.Series = []chart.BarSeries{series}
	return bars
}

func (runs cardRuns) turnsBySize() chart.Bars {
	last := runs[len(runs)-1]
	title := fmt.Sprintf("A card of size %d takes %s turns to reach bingo", last.Size, unit.Number.Format(last.Mean))
	return runs.bars(title, chart.Axis{Label: "Mean turns to bingo"}, func(r cardRun) stats.Estimate {
		return r.Estimate
	})
}

func (runs cardRuns) spreadBySize() chart.Histograms {
	histograms := chart.Histograms{
		Title: "How long does each size of card take?", Subtitle: "Arithmetic bingo, simulated",
		X: chart.Axis{Label: "Turns to bingo"},
	}
	for _, run := range runs {
		row := chart.HistogramRow{Name: fmt.Sprint("Size ", run.Size)}
		for _, bin := range run.Tally.Bins() {
			row.Values, row.Weights = append(row.Values, float64(bin.Value)), append(row.Weights, float64(bin.Count))
		}
		histograms.Rows = append(histograms.Rows, row)
	}
	if limit := runs[0].limit(); limit > 0 && limit <= runs[len(runs)-1].Tally.Max() {
		histograms.Marks = []chart.Mark{{Name: "Limit: " + numbers.Counted(limit, "turn"), Value: float64(limit)}}
	}
	return histograms
}

func (runs cardRuns) fairPrizeBySize(title string) chart.Bars {
	bars := runs.bars(title, chart.Axis{Label: "Prize, on a logarithmic scale", Unit: unit.Dollars, Log: true},
		func(r cardRun) stats.Estimate {
			if !r.hasFairPrize() {
				return stats.Estimate{Mean: math.NaN(), Low: math.NaN(), High: math.NaN()}
			}
			return r.estimate("fair_prize")
		})
	bars.Series[0].Name, bars.Series[0].ShowValues = "Fair prize", false // they would seem to label the dots
	offered := chart.BarSeries{Name: "Prize on offer", Style: chart.Points}
	for _, run := range runs {
		note := ""
		if !run.hasFairPrize() {
			note = "no wins"
		}
		offered.Values, bars.Series[0].Notes = append(offered.Values, run.Prize.Dollars()), append(bars.Series[0].Notes, note)
		bars.Value.Log = bars.Value.Log && run.Prize > 0 && run.Price > 0
	}
	bars.Series = append(bars.Series, offered)
	return bars
}
