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

	"github.com/croupier/croupier/internal/textfile"
)

// Limits on a log.
const (
	MaxSpins   = 100_000_000
	maxBytes   = 8 << 30
	titleBytes = 1000
	sampleRows = 1000 // that decide its form, within its first textfile.MaxRow bytes
)

// Errors that callers look for.
var (
	ErrWhichColumn = errors.New("say which column to read")
	ErrNoSpins     = errors.New("the log holds no spins: write them as numbers, 0 to 36, 00 or 000, parted by lines, commas or spaces")
)

// A Log is what a file held.
type Log struct {
	Spins  []uint8 // symbols, in the file's order; nil for a tally
	Counts [Symbols]int64
	First  [Symbols]int // the line or record where each first stood, or 0
	Order  Order
	Padded bool // some numbers are like 07, so 00 may be 0
	Arrays int  // of JSON, that the spins were in

	Source  string // the fields that were read, in words; empty for a list
	Column  int    // from 1, or 0 for a list
	Heading string
	Skipped int // lines of title, comment or repeated header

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

// Read reads a log. The column is a field's name or number, several of those
// with commas, "all" for a list, "tally" for counts, or empty to work it out.
func Read(r io.Reader, column string) (log *Log, err error) {
	in := bufio.NewReaderSize(textfile.NewReader(r, maxBytes), textfile.MaxRow)
	peeked, err := in.Peek(textfile.MaxRow)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if end := bytes.LastIndexByte(peeked, '\n'); err == nil && end >= 0 {
		peeked = peeked[:end+1]
	}
	head, err := decode(string(peeked))
	if err != nil {
		return nil, err
	}

	column = strings.TrimSpace(column)
	all, list, table := strings.EqualFold(column, "all"), surveyList(head), surveyTable(head)
	switch comments := jsonComments().FindString(head); {
	case isJSON(head[len(comments):], column):
		for range strings.Count(comments, "\n") {
			_, _ = in.ReadSlice('\n') // these lines were just peeked
		}
		log, err = readJSON(in, column)
	case column == "" && table != nil && table.numbersColumns():
		return nil, fmt.Errorf("line %d seems to number the columns: remove it, or %w", table.firstLine, ErrWhichColumn)
	case table == nil || all || column == "" && (list.decimalCommas || table.header.Line == 0 && couldBeList(table.fields)):
		log, err = list.read(in, column)
	default:
		log, err = table.read(in, column)
	}
	switch {
	case err != nil:
		return nil, err
	case log.Counts == [Symbols]int64{}:
		return nil, ErrNoSpins
	case log.Order.Trend == Unknown && newestFirst().MatchString(head[:min(len(head), titleBytes)]):
		log.Order = Order{Trend: Falling, By: "its title"}
	}
	return log, nil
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
	const doubleZero = 37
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

// addCell adds the one spin in a cell, which need not have been decoded.
func (l *Log) addCell(cell string, line int) error {
	symbol, ok := parseCell(cell)
	if !ok {
		text, err := decode(cell)
		if err != nil {
			return l.Errorf(line, "%w", err)
		}
		if symbol, ok = parseCell(text); !ok {
			return l.noPocket(text, line)
		}
	}
	l.Padded = l.Padded || isPadded(cell)
	return l.add(symbol, line)
}

func (l *Log) noPocket(text string, line int) error {
	return l.Errorf(line, "%.30q is no pocket: make it 0 to 36, 00 or 000, or remove it", text)
}

// decode returns text as UTF-8, without the marks that joining files leaves in it.
func decode(text string) (string, error) {
	text, err := textfile.Read(strings.NewReader(text), maxBytes)
	return strings.ReplaceAll(text, "\ufeff", ""), err
}
