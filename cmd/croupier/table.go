package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A table is figures set out for people to read.
type table struct {
	title   string   // optional
	columns []string // optional
	rows    [][]string
	// checks says, for each row that has both, whether the exact figure lies
	// inside the simulated interval.
	checks []bool
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

// holdsNumbers reports whether a column is mostly figures, which line up on the
// right. The first column holds labels.
func (t table) holdsNumbers(column int) bool {
	balance := 0
	for _, row := range t.rows {
		switch {
		case column >= len(row) || row[column] == "":
		case strings.IndexAny(row[column], "0123456789$+-−<>") == 0:
			balance++
		default:
			balance--
		}
	}
	return column > 0 && balance >= 0
}

// alignment returns holdsNumbers for every column.
func (t table) alignment() (toRight []bool) {
	for _, row := range append([][]string{t.columns}, t.rows...) {
		for len(toRight) < len(row) {
			toRight = append(toRight, t.holdsNumbers(len(toRight)))
		}
	}
	return toRight
}

func (t table) writeText(w io.Writer) {
	if t.title != "" {
		fmt.Fprintln(w, printable(t.title))
	}
	rows := t.rows
	if t.columns != nil {
		rows = append([][]string{t.columns}, rows...)
	}
	toRight := t.alignment()
	widths := make([]int, len(toRight))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], width(printable(cell)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			cell = printable(cell)
			if padding := strings.Repeat(" ", widths[i]-width(cell)); toRight[i] {
				line.WriteString("  " + padding + cell)
			} else {
				line.WriteString("  " + cell + padding)
			}
		}
		fmt.Fprintln(w, strings.TrimRight(line.String(), " "))
	}
}

// width returns the number of cells that text takes on a terminal.
func width(text string) int { return uniseg.StringWidth(text) }

// printable keeps users' text from breaking a line or steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
