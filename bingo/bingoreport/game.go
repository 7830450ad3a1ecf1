package bingoreport

import (
	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A game is what is known of one game of a night. A game in stages is a night of one.
type game struct {
	bingo.Game
	solved  bingo.GameOdds
	played  *bingo.GameResult // nil unless it was simulated
	jackpot *jackpot          // nil unless it has one, and is part of a whole night
}

// stage returns what is known of one stage, taking the game's Cards to be all those in play.
func (g game) stage(i int) answer {
	c := bingo.Config{
		Pattern: g.Stages[i].Pattern, Prize: g.Stages[i].Prize,
		Cards: g.Cards, Strips: g.Strips, Nth: g.Nth, Price: g.Price, PayEach: g.PayEach,
	}
	if i == len(g.Stages)-1 {
		c.Jackpot, c.JackpotCalls = g.Jackpot.After(g.Jackpot.Missed)
	}
	a := answer{setup: newSetup(c), Exact: g.solved.Stages[i]}
	if g.played != nil {
		a.Run = g.played.Stages[i]
	}
	return a
}

// stageReports returns each stage's part of the JSON.
func (g game) stageReports() (parts []*report.Report) {
	for i := range g.Stages {
		a := g.stage(i)
		part := &report.Report{Measures: a.stageMeasures(), Facts: report.Facts{"pattern": a.PatternName, "prize": a.Prize}}
		if a.Shapes != nil {
			part.Facts["shapes"] = a.Shapes
		}
		parts = append(parts, part)
	}
	return parts
}

// addToSheet gives each measure of each stage a row.
func (g game) addToSheet(sheet *report.Table, name string) {
	sheet.Columns = []string{"game", "stage", "pattern", "prize", "measure", "exact", "simulated", "low", "high"}
	for i := range g.Stages {
		a := g.stage(i)
		sheet.Rows = append(sheet.Rows, a.stageMeasures().Rows(name, i+1, a.PatternName, a.Prize)...)
	}
}

// measure returns a figure of the whole game, whose exact value may be nil.
func (g game) measure(key, label string, u unit.Unit, exact *float64, simulated stats.Estimate) report.Measure {
	return measure(key, label, u, exact, optional.If(g.played != nil, simulated))
}

// calls is the mean number until every stage is won.
func (g game) calls(key string) report.Measure {
	return g.measure(key, "Mean calls", unit.Number, meanOf(g.solved.Calls), optional.OrZero(g.played).Calls.Estimate)
}

// cost is the mean of the prizes and the jackpot together.
func (g game) cost() report.Measure {
	return g.measure("cost", "Mean cost", unit.Dollars, g.solved.Cost.Mean, optional.OrZero(g.played).Cost.Estimate)
}
