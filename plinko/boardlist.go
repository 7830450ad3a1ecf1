package plinko

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/stats"
)

// A multiplier is the prize of a $1 chip, which may be written 5.6x or ×5.6.
type multiplier stats.Money

func (m *multiplier) UnmarshalText(text []byte) error {
	// Unlike an amount, a multiplier may be written 5.600, as in JSON.
	return (*stats.Money)(m).UnmarshalJSON([]byte(strconv.Quote(strings.Trim(string(text), "xX×\ufffd "))))
}

var (
	listName     = regexp.MustCompile(`(?i)^(multipliers?|payouts?|pays)\b[^\d]*$`)
	binName      = regexp.MustCompile(`(?i)^(bin|slot|bucket|pocket|position|index)\b`)
	numberLike   = regexp.MustCompile(`^[xX×]? ?[-+]?\$?[.,]?\d\S*( ?[xX×])?$`)
	unevenCommas = regexp.MustCompile(`(?m)^[^";\t|\n]*(\d,\d[^"\n]*, |, [^"\n]*\d,\d)[^"\n]*\s*\z`)
)

// A cell is the text of one bin's multiplier.
type cell struct {
	line int
	text string
}

// readList reads multipliers from one row or column of a table, or from the row or
// column that is named for them.
func readList(text string) ([]multiplier, error) {
	if !table.IsRecords(text) && unevenCommas.MatchString(text) {
		return nil, errors.New("some commas in the list may be part of a number: " +
			"write numbers like 1500 or 2.5, with a space after each comma between them")
	}
	t, err := table.Parse(text, func(row table.Row) bool { return len(row.Cells) > 1 && isHeader(row) })
	if err != nil {
		return nil, err
	}
	rows, err := t.All()
	if err != nil {
		return nil, err
	}
	var cells []cell
	if t.Header.Line > 0 {
		cells, err = namedColumn(t.Header, rows)
	} else {
		cells, err = onlyList(rows)
	}
	if err != nil {
		return nil, err
	}
	return parseList(t.Dialect, cells)
}

func isHeader(row table.Row) bool {
	return slices.ContainsFunc(row.Cells, listName.MatchString) &&
		!slices.ContainsFunc(row.Cells, numberLike.MatchString) &&
		!strings.HasPrefix(row.Cell(1), "(") // the unit of a lone heading
}

// namedColumn refuses numbered bins that are sorted some other way, or end in a total.
func namedColumn(header table.Row, rows []table.Row) (cells []cell, err error) {
	list := slices.IndexFunc(header.Cells, listName.MatchString)
	if list < 0 {
		return nil, errors.New(`the records have no key "multiplier": give each bin one`)
	}
	if second := slices.IndexFunc(header.Cells[list+1:], listName.MatchString); second >= 0 {
		return nil, header.Errorf("%.20q names a second list of multipliers: keep one", header.Cells[list+1+second])
	}
	bins := slices.IndexFunc(header.Cells, binName.MatchString)
	for i, row := range rows {
		cells = append(cells, cell{row.Line, row.Cell(list)})
		if bins < 0 {
			continue
		}
		first, err := strconv.Atoi(rows[0].Cell(bins))
		if bin, _ := strconv.Atoi(row.Cell(bins)); err == nil && bin != first+i {
			return nil, row.Errorf("%.20q stands where bin %d should: list just the bins, from left to right",
				row.Cell(bins), first+i)
		}
	}
	return cells, nil
}

// onlyList returns the row that is named for the multipliers, or else the one row or column below any titles.
func onlyList(rows []table.Row) (cells []cell, err error) {
	var named []table.Row
	for i, row := range rows {
		row.Cells = row.Cells[slices.Index(row.Cells, row.First()):]
		row.Cells = slices.DeleteFunc(row.Cells, func(cell string) bool { return cell == "x" || cell == "×" })
		if listName.MatchString(row.First()) && numberLike.MatchString(row.Cell(1)) && numberLike.MatchString(row.Cell(2)) {
			named = append(named, table.Row{Line: row.Line, Cells: row.Cells[1:]})
		}
		rows[i] = row
	}
	if len(named) > 1 {
		return nil, named[1].Errorf("this is a second list of multipliers: keep one")
	}
	if named != nil {
		rows = named
	}
	// A title has no more numbers than words, and a lone heading is the last of them.
	isTitle := func(row table.Row) bool {
		words := slices.DeleteFunc(slices.Clone(row.Cells), numberLike.MatchString)
		return 2*len(words) >= len(row.Cells)
	}
	for headed := false; len(rows) > 0 && isTitle(rows[0]); rows = rows[1:] {
		isNamed := listName.MatchString(rows[0].First())
		if headed && !isNamed {
			break
		}
		if len(rows) > 2 && len(rows[1].Cells) == 1 && strings.EqualFold(rows[0].First(), "bin") {
			return nil, rows[0].Errorf(`the file numbers the bins, but has no column headed "multiplier"`)
		}
		headed = len(rows) > 2 && len(rows[0].Cells) == 1 && isNamed
	}
	for _, row := range rows {
		if len(rows) > 1 && len(row.Cells) > 1 {
			return nil, row.Errorf(`there are several rows and columns: give one row or one column of numbers such as 0.5, ` +
				`or head the right one "multiplier"`)
		}
		for _, text := range row.Cells {
			cells = append(cells, cell{row.Line, text})
		}
	}
	if cells == nil {
		return nil, errors.New("the file has no board: " +
			"list a multiplier for each bin, or write TOML with rows = and prizes =")
	}
	return cells, nil
}

func parseList(dialect table.Dialect, cells []cell) ([]multiplier, error) {
	notation, err := dialect.FindNotation(func(yield func(int, string) bool) {
		for _, c := range cells {
			if !yield(c.line, c.text) {
				return
			}
		}
	}, true)
	if err != nil {
		return nil, fmt.Errorf("%w: write numbers like 1500 or 1.5", err)
	}
	list := make([]multiplier, len(cells))
	for bin, c := range cells {
		cents, ok := notation.ParseCents(c.text)
		if !ok {
			return nil, fmt.Errorf("line %d: bin %d cannot pay %.20q: write a multiplier such as 1000, 0.5 or 0, "+
				"with at most two decimals", c.line, bin, c.text)
		}
		list[bin] = multiplier(cents)
	}
	if len(list) > 8 && isMirrored(list[1:]) && !isMirrored(list) && (list[0] == 0 || int(list[0]) == 100*(len(list)-2)) {
		return nil, fmt.Errorf("line %d: %.20q looks like a heading or the number of rows: "+
			"remove it, or write TOML with multipliers =", cells[0].line, cells[0].text)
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
