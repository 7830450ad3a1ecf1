package bingoreport

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/house"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// An OddsRequest asks for the exact odds of a hall. A round of the house's total is
// a whole game, whose stake is the price of all its cards. The PAR sheet is that of
// one card, and needs a price.
type OddsRequest struct {
	Hall bingo.Config `json:"hall"`
	report.HouseRequest
}

// OddsFindings are the exact figures of the calls until a hall's first win.
type OddsFindings struct {
	Hall
	Measures[float64]
	report.Exact[int]
	Winners stats.Distribution[int] `json:"winners"`
	report.House
}

// A CompareOddsRequest asks for the exact odds of up to [MaxHalls] halls that
// differ only in size, from the smallest up.
type CompareOddsRequest struct {
	Halls []bingo.Config `json:"halls"`
}

// CompareOddsFindings hold the exact figures of several halls.
type CompareOddsFindings struct {
	Halls []OddsFindings `json:"halls"`
}

// Odds works out exactly how long a hall's game takes, who shares it, and what a
// card is worth. Of 90-ball it can solve only one ticket or one strip.
func Odds(ctx context.Context, r OddsRequest) (*OddsFindings, error) {
	hall, err := bingo.NewHall(r.Hall)
	if err != nil {
		return nil, err
	}
	found, err := solve(ctx, hall)
	if err != nil {
		return nil, err
	}
	if r.Detail != report.Full && !house.IsAsked(r.HouseRequest) {
		return &found, nil
	}
	card, cardErr := hall.CardOdds()
	game, gameErr := hall.GameOdds()
	if err := cmp.Or(cardErr, gameErr); err != nil {
		return nil, err
	}
	ofCard := report.HouseRequest{PAR: r.PAR, Detail: r.Detail, Confidence: r.Confidence}
	if found.House, err = house.Answer(ctx, ofCard, card, 0); err != nil {
		return nil, err
	}
	ofGames := report.HouseRequest{Rounds: r.Rounds, Stakes: r.Stakes, Risk: r.Risk, Detail: report.Quick}
	games, err := house.Answer(ctx, ofGames, game, 0)
	if err != nil {
		return nil, err
	}
	found.Total = games.Total
	return &found, nil
}

// CompareOdds is [Odds] for several halls.
func CompareOdds(ctx context.Context, r CompareOddsRequest) (*CompareOddsFindings, error) {
	halls, err := newHalls(r.Halls)
	if err != nil {
		return nil, err
	}
	found := new(CompareOddsFindings)
	for _, hall := range halls {
		solved, err := solve(ctx, hall)
		if err != nil {
			return nil, err
		}
		found.Halls = append(found.Halls, solved)
	}
	return found, nil
}

func solve(ctx context.Context, hall *bingo.Hall) (OddsFindings, error) {
	odds, err := hall.Odds()
	c := newHall(hall.Config())
	if errors.Is(err, stats.ErrTooLarge) {
		return OddsFindings{}, unsolvable(c)
	}
	if err = errors.Join(err, ctx.Err()); err != nil {
		return OddsFindings{}, err
	}
	return OddsFindings{
		Hall: c, Measures: newMeasures(c, func(m hallMeasure) float64 { return m.exact(&odds) }),
		Exact: analysis.NewExact(odds.Distribution), Winners: odds.Winners,
	}, nil
}

// Document sets the findings out.
func (f *OddsFindings) Document() report.Document {
	doc := (&CompareOddsFindings{Halls: []OddsFindings{*f}}).Document()
	playing := fmt.Sprintf("%s playing for %s", hallSize(f.Hall), f.goal())
	sheet := report.House{PAR: f.PAR, ChartData: f.ChartData}
	house.AddTo(&doc, sheet, "bingo", fmt.Sprintf("One %s, with %s", cardWord(f.variant()), playing))
	house.AddTo(&doc, report.House{Total: f.Total}, "bingo", "Whole games, with "+playing)
	if sheet != (report.House{}) {
		doc.Notes = append(doc.Notes, "On the PAR sheet a play is one card in a game of its own.")
	}
	return doc
}

// Document sets the findings out.
func (f *CompareOddsFindings) Document() report.Document {
	var answers []answer
	for _, hall := range f.Halls {
		if hall.Outcomes.Len() > 0 {
			odds := bingo.Odds{Distribution: hall.Outcomes, Winners: hall.Winners, CardValue: analysis.OrZero(hall.CardValue)}
			answers = append(answers, answer{Hall: hall.Hall, Exact: &odds})
		}
	}
	if answers == nil {
		return report.Document{}
	}
	doc := report.Document{
		Title:    "The odds of a bingo hall",
		Headline: hallHeadline(f.Halls, func(h OddsFindings) (Hall, string) { return h.Hall, show.Number(h.Mean).String() }),
		Tables:   []report.Table{exactMeasures(answers), withinTable(answers)},
		Charts:   hallCharts(answers),
		Sheets:   hallSheets(answers),
	}
	if first := answers[0]; len(answers) == 1 && first.pShared(first.Exact.Winners) > 0 {
		doc.Tables = append(doc.Tables, winnersTable(first.Exact.Winners, first.Nth))
	}
	if hasMoney(answers[0].Hall) {
		doc.Notes = []string{describeMoney(answers[0].Hall)}
	}
	return doc
}

// hallHeadline gives the mean calls of the smallest hall and the largest.
func hallHeadline[T any](halls []T, mean func(T) (Hall, string)) string {
	first, calls := mean(halls[0])
	text := fmt.Sprintf("In %v bingo, %s takes %s calls on average with %s in play", first.variant(), first.goal(), calls, hallSize(first))
	if last, calls := mean(halls[len(halls)-1]); len(halls) > 1 {
		text += fmt.Sprintf(", and %s with %s", calls, hallSize(last))
	}
	return text + "."
}

func hallColumns(first string, answers []answer) []string {
	columns := []string{first}
	for _, a := range answers {
		columns = append(columns, hallSize(a.Hall))
	}
	return columns
}

func exactMeasures(answers []answer) report.Table {
	t := report.Table{Columns: hallColumns("", answers)}
	addRow := func(label string, cell func(*bingo.Odds) any) {
		row := []any{label}
		for _, a := range answers {
			row = append(row, cell(a.Exact))
		}
		t.Add(row...)
	}
	for _, m := range hallMeasures(answers[0].Hall) {
		if m.applies {
			addRow(m.label, func(o *bingo.Odds) any { return report.ExactFigure(m.unit, m.exact(o)) })
		}
		if m.key == "mean" {
			addRow("Standard deviation", func(o *bingo.Odds) any { return show.Number(o.StdDev()) })
			addRow("Median calls", func(o *bingo.Odds) any { return o.Quantile(0.5) })
		}
	}
	return t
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
			row = append(row, show.OneIn(answers[0].Exact.AtMost(calls)))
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
	return show.Percent(chance)
}

func winnersTable(winners stats.Distribution[int], nth int) report.Table {
	t := report.Table{Columns: []string{"Winners", "Chance", "Odds"}}
	for _, group := range winnerGroups(winners, nth) {
		chance := group.chance(winners)
		t.Add(group.String(), show.Percent(chance), show.OneIn(chance))
	}
	return t
}
