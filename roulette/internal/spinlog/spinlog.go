// Package spinlog reads logs of roulette spins as people save them.
//
// A log is a list, in which every value is a spin, or it has fields: the
// columns of a table, or the paths in JSON. A standard parser finds the fields,
// and [pick] chooses among them or asks. From there on, a value that does not
// fit is an error.
package spinlog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/internal/textfile"
)

// Limits on a log.
const (
	MaxSpins   = 100_000_000
	maxBytes   = 8 << 30
	titleBytes = 1000 // within which a title may say that the newest spin is first
)

// ErrNoSpins is the error of a log in which none was found.
var ErrNoSpins = errors.New("the log holds no spins: write them as numbers, 0 to 36, 00 or 000, " +
	"parted by lines, commas or spaces")

var errWhichColumn = setting.Choose("column", "say which column to read", "NAME", "NUMBER", "all", "tally")

// A Log is what a file held.
type Log struct {
	Spins  []uint8 // symbols, in the file's order; nil for a tally
	Counts [Symbols]int64
	First  [Symbols]int // the line or record where each first stood, or 0
	Order  Order
	Padded bool // some numbers are like 07, so 00 may be 0
	Arrays int  // how many arrays of JSON held the spins

	Source  string // the fields that were read, in words; empty for a list
	Column  int    // from 1, or 0 for a list
	Heading string
	Skipped int    // lines of title, comment or repeated header
	Repeats int    // records that were left out, since they had come before
	Echo    string // where a run of spins comes twice, in words

	inJSON bool
	// Spins are read into blocks, since growing one slice would take several times its size.
	blocks [][]uint8
}

const blockSize = 1 << 16

func (l *Log) len() int { return len(l.blocks)*blockSize + len(l.Spins) }

// join leaves all the spins in Spins, which until then is only the last block.
func (l *Log) join() {
	if l.blocks != nil {
		l.Spins, l.blocks = slices.Concat(append(l.blocks, l.Spins)...), nil
	}
}

// Options settle what a log leaves open.
type Options struct {
	// Column is a field's name or number, several of those with commas, "all" for a
	// list, "tally" for counts, or empty to work it out.
	Column      string
	Where       []table.Condition
	KeepRepeats bool
}

// Read reads a log. Its form is decided by its first rows, within [table.MaxRow] bytes.
func Read(r io.Reader, opts Options) (log *Log, err error) {
	in := bufio.NewReaderSize(textfile.NewReader(r, maxBytes), table.MaxRow)
	peeked, err := in.Peek(table.MaxRow)
	isWhole := errors.Is(err, io.EOF)
	if err != nil && !isWhole {
		return nil, err
	}
	if end := bytes.LastIndexByte(peeked, '\n'); !isWhole && end >= 0 {
		peeked = peeked[:end+1]
	}
	head := clean(string(peeked))
	if err := textfile.Check(head); err != nil {
		return nil, err
	}

	opts.Column = strings.TrimSpace(opts.Column)
	column, list, grid := opts.Column, surveyList(head), surveyGrid(head)
	isOpen := column == "" && opts.Where == nil // the user has said nothing of the form
	switch comments := jsonComments().FindString(head); {
	case isJSON(head[len(comments):], column):
		for range strings.Count(comments, "\n") {
			_, _ = in.ReadSlice('\n') // these lines were just peeked
		}
		log, err = readJSON(in, opts)
	case isOpen && grid != nil && grid.numbersColumns():
		return nil, fmt.Errorf("line %d seems to number the columns: remove it, or %w", grid.rows[0].Line, errWhichColumn)
	case grid == nil || strings.EqualFold(column, "all"),
		isOpen && (list.decimalCommas || grid.header.Line == 0 && couldBeList(grid.fields)):
		if opts.Where != nil && list.titlesAlone && isWhole {
			return nil, ErrNoSpins
		}
		if opts.Where != nil {
			return nil, setting.Errorf("where", "the log is a plain list, with no columns to pick by: leave out {where}")
		}
		log, err = list.read(in, column)
	default:
		log, err = grid.read(in, opts)
	}
	switch {
	case err != nil:
		return nil, err
	case log.Counts == [Symbols]int64{} && opts.Where != nil:
		return nil, setting.Errorf("where", "no spin is picked by {where}: check its value")
	case log.Counts == [Symbols]int64{}:
		return nil, ErrNoSpins
	case log.Order.Trend == Unknown && newestFirst().MatchString(head[:min(len(head), titleBytes)]):
		log.Order = Order{Trend: Falling, By: "its title"}
	}
	if opts.KeepRepeats {
		return log, nil
	}
	return log, log.checkRuns()
}

// settle finishes a log whose spins stood beside other fields.
func (l *Log) settle(fields, spins []*field, keys []*key, opts Options) error {
	if err := checkOneWheel(wheelFields(fields, spins), len(l.Spins)); err != nil {
		return err
	}
	l.Order = orderOf(fields, spins)
	if opts.KeepRepeats {
		return nil
	}
	return l.dropRepeats(keys)
}

// Errorf returns an error about a line, or in JSON a record.
func (l *Log) Errorf(line int, format string, args ...any) error {
	place := "line"
	if l.inJSON {
		place = "record"
	}
	return fmt.Errorf("%s %d: %w", place, line, fmt.Errorf(format, args...))
}

// UnpadZero takes each 00 for 0, in a log that has no 0.
func (l *Log) UnpadZero() {
	l.Counts[0], l.Counts[doubleZero] = l.Counts[doubleZero], 0
	l.First[0], l.First[doubleZero] = l.First[doubleZero], 0
	for i, symbol := range l.Spins {
		if symbol == doubleZero {
			l.Spins[i] = 0
		}
	}
}

func (l *Log) add(symbol uint8, line int) error {
	if l.len() == MaxSpins {
		return l.Errorf(line, "the log passes the limit of %d million spins: split it", MaxSpins/1_000_000)
	}
	if l.First[symbol] == 0 {
		l.First[symbol] = line
	}
	l.Counts[symbol]++
	if len(l.Spins) == blockSize {
		l.blocks, l.Spins = append(l.blocks, l.Spins), make([]uint8, 0, blockSize)
	}
	l.Spins = append(l.Spins, symbol)
	return nil
}

// addCell adds the one spin in a cell.
func (l *Log) addCell(cell string, line int) error {
	symbol, ok := parseSpin(cell)
	if !ok {
		return l.noPocket(cell, line)
	}
	l.Padded = l.Padded || isPadded(cell)
	return l.add(symbol, line)
}

func (l *Log) noPocket(text string, line int) error {
	if err := textfile.Check(text); err != nil {
		return l.Errorf(line, "%w", err)
	}
	return l.Errorf(line, "%.30q is no pocket: make it 0 to 36, 00 or 000, or remove it", text)
}

// clean takes out no-break spaces, and the marks that joining files leaves. U+FFFD is
// what is left of a no-break space or of ü in a file that is not UTF-8.
func clean(text string) string {
	for _, change := range [][2]string{{"\ufeff", ""}, {"\u00a0", " "}, {"r\ufffdn", "rün"}, {"\ufffd", " "}} {
		text = strings.ReplaceAll(text, change[0], change[1])
	}
	return text
}
