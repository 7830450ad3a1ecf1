package plinko

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats"
)

// A multiplier is the prize of a $1 chip, which may be written 5.6x or ×5.6.
type multiplier stats.Money

func (m *multiplier) UnmarshalText(text []byte) error {
	return (*stats.Money)(m).UnmarshalText([]byte(strings.Trim(string(text), "xX× ")))
}

var (
	listName       = regexp.MustCompile(`(?i)^(multipliers?|payouts?|pays)\b[^\d]*$`)
	binName        = regexp.MustCompile(`(?i)^(bin|slot|bucket|pocket|position|index)\b`)
	numberLike     = regexp.MustCompile(`^[xX×]? ?[-+]?\$?[.,]?\d\S*( ?[xX×])?$`)
	decimalComma   = regexp.MustCompile(`^(\D*[\d.]+),(\d\d?\D*)$`)
	thousandsPoint = regexp.MustCompile(`(\d)\.(\d{3})`)
	unevenCommas   = regexp.MustCompile(`\d,\d.*, |, .*\d,\d`)
)

// A cell is a field of a list that is not empty.
type cell struct {
	text         string
	line, column int
}

func isNumber(c cell) bool { return numberLike.MatchString(c.text) }

// readList reads multipliers from one row or column of CSV, or from the row or
// column of a table that is named for them.
func readList(text string) ([]multiplier, error) {
	rows, err := readCells(text)
	if err != nil {
		return nil, err
	}
	cells, err := pickList(rows)
	if err != nil {
		return nil, err
	}
	list := make([]multiplier, len(cells))
	// Beside 0,5 a point parts the thousands.
	decimalCommas := slices.ContainsFunc(cells, func(c cell) bool { return decimalComma.MatchString(c.text) })
	for bin, c := range cells {
		number := c.text
		if decimalCommas {
			number = decimalComma.ReplaceAllString(thousandsPoint.ReplaceAllString(number, "$1$2"), "$1.$2")
		}
		if err := list[bin].UnmarshalText([]byte(number)); err != nil {
			return nil, fmt.Errorf("line %d: bin %d cannot pay %.20q: write a multiplier such as 1000 or 0.5, with at most two decimals", c.line, bin, c.text)
		}
		if before := cells[max(bin-1, 0)]; c.line == before.line && c.column > before.column+1 {
			return nil, fmt.Errorf("line %d: bin %d is empty: write 0 if it pays nothing", c.line, bin)
		}
	}
	if bins := list[1:]; len(bins) >= 8 && isMirrored(bins) && !isMirrored(list) && (list[0] == 0 || list[0] == multiplier(len(bins)-1)*multiplier(stats.Dollar)) {
		return nil, fmt.Errorf("line %d: %.20q looks like a heading or the number of rows: remove it, or write TOML with multipliers =", cells[0].line, cells[0].text)
	}
	return list, nil
}

func isMirrored(list []multiplier) bool {
	mirror := slices.Clone(list)
	slices.Reverse(mirror)
	return slices.Equal(list, mirror)
}

// isCutShort reports whether a list rises alike on both sides of its lowest
// multipliers, but one side stops early, as in a table printed only to its middle.
func isCutShort(list []multiplier) bool {
	lowest := slices.Min(list)
	short, long := slices.Clone(list[:slices.Index(list, lowest)]), list[slices.Index(list, lowest):]
	slices.Reverse(short)
	for len(long) > 0 && long[0] == lowest {
		long = long[1:]
	}
	if len(short) > len(long) {
		short, long = long, short
	}
	return len(long) >= 3 && len(short) < len(long) && slices.Equal(short, long[:len(short)]) && slices.IsSorted(long)
}

// readCells takes the separator from the last line, which is no title.
func readCells(text string) (rows [][]cell, err error) {
	last := strings.TrimRight(text, " \n")
	last = last[strings.LastIndex(last, "\n")+1:]
	separator := ','
	switch {
	case strings.Contains(last, ";"):
		separator = ';'
	case strings.Contains(last, "\t") && !strings.Contains(last, ",\t"):
		separator = '\t'
	case strings.Contains(last, "|"):
		separator = '|'
	case unevenCommas.MatchString(last) && !strings.Contains(last, `"`):
		return nil, errors.New("some commas in the list may be part of a number: write numbers like 1500 or 2.5, with a space after each comma between them")
	case !strings.Contains(last, ",") && len(strings.Fields(strings.Trim(last, "xX× "))) > 1:
		separator = ' '
	}
	for row, err := range textfile.Rows(strings.NewReader(text), separator) {
		if err != nil {
			return nil, err
		}
		var cells []cell
		for column, text := range row.Cells {
			if text != "" {
				cells = append(cells, cell{text, row.Line, column})
			}
		}
		rows = append(rows, cells)
	}
	return rows, nil
}

func pickList(rows [][]cell) (list []cell, err error) {
	var named [][]cell
	for i, row := range rows {
		for at, name := range row {
			switch rest := row[at+1:]; {
			case !listName.MatchString(name.text):
			case at == 0 && len(rest) > 1 && isNumber(rest[0]) && isNumber(rest[1]):
				named = append(named, rest)
			case !slices.ContainsFunc(row, isNumber) && i+2 < len(rows) && isHeading(row, rows[i+1]):
				if err := checkBinNumbers(row, rows[i+1:]); err != nil {
					return nil, err
				}
				named = append(named, columnUnder(name, rows[i+1:]))
			}
			if len(named) > 1 {
				return nil, fmt.Errorf("line %d: %.20q names a second list of multipliers: keep one", name.line, name.text)
			}
		}
	}
	if named != nil {
		return named[0], nil
	}
	// A title has no more numbers than words.
	isTitle := func(row []cell) bool {
		return 2*len(slices.DeleteFunc(slices.Clone(row), isNumber)) >= len(row)
	}
	for len(rows) > 0 && isTitle(rows[0]) {
		if first := rows[0][0]; len(rows) > 2 && len(rows[1]) == 1 && strings.EqualFold(first.text, "bin") {
			return nil, fmt.Errorf(`line %d: the file numbers the bins, but has no column headed "multiplier"`, first.line)
		}
		rows = rows[1:]
	}
	for _, row := range rows {
		if len(rows) > 1 && len(row) > 1 {
			return nil, fmt.Errorf(`line %d: there are several rows and columns: give one row or one column of numbers such as 0.5, or head the right one "multiplier"`, row[0].line)
		}
		list = append(list, row...)
	}
	if list == nil {
		return nil, errors.New("the file has no board: list a multiplier for each bin, or write TOML with rows = and prizes =")
	}
	return list, nil
}

// checkBinNumbers refuses numbered bins that are sorted some other way, or end in a total.
func checkBinNumbers(heading []cell, rows [][]cell) error {
	at := slices.IndexFunc(heading, func(c cell) bool { return binName.MatchString(c.text) })
	if at < 0 {
		return nil
	}
	labels := columnUnder(heading[at], rows)
	first, err := strconv.Atoi(labels[0].text)
	for i := 0; err == nil && i < len(labels); i++ {
		if n, err := strconv.Atoi(labels[i].text); err != nil || n != first+i {
			return fmt.Errorf("line %d: %.20q stands where bin %d should: list just the bins, from left to right", labels[i].line, labels[i].text, first+i)
		}
	}
	return nil
}

// isHeading tells a row of names from a title, which more words follow, or more cells.
func isHeading(row, next []cell) bool {
	if len(row) == 1 {
		return len(next) == 1 && !listName.MatchString(next[0].text)
	}
	return slices.ContainsFunc(next, isNumber)
}

// columnUnder gives an empty cell for a row that has none in the column.
func columnUnder(name cell, rows [][]cell) (column []cell) {
	for _, row := range rows {
		under := cell{line: row[0].line}
		if at := slices.IndexFunc(row, func(c cell) bool { return c.column == name.column }); at >= 0 {
			under = row[at]
		}
		column = append(column, under)
	}
	return column
}
