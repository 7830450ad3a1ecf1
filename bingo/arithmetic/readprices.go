package arithmetic

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats"
)

const (
	maxChartBytes = 1 << 20
	chartForm     = "write size price [prize [penalty]], or start a comment with #"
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
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if cell := spreadsheetError.FindString(line); cell != "" {
			return Prices{}, fmt.Errorf("line %d: %s is a spreadsheet's error: put an amount there", i+1, cell)
		}
		line, _, _ = strings.Cut(line, "#")
		if size := sizeInWords.FindStringSubmatch(line); size != nil && (size[2] == "" || size[2] == size[1]) {
			line = size[1] + strings.Repeat(" ", min(1, len(size[3]))) + size[4]
		}
		lines[i] = line
	}
	chart, err := splitChart(lines)
	if err != nil {
		return Prices{}, err
	}
	prices, err := chart.prices()
	if err != nil {
		return Prices{}, err
	}
	return prices, chart.checkProse(strings.Split(text, "\n"), prices)
}

var (
	spreadsheetError = regexp.MustCompile(`#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!)`)
	// sizeInWords finds the 3 of "Size 3: $5" and of "3x3,5", where an amount follows.
	sizeInWords = regexp.MustCompile(`(?i)^ *(?:card *)?(?:size *)?(\d+)(?: *[x×\x{fffd}] *(\d+))?` +
		`( *= *|: +|\b)([\s,;]*\p{Sc}? ?\d\PL*)$`)
	priceInProse = regexp.MustCompile(`(?i)^[^#]*\b(?:size|card|\d+ ?[x×]) ?(\d\d?)\b[^#\d]*[\p{Sc}:=] ?\d`)
	sizeRange    = regexp.MustCompile(`^(?:([<>])(=?) *(\d+)|(\d+)\+)$`)
)

func (c *chart) prices() (p Prices, err error) {
	notation, err := c.FindNotation(func(yield func(int, string) bool) {
		for _, row := range c.rows {
			for _, cell := range row.Cells[1:] {
				if !yield(row.Line, cell) {
					return
				}
			}
		}
	}, true)
	if err != nil {
		return p, fmt.Errorf("%w: write amounts like 1500 or 1.50", err)
	}
	for _, row := range c.rows {
		if err := p.addRow(row.Cells, notation); err != nil {
			return p, row.Errorf("%w", err)
		}
	}
	if p.offers == nil {
		return p, errNothingOnSale
	}
	return p, nil
}

// addRow takes cells in the usual order.
func (p *Prices) addRow(cells []string, notation table.Notation) error {
	if bound := sizeRange.FindStringSubmatch(cells[0]); bound != nil {
		return checkUnsold(bound)
	}
	size, isWhole := table.ParseCount(strings.TrimPrefix(cells[0], "-"))
	switch {
	case !isWhole:
		return fmt.Errorf("%.20q is not a size: %s", cells[0], chartForm)
	case cells[0][0] == '-' || !isSize(int(size)):
		return nil
	case len(cells) == 1 || cells[1] == "":
		return fmt.Errorf("size %d has no price: %s", size, chartForm)
	case len(cells) > len(chartColumns):
		return fmt.Errorf("size %d has %d columns: %s", size, len(cells), chartForm)
	}
	var offer Offer
	amounts := []*stats.Money{priceColumn: &offer.Price, prizeColumn: &offer.Prize, penaltyColumn: &offer.Penalty}
	for column := priceColumn; column < len(cells); column++ {
		switch cents, ok := notation.ParseCents(cells[column]); {
		case cells[column] == "":
		case !ok:
			return fmt.Errorf("the %s of size %d: %.20q is not an amount: write dollars, such as 10 or 2.50",
				chartColumns[column], size, cells[column])
		case column == priceColumn:
			offer = usualOffer(int(size), stats.Money(cents))
		default:
			*amounts[column] = stats.Money(cents)
		}
	}
	return p.add(offer)
}

// checkUnsold lets a row such as ">53 500" pass if it covers no card.
func checkUnsold(bound []string) error {
	limit, _ := strconv.Atoi(bound[3] + bound[4]) // too large a number is still large
	for _, size := range sizes() {
		if size == limit && (bound[1] == "" || bound[2] != "") || size != limit && (size < limit) == (bound[1] == "<") {
			return fmt.Errorf("%.20q covers size %d: give each size a line of its own", bound[0], size)
		}
	}
	return nil
}

// checkProse refuses lines above the rows that seem to say more than was read from them.
func (c *chart) checkProse(lines []string, p Prices) error {
	prose := lines[:c.rows[0].Line-1]
	for i, line := range prose {
		if price := priceInProse.FindStringSubmatch(line); price != nil {
			size, _ := strconv.Atoi(price[1]) // it has two digits at most
			if _, err := p.Offer(size); isSize(size) && err != nil {
				return fmt.Errorf("line %d: this may be the price of size %d: %s", i+1, size, chartForm)
			}
		}
	}
	couldBeHeading := func(line string) bool { return len(strings.Fields(table.Name(line))) == len(c.rows[0].Cells) }
	everWins := slices.ContainsFunc(p.offers, func(o Offer) bool { return o.Prize >= o.Price })
	if !c.headed && !everWins && slices.ContainsFunc(prose, couldBeHeading) {
		return errors.New("every prize is below its price, so the columns may be swapped: name them " + columnList)
	}
	return nil
}
