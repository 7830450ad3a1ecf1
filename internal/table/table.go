// Package table reads tables as people and spreadsheets save them. It finds the
// separator, the header and the way that numbers are written, so that each format
// need only say what its columns mean.
package table

import (
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// ErrNoHeader is in the error of a format that finds no row to name its columns.
var ErrNoHeader = errors.New("no header")

// A Table is text or JSON that has been split into rows.
type Table struct {
	Dialect
	Titles []Row // the rows above the header
	Header Row   // on line 0 if there is none
	// Rows are those below the header, or all of them if there is none. They leave
	// out remarks, and end with any error. A row's Cells are good until the next.
	Rows iter.Seq2[Row, error]
}

// Parse splits decoded text, which may also be JSON records. The header is the
// first row that isHeader holds for.
func Parse(text string, isHeader func(Row) bool) (*Table, error) {
	if IsRecords(text) {
		return parseRecords(text)
	}
	t := new(Table)
	t.Dialect, _ = FindDialect(text, IsNumber, isHeader)
	sample := t.Sample(text)
	if at := slices.IndexFunc(sample, isHeader); at >= 0 {
		t.Titles, t.Header = sample[:at], sample[at]
	}
	t.Rows = func(yield func(Row, error) bool) {
		for row, err := range t.Dialect.Rows(strings.NewReader(text)) {
			if err == nil && (row.Line <= t.Header.Line || t.passesOver(row)) {
				continue
			}
			if !yield(row, err) {
				return
			}
		}
	}
	return t, nil
}

// passesOver reports whether a row is a remark. A name may start with #, so a row
// that has numbers in cells of their own is none.
func (t *Table) passesOver(row Row) bool {
	if unicode.IsDigit(rune(row.First()[0])) || !t.IsRemark(row) { // the first test is far quicker
		return false
	}
	return t.Separator == ' ' || !slices.ContainsFunc(row.Cells[1:], IsNumber)
}

// All returns the rows of a table that is small.
func (t *Table) All() (rows []Row, err error) {
	for row, err := range t.Rows {
		if err != nil {
			return nil, err
		}
		rows = append(rows, row.Clone())
	}
	return rows, nil
}

var (
	brackets  = regexp.MustCompile(`\([^)]*\)?|\[[^]]*]`)
	camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// Name returns a heading's words in lower case, without its unit or punctuation:
// "ticketPrice ($)" is "ticket price".
func Name(heading string) string {
	heading = camelCase.ReplaceAllString(brackets.ReplaceAllString(heading, " "), "$1 $2")
	words := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words, " ")
}
