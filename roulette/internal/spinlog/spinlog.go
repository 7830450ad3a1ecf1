// Package spinlog reads logs of roulette spins as people save them.
//
// A log is a list, in which every value is a spin, or a table, in which one
// column is. The first lines decide which (see survey); the rest is streamed.
// Guessing ends there: from the first spin on, a value that does not fit is
// an error.
package spinlog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/croupier/croupier/internal/textfile"
)

// Limits on a log.
const (
	MaxSpins = 100_000_000
	maxBytes = 8 << 30
	maxRow   = 256 << 10 // of a table, and also how much is surveyed
)

// ErrWhichColumn ends an error that naming a column would settle.
var ErrWhichColumn = errors.New("say which column to read")

// A Log is what a file held.
type Log struct {
	Spins []uint8 // 0 to 36, then 37 for 00 and 38 for 000
	// FirstLine is where each pocket first came up, or 0 if it never did.
	FirstLine [39]int
	Column    int // from 1, or 0 for a list
	Heading   string
	Skipped   int // lines of title, comment or repeated header
}

// Read reads a log. The column is a heading, a number from 1, "all" to read
// the file as a list, or empty to work it out.
func Read(r io.Reader, column string) (*Log, error) {
	in := bufio.NewReaderSize(textfile.NewReader(r, maxBytes), maxRow)
	head, err := in.Peek(maxRow)
	switch {
	case err == nil:
		head = head[:bytes.LastIndexByte(head, '\n')+1]
	case !errors.Is(err, io.EOF):
		return nil, err
	}
	text, err := decode(head)
	if err != nil {
		return nil, err
	}
	form, err := survey(text, column)
	if err != nil {
		return nil, err
	}
	for range form.firstLine - 1 {
		_, _ = in.ReadSlice('\n') // these lines were just peeked
	}

	log := &Log{Column: form.column, Heading: form.heading, Skipped: form.titles}
	if form.column == 0 {
		err = log.readList(in, form)
	} else {
		err = log.readTable(in, form)
	}
	switch {
	case err != nil:
		return nil, err
	case len(log.Spins) == 0:
		return nil, errors.New("the log holds no spins: write them as numbers, 0 to 36, 00 or 000")
	}
	return log, nil
}

func (l *Log) add(pocket uint8, line int) error {
	if len(l.Spins) == MaxSpins {
		return fmt.Errorf("line %d: the log passes the limit of %d million spins: split it", line, MaxSpins/1_000_000)
	}
	if l.FirstLine[pocket] == 0 {
		l.FirstLine[pocket] = line
	}
	l.Spins = append(l.Spins, pocket)
	return nil
}

// decode returns text as UTF-8, whichever code page it came in.
func decode(text []byte) (string, error) { return textfile.Read(bytes.NewReader(text), maxRow) }

func noPocket(line int, value []byte) error {
	text, err := decode(value[:min(len(value), maxRow)])
	if err != nil {
		return fmt.Errorf("line %d: %w", line, err)
	}
	return fmt.Errorf("line %d: %.30q is no pocket: make it 0 to 36, 00 or 000, or remove it", line, text)
}
