package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

type bingoOddsCommand struct {
	Game string `placeholder:"NAME" group:"Game" help:"arithmetic, 75 (the default) or 90."`
	hallFlags
	arithmeticFlags
	outputFlags
}

func (*bingoOddsCommand) Help() string {
	return `The value is the number of calls until the first card wins. It is exact for any 75-ball hall, and for one ticket or strip of 90-ball.

Examples:
  croupier bingo odds --game 90 --pattern full-house
  croupier bingo odds --cards 1,10,100,1000 --out charts
  croupier bingo odds --pattern coverall --cards 400 --price 2 --prize 500 --jackpot 10000 --jackpot-calls 50
  croupier bingo odds --game arithmetic --size 3`
}

func (c *bingoOddsCommand) analyze(e *env) (*findings, error) {
	switch arithmetic, err := c.isArithmetic(c.Game, &c.arithmeticFlags); {
	case err != nil:
		return nil, err
	case arithmetic:
		return c.arithmeticOdds(e)
	}
	halls, err := c.halls(e, c.Game)
	if err != nil {
		return nil, err
	}
	var answers []hallAnswer
	var jsons []any
	for _, hall := range halls {
		odds, err := hall.Odds()
		if errors.Is(err, stats.ErrTooLarge) {
			return nil, fmt.Errorf("90-ball has exact odds only for one ticket or one strip: for %s, use croupier bingo sim", hallSize(hall.Config()))
		}
		if err = errors.Join(err, e.ctx.Err()); err != nil {
			return nil, err
		}
		a := hallAnswer{Config: hall.Config(), exact: &odds}
		answers = append(answers, a)
		jsons = append(jsons, struct {
			hallJSON
			measuresJSON[float64]
			oddsJSON[int]
			Winners []stats.Outcome[int] `json:"winners"`
		}{
			newHallJSON(a.Config), newMeasuresJSON(a.Config, func(m hallMeasure) float64 { return m.exact(&odds) }),
			newOddsJSON(odds.Distribution), odds.Winners.Outcomes(),
		})
	}

	found := &findings{
		headline: hallHeadline(answers, func(a hallAnswer) string { return number(a.exact.Mean()) }),
		tables:   []table{exactMeasures(answers), withinTable(answers)},
		json:     hallsJSON(jsons, len(halls) > 1),
		figures:  hallFigures(answers),
		sheets:   hallSheets(answers),
	}
	if first := answers[0]; len(answers) == 1 && first.exact.Winners.Max() > 1 {
		found.tables = append(found.tables, winnersTable(first.exact.Winners))
	}
	if hasMoney(answers[0].Config) {
		found.notes = []string{describeMoney(answers[0].Config)}
	}
	return found, nil
}

// hallHeadline gives the mean calls of the smallest hall and the largest.
func hallHeadline(answers []hallAnswer, mean func(hallAnswer) string) string {
	first, last := answers[0], answers[len(answers)-1]
	text := fmt.Sprintf("In %v bingo, %s takes %s calls on average with %s in play", first.Pattern.Variant(), describePattern(first.Pattern), mean(first), hallSize(first.Config))
	if len(answers) > 1 {
		text += fmt.Sprintf(", and %s with %s", mean(last), hallSize(last.Config))
	}
	return text + "."
}

func hallColumns(first string, answers []hallAnswer) []string {
	columns := []string{first}
	for _, a := range answers {
		columns = append(columns, hallSize(a.Config))
	}
	return columns
}

func exactMeasures(answers []hallAnswer) table {
	t := table{columns: hallColumns("", answers)}
	addRow := func(label string, cell func(*bingo.Odds) string) {
		row := []string{label}
		for _, a := range answers {
			row = append(row, cell(a.exact))
		}
		t.add(row...)
	}
	for _, m := range hallMeasures(answers[0].Config) {
		if m.applies {
			addRow(m.label, func(o *bingo.Odds) string { return exactly(m.unit, m.exact(o)) })
		}
		if m.key == "mean" {
			addRow("Standard deviation", func(o *bingo.Odds) string { return number(o.StdDev()) })
			addRow("Median calls", func(o *bingo.Odds) string { return strconv.Itoa(o.Quantile(0.5)) })
		}
	}
	return t
}

// withinTable gives the chance of a win by each call, or by every fifth if they are many.
func withinTable(answers []hallAnswer) table {
	t := table{title: "Chance of a win within so many calls", columns: hallColumns("Calls", answers)}
	if len(answers) == 1 {
		t.columns = []string{"Calls", "Chance", "Odds"}
	}
	first, last, step := answers[len(answers)-1].exact.Quantile(1e-7), answers[0].exact.Quantile(0.9999), 1
	if last-first > 25 {
		first, last, step = first+(5-first%5)%5, last+(5-last%5)%5, 5
	}
	for calls := first; calls <= last; calls += step {
		row := []string{strconv.Itoa(calls)}
		for _, a := range answers {
			row = append(row, likelihood(a.exact.AtMost(calls)))
		}
		if len(answers) == 1 {
			row = append(row, oneIn(answers[0].exact.AtMost(calls)))
		}
		t.add(row...)
	}
	return t
}

// likelihood writes a chance with no more digits than a hall's odds can support.
func likelihood(chance float64) string {
	if chance > 0.999999 {
		return ">" + fixed(chart.Percent, 0.999999, 4)
	}
	return percent(chance)
}

func winnersTable(winners stats.Distribution[int]) table {
	t := table{columns: []string{"Winners", "Chance", "Odds"}}
	for _, group := range winnerGroups(winners) {
		chance := group.chance(winners)
		t.add(group.String(), percent(chance), oneIn(chance))
	}
	return t
}
