package bingoreport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// An OddsRequest asks for the exact odds of a hall, or of up to 12 that differ only in
// size, from the smallest up. What it asks for the house is for one hall. A round of
// the total is a whole game, whose stake is the price of all its cards. The PAR sheet is
// that of one card, and needs a price.
type OddsRequest struct {
	Halls []bingo.Config
	gamereport.HouseRequest
}

// Odds works out exactly how long a hall's game takes, who shares it, and what a card is
// worth. Of 90-ball it can solve only one ticket or one strip. Several halls are each a
// report of their own, under the fact halls.
func Odds(ctx context.Context, request OddsRequest) (*report.Report, error) {
	halls, err := newHalls(request.Halls)
	if err != nil {
		return nil, err
	}
	if len(halls) > 1 && !request.IsZero() {
		return nil, setting.Errorf("cards", "a total or a PAR sheet is of one hall: give {cards} one size")
	}
	var answers []answer
	var parts []*report.Report
	for _, hall := range halls {
		odds, err := hall.Odds()
		a := answer{setup: newSetup(hall.Config()), Exact: &odds}
		if errors.Is(err, stats.ErrTooLarge) {
			return nil, a.unsolvable()
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		part := &report.Report{Subject: a.setup, Facts: report.Facts{"winners": odds.Winners}}
		_, stdDev := report.AddOutcomes(part, "", odds.Distribution)
		part.Measures = slices.Insert(a.hallMeasures(), 1, stdDev)
		answers = append(answers, a)
		parts = append(parts, part)
	}
	r := compareHalls("The odds of a bingo hall", answers, parts, len(halls) > 1)
	r.AddTables(sideBySide(answers, parts), withinTable(answers))
	if len(halls) > 1 {
		return r, nil
	}
	if a := answers[0]; a.pShared(a.Exact.Winners) > 0 {
		r.AddTables(winnersTable(a.Exact.Winners, a.Nth))
	}
	if err := addHouse(ctx, r, halls[0], request.HouseRequest); err != nil {
		return nil, err
	}
	return r, nil
}

func addHouse(ctx context.Context, r *report.Report, hall *bingo.Hall, house gamereport.HouseRequest) error {
	if house.Detail != report.Full && house.IsZero() {
		return nil
	}
	card, cardErr := hall.CardOdds()
	game, gameErr := hall.GameOdds()
	if err := cmp.Or(cardErr, gameErr); err != nil {
		return err
	}
	s := newSetup(hall.Config())
	playing := fmt.Sprintf(", with %s playing for %s", s.size(), s.goal())
	ofCard := gamereport.HouseRequest{PAR: house.PAR, Detail: house.Detail, Confidence: house.Confidence}
	err := ofCard.AddTo(ctx, r, gamereport.Description{
		Odds: card, Play: "one " + s.card() + playing, Stem: "bingo",
	})
	if err != nil {
		return err
	}
	if s.Price > 0 && (house.PAR || house.Detail == report.Full) {
		r.Notef("On the PAR sheet a play is one card in a game of its own.")
	}
	house.PAR, house.Detail = false, report.Quick
	return house.AddTo(ctx, r, gamereport.Description{
		Odds: game, Play: "whole games" + playing, Round: "game", Stem: "bingo",
	})
}

// compareHalls returns a report with the headline, the charts and the sheets of some halls.
// Its JSON is the list of their parts, or else that of the only one.
func compareHalls(title string, answers []answer, parts []*report.Report, asList bool) *report.Report {
	r := &report.Report{Title: title, Facts: report.Facts{"halls": parts}, Sheets: hallSheets(answers)}
	if !asList {
		r.Subject, r.Measures, r.Facts = parts[0].Subject, parts[0].Measures, parts[0].Facts
	}
	first, last := answers[0], len(answers)-1
	r.Headline = fmt.Sprintf("In %v bingo, %s takes %v calls on average with %s in play",
		first.Pattern.Variant(), first.goal(), parts[0].Measures.Get("mean"), first.size())
	if last > 0 {
		r.Headline += fmt.Sprintf(", and %v with %s", parts[last].Measures.Get("mean"), answers[last].size())
	}
	r.Headline += "."
	if gain := parts[0].Measures.Get("card_value"); last == 0 && gain.IsKnown() {
		worth := report.NewMeasure("", "", gain.Unit).Scaled(gain, 1, first.Price.Dollars())
		r.Headline += fmt.Sprintf(" A %s is worth %v", first.card(), worth)
		if first.Price > 0 {
			r.Headline += fmt.Sprint(", and costs ", first.Price)
		}
		r.Headline += "."
	}
	if first.hasMoney() {
		r.Notef("%s", first.describeMoney())
	}
	addHallCharts(r, answers)
	return r
}

// sideBySide gives each exact measure a row, and each hall a column.
func sideBySide(answers []answer, parts []*report.Report) report.Table {
	t := report.Table{Columns: hallColumns("", answers)}
	for _, shown := range parts[0].Measures.Shown() {
		row := []any{shown.Label}
		for _, part := range parts {
			row = append(row, shown.Unit.Exact(part.Measures.Get(shown.Key).Value()))
		}
		t.Add(row...)
	}
	medians := []any{"Median calls"}
	for _, a := range answers {
		medians = append(medians, a.Exact.Quantile(0.5))
	}
	t.Add(medians...)
	return t
}

func hallColumns(first string, answers []answer) []string {
	columns := []string{first}
	for _, a := range answers {
		columns = append(columns, a.size())
	}
	return columns
}

// withinTable gives the chance of a win by each call, or by every fifth if they are many.
func withinTable(answers []answer) report.Table {
	t := report.Table{Title: "Chance of a win within so many calls", Columns: hallColumns("Calls", answers)}
	if len(answers) == 1 {
		t.Columns = []string{"Calls", "Chance", "Odds"}
	}
	first, last, step := answers[len(answers)-1].Exact.Quantile(1e-7), answers[0].Exact.Quantile(0.9999), 1
	if last-first > 25 {
		first, last, step = first+(5-first%5)%5, last+(5-last%5)%5, 5
	}
	for calls := first; calls <= last; calls += step {
		row := []any{calls}
		for _, a := range answers {
			row = append(row, likelihood(a.Exact.AtMost(calls)))
		}
		if len(answers) == 1 {
			row = append(row, unit.OneIn(answers[0].Exact.AtMost(calls)))
		}
		t.Add(row...)
	}
	return t
}

// likelihood writes a chance with no more digits than a hall's odds can support.
func likelihood(chance float64) any {
	if chance > 0.999999 {
		return ">99.9999%"
	}
	return unit.Percent.Exact(chance)
}

func winnersTable(winners stats.Distribution[int], nth int) report.Table {
	t := report.Table{Columns: []string{"Winners", "Chance", "Odds"}}
	for _, group := range winnerGroups(winners, nth) {
		chance := group.chance(winners)
		t.Add(group.String(), unit.Percent.Exact(chance), unit.OneIn(chance))
	}
	return t
}
