package spinlog

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/table"
)

type row = table.Row

// A grid is the first rows of a log that is a table.
type grid struct {
	table.Dialect
	header   row   // on line 0 if there is none
	rows     []row // of the data
	fields   []*field
	sideways bool // a tally with its pockets in one row, over their counts
}

// surveyGrid returns nil if the log is no table.
func surveyGrid(head string) *grid {
	dialect, splits := table.FindDialect(head, isSpin, nil)
	if !splits {
		return nil
	}
	t := &grid{Dialect: dialect}
	var rows []row
	for _, r := range t.Sample(head) {
		// Above the first row, "# time spin" may be the header.
		mayHead := len(rows) == 0 && len(r.Cells) > 1 && spinsName().MatchString(t.Line(r))
		if !isBlank(t.Line(r)) && (mayHead || !t.IsRemark(r)) {
			rows = append(rows, r)
		}
	}
	if !slices.ContainsFunc(rows, hasSpin) {
		return nil
	}
	isSplit := func(r row) bool { return len(r.Cells) > 1 && hasSpin(r) }
	if len(rows) == 2 && newField(rows[0].Cells).listsWheel() && !newField(rows[1].Cells).listsWheel() {
		t.sideways, t.header, t.fields = true, rows[0], columnsOf(transpose(rows[0], rows[1]), 2)
		return t
	}
	t.findFields(rows)
	// Under a header most rows may fill only one column, if the others are for notes or other colours.
	headed := t.Separator != ' ' && len(t.header.Cells) > 1 &&
		(spinsName().MatchString(t.Line(t.header)) || hasSpin(t.header))
	if !headed && 2*count(rows, isSplit) <= count(rows, hasSpin) {
		return nil
	}
	return t
}

// numbersColumns reports whether the first row counts along a table of spins, as in 1,2,3,4,5,6.
func (t *grid) numbersColumns() bool {
	if t.header.Line != 0 || len(t.fields) < 6 || len(t.fields[0].cells) < 2 {
		return false
	}
	var first, second field
	for _, f := range t.fields {
		first.note(f.cells[0], 0)
		second.note(f.cells[1], 0)
	}
	return first.steps(1, 1) == len(t.fields)-1 && first.numbers[0] <= 1 && second.filled == len(t.fields) &&
		!second.countsRows()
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

func isSpin(cell string) bool {
	_, ok := parseLabel(cell)
	return ok
}

func hasSpin(r row) bool { return slices.ContainsFunc(r.Cells, isSpin) }

func widthsOf(rows []row) (widths []int) {
	for _, r := range rows {
		widths = append(widths, len(r.Cells))
	}
	return widths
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
func (t *grid) findFields(rows []row) {
	typical := keep(rows, hasSpin)
	typical = typical[len(typical)/2:]
	widths := widthsOf(typical)
	slices.Sort(widths)
	columns := columnsOf(typical, widths[len(widths)/2])
	first := slices.IndexFunc(rows, func(r row) bool { return hasSpin(r) && misfits(r, columns) == 0 })
	if first < 0 {
		first = slices.IndexFunc(rows, hasSpin)
	}
	var width int
	if header := t.findHeader(rows, first, columns); header >= 0 {
		t.header, first = rows[header], header+1
		width = max(len(columns), len(t.header.Cells))
	} else {
		for first > 0 && t.isFaultyData(rows[first-1], columns) {
			first--
		}
		width = slices.Max(widthsOf(rows[first:]))
	}
	t.rows = rows[first:]
	t.survey(t.rows, width)
}

// findHeader returns the last row above the first of the data that could be one, or -1, unless
// an earlier one names the spins. That one may even follow a title that looks like data: "Table,5".
func (t *grid) findHeader(rows []row, first int, columns []*field) int {
	header, named := -1, false
	for i, r := range rows[:min(len(rows)-1, first+6)] {
		could, namesSpins := t.couldHead(r, columns)
		if could && (i < first && !named || namesSpins && (i < first || !named)) {
			header, named = i, namesSpins
		}
		if i >= first && !isTitle(t.Line(r)) {
			break
		}
	}
	return header
}

func (t *grid) survey(rows []row, width int) {
	t.fields = columnsOf(rows, width)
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
		cell := r.Cell(i)
		lacksNumber := c.isNumeric() && (isName(cell) || cell == "" && c.filled == len(c.cells))
		lacksColour := byColour && c.holdsColours() && isName(cell) && !isColour(cell)
		if lacksNumber || lacksColour {
			n++
		}
	}
	return n
}

// couldHead reports whether a row has a name for each column of numbers. The
// first may go without, as an index often does.
func (t *grid) couldHead(r row, columns []*field) (could, namesSpins bool) {
	if t.Separator == ' ' && len(r.Cells) != len(columns) {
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
func (t *grid) isFaultyData(r row, columns []*field) bool {
	startsAlike := columns[0].isNumeric() && r.Cells[0] != "" && isDigit(r.Cells[0][0])
	slips := misfits(r, columns)
	return !isTitle(t.Line(r)) || len(r.Cells) == len(columns) && len(columns) > 1 && !t.IsRemark(r) &&
		(startsAlike || slips == 0 || slips == 1 && len(columns) > 2 && t.Separator != ' ')
}
