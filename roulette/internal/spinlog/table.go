package spinlog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

func (l *Log) readTable(in *bufio.Reader, form form) error {
	rows := rowScanner{in: in, delimiter: form.delimiter, nextLine: form.firstLine}
	for rows.scan() {
		if len(rows.cells) == 0 {
			continue
		}
		if form.skips(rows.text) {
			l.Skipped++
			continue
		}
		var cell []byte
		if form.column <= len(rows.cells) {
			cell = rows.cells[form.column-1]
		}
		pocket, ok := parseCell(cell)
		switch {
		case !ok && isBlank(rows.text):
			continue
		case !ok && isBlank(cell):
			return fmt.Errorf("line %d: column %d has no spin: fill it in, or remove the line", rows.line, form.column)
		case !ok:
			return noPocket(rows.line, cell)
		case len(rows.cells) > form.width:
			return fmt.Errorf("line %d has %d columns where the table has %d: put one spin on a line, and quotes round any text that holds %q",
				rows.line, len(rows.cells), form.width, form.delimiter)
		}
		if err := l.add(pocket, rows.line); err != nil {
			return err
		}
	}
	return rows.err
}

// A rowScanner splits rows into cells as encoding/csv would, but allocates
// nothing, and takes a run of spaces and tabs as one delimiter if that is ' '.
type rowScanner struct {
	in        *bufio.Reader
	delimiter byte
	nextLine  int

	// These describe the last row, and are good until the next scan.
	line  int
	text  []byte
	cells [][]byte // trimmed and unquoted, up to the last that is not empty
	err   error

	joined []byte
}

func (s *rowScanner) scan() bool {
	s.line = s.nextLine
	s.text = s.readLine()
	if len(s.text) == 0 {
		return false
	}
	for !s.split() {
		// A quoted cell goes on in the next line.
		s.joined = append(s.joined[:0], s.text...)
		more := s.readLine()
		if len(more) == 0 || len(s.joined) > maxRow || bytes.Count(s.joined, []byte("\n")) > maxRowLines {
			if s.err == nil {
				s.err = fmt.Errorf("line %d: a quote is never closed: close it, or remove it", s.line)
			}
			return false
		}
		s.joined = append(s.joined, more...)
		s.text = s.joined
	}
	return true
}

const maxRowLines = 100

func (s *rowScanner) readLine() []byte {
	text, err := s.in.ReadSlice('\n')
	switch {
	case err == nil, errors.Is(err, io.EOF):
		s.nextLine++
		return text
	case errors.Is(err, bufio.ErrBufferFull):
		err = fmt.Errorf("line %d is longer than the limit of %d KiB for a row of a table: put one spin on a line", s.nextLine, maxRow>>10)
	}
	s.err = err
	return nil
}

// split finds the cells of s.text, and reports whether its quotes are closed.
func (s *rowScanner) split() bool {
	text, cells, delimiter, filled := s.text, s.cells[:0], s.delimiter, 0
	if delimiter == '|' {
		text = bytes.TrimPrefix(text, []byte("|"))
	}
	for len(text) > 0 {
		for len(text) > 0 && (text[0] == ' ' || text[0] == '\t' && delimiter != '\t') {
			text = text[1:]
		}
		quoted := 0
		if len(text) > 0 && text[0] == '"' && !isComment(s.text) {
			quoted = quotedLength(text)
			if quoted == 0 {
				return false
			}
		}
		end := quoted + cellLength(text[quoted:], delimiter)
		cell := text[:end]
		for len(cell) > 0 && cell[len(cell)-1] <= ' ' {
			cell = cell[:len(cell)-1]
		}
		switch {
		case quoted > 0 && quoted == len(cell):
			cell = cell[1 : quoted-1]
		case quoted > 0 && bytes.IndexByte(cell, '\n') >= 0:
			return false // a stray quote has met the opening quote of a later row
		}
		cells = append(cells, cell)
		if len(cell) > 0 {
			filled = len(cells)
		}
		text = text[min(end+1, len(text)):]
	}
	s.cells = cells[:filled]
	return true
}

func cellLength(text []byte, delimiter byte) int {
	if delimiter == ' ' {
		for i, b := range text {
			if b <= ' ' {
				return i
			}
		}
	} else if i := bytes.IndexByte(text, delimiter); i >= 0 {
		return i
	}
	return len(text)
}

// quotedLength returns the length of the quoted text at the start, in which ""
// stands for a quote, or 0 if it does not end.
func quotedLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			i++
			if i == len(text) || text[i] != '"' {
				return i
			}
		}
	}
	return 0
}
