package spinlog

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/textfile"
)

type row = textfile.Row

// A table is the first rows of a log, split by one separator.
type table struct {
	separator rune
	header    row // on line 0 if there is none
	firstLine int // of the data
	fields    []*field
	barred    bool // its rows open with a bar, as in Markdown
	sideways  bool // a tally with its pockets in one row, over their counts
}

// surveyTable splits text by the separator that lays bare a spin in the most
// rows. It returns nil if the rows are better left whole.
func surveyTable(head string) *table {
	var t *table
	var rows []row
	isSplit := func(r row) bool { return len(r.Cells) > 1 && hasSpin(r) }
	most := -1
	for _, separator := range "\t;|, =" {
		next := &table{separator: separator}
		sample := next.sample(head)
		// Titles and a last short row must not decide between two separators.
		if n := count(sample[len(sample)/2:], isSplit); n > most+min(most, 1) && slices.ContainsFunc(sample, hasSpin) &&
			slices.ContainsFunc(sample, func(r row) bool { return len(r.Cells) > 1 }) {
			t, rows, most = next, sample, n
		}
	}
	if t == nil {
		return nil
	}
	if len(rows) == 2 && newField(rows[0].Cells).listsWheel() && !newField(rows[1].Cells).listsWheel() {
		t.sideways, t.header, t.fields = true, rows[0], columnsOf(transpose(rows[0], rows[1]), 2)
		return t
	}
	t.findFields(rows)
	// Under a header most rows may fill only one column, if the others are for notes or other colours.
	headed := t.separator != ' ' && len(t.header.Cells) > 1 && (spinsName().MatchString(t.line(t.header)) || hasSpin(t.header))
	if !headed && 2*count(rows, isSplit) <= count(rows, hasSpin) {
		return nil
	}
	return t
}

// numbersColumns reports whether the first row counts along a table of spins, as in 1,2,3,4,5,6.
func (t *table) numbersColumns() bool {
	if t.header.Line != 0 || len(t.fields) < 6 || len(t.fields[0].cells) < 2 {
		return false
	}
	var first, second field
	for _, f := range t.fields {
		first.note(f.cells[0], 0)
		second.note(f.cells[1], 0)
	}
	return first.steps(1, 1) == len(t.fields)-1 && first.numbers[0] <= 1 && second.filled == len(t.fields) && !second.countsRows()
}

// transpose pairs the cells of two rows, but for any names that lead them.
func transpose(a, b row) (rows []row) {
	for i, cell := range a.Cells {
		if i > 0 || cell != "" && !isName(cell) {
			rows = append(rows, row{Line: b.Line, Cells: []string{cell, b.Cell(i)}})
		}
	}
	return rows
}

// sample returns the first rows. It stops quietly at a fault, which read will meet again.
func (t *table) sample(head string) (rows []row) {
	for r, err := range textfile.Rows(strings.NewReader(head), t.separator) {
		if err != nil || len(rows) == sampleRows {
			break
		}
		// Above the first row, "# time spin" may be the header.
		if line := t.line(r); !isBlank(line) && (!remark().MatchString(line) || len(rows) == 0 && len(r.Cells) > 1 && spinsName().MatchString(line)) {
			rows = append(rows, row{Line: r.Line, Cells: slices.Clone(r.Cells)})
		}
	}
	t.barred = t.separator == '|' && !slices.ContainsFunc(rows, func(r row) bool { return len(r.Cells) > 1 && r.Cells[0] != "" })
	for i, r := range rows {
		rows[i] = t.inset(r)
	}
	return rows
}

func (t *table) inset(r row) row {
	if t.barred && len(r.Cells) > 1 && r.Cells[0] == "" {
		r.Cells = r.Cells[1:]
	}
	return r
}

func (t *table) line(r row) string { return strings.Join(r.Cells, string(t.separator)) + "\n" }

func hasSpin(r row) bool {
	return slices.ContainsFunc(r.Cells, func(cell string) bool { _, ok := parseLabel(cell); return ok })
}

func columnsOf(rows []row, width int) (fields []*field) {
	for i := range min(width, maxFields) {
		f := &field{number: i + 1}
		for _, r := range rows {
			f.note(r.Cell(i), r.Line)
		}
		fields = append(fields, f)
	}
	return fields
}

// findFields takes any titles and header off the top of the rows, of which
// some must hold a spin. The later rows show what the data look like.
func (t *table) findFields(rows []row) {
	typical := keep(rows, hasSpin)
	typical = typical[len(typical)/2:]
	widths := make([]int, len(typical))
	for i, r := range typical {
		widths[i] = len(r.Cells)
	}
	slices.Sort(widths)
	columns := columnsOf(typical, widths[len(widths)/2])
	first := slices.IndexFunc(rows, func(r row) bool { return hasSpin(r) && misfits(r, columns) == 0 })
	if first < 0 {
		first = slices.IndexFunc(rows, hasSpin)
	}

	// The header is the last row above the data that could be one, unless an earlier
	// one names the spins. That one may even follow a title that looks like data: "Table,5".
	header, named := -1, false
	for i, r := range rows[:min(len(rows)-1, first+6)] {
		could, namesSpins := t.couldHead(r, columns)
		if could && (i < first && !named || namesSpins && (i < first || !named)) {
			header, named = i, namesSpins
		}
		if i >= first && !isTitle(t.line(r)) {
			break
		}
	}
	width := len(columns)
	if header >= 0 {
		t.header, first, width = rows[header], header+1, max(width, len(rows[header].Cells))
	} else {
		for first > 0 && t.isFaultyData(rows[first-1], columns) {
			first--
		}
		width = len(slices.MaxFunc(rows[first:], func(a, b row) int { return cmp.Compare(len(a.Cells), len(b.Cells)) }).Cells)
	}
	t.firstLine, t.fields = rows[first].Line, columnsOf(rows[first:], width)
	for i, f := range t.fields {
		f.name = strings.Join(strings.Fields(t.header.Cell(i)), " ")
		f.key = f.name
	}
}

// misfits counts the cells in which a row lacks the number that other rows have
// or, in a table without pockets, the colour.
func misfits(r row, columns []*field) (n int) {
	byColour := !slices.ContainsFunc(columns, (*field).holdsPockets)
	for i, c := range columns {
		if cell := r.Cell(i); c.isNumeric() && (isName(cell) || cell == "" && c.filled == len(c.cells)) ||
			byColour && c.holdsColours() && isName(cell) && !isColour(cell) {
			n++
		}
	}
	return n
}

// couldHead reports whether a row has a name for each column of numbers. The
// first may go without, as an index often does.
func (t *table) couldHead(r row, columns []*field) (could, namesSpins bool) {
	if t.separator == ' ' && len(r.Cells) != len(columns) {
		return false, false // headings with spaces in them cannot be matched to columns
	}
	if slices.Equal(r.Cells, []string{"", "0"}) && columns[0].filled > 0 {
		return true, true // pandas heads an unnamed series so
	}
	for i, c := range columns {
		if cell := r.Cell(i); c.isNumeric() && !isName(cell) && (i > 0 || cell != "") {
			return false, false
		}
		namesSpins = namesSpins || c.holdsPockets() && spinsName().MatchString(r.Cell(i))
	}
	names := count(r.Cells, isName)
	return misfits(r, columns) > 0 && (names > 1 || names == 1 && (len(columns) == 1 || r.Cell(0) == "")), namesSpins
}

// isFaultyData tells a first row with a slip in it from a title.
func (t *table) isFaultyData(r row, columns []*field) bool {
	startsAlike := columns[0].isNumeric() && r.Cells[0] != "" && isDigit(r.Cells[0][0])
	slips := misfits(r, columns)
	return !isTitle(t.line(r)) || len(r.Cells) == len(columns) && len(columns) > 1 && !remark().MatchString(t.line(r)) &&
		(startsAlike || slips == 0 || slips == 1 && len(columns) > 2 && t.separator != ' ')
}

func (t *table) read(in io.Reader, column string) (*Log, error) {
	if t.sideways {
		return readTally(t.fields[0], t.fields[1])
	}
	spins, counts, err := pick(t.fields, column)
	if err != nil {
		return nil, err
	}
	if counts != nil {
		return readTally(spins[0], counts)
	}
	log, last := newLog(spins...), row{}
	for r, err := range textfile.Rows(in, t.separator) {
		r = t.inset(r)
		switch {
		case err != nil:
			return nil, err
		case r.Line == t.header.Line:
		case r.Line < t.firstLine || r.Cell(0) != "" && r.Cells[0][0] == '#' && remark().MatchString(t.line(r)), t.isSummary(r):
			log.Skipped++
		default:
			err := t.addRow(log, r, spins)
			if err == nil {
				last.Cells = append(last.Cells[:0], r.Cells...)
			} else if line, _ := decode(t.line(r)); remark().MatchString(line) || line == t.line(t.header) {
				log.Skipped++
			} else if line == "" || !isBlank(line) {
				return nil, err
			}
		}
	}
	for i, f := range t.fields {
		f.last = last.Cell(i)
	}
	log.join()
	log.Order = orderOf(t.fields, spins)
	return log, nil
}

// isSummary holds for a row such as "Average,18" below a column of indexes or times.
func (t *table) isSummary(r row) bool {
	label := r.Cell(0)
	return label != "" && !isDigit(label[0]) && t.fields[0].isNumeric() && summaryName().MatchString(label)
}

// addRow adds a row's spin, or one for each of several columns that is filled.
func (t *table) addRow(log *Log, r row, spins []*field) error {
	if len(r.Cells) > len(t.fields) {
		return fmt.Errorf("line %d has %d columns where the table has %d: put one spin on a line, and quotes round any text that holds %q",
			r.Line, len(r.Cells), len(t.fields), t.separator)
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
