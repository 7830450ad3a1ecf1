package spinlog

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/bits"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
)

// A list is a log in which every value is a spin.
type list struct {
	Log
	firstLine     int
	header        string // the line above one spin a line
	decimalCommas bool   // 17,0 is one value
	coloursAlone  bool
	titlesAlone   bool // in the lines that were surveyed

	// A colour belongs to the number before it, or else to the one after it.
	// One with neither is a spin of its own.
	uncoloured bool  // the last number has no colour yet
	waiting    uint8 // the last colour, if it has no number yet
}

// surveyList finds where the spins start if the log is a list.
func surveyList(head string) *list {
	l := &list{firstLine: 1}
	for line := range strings.Lines(head) {
		// Under a heading such as "spin", another lone word is a slip in the first spin.
		underHeading := isOneWord(l.header) && spinsName().MatchString(l.header)
		isSlip := underHeading && isOneWord(line) && isName(line) && !spinsName().MatchString(line)
		if !isTitle(line) || isSlip && !table.IsRemark(line) {
			break
		}
		if !isBlank(line) && !table.IsRemark(line) {
			l.header = strings.TrimSpace(line)
		}
		l.firstLine, head = l.firstLine+1, head[len(line):]
	}
	l.titlesAlone = isBlank(head)
	head = head[:min(len(head), 8*table.SampleRows)]
	n := countWords(head)
	l.coloursAlone, l.decimalCommas = n.colours > 2*n.pockets, hasDecimalCommas(head)
	if first, _, _ := strings.Cut(head, "\n"); countWords(first).pockets > 1 && !l.decimalCommas {
		l.header = ""
	}
	l.Heading = strings.Trim(l.header, "\"',;| \t")
	return l
}

func isOneWord(line string) bool { return len(strings.Fields(line)) == 1 }

var decimalComma = pattern(`^"?\d+,(\d*)"?$`)

// hasDecimalCommas reports whether the values are written like 17,0. A few may
// have another fraction, for the reader to refuse.
func hasDecimalCommas(text string) bool {
	values, whole := strings.Fields(strings.ReplaceAll(text, ";", " ")), 0
	for _, value := range values {
		match := decimalComma().FindStringSubmatch(value)
		if match == nil && strings.Contains(value, ",") {
			return false
		}
		if match != nil && match[1] != "" && strings.Trim(match[1], "0") == "" {
			whole++
		}
	}
	return whole > 1 && 4*whole > 3*len(values)
}

func (l *list) read(in io.Reader, column string) (*Log, error) {
	switch {
	case column == "" && countsName().MatchString(l.Heading):
		return nil, fmt.Errorf("%.40q %w", l.Heading, errTotals)
	case column == "" || column == "1" || strings.EqualFold(column, "all") || strings.EqualFold(column, l.Heading):
	case l.Heading != "":
		return nil, setting.Errorf("column", "there is no column %.40q: the log has only %.40q", column, l.Heading)
	default:
		return nil, setting.Errorf("column", "there is no column %.40q: the log is a plain list, so name none", column)
	}
	if l.header != "" {
		l.Skipped-- // the header is passed over as a title, but is none
	}
	blocks := bufio.NewScanner(in)
	blocks.Buffer(make([]byte, table.MaxRow), table.MaxRow)
	blocks.Split(scanBlocks)
	line, atStart, skipping := 1, true, false
	for blocks.Scan() {
		for text := range strings.Lines(clean(blocks.Text())) {
			if atStart {
				skipping = line < l.firstLine || !isDigit(text[0]) && l.isRemark(text)
				if skipping && !isBlank(text) {
					l.Skipped++
				}
			}
			if !skipping {
				if err := l.addWords(text, line); err != nil {
					return nil, err
				}
			}
			if atStart = text[len(text)-1] == '\n'; atStart {
				if err := l.addWaiting(line); err != nil {
					return nil, err
				}
				line++
			}
		}
	}
	if err := blocks.Err(); err != nil {
		return nil, err
	}
	if err := l.addWaiting(line); err != nil {
		return nil, err
	}
	l.join()
	if column != "" {
		return &l.Log, nil
	}
	return &l.Log, l.checkAllSpins()
}

// checkAllSpins refuses what is likelier to be a count for each pocket, or pairs such as an hour and a spin.
func (l *list) checkAllSpins() error {
	var odd, even field
	for i, symbol := range l.Spins[:min(len(l.Spins), table.SampleRows)] {
		[]*field{&odd, &even}[i%2].note(strconv.Itoa(int(symbol)), 0)
	}
	switch distinct := bits.OnesCount64(odd.seen | even.seen); {
	case (len(l.Spins) == 37 || len(l.Spins) == 38) && 4 < distinct && distinct <= 16 && l.Counts[0] == 0,
		odd.listsWheel() && !even.listsWheel():
		return fmt.Errorf("the list %w", errTotals)
	case odd.drifts() && odd.steps(0, 0) < len(odd.numbers)-1 && even.looksSpun() && len(l.Spins) >= 40:
		return fmt.Errorf("every other value looks like an hour or an index: put each pair on a line, or %w", errWhichColumn)
	}
	return nil
}

// isRemark also holds for the header again, as where two files were joined.
func (l *list) isRemark(line string) bool {
	return strings.TrimSpace(line) == l.header || table.IsRemark(line)
}

// scanBlocks yields whole lines, or whole words of a line that fills the
// buffer: a whole log may be on one.
func scanBlocks(data []byte, atEOF bool) (advance int, block []byte, err error) {
	if len(data) == 0 || !atEOF && len(data) < table.MaxRow {
		return 0, nil, nil
	}
	from := max(0, len(data)-4096)
	for _, space := range []string{"\n", " ", "\t", ";", "|", ",", "\u00a0"} {
		if end := bytes.LastIndex(data[from:], []byte(space)); end >= 0 && !atEOF {
			return from + end + len(space), data[:from+end+len(space)], nil
		}
	}
	return len(data), data, nil
}

func (l *list) addWords(text string, line int) (err error) {
	for word, rest := nextWord(text); word != "" && err == nil; word, rest = nextWord(rest) {
		if l.decimalCommas && strings.HasPrefix(rest, ",") {
			fraction, after := nextWord(rest)
			word, rest = word+","+fraction, after
		}
		switch symbol, ok := parseWord(word); {
		case !ok && isColourRun(word):
			err = l.addWords(strings.Join(strings.Split(word, ""), " "), line)
		case !ok:
			err = l.noPocket(word, line)
		case symbol < Green:
			err = l.add(symbol, line)
			l.uncoloured, l.waiting = l.waiting == 0, 0
			l.Padded = l.Padded || isPadded(word)
		case l.coloursAlone && (symbol != Green || !l.uncoloured):
			err = l.add(symbol, line)
			l.uncoloured = false
		case l.uncoloured:
			l.uncoloured = false
		default:
			err = l.addWaiting(line)
			l.waiting = symbol
		}
	}
	return err
}

// addWaiting takes a colour that has found no number for a spin of its own.
func (l *list) addWaiting(line int) error {
	colour := l.waiting
	l.uncoloured, l.waiting = false, 0
	if colour == 0 {
		return nil
	}
	return l.add(colour, line)
}
