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
	"unicode"

	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats"
)

const (
	maxChartBytes = 1 << 20
	digits        = "0123456789"
)

// ReadPrices reads a chart of up to 1 MiB, with lines of
//
//	size price [prize [penalty]]
//
// in any order. Amounts are dollars, and the prize and the penalty are twice
// the price unless given. Spaces, tabs, commas or semicolons part the columns.
// Prose before the first size, blank lines, comments from # on, and sizes that
// no card has are passed over. A heading that names the columns, in these or
// other usual words, may put them in another order. A size may be written
// "Size 3:" or "3x3", and a cell may have a decimal comma.
func ReadPrices(r io.Reader) (Prices, error) {
	text, err := textfile.Read(r, maxChartBytes)
	if err != nil {
		return Prices{}, err
	}
	chart := chartReader{decimalCommas: hasDecimalComma.MatchString(text)}
	lines, proseLines := strings.Split(text, "\n"), 0
	for i, line := range lines {
		if err := chart.readLine(line); err != nil {
			return Prices{}, fmt.Errorf("line %d: %w", i+1, err)
		}
		if !chart.hasRows {
			proseLines++
		}
	}
	for i, line := range lines[:proseLines] {
		if price := priceInProse.FindStringSubmatch(line); price != nil {
			size, _ := strconv.Atoi(price[1]) // it has two digits at most
			if isSize(size) && !slices.ContainsFunc(chart.offers, func(o Offer) bool { return o.Size == size }) {
				return Prices{}, fmt.Errorf("line %d: this may be the price of size %d: write size price [prize [penalty]], or start a comment with #", i+1, size)
			}
		}
	}
	if chart.offers == nil {
		return Prices{}, errNothingOnSale
	}
	if chart.unknownHeading && !slices.ContainsFunc(chart.offers, func(o Offer) bool { return o.Prize >= o.Price }) {
		return Prices{}, fmt.Errorf("every prize is below its price, so the columns may be swapped: name them %s", strings.Join(chartColumns, ", "))
	}
	return chart.Prices, nil
}

type chartReader struct {
	Prices
	hasProse, hasRows bool
	heading           *heading
	decimalCommas     bool
	above             []string // the cells of the last line of prose or comment
	// unknownHeading says that it has a name for each column, and may not put the price second.
	unknownHeading bool
	// tabbed says that the heading has one tab between columns, as a
	// spreadsheet writes, so that two tabs in a row are an empty cell.
	tabbed bool
	// named counts the columns up to the last that the heading names, if others follow.
	named int
}

func (c *chartReader) readLine(line string) error {
	if cell := spreadsheetError.FindString(line); cell != "" {
		return fmt.Errorf("%s is a spreadsheet's error: put an amount there", cell)
	}
	above := c.above
	if !c.hasRows && strings.ContainsFunc(line, unicode.IsLetter) {
		names, _ := c.split(strings.TrimLeft(line, "# ")) // with no cells, it names nothing
		c.above = withoutEmptyEnds(names)
	}
	line, _, _ = strings.Cut(strings.ReplaceAll(line, "```", "#"), "#")
	if size := sizeInWords.FindStringSubmatch(line); size != nil && (size[3] == "" || size[3] == size[2]) {
		line = size[1] + size[2] + strings.Repeat(" ", min(1, len(size[4]))) + size[5]
	}
	cells, err := c.split(line)
	fields := withoutEmptyEnds(cells)
	if err != nil || len(fields) == 0 {
		return err
	}
	if !c.hasRows && c.isProse(fields) && (c.heading == nil || !strings.ContainsAny(line, digits)) {
		return c.readProse(line)
	}
	if c.heading == nil && !c.hasRows {
		c.unknownHeading = len(above) == len(fields) && len(above) > prizeColumn && columnOf(above[priceColumn]) != priceColumn
	}
	if c.heading != nil {
		for len(cells) > c.heading.width && cells[0] == "" && strings.Join(cells[c.heading.width:], "") != "" {
			cells = cells[1:] // the rows are set in from their heading
		}
		if len(fields) > c.heading.width {
			return fmt.Errorf("there are %d columns, and the heading has %d: give each a name", len(fields), c.heading.width)
		}
		fields = make([]string, len(chartColumns))
		for i, cell := range c.heading.cells {
			if cell >= 0 && cell < len(cells) {
				fields[i] = cells[cell]
			}
		}
	}
	if c.heading == nil && c.named > 0 && len(fields) > c.named && !strings.ContainsAny(strings.Join(fields[c.named:], ""), digits) {
		fields = fields[:c.named] // the rest are notes
	}
	c.hasRows = true
	if bound := sizeRange.FindStringSubmatch(fields[0]); bound != nil {
		return checkUnsold(bound)
	}
	size, err := strconv.Atoi(wholeEnding.ReplaceAllString(fields[0], ""))
	if err != nil {
		return fmt.Errorf("%.20q is not a size: write size price [prize [penalty]], or start a comment with #", fields[0])
	}
	if !isSize(size) {
		return nil
	}
	offer, err := c.parseOffer(size, fields[1:])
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

func (c *chartReader) readProse(line string) error {
	c.hasProse = true
	h, err := readHeading(line)
	if h != nil {
		cells := strings.Split(line, "\t")
		c.tabbed = len(cells) > 1 && !slices.Contains(cells, "") && slices.Equal(cells, unquoted(slices.Clone(cells)))
		if c.named = slices.Max(h.cells[:]) + 1; c.named == h.width {
			c.named = 0
		}
		if c.heading = nil; h.reorders() {
			c.heading = h
		}
	}
	return err
}

// checkUnsold lets a row such as ">53 500" pass if it covers no card.
func checkUnsold(bound []string) error {
	limit, _ := strconv.Atoi(bound[3] + bound[4]) // too large a number is still large
	for _, size := range Sizes() {
		if size == limit && (bound[1] == "" || bound[2] != "") || size != limit && (size < limit) == (bound[1] == "<") {
			return fmt.Errorf("%.20q covers size %d: give each size a line of its own", bound[0], size)
		}
	}
	return nil
}

func (c *chartReader) parseOffer(size int, fields []string) (Offer, error) {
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
		if *amounts[i], err = c.parseAmount(field); err != nil {
			return Offer{}, fmt.Errorf("the %s of size %d: %w", chartColumns[i+1], size, err)
		}
		if i == 0 {
			offer = usualOffer(size, offer.Price)
		}
	}
	return offer, nil
}

// parseAmount takes 1.000 for a thousand only where other cells are like 2,50.
func (c *chartReader) parseAmount(cell string) (stats.Money, error) {
	cell = strings.TrimSpace(currency.ReplaceAllString(cell, ""))
	if c.decimalCommas && withDecimalComma.MatchString(cell) {
		cell = strings.NewReplacer(".", "", ",", ".").Replace(cell)
	}
	return stats.ParseMoney(cell)
}

var (
	currency         = regexp.MustCompile(`\p{Sc}`)
	hasDecimalComma  = regexp.MustCompile(`(?m)^[^#\n]*\d[^#\n]*[;\t"] *\p{Sc}? ?[\d.]+,\d\d? ?\p{Sc}? *([;\t"#]|$)`)
	withDecimalComma = regexp.MustCompile(`^(\d+|\d{1,3}(\.\d{3})+)(,\d\d?)?$`)
	// sizeInWords finds the 3 of "Size 3: $5" and of "3x3,5", where an amount follows.
	sizeInWords      = regexp.MustCompile(`(?i)^( *)(?:card *)?(?:size *)?(\d+)(?: *[x×] *(\d+))?( *= *|: +|\b)([\s,;]*\p{Sc}? ?\d\PL*)$`)
	priceInProse     = regexp.MustCompile(`(?i)^[^#]*\b(?:size|card|\d+ ?[x×]) ?(\d\d?)\b[^#\d]*[\p{Sc}:=] ?\d`)
	sizeRange        = regexp.MustCompile(`^(?:([<>])(=?) *(\d+)|(\d+)\+)$`)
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
		return splitCSV(trimmed, rune(separator[1][0]))
	case startsWithNumber.MatchString(trimmed) && !strings.Contains(trimmed, " ") && len(slices.Compact(tabRuns.FindAllString(trimmed, -1))) > 1:
		err = errors.New("the tabs are uneven, which may or may not mean an empty cell: write every amount, with one tab or spaces between")
	default:
		cells = slices.DeleteFunc(strings.Fields(line), func(cell string) bool { return currency.FindString(cell) == cell })
	}
	return unquoted(cells), err
}

func splitCSV(line string, separator rune) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	cells, err := reader.Read()
	return unquoted(cells), err
}

func unquoted(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, "\" \t")
	}
	return cells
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
