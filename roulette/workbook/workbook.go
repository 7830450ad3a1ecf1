// Package workbook reads a log of roulette spins from an Excel workbook
// (.xlsx).
//
// [ReadLog] takes a sheet's cells as they are shown, and finds the spins among
// them as in any table. It stands apart so that package roulette links no
// workbook library.
package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/croupier/croupier/roulette"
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

// ReadLog reads a sheet's cells, as they are shown, in the way that
// [roulette.ReadLog] reads a table. A line in an error is a row. If sheet is
// empty, it takes the one that holds spins, and gives a [*roulette.LogChoiceError] if
// several do. The file may have 64 MiB, and unpack to 256 MiB.
func ReadLog(r io.Reader, sheet string, opts roulette.LogOptions) (*roulette.Log, error) {
	book, err := open(r)
	if err != nil {
		return nil, err
	}
	defer book.Close() //nolint:errcheck // it only removes temporary files
	sheets := book.GetSheetList()
	if len(sheets) > maxSheets && sheet == "" {
		return nil, fmt.Errorf("the workbook has more than %d sheets: name one", maxSheets)
	}
	if sheet != "" {
		i := slices.IndexFunc(sheets, func(name string) bool { return strings.EqualFold(name, sheet) })
		if i < 0 {
			return nil, choice(fmt.Sprintf("there is no sheet %.40q", sheet), sheets)
		}
		sheets = sheets[i : i+1]
	}

	var found []string
	var table []byte
	for _, name := range sheets {
		text, err := sheetText(book, name)
		if err != nil {
			return nil, fmt.Errorf("sheet %.40q: %w", name, err)
		}
		if len(sheets) > 1 {
			if _, err := roulette.ReadLog(bytes.NewReader(text), roulette.LogOptions{}); errors.Is(err, roulette.ErrNoSpins) {
				continue
			}
		}
		if found, table = append(found, name), text; len(found) > 1 {
			return nil, choice("the spins could be on more than one sheet", sheets)
		}
	}
	return roulette.ReadLog(bytes.NewReader(table), opts)
}

func choice(reason string, sheets []string) error {
	c := &roulette.LogChoiceError{Reason: reason, Option: "sheet"}
	for _, name := range sheets[:min(len(sheets), 12)] {
		c.Choices = append(c.Choices, strconv.Quote(name))
	}
	return c
}

func open(r io.Reader) (*excelize.File, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxPacked+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxPacked {
		return nil, fmt.Errorf("the workbook is larger than the limit of %d MiB: save the sheet as CSV", maxPacked>>20)
	}
	var book *excelize.File
	if err = checkParts(data); err == nil {
		book, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxHeld})
	}
	if err == nil && len(book.GetSheetList()) == 0 {
		err = errors.New("it has no sheet")
	}
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read as an .xlsx workbook, since %w: save the spins as CSV", err)
	}
	return book, nil
}

// checkParts bounds what excelize will build in memory. It also finds faulty
// XML, which excelize would take for the end of a sheet.
func checkParts(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("it is damaged, locked, or of another kind")
	}
	size := uint64(0)
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return fmt.Errorf("it unpacks to more than the limit of %d MiB", maxUnpacked>>20)
		}
	}
	elements := 0
	for _, part := range archive.File {
		if kind := strings.ToLower(path.Ext(part.Name)); kind != ".xml" && kind != ".rels" {
			continue
		}
		n, err := countElements(part)
		if err != nil {
			return fmt.Errorf("its part %.40q is faulty (%w)", part.Name, err)
		}
		if !strings.HasPrefix(part.Name, "xl/worksheets/sheet") {
			if elements += n; elements > maxElements {
				return fmt.Errorf("its texts and styles pass the limit of %d million", maxElements/1_000_000)
			}
		}
	}
	return nil
}

func countElements(part *zip.File) (n int, err error) {
	file, err := part.Open()
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	in := &io.LimitedReader{R: file}
	decoder := xml.NewDecoder(in)
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for depth := 0; depth <= maxDepth; {
		in.N = maxToken
		token, err := decoder.Token()
		switch token.(type) {
		case xml.StartElement:
			depth, n = depth+1, n+1
		case xml.EndElement:
			depth--
		case nil:
			if in.N == 0 {
				return 0, errors.New("an element is too long")
			}
			if errors.Is(err, io.EOF) {
				return n, nil
			}
			return 0, err
		}
	}
	return 0, errors.New("it is nested too deeply")
}

// sheetText returns a sheet as tab-separated text, with a line for each row.
func sheetText(book *excelize.File, name string) ([]byte, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	table := csv.NewWriter(&text)
	table.Comma = '\t'
	for size := 0; err == nil && rows.Next(); {
		var cells []string
		cells, err = rows.Columns()
		for i, cell := range cells {
			if size += len(cell) + 1; size > maxUnpacked {
				return nil, fmt.Errorf("its cells pass the limit of %d MiB: keep only the spins", maxUnpacked>>20)
			}
			cells[i] = strings.Join(strings.Fields(cell), " ")
		}
		_ = table.Write(cells) // a buffer cannot fail
	}
	table.Flush()
	return text.Bytes(), cmp.Or(err, rows.Close())
}
