package spinlog

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
)

func (t *grid) read(in io.Reader, opts Options) (*Log, error) {
	if t.sideways && opts.Where != nil {
		return nil, setting.Errorf("where", "the log is one tally, with no rows to pick from: leave out {where}")
	}
	if t.sideways {
		return readTally(t.fields[0], t.fields[1])
	}
	picks, pickedBy, err := t.conditions(opts.Where)
	if err != nil {
		return nil, err
	}
	skipped, picked := 0, t.rows
	rows := t.dataRows(in, picks, &skipped)
	if count(t.rows, picks) < len(t.rows) { // the picked rows may come after the sample, and differ from it
		next, stop := iter.Pull2(rows)
		defer stop()
		if picked, rows, err = readAhead(next); err != nil {
			return nil, err
		}
		picked = keep(picked, func(r row) bool { return !t.IsRemark(r) })
		const enough = 13 // for the tally of the smallest wheel
		if len(picked) >= min(enough, max(1, len(t.rows)/enough)) {
			t.survey(picked, len(t.fields))
		}
	}
	for _, f := range t.fields {
		f.picked = slices.Contains(pickedBy, f.number-1)
	}
	spins, counts, err := pick(t.fields, opts.Column)
	wheels := wheelFields(t.fields, spins)
	if err != nil || counts != nil {
		for _, f := range wheels {
			for _, cell := range f.cells {
				f.groups.Note(cell)
			}
		}
		if err := cmp.Or(checkOneWheel(wheels, len(t.rows)), err); err != nil {
			return nil, err
		}
		t.survey(picked, len(t.fields)) // however few they are
		return readTally(t.fields[spins[0].number-1], t.fields[counts.number-1])
	}

	log, last, keys := newLog(spins...), row{}, findKeys(t.fields, spins)
	for r, err := range rows {
		if err != nil {
			return nil, err
		}
		before := log.len()
		if err := t.addRow(log, r, spins); err != nil {
			if line := clean(t.Line(r)); table.IsRemark(line) || line == t.Line(t.header) {
				log.Skipped++
			} else if !isBlank(line) {
				return nil, err
			}
			continue
		}
		last.Cells = append(last.Cells[:0], r.Cells...)
		for _, f := range wheels {
			f.groups.Note(r.Cell(f.number - 1))
		}
		if log.len() == before+1 {
			for _, k := range keys {
				k.note(func(f *field) uint64 { return hash(r.Cell(f.number - 1)) }, before, log.Spins[len(log.Spins)-1])
			}
		}
	}
	for i, f := range t.fields {
		f.last = last.Cell(i)
	}
	log.Skipped += skipped
	log.join()
	return log, log.settle(t.fields, spins, keys, opts)
}

// conditions returns a function that reports whether a row meets them, and their columns from 0.
func (t *grid) conditions(conditions []table.Condition) (picks func(row) bool, columns []int, err error) {
	columns = make([]int, len(conditions))
	for i, c := range conditions {
		if columns[i], err = c.Find(t.header.Cells, len(t.fields)); err != nil {
			return nil, nil, err
		}
	}
	picks = func(r row) bool {
		for i, c := range conditions {
			if !c.Holds(r.Cell(columns[i])) {
				return false
			}
		}
		return true
	}
	return picks, columns, nil
}

// dataRows streams the rows that are picked, and counts the titles, remarks and summaries.
func (t *grid) dataRows(in io.Reader, picks func(row) bool, skipped *int) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		for r, err := range t.Rows(in) {
			switch {
			case err != nil:
				yield(r, err)
				return
			case r.Line == t.header.Line:
			case r.Line < t.rows[0].Line || strings.HasPrefix(r.Cell(0), "#") && t.IsRemark(r) || t.isSummary(r):
				*skipped++
			case picks(r) && !yield(r, nil):
				return
			}
		}
	}
}

// readAhead returns the first rows of a stream, and the whole stream with those rows put back.
func readAhead(next func() (row, error, bool)) (first []row, all iter.Seq2[row, error], err error) {
	const mostRows = 1000
	for size := 0; len(first) < mostRows && size < table.MaxRow; {
		r, err, ok := next()
		if err != nil {
			return nil, nil, err
		}
		if !ok {
			break
		}
		first = append(first, r.Clone())
		for _, cell := range r.Cells {
			size += len(cell) + 1
		}
	}
	all = func(yield func(row, error) bool) {
		for _, r := range first {
			if !yield(r, nil) {
				return
			}
		}
		for {
			r, err, ok := next()
			if !ok || !yield(r, err) {
				return
			}
		}
	}
	return first, all, nil
}

// isSummary holds for a row such as "Average,18" below a column of indexes or times.
func (t *grid) isSummary(r row) bool {
	label := r.Cell(0)
	return label != "" && !isDigit(label[0]) && t.fields[0].isNumeric() && summaryName().MatchString(label)
}

// addRow adds a row's spin, or one for each of several columns that is filled.
func (t *grid) addRow(log *Log, r row, spins []*field) error {
	if len(r.Cells) > len(t.fields) {
		return fmt.Errorf("line %d has %d columns where the table has %d: "+
			"put one spin on a line, and quotes round any text that holds %q",
			r.Line, len(r.Cells), len(t.fields), t.Separator)
	}
	before := log.len()
	for _, f := range spins {
		cell := r.Cell(f.number - 1)
		if cell == "" || len(spins) > 1 && isUnfilled(cell) {
			continue
		}
		if cell == "(1)" && f.cells[0] != cell && !strings.HasPrefix(f.cells[0], "(") {
			cell = "-1" // as accountants write it
		}
		if cell == f.mark {
			cell = f.name
		}
		if err := log.addCell(cell, r.Line); err != nil {
			return err
		}
	}
	if log.len() == before {
		return log.Errorf(r.Line, "column %d has no spin: fill it in, or remove the line", log.Column)
	}
	return nil
}
