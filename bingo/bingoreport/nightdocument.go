package bingoreport

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// Document sets the findings out.
func (f *NightFindings) Document() report.Document {
	totals := report.Table{Title: fmt.Sprintf("%s, with takings of %v and costs of %v: %s", numbers.Counted(f.Players, "player"), f.Takings, f.Costs, numbers.Counted(f.Trials, "night"))}
	totals.Compare("Mean profit", chart.Dollars, f.Profit)
	totals.Compare("Chance of a loss", chart.Percent, f.PLoss)
	totals.Compare("A player wins something", chart.Percent, f.PPlayerWins)
	totals.Compare("Mean calls", chart.Number, f.Calls)
	totals.Compare("Mean minutes", chart.Number, f.Minutes)

	doc := report.Document{
		Title: cmp.Or(f.Title, "A night of bingo"),
		Headline: fmt.Sprintf("With %s the night lasts about %v minutes and makes %v on average. The chance of a loss is %v, and a player's chance of winning something is %v.%s",
			numbers.Counted(f.Players, "player"), show.Fixed(chart.Number, best(f.Minutes), 0), bestFigure(chart.Dollars, f.Profit),
			bestFigure(chart.Percent, f.PLoss), bestFigure(chart.Percent, f.PPlayerWins), f.breakEven()),
		Tables: []report.Table{totals, f.spread(), f.stages()},
		Notes: append([]string{fmt.Sprintf("A call takes %v seconds, and the pauses between games come to %v minutes. A figure with ± is simulated. A split prize costs the hall in full, odd cents included.",
			show.Number(f.Programme.SecondsPerCall), show.Number(f.Programme.Minutes(0)))}, show.Shortfall(f.Run, f.Calls.Simulated().Margin())...),
	}
	for _, g := range f.Games {
		if j := g.Jackpot; j != nil {
			t := report.Table{Title: fmt.Sprintf("%s: the jackpot stands at %v, within %s", g.Name, j.Prize, numbers.Counted(j.Calls, "call"))}
			t.Compare("It falls tonight", chart.Percent, j.PFalls)
			if j.MeanGames != nil && j.MeanPrize != nil {
				t.Compare("Games from start to fall", chart.Number, *j.MeanGames)
				t.Compare("Its size when it falls", chart.Dollars, *j.MeanPrize)
			}
			t.Compare("Long-run cost a night", chart.Dollars, j.NightlyCost)
			doc.Tables = append(doc.Tables, t)
		}
	}
	if f.ChartData != nil && f.Trials > 0 {
		doc.Charts, doc.Sheets = f.charts(), f.sheets()
	}
	return doc
}

func (f *NightFindings) breakEven() string {
	b := f.BreakEven
	switch {
	case b == nil:
		return ""
	case b.Players == 0:
		return " No number of players within the limits would break even."
	}
	text := " It breaks even with " + numbers.Counted(b.Players, "player")
	if b.Low < b.High {
		text += fmt.Sprintf(" (simulated: %s to %s)", numbers.Whole(b.Low), numbers.Whole(b.High))
	}
	if b.Safe > b.Players {
		text += fmt.Sprintf(" on average, and with %s however the jackpots fall", numbers.Whole(b.Safe))
	}
	return text + "."
}

// spread gives the quantiles of the night, each figure's by itself.
func (f *NightFindings) spread() report.Table {
	t := report.Table{Title: "Share of nights at or below", Columns: []string{"", "Profit", "Calls", "Minutes"}}
	for _, share := range show.Quantiles {
		calls := f.CallOutcomes.Quantile(share)
		t.Add(show.Percent(share), f.ProfitOutcomes.Quantile(share), calls, show.Fixed(chart.Number, f.Programme.Minutes(float64(calls)), 0))
	}
	return t
}

func (f *NightFindings) stages() report.Table {
	t := report.Table{Title: "Each time that a game is played", Columns: []string{"Game", "Pattern", "Prize", "Mean calls", "Shared wins", "Mean cost"}}
	for i, g := range f.Games {
		name := g.Name
		if i < len(f.Programme.Games) && f.Programme.Games[i].Repeat > 1 {
			name += fmt.Sprint(" ×", f.Programme.Games[i].Repeat)
		}
		for _, s := range g.Stages {
			t.Add(name, s.Pattern, s.Prize, bestCell(chart.Number, s.Calls), bestCell(chart.Percent, s.PShared), bestCell(chart.Dollars, s.Cost))
			name = ""
		}
	}
	return t
}

func (f *NightFindings) sheets() []report.Table {
	stages := stagesSheet("bingo-night-stages")
	for _, g := range f.Games {
		for i, s := range g.Stages {
			addStage(&stages, g.Name, i, s, asEstimate)
		}
	}
	players := report.Table{Title: "bingo-night-players", Columns: []string{"players", "mean_profit", "low", "high"}}
	for _, a := range f.ChartData.ByPlayers {
		players.Add(a.Players, a.Profit.Mean, a.Profit.Low, a.Profit.High)
	}
	return []report.Table{stages, players, show.OddsSheet("bingo-night-profit", f.ProfitOutcomes), show.OddsSheet("bingo-night-calls", f.CallOutcomes)}
}

// best returns the exact figure, or else the simulated.
func best(e report.Estimate) float64 { return *cmp.Or(e.ExactMean, &e.Mean) }

// bestFigure shows it for a sentence.
func bestFigure(unit chart.Unit, e report.Estimate) string {
	if e.ExactMean == nil && e.Simulated().Margin() > 0 {
		return "about " + report.SimulatedFigure(unit, e.Simulated()).String()
	}
	return report.Figure{Value: best(e), Unit: unit, Decimals: unit.Decimals(best(e), 3)}.String()
}

// bestCell shows it for a table.
func bestCell(unit chart.Unit, e report.Estimate) any {
	if e.ExactMean == nil && e.Simulated().Margin() > 0 {
		return show.WithMargin(unit, e.Simulated())
	}
	return show.Rounded(unit, best(e))
}
