package spinlog

import (
	"slices"
	"strings"
)

// A table is the first rows of a log, split by one delimiter.
type table struct {
	delimiter byte
	header    *row
	body      []row
	columns   []column
}

// findTable splits text by the delimiter that lays bare a pocket in the most
// rows. It returns nil if most rows have only one cell.
func findTable(text string) *table {
	var best *table
	mostSplit, single := 0, 0
	for _, delimiter := range []byte("\t;|, ") {
		t := &table{delimiter: delimiter, body: splitRows(text, delimiter)}
		split, whole := 0, 0
		for _, r := range t.body {
			switch {
			case !r.hasPocket():
			case len(r.cells) > 1:
				split++
			default:
				whole++
			}
		}
		if split > mostSplit {
			best, mostSplit, single = t, split, whole
		}
	}
	if mostSplit <= single {
		return headedColumn(text)
	}
	best.findHeader()
	return best
}

// headedColumn returns a table whose header names several columns although
// most rows fill only the first, as when the others are for notes; or nil.
func headedColumn(text string) *table {
	for _, delimiter := range []byte("\t;|,") {
		t := &table{delimiter: delimiter, body: splitRows(text, delimiter)}
		t.findHeader()
		if t.header != nil && len(t.header.cells) > 1 && t.columns[0].namesSpins() {
			return t
		}
	}
	return nil
}

// findHeader takes the header and any titles off the top of the body.
func (t *table) findHeader() {
	rows := t.body
	withPockets := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.hasPocket() })
	if len(withPockets) == 0 {
		return
	}
	// The later rows show what the data look like.
	typical := withPockets[len(withPockets)/2:]
	columns := describe(typical, usualWidth(typical))
	first := t.firstSoundRow(columns)

	// The header is the nearest row that could be, unless one above names the
	// spins: the rows between are then data with faults.
	header := -1
	for i := first - 1; i >= 0; i-- {
		if t.couldHead(rows[i], columns) && (header < 0 || namesSpins(rows[i], columns) && !namesSpins(rows[header], columns)) {
			header = i
		}
	}
	if header >= 0 {
		t.header, t.body = &rows[header], rows[header+1:]
		t.columns = describe(t.body, max(len(t.header.cells), len(columns)))
		for i := range t.columns {
			t.columns[i].heading = strings.Join(strings.Fields(string(t.header.cell(i))), " ")
		}
		return
	}
	for first > 0 && t.isFaultyData(rows[first-1], columns) {
		first--
	}
	t.body = rows[first:]
	width := 0
	for _, r := range t.body {
		width = max(width, len(r.cells))
	}
	t.columns = describe(t.body, width)
}

// firstSoundRow returns the first row that is surely data. Some row must have a pocket.
func (t *table) firstSoundRow(columns []column) int {
	first := slices.IndexFunc(t.body, func(r row) bool { return r.hasPocket() && misfits(r, columns) == 0 })
	if first < 0 {
		return slices.IndexFunc(t.body, row.hasPocket)
	}
	// A title such as "Table,5" can look like data, until the header comes below it.
	const mostTitles = 5
	header := slices.IndexFunc(t.body, func(r row) bool { return t.couldHead(r, columns) && namesSpins(r, columns) })
	if first < header && header <= first+mostTitles && header+1 < len(t.body) &&
		!slices.ContainsFunc(t.body[:header], func(r row) bool { return !r.isTitle() }) {
		return header + 1
	}
	return first
}

func usualWidth(rows []row) int {
	widths := make([]int, len(rows))
	for i, r := range rows {
		widths[i] = len(r.cells)
	}
	slices.Sort(widths)
	return widths[len(widths)/2]
}

// misfits counts the cells in which a row lacks the number that other rows have.
func misfits(r row, columns []column) (n int) {
	for i, c := range columns {
		if cell := r.cell(i); c.isNumeric() && (isText(cell) || len(cell) == 0 && c.filled == c.rows) {
			n++
		}
	}
	return n
}

// isFaultyData tells a first row with a slip in it from a title.
func (t *table) isFaultyData(r row, columns []column) bool {
	if !r.isTitle() {
		return true
	}
	startsAlike := columns[0].isNumeric() && len(r.cells[0]) > 0 && isDigit(r.cells[0][0])
	slips := misfits(r, columns)
	return len(r.cells) == len(columns) && len(columns) > 1 && (startsAlike || slips == 0 || slips == 1 && len(columns) > 2 && t.delimiter != ' ')
}

// couldHead reports whether a row has a name for each column of numbers. The
// first may go without, as an index often does.
func (t *table) couldHead(r row, columns []column) bool {
	if t.delimiter == ' ' && len(r.cells) != len(columns) {
		return false // headings with spaces in them cannot be matched to columns
	}
	if len(columns) == 2 && len(r.cells) == 2 && len(r.cells[0]) == 0 && string(r.cells[1]) == "0" {
		return true // pandas heads an unnamed series so
	}
	named := 0
	for i, c := range columns {
		switch cell := r.cell(i); {
		case isText(cell):
			named++
		case c.isNumeric() && (i > 0 || len(cell) > 0):
			return false
		}
	}
	return named > 1 || named == 1 && (len(columns) == 1 || len(r.cell(0)) == 0)
}

func namesSpins(r row, columns []column) bool {
	for i, c := range columns {
		c.heading = string(r.cell(i))
		if c.holdsPockets() && c.namesSpins() {
			return true
		}
	}
	return false
}

func isText(cell []byte) bool {
	_, isPocket := parseCell(cell)
	return !isPocket && isName(cell)
}
