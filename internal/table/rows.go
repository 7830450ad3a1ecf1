package table

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

// MaxRow is the most bytes in a row of a table.
const MaxRow = 256 << 10

// A Row is a line of a table, or several if a quoted cell runs over them.
type Row struct {
	Line  int      // from 1
	Cells []string // trimmed, up to the last that is not empty
}

// Cell returns cell i, from 0, which is empty past the row's end.
func (r Row) Cell(i int) string {
	if i < len(r.Cells) {
		return r.Cells[i]
	}
	return ""
}

// First returns the first cell that is not empty.
func (r Row) First() string { return cmp.Or(r.Cells...) }

// Clone returns a row that stays good after the next is read.
func (r Row) Clone() Row { return Row{r.Line, slices.Clone(r.Cells)} }

// Errorf returns an error that starts with the row's line.
func (r Row) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", r.Line, fmt.Errorf(format, args...))
}

// Rows streams the rows of decoded text that hold anything, and ends with any
// error. A row's Cells are good until the next.
func (d Dialect) Rows(text io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		// With a last line end, only an open quote reads on to the end of the text.
		in := &rowLimiter{r: io.MultiReader(text, strings.NewReader("\n"))}
		table := csv.NewReader(in)
		table.Comma, table.TrimLeadingSpace = d.Separator, d.Separator != '\t'
		table.FieldsPerRecord, table.LazyQuotes, table.ReuseRecord = -1, true, true
		for {
			in.size = 0
			cells, err := table.Read()
			if len(cells) == 0 {
				if !errors.Is(err, io.EOF) {
					yield(Row{}, err)
				}
				return
			}
			line, _ := table.FieldPos(0)
			switch {
			case in.ended || in.quoted && slices.ContainsFunc(cells, hasStrayQuote):
				err = fmt.Errorf("line %d: a quote is never closed: close it, or remove it", line)
			case in.size > MaxRow:
				err = fmt.Errorf("line %d is longer than the limit of %d KiB for a row: break it up, or close its quote",
					line, MaxRow>>10)
			}
			if err != nil {
				yield(Row{}, err)
				return
			}
			if d.barred && len(cells) > 1 && cells[0] == "" {
				cells = cells[1:]
			}
			if row := newRow(line, cells); len(row.Cells) > 0 && !yield(row, nil) {
				return
			}
		}
	}
}

// newRow trims the cells in place, and drops the empty ones at the end.
func newRow(line int, cells []string) Row {
	filled := 0
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
		if cells[i] != "" {
			filled = i + 1
		}
	}
	return Row{line, cells[:filled]}
}

// hasStrayQuote reports whether a cell ran on to a quote in a later row.
func hasStrayQuote(cell string) bool {
	return strings.Contains(cell, "\n") && strings.Count(cell, `"`)%2 == 1
}

// A rowLimiter keeps a csv.Reader from holding a whole file as one row.
type rowLimiter struct {
	r             io.Reader
	size          int // read since the last row
	ended, quoted bool
}

func (l *rowLimiter) Read(p []byte) (int, error) {
	if l.size > MaxRow {
		return 0, fmt.Errorf("a row is longer than the limit of %d KiB", MaxRow>>10)
	}
	n, err := l.r.Read(p)
	l.size += n
	l.ended = errors.Is(err, io.EOF)
	l.quoted = l.quoted || bytes.IndexByte(p[:n], '"') >= 0
	return n, err
}
