package bingoreport

import (
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A StageOddsRequest asks for the exact odds of one game in stages.
type StageOddsRequest struct {
	// Game's Cards are all those in play. It is played once, whatever its Repeat.
	Game bingo.Game `json:"game"`
}

// A StageSimRequest asks for a batch of one game in stages.
type StageSimRequest struct {
	// Game's Cards are all those in play. It is played once, whatever its Repeat.
	Game    bingo.Game    `json:"game"`
	Options batch.Options `json:"options"`
}

// A Stage holds the figures of one prize of a game: exact ones, or estimates.
type Stage[T any] struct {
	Pattern string      `json:"pattern"`
	Shapes  [][]string  `json:"shapes,omitempty"` // of a custom pattern
	Prize   stats.Money `json:"prize"`

	Calls       T `json:"calls"` // the mean, from the start of the game
	MeanWinners T `json:"mean_winners"`
	PShared     T `json:"p_shared"`
	Cost        T `json:"cost"`
}

// Staged holds what the odds and a simulation of a game in stages have in common.
// A figure that does not apply is nil.
type Staged[T any] struct {
	Hall              // with the last stage's pattern, and all the prizes
	Stages []Stage[T] `json:"stages"`
	// SplitJackpot says that the jackpot is split, although each winner is paid the prizes.
	SplitJackpot bool `json:"split_jackpot,omitzero"`
	// Cost is the mean of the prizes and the jackpot together.
	Cost           T  `json:"cost"`
	PJackpot       *T `json:"p_jackpot"`
	CardValue      *T `json:"card_value"`
	ReturnToPlayer *T `json:"return_to_player"`
	// CostOutcomes are exact if they can be, or else shares of the simulated games.
	CostOutcomes stats.Distribution[stats.Money] `json:"cost_outcomes"`

	ChartData []answer `json:"chart_data,omitempty"` // by stage
}

// StageOddsFindings are the exact figures of a game in stages.
type StageOddsFindings struct {
	Staged[float64]
	// Mean is the calls until all are won, if one pattern includes the others.
	Mean *float64 `json:"mean"`
}

// StageSimFindings are the simulated figures of a game in stages, beside any exact ones.
type StageSimFindings struct {
	Staged[report.Estimate]
	report.Run
	// Estimate and StdDev are of the calls until all are won.
	report.Estimate
	StdDev     float64 `json:"stddev"`
	CostStdDev float64 `json:"cost_stddev"`
}

func oneGame(g bingo.Game) (*bingo.Night, error) {
	g.Repeat = 1
	return bingo.NewNight(bingo.Programme{Games: []bingo.Game{g}})
}

// StageOdds works out a game in stages exactly.
func StageOdds(ctx context.Context, r StageOddsRequest) (*StageOddsFindings, error) {
	night, err := oneGame(r.Game)
	if err != nil {
		return nil, err
	}
	odds, err := night.Odds(ctx)
	if err != nil {
		return nil, err
	}
	g, solved := night.Programme().Games[0], odds.Games[0]
	if i := slices.Index(solved.Stages, nil); i >= 0 {
		return nil, unsolvable(stageHall(g, i))
	}
	played := bingo.GameResult{Stages: make([]*bingo.Result, len(g.Stages))}
	exact := func(e report.Estimate) float64 { return analysis.OrZero(e.ExactMean) }
	return &StageOddsFindings{newStaged(g, played, solved, exact), meanOf(solved.Calls)}, nil
}

// StageSim plays a game in stages.
func StageSim(ctx context.Context, r StageSimRequest) (*StageSimFindings, error) {
	night, err := oneGame(r.Game)
	if err != nil {
		return nil, err
	}
	run, odds, err := playNight(ctx, night, r.Options)
	if run == nil {
		return nil, err
	}
	played, solved := run.Games[0], odds.Games[0]
	return &StageSimFindings{
		Staged: newStaged(night.Programme().Games[0], played, solved, asEstimate), Run: analysis.NewRun(r.Options, run.Status),
		Estimate: report.NewEstimate(played.Calls.Estimate, meanOf(solved.Calls)), StdDev: played.Calls.Tally.StdDev(), CostStdDev: played.Cost.Tally.StdDev(),
	}, err
}

func asEstimate(e report.Estimate) report.Estimate { return e }

// stageHall describes one stage of a game whose Cards are all those in play.
func stageHall(g bingo.Game, stage int) Hall {
	c := bingo.Config{Pattern: g.Stages[stage].Pattern, Prize: g.Stages[stage].Prize, Cards: g.Cards, Strips: g.Strips, Nth: g.Nth, Price: g.Price, PayEach: g.PayEach}
	if stage == len(g.Stages)-1 {
		c.Jackpot, c.JackpotCalls = g.Jackpot.After(g.Jackpot.Missed)
	}
	return newHall(c)
}

func newStaged[T any](g bingo.Game, played bingo.GameResult, solved bingo.GameOdds, as func(report.Estimate) T) Staged[T] {
	// ofCost returns factor × the cost + offset.
	ofCost := func(factor, offset float64) *T {
		exact := mapped(solved.Cost.Mean, func(cost float64) float64 { return float64(factor*cost) + offset })
		return new(as(report.NewEstimate(played.Cost.Scale(factor, offset), exact)))
	}
	s := Staged[T]{
		Hall: stageHall(g, len(g.Stages)-1), Stages: stagesOf(g, played, solved, as),
		Cost: *ofCost(1, 0), CostOutcomes: bestKnown(solved.Cost.Outcomes, played.Cost.Tally),
	}
	s.Prize, s.SplitJackpot = 0, g.PayEach && g.Jackpot.Split
	for i, stage := range g.Stages {
		s.Prize += stage.Prize
		s.ChartData = append(s.ChartData, answer{Hall: stageHall(g, i), Exact: solved.Stages[i], Run: played.Stages[i]})
	}
	if s.JackpotCalls > 0 {
		s.PJackpot = new(as(report.NewEstimate(played.PJackpot, solved.PJackpot)))
	}
	if s.Prize+s.Jackpot > 0 {
		s.CardValue = ofCost(1/float64(g.Cards), -g.Price.Dollars())
	}
	if g.Price > 0 {
		s.ReturnToPlayer = ofCost(1/(g.Price*stats.Money(g.Cards)).Dollars(), 0)
	}
	return s
}

func stagesOf[T any](g bingo.Game, played bingo.GameResult, solved bingo.GameOdds, as func(report.Estimate) T) (stages []Stage[T]) {
	for i, s := range g.Stages {
		run, odds, hall := analysis.OrZero(played.Stages[i]), solved.Stages[i], stageHall(g, i)
		winners := mapped(odds, func(o bingo.Odds) float64 { return o.Winners.Mean() })
		cost := report.NewEstimate(run.MeanWinners.Scale(0, s.Prize.Dollars()), new(s.Prize.Dollars()))
		if g.PayEach {
			cost = report.NewEstimate(run.MeanWinners.Scale(s.Prize.Dollars(), 0), mapped(winners, func(w float64) float64 { return w * s.Prize.Dollars() }))
		}
		stages = append(stages, Stage[T]{
			Pattern: hall.Pattern, Shapes: hall.Shapes, Prize: s.Prize,
			Calls:       as(report.NewEstimate(run.Estimate, mapped(odds, bingo.Odds.Mean))),
			MeanWinners: as(report.NewEstimate(run.MeanWinners, winners)),
			PShared:     as(report.NewEstimate(run.PShared, mapped(odds, func(o bingo.Odds) float64 { return hall.pShared(o.Winners) }))),
			Cost:        as(cost),
		})
	}
	return stages
}

// Document sets the findings out.
func (f *StageOddsFindings) Document() report.Document {
	doc := f.document(f.Mean,
		func(e float64) report.Estimate { return report.Estimate{ExactMean: &e} },
		func(t *report.Table, label string, unit chart.Unit, e report.Estimate) {
			t.Add(label, report.ExactFigure(unit, best(e)))
		})
	if f.Mean == nil {
		doc.Notes = append(doc.Notes, "These stages can be won in more than one order: for the length of the whole game, use croupier bingo sim.")
	}
	return doc
}

// Document sets the findings out.
func (f *StageSimFindings) Document() report.Document {
	doc := f.document(&f.Estimate, asEstimate, (*report.Table).Compare)
	if f.CostStdDev > 0 {
		doc.Notes = append(doc.Notes, fmt.Sprintf("The cost of a game has a standard deviation of %v, which allows for its stages hearing the same calls.", show.Fixed(chart.Dollars, f.CostStdDev, 2)))
	}
	doc.Notes = append(append(doc.Notes, "Simulated over "+numbers.Counted(f.Trials, "game")+"."), show.Shortfall(f.Run, f.Simulated().Margin())...)
	return doc
}

func (s *Staged[T]) document(calls *T, estimate func(T) report.Estimate, row func(*report.Table, string, chart.Unit, report.Estimate)) report.Document {
	doc := report.Document{Title: "A bingo game in stages"}
	if len(s.Stages) == 0 {
		return doc
	}
	add := func(t *report.Table, label string, unit chart.Unit, figure *T) {
		if figure != nil && (unit != chart.Dollars || s.CardValue != nil) {
			row(t, label, unit, estimate(*figure))
		}
	}
	var takes []string
	sheet := stagesSheet("bingo-stages")
	for i, stage := range s.Stages {
		t := report.Table{Title: fmt.Sprintf("Stage %d: %s", i+1, describePattern(stage.Pattern))}
		if stage.Prize > 0 {
			t.Title += fmt.Sprint(", for ", stage.Prize)
		}
		add(&t, "Mean calls", chart.Number, &stage.Calls)
		add(&t, "Mean winners", chart.Number, &stage.MeanWinners)
		add(&t, "Shared wins", chart.Percent, &stage.PShared)
		add(&t, "Mean cost", chart.Dollars, &stage.Cost)
		doc.Tables = append(doc.Tables, t)
		takes = append(takes, fmt.Sprintf("%s for %s", bestFigure(chart.Number, estimate(stage.Calls)), describePattern(stage.Pattern)))
		addStage(&sheet, "Game 1", i, stage, estimate)
	}
	hall, whole := s.Hall, report.Table{Title: "The whole game"}
	add(&whole, "Mean calls", chart.Number, calls)
	add(&whole, "Jackpot within "+numbers.Counted(s.JackpotCalls, "call"), chart.Percent, s.PJackpot)
	add(&whole, "Mean cost", chart.Dollars, &s.Cost)
	add(&whole, "Net value of a "+cardWord(hall.variant()), chart.Dollars, s.CardValue)
	add(&whole, "Return to player", chart.Percent, s.ReturnToPlayer)
	if whole.Rows != nil {
		doc.Tables = append(doc.Tables, whole)
	}
	doc.Headline = fmt.Sprintf("In %v bingo with %s in play, the mean calls are %s.", hall.variant(), hallSize(hall), words.List(takes))
	if s.Nth > 1 {
		doc.Headline += fmt.Sprintf(" Each stage goes on until %s have it.", numbers.Counted(s.Nth, cardWord(hall.variant())))
	}
	if s.CardValue != nil {
		doc.Headline += fmt.Sprintf(" The game costs the hall %s on average.", bestFigure(chart.Dollars, estimate(s.Cost)))
		doc.Notes = []string{s.whoIsPaid() + " split the prize, which costs the hall in full, odd cents included."}
		if s.PayEach {
			doc.Notes = []string{s.whoIsPaid() + " are each paid in full."}
		}
		if s.SplitJackpot {
			doc.Notes = []string{s.whoIsPaid() + " are each paid the stage's prize. The jackpot is split."}
		}
	}
	if s.PJackpot != nil && len(takes) > 1 {
		doc.Notes = append(doc.Notes, fmt.Sprintf("The jackpot is for winning stage %d, the last listed, within its calls.", len(takes)))
	}
	if len(s.ChartData) > 0 {
		doc.Charts = []report.Chart{show.Chart("bingo-stages", s.byCallChart)}
	}
	doc.Sheets = []report.Table{sheet}
	if s.CostOutcomes.Len() > 1 {
		doc.Sheets = append(doc.Sheets, show.OddsSheet("bingo-cost", s.CostOutcomes))
	}
	return doc
}

func (s *Staged[T]) byCallChart() (*chart.Chart, error) {
	answers := s.ChartData[:min(len(s.ChartData), MaxHalls)]
	lines := byCallLines(answers, func(i int) string { return fmt.Sprintf("%d. %v", i+1, answers[i].Pattern) })
	lines.Title = fmt.Sprintf("When is each stage won, with %s in play?", hallSize(answers[0].Hall))
	lines.Subtitle = fmt.Sprint(answers[0].variant(), " bingo", sources(answers[0], "lines"))
	lines.Y.Label = "Chance that it is won by then"
	return lines.Chart()
}

func stagesSheet(name string) report.Table {
	return report.Table{Title: name, Columns: []string{"game", "stage", "pattern", "prize", "measure", "exact", "simulated", "low", "high"}}
}

func addStage[T any](sheet *report.Table, game string, index int, s Stage[T], estimate func(T) report.Estimate) {
	for i, figure := range []T{s.Calls, s.MeanWinners, s.PShared, s.Cost} {
		row := []any{game, index + 1, s.Pattern, s.Prize, []string{"calls", "mean_winners", "p_shared", "cost"}[i], nil, nil, nil, nil}
		if exact := estimate(figure).ExactMean; exact != nil {
			row[5] = *exact
		}
		if e, simulated := any(figure).(report.Estimate); simulated {
			row[6], row[7], row[8] = e.Mean, e.Simulated().Low, e.Simulated().High
		}
		sheet.Add(row...)
	}
}
