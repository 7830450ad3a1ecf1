package bingoreport

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

func (f *evening) report(opts batch.Options) *report.Report {
	r := &report.Report{Title: cmp.Or(f.Title, "A night of bingo"), Sheets: f.sheets(), Facts: report.Facts{
		"title": f.Title, "players": f.Players, "takings": f.Takings(), "costs": f.Costs, "programme": f.Programme,
		"break_even": f.breakEven, "call_outcomes": f.calls, "profit_outcomes": f.profits,
	}}
	players, get := numbers.Counted(f.Players, "player"), f.measures.Get
	r.Headline = fmt.Sprintf("With %s the night lasts about %v minutes and makes %v on average. "+
		"The chance of a loss is %v, and a player's chance of winning something is %v.%s",
		players, unit.Number.Round(get("minutes").Value(), 0), get("profit"), get("p_loss"), get("p_player_wins"),
		f.describeBreakEven())
	r.AddMeasures(fmt.Sprintf("%s, with takings of %v and costs of %v: %s",
		players, f.Takings(), f.Costs, numbers.Counted(f.run.Trials, "night")), f.measures...)
	r.AddTables(f.spread(), f.stages())
	r.Notef("A call takes %v seconds, and the pauses between games come to %v minutes. A figure with ± is simulated. "+
		"A split prize costs the hall in full, odd cents included.", unit.Number.Exact(f.SecondsPerCall),
		unit.Number.Exact(f.Minutes(0)))
	r.AddRun(opts, f.run.Status, f.run.Calls.Margin())

	var games []*report.Report
	for _, g := range f.games {
		part := &report.Report{
			Measures: report.Measures{g.calls("calls"), g.cost()},
			Facts:    report.Facts{"name": g.Name, "stages": g.stageReports(), "jackpot": nil},
		}
		if j := g.jackpot; j != nil {
			part.Facts["jackpot"] = &report.Report{Subject: j, Measures: j.measures}
			title := fmt.Sprintf("%s: the jackpot stands at %v, within %s", g.Name, j.Prize, numbers.Counted(j.Calls, "call"))
			r.AddTables(j.measures.Table(title))
		}
		games = append(games, part)
	}
	r.Facts["games"] = games
	f.addCharts(r)
	return r
}

func (f *evening) describeBreakEven() string {
	b := f.breakEven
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
func (f *evening) spread() report.Table {
	t := report.Table{Title: "Share of nights at or below", Columns: []string{"", "Profit", "Calls", "Minutes"}}
	for _, share := range numbers.Quantiles {
		calls := f.calls.Quantile(share)
		t.Add(unit.Percent.Exact(share), f.profits.Quantile(share), calls,
			unit.Number.Round(f.Minutes(float64(calls)), 0))
	}
	return t
}

func (f *evening) stages() report.Table {
	t := report.Table{
		Title:   "Each time that a game is played",
		Columns: []string{"Game", "Pattern", "Prize", "Mean calls", "Shared wins", "Mean cost"},
	}
	for _, g := range f.games {
		name := g.Name
		if g.Repeat > 1 {
			name += fmt.Sprint(" ×", g.Repeat)
		}
		for i := range g.Stages {
			a := g.stage(i)
			get := a.stageMeasures().Get
			t.Add(name, a.PatternName, a.Prize, get("calls").Cell(), get("p_shared").Cell(), get("cost").Cell())
			name = ""
		}
	}
	return t
}

func (f *evening) sheets() []report.Table {
	stages := report.Table{Title: "bingo-night-stages"}
	for _, g := range f.games {
		g.addToSheet(&stages, g.Name)
	}
	players := report.Table{Title: "bingo-night-players", Columns: []string{"players", "mean_profit", "low", "high"}}
	for _, a := range f.byPlayers {
		players.Add(a.Players, a.Profit.Mean, a.Profit.Low, a.Profit.High)
	}
	return []report.Table{
		stages, players, report.OddsSheet("bingo-night-profit", f.profits), report.OddsSheet("bingo-night-calls", f.calls),
	}
}
