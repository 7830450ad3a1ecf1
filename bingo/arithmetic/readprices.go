package arithmetic

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats"
)

const (
	maxChartBytes = 1 << 20
	digits        = "0123456789"
)

var chartColumns = []string{"size", "price", "prize", "penalty"}

// ReadPrices reads a chart of up to 1 MiB, with lines of
//
//	size price [prize [penalty]]
//
// in any order. Amounts are dollars, and the prize and the penalty are twice
// the price unless given. Spaces, tabs, commas or semicolons part the columns.
// Prose before the first size, blank lines, comments from # on, and sizes that
// no card has are passed over. A heading that names the columns may put them
// in another order.
func ReadPrices(r io.Reader) (Prices, error) {
	text, err := textfile.Read(r, maxChartBytes)
	if err != nil {
		return Prices{}, err
	}
	var chart chartReader
	for i, line := range strings.Split(text, "\n") {
		if err := chart.readLine(line); err != nil {
			return Prices{}, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if chart.offers == nil {
		return Prices{}, errNothingOnSale
	}
	return chart.Prices, nil
}

type chartReader struct {
	Prices
	hasProse, hasRows bool
	// order is where a heading puts each of chartColumns, or −1 if nowhere.
	order []int
	width int // of the heading
	// tabbed says that the heading has one tab between columns, as a
	// spreadsheet writes, so that two tabs in a row are an empty cell.
	tabbed bool
}

func (c *chartReader) readLine(line string) error {
	if cell := spreadsheetError.FindString(line); cell != "" {
		return fmt.Errorf("%s is a spreadsheet's error: put an amount there", cell)
	}
	line, _, _ = strings.Cut(line, "#")
	cells, err := c.split(line)
	fields := withoutEmptyEnds(cells)
	if err != nil || len(fields) == 0 {
		return err
	}
	if !c.hasRows && c.isProse(fields) && (c.order == nil || !strings.ContainsAny(line, digits)) {
		c.hasProse = true
		c.readHeading(line, cells)
		return nil
	}
	if c.order != nil {
		if len(fields) > c.width {
			return fmt.Errorf("there are %d columns, and the heading has %d: give each a name", len(fields), c.width)
		}
		fields = make([]string, len(c.order))
		for i, cell := range c.order {
			if cell >= 0 && cell < len(cells) {
				fields[i] = cells[cell]
			}
		}
	}
	c.hasRows = true
	size, err := strconv.Atoi(wholeEnding.ReplaceAllString(fields[0], ""))
	if err != nil {
		return fmt.Errorf("%.20q is not a size: write size price [prize [penalty]], or start a comment with #", fields[0])
	}
	if !isSize(size) {
		return nil
	}
	offer, err := parseOffer(size, fields[1:])
	if err != nil {
		return err
	}
	return c.add(offer)
}

// isProse tells a title or a heading from a first row, even a mistyped one.
func (c *chartReader) isProse(fields []string) bool {
	words := 0
	for _, field := range fields {
		if !strings.ContainsAny(field, digits) {
			words++
		}
	}
	if !startsWithNumber.MatchString(fields[0]) {
		// "Prices 2025" is a title, but under a title "three 5" is a row.
		return !c.hasProse || words > 1 || len(fields) == 1 || strings.HasSuffix(fields[0], ":")
	}
	size, _ := strconv.Atoi(fields[0])
	hasPrice := len(fields) > 1 && startsWithNumber.MatchString(fields[1])
	return !hasPrice && (words > 1 || words == 1 && !isSize(size))
}

// readHeading takes note of a line that names the columns, which a sentence
// such as "Size and price of each card" does not.
func (c *chartReader) readHeading(line string, cells []string) {
	var order []int
	named, moved := 0, false
	for i, name := range chartColumns {
		at := slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(cell, name) })
		order = append(order, at)
		if at >= 0 {
			named, moved = named+1, moved || at != i
		}
	}
	if order[0] < 0 || order[1] < 0 || named < len(cells) && !strings.ContainsAny(line, ",;\t") {
		return
	}
	c.tabbed = slices.Equal(strings.Split(line, "\t"), cells)
	if moved || named == len(chartColumns) {
		c.order, c.width = order, len(cells)
	}
}

func parseOffer(size int, fields []string) (Offer, error) {
	switch {
	case len(fields) == 0 || fields[0] == "":
		return Offer{}, fmt.Errorf("size %d has no price: write size price [prize [penalty]]", size)
	case len(fields) >= len(chartColumns):
		return Offer{}, fmt.Errorf("size %d has %d columns: write size price [prize [penalty]], one size to a line", size, len(fields)+1)
	}
	offer := Offer{Size: size}
	amounts := []*stats.Money{&offer.Price, &offer.Prize, &offer.Penalty}
	for i, field := range fields {
		if field == "" {
			continue
		}
		var err error
		if *amounts[i], err = stats.ParseMoney(field); err != nil {
			return Offer{}, fmt.Errorf("the %s of size %d: %w", chartColumns[i+1], size, err)
		}
		if i == 0 {
			offer = usualOffer(size, offer.Price)
		}
	}
	return offer, nil
}

var (
	startsWithNumber = regexp.MustCompile(`^[-+]?\$?\.?\d`)
	wholeEnding      = regexp.MustCompile(`\.0+$`)
	// The separator is the one after the first column, so that the comma in
	// "23 1,000" is left alone.
	firstSeparator   = regexp.MustCompile(`^(?:"[^"]*"|[^\s,;]*) *([,;])`)
	spreadsheetError = regexp.MustCompile(`#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!)`)
	tabRuns          = regexp.MustCompile(`\t+`)
)

// split returns a line's cells, without their quotes.
func (c *chartReader) split(line string) (cells []string, err error) {
	trimmed := strings.TrimSpace(line)
	switch separator := firstSeparator.FindStringSubmatch(trimmed); {
	case c.tabbed && strings.Contains(line, "\t"):
		cells = strings.Split(line, "\t")
	case separator != nil:
		reader := csv.NewReader(strings.NewReader(trimmed))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = rune(separator[1][0]), true, true
		cells, err = reader.Read()
	case startsWithNumber.MatchString(trimmed) && !strings.Contains(trimmed, " ") && len(slices.Compact(tabRuns.FindAllString(trimmed, -1))) > 1:
		err = errors.New("the tabs are uneven, which may or may not mean an empty cell: write every amount, with one tab or spaces between")
	default:
		cells = strings.Fields(line)
	}
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, "\" \t")
	}
	return cells, err
}

func withoutEmptyEnds(cells []string) []string {
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
