package arithmetic

import (
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/table"
)

// The columns of a price chart, in their usual order.
const (
	sizeColumn = iota
	priceColumn
	prizeColumn
	penaltyColumn

	columnList = "size, price, prize, penalty"
)

var (
	chartColumns = strings.Split(columnList, ", ")
	columnWords  = []*regexp.Regexp{
		sizeColumn:    regexp.MustCompile(`^((bingo|card|grid|board) )*sizes?( of( the)? card)?$`),
		priceColumn:   regexp.MustCompile(`\b(price|cost|fee|stake)s?\b`),
		prizeColumn:   regexp.MustCompile(`\b(prize|payout|pays|win|winning|reward|jackpot)s?\b`),
		penaltyColumn: regexp.MustCompile(`\b(penalty|penalties|fines?|forfeits?)\b`),
	}
	startsWithNumber = regexp.MustCompile(`^[-+<>=]*\$?\.?\d`)
	tabRuns          = regexp.MustCompile(`\t+`)
)

// A chart is the rows of a price chart, with their cells in the usual order.
type chart struct {
	table.Dialect
	rows   []table.Row
	headed bool
}

func splitChart(lines []string) (*chart, error) {
	t, err := table.Parse(strings.Join(lines, "\n"), func(table.Row) bool { return false })
	if err != nil {
		return nil, err
	}
	rows, err := t.All()
	if err != nil {
		return nil, err
	}
	first := 0
	for first < len(rows) && isProse(strings.Fields(strings.Join(rows[first].Cells, " ")), first) {
		first++
	}
	if first == len(rows) {
		return nil, errNothingOnSale
	}
	c := &chart{Dialect: t.Dialect, rows: rows[first:]}
	// Tabs are a spreadsheet's only under a heading with one between its columns.
	// Otherwise they line the columns up, as spaces do.
	isTyped := c.Separator == ' ' || c.Separator == '\t' && !slices.ContainsFunc(rows[:first], func(row table.Row) bool {
		return len(row.Cells) > 1 && !slices.Contains(row.Cells, "")
	})
	for i, row := range c.rows {
		if line := strings.TrimSpace(lines[min(row.Line, len(lines))-1]); isTyped {
			if !strings.Contains(line, " ") && len(slices.Compact(tabRuns.FindAllString(line, -1))) > 1 {
				return nil, row.Errorf("the tabs are uneven, which may or may not mean an empty cell: " +
					"write every amount, with one tab or spaces between")
			}
			c.rows[i].Cells = typedCells(row)
		}
	}
	for _, row := range slices.Backward(rows[:first]) {
		names := row.Cells
		if isTyped {
			names = typedNames(row)
		}
		if c.headed, err = c.arrange(row, names); c.headed || err != nil {
			return c, err
		}
	}
	for i, row := range c.rows {
		c.rows[i].Cells = row.Cells[slices.Index(row.Cells, row.First()):]
	}
	return c, nil
}

// isProse tells a title or a heading from a first row, even a mistyped one.
func isProse(words []string, above int) bool {
	figures := len(words) - len(slices.DeleteFunc(slices.Clone(words), startsWithNumber.MatchString))
	if !startsWithNumber.MatchString(words[0]) {
		// "Prices 2025" is a title, but under a title "three 5" is a row.
		return above == 0 || figures == 0 || figures == 1 && len(words) > 2 || 2*figures < len(words) ||
			strings.HasSuffix(words[0], ":")
	}
	size, _ := table.ParseCount(words[0])
	hasPrice := len(words) > 1 && startsWithNumber.MatchString(words[1])
	return !hasPrice && (len(words) > figures+1 || len(words) > figures && !isSize(int(size)))
}

var loneCurrency = regexp.MustCompile(`^[\p{Sc}\x{fffd}]$`)

func typedCells(row table.Row) []string {
	cells := strings.Fields(strings.Join(row.Cells, " "))
	return append(cells[:1], slices.DeleteFunc(cells[1:], loneCurrency.MatchString)...)
}

// typedNames returns the words of a line that name columns, or nil if it is a
// sentence. A name may be several words, so a heading that starts with the size
// may have a few others.
func typedNames(row table.Row) []string {
	line := strings.Join(row.Cells, " ")
	words := slices.DeleteFunc(strings.Fields(table.Name(line)), func(word string) bool { return word == "card" })
	names := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return columnOf(word) < 0 })
	isBare := len(words) == len(names) && !strings.Contains(line, ",")
	if isBare || len(names) >= 3 && columnOf(names[0]) == sizeColumn && len(words) <= 2*len(names) {
		return names
	}
	return nil
}

// columnOf returns the one column that a heading could name, or −1.
func columnOf(heading string) int {
	found := -1
	for column, words := range columnWords {
		if words.MatchString(table.Name(heading)) {
			if found >= 0 {
				return -1
			}
			found = column
		}
	}
	return found
}

// arrange puts the rows' cells in the usual order, if the names are a heading.
func (c *chart) arrange(heading table.Row, names []string) (isHeading bool, err error) {
	at := make([]int, len(chartColumns))
	for column, own := range chartColumns {
		at[column] = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, own) })
	}
	exact := slices.Clone(at) // a column's own name comes before other words for it
	for i, name := range names {
		switch column := columnOf(name); {
		case column < 0 || exact[column] >= 0:
		case at[column] >= 0 && at[sizeColumn] >= 0:
			return false, heading.Errorf("both %.20q and %.20q could be the %s: name the right one %[3]s",
				names[at[column]], name, chartColumns[column])
		default:
			at[column] = i
		}
	}
	if at[sizeColumn] < 0 && at[priceColumn] > 0 && at[prizeColumn] > 0 {
		at[sizeColumn] = 0
	}
	switch {
	case at[sizeColumn] >= 0 && at[priceColumn] < 0 && at[prizeColumn] == priceColumn:
		return false, heading.Errorf("the heading names a prize but no price: name the columns %s", columnList)
	case at[sizeColumn] < 0 || at[priceColumn] < 0 || at[sizeColumn] > 0 && at[priceColumn] >= len(c.rows[0].Cells):
		return false, nil
	}
	// A heading in the usual order need not name every column.
	isUsual := at[sizeColumn] == 0 && at[priceColumn] == 1 && slices.Contains([]int{-1, 2}, at[prizeColumn]) &&
		at[penaltyColumn] < 0
	for i, row := range c.rows {
		cells := row.Cells
		for len(cells) > len(names) && cells[0] == "" {
			cells = cells[1:] // the rows are set in from their heading
		}
		switch named := slices.Max(at) + 1; {
		case isUsual && named < min(len(names), len(cells)) &&
			!strings.ContainsAny(strings.Join(cells[named:], ""), "0123456789"):
			cells = cells[:named] // the rest are notes
		case isUsual:
		case len(cells) > len(names):
			return false, row.Errorf("there are %d columns, and the heading has %d: give each a name", len(cells), len(names))
		default:
			written := table.Row{Cells: cells}
			cells = make([]string, len(at))
			for column, cell := range at {
				if cell >= 0 {
					cells[column] = written.Cell(cell)
				}
			}
		}
		c.rows[i].Cells = cells
	}
	return true, nil
}
