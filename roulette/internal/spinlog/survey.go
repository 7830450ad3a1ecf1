package spinlog

import (
	"bufio"
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A form says how a log is laid out.
type form struct {
	firstLine int    // of the spins
	titles    int    // lines above it that are neither blank nor the header
	header    []byte // the header's line, or nil
	heading   string // of the spins

	decimalCommas bool // of a list: 17,0 is one value

	column    int // of a table, from 1; 0 for a list
	width     int
	delimiter byte
}

// skips reports whether a line among the spins is a comment, a rule, or the
// header again, as where two files were joined.
func (f *form) skips(line []byte) bool {
	if len(line) == 0 || isDigit(line[0]) {
		return false
	}
	return isComment(line) || isRule(line) || f.header != nil && bytes.Equal(bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))), f.header)
}

// surveyRows is how many rows decide a log's form.
const surveyRows = 1000

// survey works out a log's form from its first lines.
func survey(text, column string) (form, error) {
	column = strings.TrimSpace(column)
	lines := strings.SplitAfter(text, "\n")
	list := surveyList(lines)
	if strings.EqualFold(column, "all") || list.decimalCommas && column == "" {
		return list, nil
	}
	if t := findTable(text); t != nil && (column != "" || t.header != nil || t.hasOtherData()) {
		return t.form(lines, column)
	}
	if column != "" && column != "1" && !strings.EqualFold(column, list.heading) {
		if list.heading != "" {
			return form{}, fmt.Errorf("there is no column %.40q: the log has only %.40q", column, list.heading)
		}
		return form{}, fmt.Errorf("there is no column %.40q: the log is a plain list, so name none", column)
	}
	return list, nil
}

// surveyList finds where the spins start if the log is a list.
func surveyList(lines []string) form {
	start := 0
	for start < len(lines)-1 && isTitle([]byte(lines[start])) {
		if start > 0 && isSpinsHeader(lines[start-1]) && len(strings.Fields(lines[start])) == 1 && !isSpinsHeader(lines[start]) && isName([]byte(lines[start])) {
			break // a slip for the first spin
		}
		start++
	}
	f := form{firstLine: start + 1, titles: countFilled(lines[:start]), decimalCommas: hasDecimalCommas(lines[start:])}
	if start == len(lines)-1 && lines[start] != "" && isTitle([]byte(lines[start])) {
		f.firstLine++ // the file ends here
	}
	if pockets, _, _ := countWords([]byte(lines[start])); pockets > 1 && !f.decimalCommas {
		return f
	}
	// Above one spin a line, the nearest title is a header.
	for i := start - 1; i >= 0 && f.header == nil; i-- {
		if line := bytes.TrimSpace([]byte(lines[i])); !isBlank(line) && !isRule(line) && !isComment(line) {
			f.header, f.heading = line, strings.Trim(string(line), "\"',;| \t")
			f.titles--
		}
	}
	return f
}

func isSpinsHeader(line string) bool {
	return len(strings.Fields(line)) == 1 && spinsHeading.MatchString(line)
}

// isTitle reports whether a line above the first spin is no part of the data.
// A line of spins with a slip in it is not a title.
func isTitle(line []byte) bool {
	if isBlank(line) || isComment(line) || isRule(line) {
		return true
	}
	pockets, names, others := countWords(line)
	first, _ := nextWord(line)
	if _, startsWithPocket := parseWord(first); startsWithPocket {
		return names > 0 && pockets < names+others
	}
	return names > 0 && pockets <= names+others || pockets == 0 && date.Match(line)
}

var date = regexp.MustCompile(`\d+[-/.]\d+[-/.]\d+`)

// countWords sorts the words of a line, leaving colours out.
func countWords(line []byte) (pockets, names, others int) {
	for word, rest := nextWord(line); len(word) > 0; word, rest = nextWord(rest) {
		_, isPocket := parseWord(word)
		switch {
		case isPocket:
			pockets++
		case isColour(word):
		case isName(word):
			names++
		default:
			others++
		}
	}
	return pockets, names, others
}

// isName reports whether text could be a heading: it starts with no digit,
// has a letter, and is not what people write for a missing value.
func isName(text []byte) bool {
	switch strings.ToLower(string(text)) {
	case "na", "n/a", "#n/a", "nan", "null", "none", "void", "#ref!", "#value!":
		return false
	case "#":
		return true
	}
	first, _ := utf8.DecodeRune(text)
	return !unicode.IsDigit(first) && bytes.ContainsFunc(text, unicode.IsLetter)
}

func countFilled(lines []string) (n int) {
	for _, line := range lines {
		if !isBlank([]byte(line)) {
			n++
		}
	}
	return n
}

var decimalComma = regexp.MustCompile(`^"?\d+,(\d+)"?$`)

// hasDecimalCommas reports whether the values are written like 17,0. A few
// may have another fraction, for the reader to refuse.
func hasDecimalCommas(lines []string) bool {
	whole, broken := 0, 0
	for _, line := range lines[:min(len(lines), surveyRows)] {
		for value := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ';' || unicode.IsSpace(r) }) {
			match := decimalComma.FindStringSubmatch(value)
			switch {
			case match == nil && strings.Contains(value, ","):
				return false
			case match == nil:
				broken++
			case strings.Trim(match[1], "0") == "":
				whole++
			default:
				broken++
			}
		}
	}
	return whole > 1 && whole > 3*broken
}

// A row is a line of a table, or several if a quoted cell runs over them.
type row struct {
	line  int
	cells [][]byte
}

func (r row) cell(i int) []byte {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return nil
}

func (r row) hasPocket() bool {
	for _, cell := range r.cells {
		if _, ok := parseCell(cell); ok {
			return true
		}
	}
	return false
}

func (r row) isTitle() bool { return isTitle(bytes.Join(r.cells, []byte(" "))) }

// splitRows returns the first rows that hold anything. It stops quietly at a
// fault, which the reader will meet again.
func splitRows(text string, delimiter byte) (rows []row) {
	scanner := rowScanner{in: bufio.NewReaderSize(strings.NewReader(text), len(text)+1), delimiter: delimiter, nextLine: 1}
	for len(rows) < surveyRows && scanner.scan() {
		// Above the first row, "# time spin" may be the header.
		if isBlank(scanner.text) || isRule(scanner.text) || isComment(scanner.text) && (len(rows) > 0 || delimiter == ' ') {
			continue
		}
		r := row{line: scanner.line}
		for _, cell := range scanner.cells {
			r.cells = append(r.cells, bytes.Clone(cell))
		}
		rows = append(rows, r)
	}
	return rows
}
