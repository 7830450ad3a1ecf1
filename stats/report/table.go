package report

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/unit"
)

// A Table is rows of typed cells. A cell is a [unit.Figure], [stats.Money], a count, a
// float64, nil if it is empty, or anything else that fmt can print as text. People
// are shown it rounded and with its unit, and a spreadsheet gets the whole number.
type Table struct {
	Title   string   // optional
	Columns []string // optional
	Rows    [][]any
	// More yields further rows, if there are too many to hold. It is run once or more,
	// and may use one slice for every row.
	More iter.Seq[[]any]

	// misses has one for each simulated figure that was held against an exact one.
	misses     []float64
	inside     int
	confidence stats.Confidence
}

// Add appends a row.
func (t *Table) Add(cells ...any) { t.Rows = append(t.Rows, cells) }

// records yields every row as text, in a slice that is used again.
func (t Table) records(write func(cell any) string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		var record []string
		each := func(row []any) bool {
			record = record[:0]
			for _, cell := range row {
				record = append(record, write(cell))
			}
			return yield(record)
		}
		for _, row := range t.Rows {
			if !each(row) {
				return
			}
		}
		if t.More != nil {
			t.More(each)
		}
	}
}

// shown writes a cell for people.
func shown(cell any) string {
	switch cell := cell.(type) {
	case nil:
		return ""
	case string:
		return words.Printable(cell)
	case stats.Money:
		return cell.String()
	case int:
		return numbers.Whole(cell)
	case int64:
		return numbers.Whole(cell)
	case float64:
		return unit.Number.Exact(cell).String()
	}
	return words.Printable(fmt.Sprint(cell))
}

// A column says how wide its cells are, and whether they line up on the right.
type column struct {
	width   int
	figures int // the cells that are figures, less those that are not
}

// layOut measures the columns of some rows of text.
func layOut(headings []string, records iter.Seq[[]string]) (columns []column) {
	measure := func(record []string, vote int) {
		columns = append(columns, make([]column, max(0, len(record)-len(columns)))...)
		for i, text := range record {
			columns[i].width = max(columns[i].width, words.Width(text))
			if first, _ := utf8.DecodeRuneInString(text); strings.ContainsRune("0123456789$+-−<>", first) {
				columns[i].figures += vote
			} else if text != "" {
				columns[i].figures -= vote
			}
		}
	}
	measure(headings, 0)
	for record := range records {
		measure(record, 1)
	}
	if len(columns) > 0 {
		columns[0].figures = -1 // it holds labels
	}
	return columns
}

func (t Table) headings() (headings []string) {
	for _, name := range t.Columns {
		headings = append(headings, words.Printable(name))
	}
	return headings
}

func (c column) toRight() bool { return c.figures >= 0 }

// WriteText writes the table in columns, for a terminal.
func (t Table) WriteText(w io.Writer) error {
	out, columns := bufio.NewWriter(w), layOut(t.headings(), t.records(shown))
	if t.Title != "" {
		fmt.Fprintln(out, words.Printable(t.Title))
	}
	var line []byte
	write := func(record []string) error {
		line = line[:0]
		for i, text := range record {
			before, after := 2, columns[i].width-words.Width(text)
			if columns[i].toRight() {
				before, after = before+after, 0
			}
			line = append(line, strings.Repeat(" ", before)...)
			line = append(line, text...)
			line = append(line, strings.Repeat(" ", after)...)
		}
		_, err := out.Write(append(bytes.TrimRight(line, " "), '\n'))
		return err
	}
	if t.Columns != nil {
		_ = write(t.headings()) // the buffer keeps its error
	}
	for record := range t.records(shown) {
		if err := write(record); err != nil {
			return err
		}
	}
	return out.Flush()
}

// WriteCSV writes the table for a spreadsheet, without its title.
func (t Table) WriteCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	if t.Columns != nil {
		header := make([]any, len(t.Columns))
		for i, name := range t.Columns {
			header[i] = name
		}
		t.Rows = append([][]any{header}, t.Rows...)
	}
	for record := range t.records(stored) {
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// stored writes a cell for a spreadsheet.
func stored(cell any) string {
	switch cell := cell.(type) {
	case nil:
		return ""
	case unit.Figure:
		return stored(cell.Value)
	case stats.Money:
		dollars, _ := cell.MarshalJSON() // it never fails
		return string(dollars)
	case float64:
		if math.IsInf(cell, 0) {
			return ""
		}
		return strconv.FormatFloat(cell, 'g', -1, 64)
	case int, int64, uint64:
		return fmt.Sprint(cell)
	}
	// A spreadsheet would run text that starts like a formula.
	text := fmt.Sprint(cell)
	if strings.IndexAny(strings.TrimLeft(text, " \n"), "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
