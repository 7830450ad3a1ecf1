package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/stats"
)

// A sheet is figures set out for a spreadsheet, as CSV. A cell is a number,
// Money, text, or nil if it is empty.
type sheet struct {
	name    string
	columns []string
	rows    [][]any
}

func (s *sheet) add(cells ...any) { s.rows = append(s.rows, cells) }

func (s sheet) save(folder string) error {
	records := [][]string{s.columns}
	for _, row := range s.rows {
		record := make([]string, len(row))
		for i, cell := range row {
			record[i] = csvCell(cell)
		}
		records = append(records, record)
	}
	var data bytes.Buffer
	if err := csv.NewWriter(&data).WriteAll(records); err != nil {
		return failure{err}
	}
	return atomicfile.Write(filepath.Join(folder, s.name+".csv"), data.Bytes())
}

func csvCell(cell any) string {
	switch cell := cell.(type) {
	case nil:
		return ""
	case stats.Money:
		dollars, _ := cell.MarshalJSON() // it never fails
		return string(dollars)
	case float64:
		return strconv.FormatFloat(cell, 'g', -1, 64)
	case int, int64, uint64:
		return fmt.Sprint(cell)
	}
	// A spreadsheet would run text that starts like a formula.
	text := fmt.Sprint(cell)
	if strings.IndexAny(strings.TrimLeft(text, " \n"), "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

func (f figure) save(folder, extension string) error {
	c, err := f.draw()
	if err != nil {
		return failure{fmt.Errorf("cannot draw %s: %w", f.name, err)}
	}
	return c.Save(filepath.Join(folder, f.name+extension))
}

// writeFiles writes the charts and sheets, on every core.
func (f *findings) writeFiles(e *env, flags *outputFlags) error {
	if len(f.figures)+len(f.sheets) == 0 {
		fmt.Fprintln(e.stderr, "This result has no charts or CSV files to write.")
		return nil
	}
	if err := makeFolder(flags.Out); err != nil {
		return err
	}
	extension := ".png"
	if flags.SVG {
		extension = ".svg"
	}
	var tasks []func() error
	var names []string
	for _, figure := range f.figures {
		tasks = append(tasks, func() error { return figure.save(flags.Out, extension) })
		names = append(names, figure.name+extension)
	}
	for _, sheet := range f.sheets {
		tasks = append(tasks, func() error { return sheet.save(flags.Out) })
		names = append(names, sheet.name+".csv")
	}
	if err := inParallel(runtime.GOMAXPROCS(0), tasks); err != nil {
		return err
	}
	fmt.Fprintln(e.stderr, wrap(fmt.Sprintf("Wrote to %s: %s", flags.Out, strings.Join(names, ", "))))
	return nil
}

// checkFolder finds, before a long run, that a file is in the way of a folder.
func checkFolder(folder string) error {
	for path := filepath.Clean(folder); path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return fmt.Errorf("--out: %s is a file: name a folder", path)
		}
	}
	return nil
}

func makeFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return failure{fmt.Errorf("cannot make the folder for --out: %w", err)}
	}
	return nil
}
