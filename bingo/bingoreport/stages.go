package bingoreport

import (
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A StagesRequest asks about one game in stages.
type StagesRequest struct {
	// Game's Cards are all those in play. It is played once, whatever its Repeat.
	Game bingo.Game `json:"game"`
	// Options are for [StageSim].
	Options batch.Options `json:"options"`
}

// programme returns the night that has this game alone.
func (r StagesRequest) programme() bingo.Programme {
	r.Game.Repeat = 1
	return bingo.Programme{Games: []bingo.Game{r.Game}}
}

// StageOdds works out a game in stages exactly. Each stage is a report of its own, under the fact stages.
func StageOdds(ctx context.Context, request StagesRequest) (*report.Report, error) {
	night, err := bingo.NewNight(request.programme())
	if err != nil {
		return nil, err
	}
	odds, err := night.Odds(ctx)
	if err != nil {
		return nil, err
	}
	g := game{Game: night.Programme().Games[0], solved: odds.Games[0]}
	if i := slices.Index(g.solved.Stages, nil); i >= 0 {
		return nil, g.stage(i).unsolvable()
	}
	r := g.report()
	if !r.Measures.Get("mean").IsKnown() {
		r.Notef("These stages can be won in more than one order: for the length of the whole game, use bingo sim.")
	}
	return r, nil
}

// StageSim plays a game in stages, and reports the measures of [StageOdds] beside any exact values.
func StageSim(ctx context.Context, request StagesRequest) (*report.Report, error) {
	f, err := resumeNight(ctx, request.programme(), request.Options)
	if f == nil {
		return nil, err
	}
	g, run := f.games[0], f.run
	r, spread := g.report(), g.played.Cost.Tally.StdDev()
	r.AddFacts(report.Facts{"stddev": g.played.Calls.Tally.StdDev(), "cost_stddev": spread})
	if spread > 0 {
		r.Notef("The cost of a game has a standard deviation of %v, which allows for its stages hearing the same calls.",
			unit.Dollars.Round(spread, 2))
	}
	r.Notef("Simulated over %s.", numbers.Counted(run.Trials, "game"))
	f.noteEarlier(r)
	r.AddRun(request.Options, run.Status, g.played.Calls.Margin())
	return r, err
}

// report sets out a game that is played by itself.
func (g game) report() *report.Report {
	whole := g.stage(len(g.Stages) - 1).setup // with the last stage's pattern, and all the prizes
	whole.Prize = 0
	for _, stage := range g.Stages {
		whole.Prize += stage.Prize
	}
	costs := bestKnown(g.solved.Cost.Outcomes, optional.OrZero(g.played).Cost.Tally)
	r := &report.Report{
		Title: "A bingo game in stages", Subject: whole,
		Facts: report.Facts{"stages": g.stageReports(), "cost_outcomes": costs},
	}
	var takes []string
	var answers []answer
	for i := range g.Stages {
		a := g.stage(i)
		title, measures := fmt.Sprintf("Stage %d: %s", i+1, describePattern(a.Pattern)), a.stageMeasures()
		if a.Prize > 0 {
			title += fmt.Sprint(", for ", a.Prize)
		}
		r.AddTables(shownIfPaid(measures, whole).Table(title))
		takes = append(takes, fmt.Sprintf("%v for %s", measures.Get("calls"), describePattern(a.Pattern)))
		answers = append(answers, a)
	}
	r.AddMeasures("The whole game", shownIfPaid(g.wholeMeasures(whole), whole)...)
	r.Headline = fmt.Sprintf("In %v bingo with %s in play, the mean calls are %s.",
		whole.Pattern.Variant(), whole.size(), words.List(takes))
	g.describe(r, whole)

	r.AddChart("bingo-stages", func() (*chart.Chart, error) { return stageLines(answers).Chart() })
	r.Sheets = []report.Table{{Title: "bingo-stages"}}
	g.addToSheet(&r.Sheets[0], "Game 1")
	if costs.Len() > 1 {
		r.Sheets = append(r.Sheets, report.OddsSheet("bingo-cost", costs))
	}
	return r
}

func (g game) wholeMeasures(whole setup) report.Measures {
	cost, label := g.cost(), "Jackpot within "+numbers.Counted(whole.JackpotCalls, "call")
	jackpot := g.measure("p_jackpot", label, unit.Percent, g.solved.PJackpot, optional.OrZero(g.played).PJackpot)
	value := report.NewMeasure("card_value", "Net value of a "+whole.card(), unit.Dollars)
	return report.Measures{
		g.calls("mean"), jackpot.If(whole.JackpotCalls > 0), cost,
		value.Scaled(cost, 1/float64(g.Cards), -g.Price.Dollars()).If(whole.hasMoney()),
		returnToPlayer.Scaled(cost, 1/(g.Price*stats.Money(g.Cards)).Dollars(), 0).If(g.Price > 0),
	}
}

// shownIfPaid keeps amounts out of the tables of a game that has no prizes.
func shownIfPaid(measures report.Measures, whole setup) report.Measures {
	for i, m := range measures {
		if m.Unit.IsMoney() && !whole.hasMoney() {
			measures[i].Label = ""
		}
	}
	return measures
}

// describe adds the rules that the figures rest on.
func (g game) describe(r *report.Report, whole setup) {
	if g.Nth > 1 {
		r.Headline += fmt.Sprintf(" Each stage goes on until %s have it.", numbers.Counted(g.Nth, whole.card()))
	}
	if whole.hasMoney() {
		r.Headline += fmt.Sprintf(" The game costs the hall %v on average.", g.cost())
		switch {
		case g.PayEach && g.Jackpot.Split:
			r.Facts["split_jackpot"] = true
			r.Notef("%s are each paid the stage's prize. The jackpot is split.", whole.whoIsPaid())
		case g.PayEach:
			r.Notef("%s are each paid in full.", whole.whoIsPaid())
		default:
			r.Notef("%s split the prize, which costs the hall in full, odd cents included.", whole.whoIsPaid())
		}
	}
	if whole.JackpotCalls > 0 && len(g.Stages) > 1 {
		r.Notef("The jackpot is for winning stage %d, the last listed, within its calls.", len(g.Stages))
	}
}

func stageLines(answers []answer) chart.Lines {
	answers = answers[:min(len(answers), maxHalls)]
	lines := byCallLines(answers, func(i int) string { return fmt.Sprintf("%d. %v", i+1, answers[i].Pattern) })
	lines.Title = fmt.Sprintf("When is each stage won, with %s in play?", answers[0].size())
	lines.Subtitle = fmt.Sprint(answers[0].Pattern.Variant(), " bingo", sources(answers[0], "lines"))
	lines.Y.Label = "Chance that it is won by then"
	return lines
}
