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

const maxChartBytes = 1 << 20

var chartColumns = []string{"size", "price", "prize", "penalty"}

// ReadPrices reads a chart of up to 1 MiB, with lines of
//
//	size price [prize [penalty]]
//
// in any order. Amounts are dollars, and the prize and the penalty are twice
// the price unless given. Spaces, tabs, commas or semicolons part the columns.
// Prose before the first size, blank lines, comments from # on, and sizes that
// no card has are passed over.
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
}

func (c *chartReader) readLine(line string) error {
	line, _, _ = strings.Cut(line, "#")
	fields, err := splitColumns(strings.TrimSpace(line))
	if err != nil || len(fields) == 0 {
		return err
	}
	if !c.hasRows && c.isProse(fields) {
		c.hasProse = true
		return checkHeading(fields)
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
		if !strings.ContainsAny(field, "0123456789") {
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

// checkHeading refuses a heading that puts the columns in another order.
func checkHeading(fields []string) error {
	var named []string
	for _, field := range fields {
		name := strings.ToLower(field)
		if !slices.Contains(chartColumns, name) {
			return nil
		}
		named = append(named, name)
	}
	if len(named) > 1 && !slices.Equal(named, chartColumns[:min(len(named), len(chartColumns))]) {
		return fmt.Errorf("the columns are %.60s: put them in the order size, price, prize, penalty", strings.Join(named, ", "))
	}
	return nil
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
	firstSeparator = regexp.MustCompile(`^(?:"[^"]*"|[^\s,;]*) *([,;])`)
	skippedPrize   = regexp.MustCompile(`^\S+\t\S+\t\t\S+$`)
)

// splitColumns returns a line's columns, without quotes or empty ones at either end.
func splitColumns(line string) ([]string, error) {
	if skippedPrize.MatchString(line) && startsWithNumber.MatchString(line) {
		return nil, errors.New("two tabs follow the price, so the last amount could be the prize or the penalty: write both")
	}
	fields := strings.Fields(line)
	if found := firstSeparator.FindStringSubmatch(line); found != nil {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = rune(found[1][0]), true, true
		var err error
		if fields, err = reader.Read(); err != nil {
			return nil, err
		}
	}
	for i, field := range fields {
		fields[i] = strings.Trim(field, "\" \t")
	}
	for len(fields) > 0 && fields[0] == "" {
		fields = fields[1:]
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields, nil
}
