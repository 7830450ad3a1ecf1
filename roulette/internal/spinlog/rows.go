package spinlog

import (
	"cmp"
	"fmt"
	"io"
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
	picks, err := t.applyConditions(opts.Where)
	if err != nil {
		return nil, err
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
		t.survey(keep(t.rows, picks), len(t.fields)) // however few they are
		return readTally(t.fields[spins[0].number-1], t.fields[counts.number-1])
	}

	log, last, keys := newLog(spins...), row{}, findKeys(t.fields, spins)
	for r, err := range t.Rows(in) {
		switch {
		case err != nil:
			return nil, err
		case r.Line == t.header.Line:
			continue
		case r.Line < t.rows[0].Line || strings.HasPrefix(r.Cell(0), "#") && t.IsRemark(r) || t.isSummary(r):
			log.Skipped++
			continue
		case !picks(r):
			continue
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
	log.join()
	return log, log.settle(t.fields, spins, keys, opts)
}

// applyConditions returns a function that reports whether a row meets them. It
// surveys the rows that do, if the sample has enough of them.
func (t *grid) applyConditions(conditions []table.Condition) (picks func(row) bool, err error) {
	at := make([]int, len(conditions))
	for i, c := range conditions {
		if at[i], err = c.Find(t.header.Cells, len(t.fields)); err != nil {
			return nil, err
		}
	}
	picks = func(r row) bool {
		for i, c := range conditions {
			if !c.Holds(r.Cell(at[i])) {
				return false
			}
		}
		return true
	}
	const enough = 13 // for the tally of the smallest wheel
	picked := keep(t.rows, picks)
	if len(picked) < len(t.rows) && len(picked) >= min(enough, max(1, len(t.rows)/enough)) {
		t.survey(picked, len(t.fields))
	}
	for _, f := range t.fields {
		f.picked = slices.Contains(at, f.number-1)
	}
	return picks, nil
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
