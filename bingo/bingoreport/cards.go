package bingoreport

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/report"
)

// A CardsRequest asks for consecutive cards of a series.
type CardsRequest struct {
	Series bingo.Series
	First  int // zero means 1
	Count  int // zero means 1
}

// A numbered is a card with its place in a series.
type numbered struct {
	Number int        `json:"number"`
	Strip  int        `json:"strip,omitempty"` // in 90-ball
	Rows   bingo.Card `json:"rows"`
}

func (r CardsRequest) deal() ([]numbered, error) {
	first := cmp.Or(r.First, 1)
	cards, err := r.Series.Cards(first, cmp.Or(r.Count, 1))
	dealt := make([]numbered, len(cards))
	for i, card := range cards {
		dealt[i] = numbered{Number: first + i, Rows: card}
		if card.Variant() == bingo.Ball90 {
			dealt[i].Strip = (first+i-1)/bingo.StripSize + 1
		}
	}
	return dealt, err
}

// seriesReport starts a report on some cards of a series.
func seriesReport(title string, s bingo.Series) *report.Report {
	return &report.Report{
		Title: title, Facts: report.Facts{"game": gameName(s.Variant), "seed": s.Seed, "rng": s.Generator},
	}
}

// Cards deals numbered cards. Its tables show the first few, and its sheet gives each
// a row, as a mail merge wants. Package cardpdf prints them.
func Cards(request CardsRequest) (*report.Report, error) {
	const mostShown = 12
	cards, err := request.deal()
	if err != nil {
		return nil, err
	}
	series, variant := request.Series, request.Series.Variant
	r := seriesReport(fmt.Sprintf("%v bingo cards", variant), series)
	r.Headline = fmt.Sprintf("%s from number %d of seed %d.",
		numbers.Counted(len(cards), cardWord(variant)), cards[0].Number, series.Seed)
	if len(cards) > mostShown {
		r.Headline += fmt.Sprintf(" The page shows the first %d, and the PDF and the CSV have them all.", mostShown)
	}
	r.Text = func(w io.Writer) error { return writeCards(w, series, cards) }
	r.Facts["cards"] = iter.Seq[any](func(yield func(any) bool) {
		for _, card := range cards {
			if !yield(card) {
				return
			}
		}
	})
	sheet := report.Table{Title: "bingo-cards", Columns: []string{"number"}}
	rows, columns := variant.Grid()
	for cell := range rows * columns {
		sheet.Columns = append(sheet.Columns, fmt.Sprintf("r%dc%d", cell/columns+1, cell%columns+1))
	}
	cellsOf := func(card numbered) []any {
		cells := make([]any, rows*columns)
		for cell := range cells {
			if n := card.Rows.Number(cell/columns, cell%columns); n != 0 {
				cells[cell] = n
			}
		}
		return cells
	}
	for _, card := range cards[:min(len(cards), mostShown)] {
		r.AddTables(report.Table{
			Title: series.Label(card.Number), Rows: slices.Collect(slices.Chunk(cellsOf(card), columns)),
		})
	}
	sheet.More = func(yield func([]any) bool) {
		for _, card := range cards {
			if !yield(append([]any{card.Number}, cellsOf(card)...)) {
				return
			}
		}
	}
	r.Sheets = []report.Table{sheet}
	return r, nil
}

func writeCards(w io.Writer, series bingo.Series, cards []numbered) error {
	out := bufio.NewWriter(w)
	for i, card := range cards {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, series.Label(card.Number))
		if series.Variant == bingo.Ball75 {
			fmt.Fprintln(out, "  B   I   N   G   O")
		}
		fmt.Fprintln(out, card.Rows)
	}
	return out.Flush()
}
