package game

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats"
)

const maxFileSize = 128 << 20

// ReadOptions say what a pay table's file does not. [ReadTable] asks for the one that it needs.
type ReadOptions struct {
	// Stake is what a round costs, in the units of the prizes. Multiples that return
	// 10% to 110% as they stand stay multiples, and are priced at this stake.
	Stake stats.Money
	// Net says that the prizes leave out the stake: 35 for 35 to 1, and −1 for a loss.
	Net bool
	// Columns are headings for the columns, in place of any that the file has.
	// A column that is not wanted is "-".
	Columns []string
	// Combinations is how many ways a round can go, for weights that list only the winners.
	Combinations uint64
	// Where picks rows. Each condition is written COLUMN=VALUE.
	Where []string
	// Decimal is the mark before decimals, "point" or "comma", if the numbers do not show it.
	Decimal string
}

// ReadTable reads a pay table from CSV of up to 128 MiB, or from JSON records. Commas,
// semicolons, tabs, bars or spaces may part the cells, and titles may stand above the header.
//
// The header names a column "pays", and one "weight" or "probability". A column
// "name" is kept. A chance may be written 0.04, 4%, 1/25 or "1 in 25". If no row
// loses, all the chance that the rows leave over is a loss.
//
// Every row is read, or checked as a total, or refused with its line. Where the
// figures could mean two things, the error names the option that settles it.
// [Config.Reading] says what was read.
func ReadTable(r io.Reader, opts ReadOptions) (*Table, error) {
	text, err := textfile.Read(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	f := &file{ReadOptions: opts}
	if opts.Stake > 0 {
		// Prizes that make an ordinary game as they stand are multiples, whatever the stake.
		const highestUsualReturn = 1.1
		plain := &file{ReadOptions: opts}
		plain.Stake = 0
		t, err := plain.read(text)
		f.inMultiples = err == nil && t.Odds().ReturnToPlayer() <= highestUsualReturn && len(plain.columns.with(amounts)) == 0
	}
	return f.read(text)
}

func (f *file) read(text string) (*Table, error) {
	if err := f.findColumns(text); err != nil {
		return nil, err
	}
	// Each step needs the one before.
	steps := []func() error{f.readLines, f.findNotation, f.setTotalsAside, f.readPrizes, f.checkOneTable, f.readChances}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	f.config.Reading = f.describe()
	read, err := NewTable(f.config)
	if err != nil {
		return nil, err
	}
	return read, f.checkReturn(read)
}

// A file is a pay table as it is being read.
type file struct {
	ReadOptions
	table    *table.Table
	notation table.Notation

	columns columns
	prize   column
	figures columns // those whose cells a line keeps: the chances, and then any of returns

	lines  []line
	totals []total
	breaks []int // the lines of the file on which the header comes again

	config      Config
	inMultiples bool   // the prizes are known to be multiples
	inAmounts   bool   // the prizes are not multiples
	chances     string // where they came from, in words
}

// A line is the cells of a row that matter.
type line struct {
	number      int
	name, prize string
	figures     []string // as in file.figures
	calledTotal bool
}

func (l line) errorf(format string, args ...any) error {
	return table.Row{Line: l.number}.Errorf(format, args...)
}

func (f *file) findColumns(text string) (err error) {
	if f.Stake < 0 || f.Stake > maxStake {
		return setting.Errorf("stake", "a round cannot cost %v: use a {stake} of up to %v", f.Stake, maxStake)
	}
	if f.table, err = table.Parse(text, isHeader); err != nil {
		return err
	}
	f.columns = findColumns(f.table.Header.Cells)
	if f.Columns != nil {
		f.columns = findColumns(f.Columns)
	}
	switch {
	case f.columns.makeTable():
	case f.Columns == nil:
		return setting.Errorf("columns", `the file has %w for a pay table: above the rows, name a column "weight" or `+
			`"probability" and one "pays", or list the columns, as in {columns} name,weight,pays`, table.ErrNoHeader)
	default:
		return setting.Errorf("columns", "{columns} must name one column pays, and one weight or probability")
	}
	// Beside multiples, a column such as "prize" may hold the names.
	if len(f.columns.with(multiples)) > 0 {
		for row := range f.table.Rows {
			f.columns = f.columns.withNamesIn(row)
			break
		}
	}
	f.figures = slices.Concat(f.columns.chances(), f.columns.with(returns))
	f.prize, err = f.columns.choosePrizes(f.Stake > 0)
	return err
}

func (f *file) readLines() error {
	header := f.table.Header
	width := max(len(header.Cells), len(f.Columns))
	picks, err := f.picker(width)
	if err != nil {
		return err
	}
	name, gameColumns := f.columns.with(names), f.columns.with(games)
	groups := make([]table.Groups, len(gameColumns))

	for row, err := range f.table.Rows {
		if err != nil {
			return err
		}
		l := line{
			number: row.Line, prize: row.Cell(f.prize.index),
			calledTotal: namesTotal(row.First()) || namesTotal(row.Cell(f.prize.index)),
		}
		if len(name) > 0 {
			l.name = row.Cell(name[0].index)
			l.calledTotal = l.calledTotal || namesTotal(l.name)
		}
		for _, c := range f.figures {
			l.figures = append(l.figures, row.Cell(c.index))
		}
		switch {
		case slices.EqualFunc(row.Cells, header.Cells, strings.EqualFold):
			f.breaks = append(f.breaks, row.Line)
		case header.Line == 0 && len(f.lines) == 0 && !table.IsNumber(l.prize) && !startsWithDigit(l.figures[0]):
			f.table.Titles = append(f.table.Titles, row.Clone())
		case !picks(row):
		case len(row.Cells) > width && !l.calledTotal:
			return row.Errorf("there are %d cells in a table of %d columns: "+
				"write numbers like 1500 or 2.5, and put names in quotes", len(row.Cells), width)
		case len(f.lines) == maxRows:
			return errTooManyRows
		default:
			f.lines = append(f.lines, l)
			for i, c := range gameColumns {
				if !l.calledTotal {
					groups[i].Note(row.Cell(c.index))
				}
			}
		}
	}
	for i, c := range gameColumns {
		isPicked := func(where string) bool { return strings.HasPrefix(strings.ToLower(where), strings.ToLower(c.heading)) }
		if n := len(groups[i]); 1 < n && n < len(f.lines) && !slices.ContainsFunc(f.Where, isPicked) {
			return groups[i].Ask(c.heading, "games")
		}
	}
	return nil
}

func startsWithDigit(cell string) bool { return strings.IndexAny(cell, ".0123456789") == 0 }

// picker returns a function that reports whether a row meets the conditions of Where.
func (f *file) picker(width int) (func(table.Row) bool, error) {
	conditions, err := table.ParseConditions(f.Where)
	if err != nil {
		return nil, err
	}
	at := make([]int, len(conditions))
	for i, c := range conditions {
		if at[i], err = c.Find(f.table.Header.Cells, width); err != nil {
			return nil, err
		}
	}
	return func(row table.Row) bool {
		for i, c := range conditions {
			if !c.Holds(row.Cell(at[i])) {
				return false
			}
		}
		return true
	}, nil
}

func (f *file) findNotation() (err error) {
	switch strings.ToLower(f.Decimal) {
	case "point":
		f.notation = table.DecimalPoint
		return nil
	case "comma":
		f.notation = table.DecimalComma
		return nil
	case "":
	default:
		return setting.Errorf("decimal", "there is no decimal mark %.20q: use {decimal} point or {decimal} comma", f.Decimal)
	}
	cells := func(yield func(int, string) bool) {
		for _, l := range f.lines {
			for _, cell := range append(slices.Clip(l.figures), l.prize) {
				if !yield(l.number, cell) {
					return
				}
			}
		}
	}
	if f.notation, err = f.table.FindNotation(cells, false); errors.Is(err, table.ErrNotation) {
		return setting.Errorf("decimal", "%w: say which mark is decimal, with {decimal} point or {decimal} comma", err)
	}
	return err
}

// checkOneTable takes a repeated header for a new page of the table only if the
// loss is on one page, and no name is on two.
func (f *file) checkOneTable() error {
	if len(f.breaks) == 0 || f.Columns != nil {
		return nil
	}
	pageOfName, losingPages, shared := map[string]int{}, map[int]bool{}, false
	for i, l := range f.lines {
		page, _ := slices.BinarySearch(f.breaks, l.number)
		if f.config.Rows[i].Pays == 0 {
			losingPages[page] = true
		}
		if earlier, seen := pageOfName[l.name]; seen && l.name != "" && earlier != page {
			shared = true
		}
		pageOfName[l.name] = page
	}
	if len(losingPages) == 1 && !shared {
		return nil
	}
	return setting.Errorf("columns", "line %d starts a second table: keep one table in a file or, if this is one table "+
		"over several pages, add {columns} %.80q", f.breaks[0], strings.Join(f.table.Header.Cells, ","))
}

func (f *file) describe() string {
	text := "Read " + numbers.Counted(len(f.lines), "row")
	if len(f.Where) > 0 {
		text += fmt.Sprintf(" where %.200s", strings.Join(f.Where, " and "))
	}
	unit := "multiples of the stake"
	if f.inAmounts {
		unit = fmt.Sprint("amounts at a stake of ", f.Stake)
	}
	if f.Net {
		unit = "net " + unit
	}
	text += fmt.Sprintf(": prizes from %v, as %s, and %s.", f.prize, unit, f.chances)
	if len(f.totals) > 0 {
		text += " Checked " + numbers.Counted(len(f.totals), "total") + "."
	}
	return text
}
