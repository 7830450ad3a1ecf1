package game

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/textfile"
)

const maxFileSize = 128 << 20

// ReadTable reads a pay table from CSV of up to 128 MiB. Commas, semicolons, tabs,
// bars or spaces may part the cells, and a title may stand above the header.
//
// The header names a column "pays", and one "weight" or "probability". A column
// "name" is kept, and others are ignored, as are rows of totals. A chance may be
// written 0.04, 4%, 1/25 or "1 in 25". Probabilities must add up to 1, to five decimals.
func ReadTable(r io.Reader) (*Table, error) {
	text, err := textfile.Read(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	h, err := findHeader(text)
	if err != nil {
		return nil, err
	}
	lines, err := h.readLines(text)
	if err != nil {
		return nil, err
	}
	style, err := findStyle(lines, h.separator)
	if err != nil {
		return nil, err
	}
	plain := func(l line) (chance, pays string) {
		return h.inUnit(style.plain(l.chance)), style.plain(trimPays(l.pays))
	}
	if lines, err = dropTotals(lines, plain); err != nil {
		return nil, err
	} else if len(lines) == 0 {
		return nil, fmt.Errorf("there are no rows under the header on line %d: add one for each prize, and one for a loss", h.line)
	}
	config, chances, rounded := Config{Rows: make([]Row, len(lines))}, make([]string, len(lines)), false
	for i, line := range lines {
		chance, paid := plain(line)
		pays, ok := parseFloat(paid)
		if !ok || pays > MaxPays {
			return nil, fmt.Errorf("line %d: a row cannot pay %.30q: %s", line.number, line.pays, whatPaysIs)
		}
		config.Rows[i], chances[i] = Row{Name: line.name, Pays: pays}, chance
		rounded = rounded || math.Abs(math.Round(pays*millionths)/millionths-pays) > 1e-12*pays
	}
	if rounded {
		config.Notes = append(config.Notes, "What the rows pay was rounded to six decimals.")
	}
	if bad, err := config.weigh(chances, h.probabilities); err != nil {
		return nil, err
	} else if bad >= 0 {
		return nil, fmt.Errorf("line %d: %.30q is not a weight or a chance: write a number of 0 or more, such as 12, 0.04, 4%% or 1/25", lines[bad].number, lines[bad].chance)
	}
	return NewTable(config)
}

// A line is the cells of a row that matter.
type line struct {
	number             int
	name, chance, pays string
	isTotal            bool // by its name
}

func (h header) readLines(text string) (lines []line, err error) {
	lines = make([]line, 0, min(strings.Count(text, "\n")+1, MaxRows))
	for row, err := range textfile.Rows(strings.NewReader(text), h.separator) {
		if err != nil {
			return nil, err
		}
		if row.Line <= h.line || h.skips(row) {
			continue
		}
		if len(row.Cells) > len(h.cells) && !namesTotal(firstFilled(row)) {
			return nil, fmt.Errorf("line %d has %d cells under a header of %d: write numbers like 1500 or 2.5, and put names in quotes", row.Line, len(row.Cells), len(h.cells))
		}
		if len(lines) == MaxRows {
			return nil, errTooManyRows
		}
		l := line{number: row.Line, isTotal: namesTotal(firstFilled(row)), chance: row.Cell(h.chance), pays: row.Cell(h.pays)}
		if h.name >= 0 {
			l.name, l.isTotal = row.Cell(h.name), l.isTotal || namesTotal(row.Cell(h.name))
		}
		lines = append(lines, l)
	}
	return lines, nil
}

// skips reports whether a row is a comment, a rule or the header again.
func (h header) skips(row textfile.Row) bool {
	first := firstFilled(row)
	// A row that starts with #N/A or #1 still has a figure.
	isFigure := func(cell string) bool { return strings.IndexAny(trimPays(cell), ".0123456789") == 0 }
	isComment := first[0] == '#' && !isFigure(row.Cell(h.chance)) && !isFigure(row.Cell(h.pays))
	isRule := len(first) > 2 && strings.Trim(strings.Join(row.Cells, ""), "-=:+`") == ""
	return isComment || isRule || slices.Equal(row.Cells, h.cells)
}

func firstFilled(row textfile.Row) string { return cmp.Or(row.Cells...) }

// trimPays takes the marks off 2.5x, ×2.5 and $2.50.
func trimPays(text string) string { return strings.Trim(text, "xX×$€£ ") }
