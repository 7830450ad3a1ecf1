// Package workbook turns the sheets of an Excel workbook (.xlsx) into text, as they are shown.
package workbook

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/croupier/croupier/internal/setting"
)

// Limits on a workbook.
const (
	maxPacked   = 64 << 20
	maxUnpacked = 256 << 20
	maxHeld     = 32 << 20 // a larger sheet is unpacked to a temporary file
	maxSheets   = 100
	maxElements = 3_000_000 // of XML outside the sheets, such as texts and styles
	maxDepth    = 100
	maxToken    = 1 << 20
)

// Is reports whether a file starts as a workbook does.
func Is(file *bufio.Reader) bool {
	head, _ := file.Peek(4) // an error comes again with the first Read
	return string(head) == "PK\x03\x04"
}

// ErrNoSheets is for a sheet that is named in a file of another kind.
var ErrNoSheets = setting.Errorf("sheet", "{sheet} is for an .xlsx workbook, which this is not: leave it out")

// A Book is an open workbook.
type Book struct {
	file                      *excelize.File
	hidesColumns, lacksValues bool // on some sheet
}

// Open reads a workbook of up to 64 MiB, which unpacks to 256 MiB at most.
func Open(r io.Reader) (*Book, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxPacked+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxPacked {
		return nil, fmt.Errorf("the workbook is larger than the limit of %d MiB: save the sheet as CSV", maxPacked>>20)
	}
	b := new(Book)
	if err = b.checkParts(data); err == nil {
		limits := excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxHeld}
		b.file, err = excelize.OpenReader(bytes.NewReader(data), limits)
	}
	if err == nil && len(b.file.GetSheetList()) == 0 {
		err = errors.New("it has no sheet")
	}
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read as an .xlsx workbook, since %w: save the sheet as CSV", err)
	}
	return b, nil
}

// Close removes any temporary files.
func (b *Book) Close() { _ = b.file.Close() }

// choice returns an error that asks for one of the sheets.
func choice(reason string, sheets []string) error {
	var quoted []string
	for _, name := range sheets[:min(len(sheets), 12)] {
		quoted = append(quoted, strconv.Quote(name))
	}
	return setting.Offer(setting.Choose("sheet", reason, quoted...), sheets)
}

// A Sheet is a worksheet as text, with a line for each row and tabs between the cells.
type Sheet struct {
	Name   string
	Text   []byte
	Hidden int // how many rows were left out, since they are hidden
}

// Unsaved is the text of a cell whose formula has no saved value.
const Unsaved = "#UNSAVED!"

// Explain says what to do about an error that quotes a cell which is [Unsaved].
func Explain(err error) error {
	if err == nil || !strings.Contains(err.Error(), Unsaved) {
		return err
	}
	line, _, _ := strings.Cut(err.Error(), ":")
	return fmt.Errorf("%s: a formula has no saved value: open the workbook in a spreadsheet program, and save it", line)
}

// Options say how to read a sheet.
type Options struct {
	// Sheet names it. If it is empty, the sheet is the only one that is not hidden and that holds the data.
	Sheet string
	// Holds reports whether a sheet's text could be the data.
	Holds func(text []byte) bool
	// AllDigits gives each number in full, even if the sheet shows it rounded.
	AllDigits bool
}

// Read returns a sheet.
func (b *Book) Read(opts Options) (found Sheet, err error) {
	names := b.file.GetSheetList()
	if opts.Sheet != "" {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, opts.Sheet) })
		if i < 0 {
			return found, choice(fmt.Sprintf("there is no sheet %.40q", opts.Sheet), names)
		}
		return b.sheet(names[i], opts.AllDigits)
	}
	if len(names) > maxSheets {
		return found, fmt.Errorf("the workbook has more than %d sheets: name one", maxSheets)
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		visible, err := b.file.GetSheetVisible(name)
		return err == nil && !visible
	})
	for _, name := range names {
		sheet, err := b.sheet(name, opts.AllDigits)
		switch {
		case err != nil:
			return found, err
		case len(names) > 1 && !opts.Holds(sheet.Text):
		case found.Name != "":
			return found, choice("more than one sheet could be meant", names)
		default:
			found = sheet
		}
	}
	return found, nil
}

func (b *Book) sheet(name string, allDigits bool) (Sheet, error) {
	s := Sheet{Name: name}
	rows, err := b.file.Rows(name)
	if err != nil {
		return s, fmt.Errorf("sheet %.40q: %w", name, err)
	}
	defer rows.Close()       //nolint:errcheck // Error reports the same
	var exact *excelize.Rows // the same rows, for their values as they are stored
	if allDigits {
		if exact, err = b.file.Rows(name); err != nil {
			return s, err
		}
		defer exact.Close() //nolint:errcheck // likewise
	}
	var text bytes.Buffer
	lines := csv.NewWriter(&text)
	lines.Comma = '\t'
	visible := map[int]bool{} // by column
	for row, size := 1, 0; err == nil && rows.Next(); row++ {
		hidden := rows.GetRowOpts().Hidden
		var cells, values []string
		cells, err = rows.Columns()
		if exact != nil && exact.Next() {
			values, _ = exact.Columns(excelize.Options{RawCellValue: true}) // rows has any fault too
		}
		if hidden && len(cells) > 0 {
			s.Hidden++
			cells = nil
		}
		var shown []string
		for i, cell := range cells {
			if size += len(cell) + 1; size > maxUnpacked {
				return s, fmt.Errorf("the cells of sheet %.40q pass the limit of %d MiB: remove some", name, maxUnpacked>>20)
			}
			if i < len(values) {
				cell = withAllDigits(cell, values[i])
			}
			if cell == "" && b.lacksValues && b.hasFormula(name, i+1, row) {
				cell = Unsaved
			}
			if _, known := visible[i]; !known {
				visible[i] = b.showsColumn(name, i+1)
			}
			if visible[i] {
				shown = append(shown, strings.Join(strings.Fields(cell), " "))
			}
		}
		_ = lines.Write(shown) // a buffer cannot fail
	}
	lines.Flush()
	s.Text = text.Bytes()
	if err = cmp.Or(err, rows.Error()); err != nil {
		return s, fmt.Errorf("sheet %.40q: %w", name, err)
	}
	return s, nil
}

// hasFormula and showsColumn make excelize hold the whole sheet, so they are
// asked only of a workbook that needs it.
func (b *Book) hasFormula(sheet string, column, row int) bool {
	cell, _ := excelize.CoordinatesToCellName(column, row) // a bad one has no formula
	formula, _ := b.file.GetCellFormula(sheet, cell)
	return formula != ""
}

func (b *Book) showsColumn(sheet string, column int) bool {
	if !b.hidesColumns {
		return true
	}
	name, _ := excelize.ColumnNumberToName(column) // a bad one fails below
	visible, err := b.file.GetColVisible(sheet, name)
	return visible || err != nil
}

var lastNumber = regexp.MustCompile(`^(.*?)\d[\d,.]*(?:E[-+]\d+)?(\D*)$`)

// withAllDigits keeps the signs that a cell is shown with, as in $5, 2% or "1 in 8".
func withAllDigits(shown, value string) string {
	number, err := strconv.ParseFloat(value, 64)
	parts := lastNumber.FindStringSubmatch(shown)
	switch {
	case err != nil:
		return shown
	case parts == nil || number < 0 || strings.Contains(shown, "/") && number < 1: // the last is a rounded fraction
		return strconv.FormatFloat(number, 'g', 15, 64)
	case strings.Contains(parts[2], "%"):
		number *= 100
	}
	return parts[1] + strconv.FormatFloat(number, 'g', 15, 64) + parts[2]
}
