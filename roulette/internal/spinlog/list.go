package spinlog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"
)

// A listReader takes every value as a spin. It holds no more than a buffer of
// a line, since a whole log may be on one.
type listReader struct {
	log  *Log
	form form
	line int

	// A colour belongs to the number before it or else to the one after it.
	// One with neither stands for a spin whose pocket was not written down.
	uncoloured, colourWaits bool
}

func (l *Log) readList(in *bufio.Reader, form form) error {
	list := listReader{log: l, form: form, line: form.firstLine}
	var joined, cutWord []byte
	for midLine, skipping := false, false; ; {
		text, err := in.ReadSlice('\n')
		goesOn := err != nil && errors.Is(err, bufio.ErrBufferFull)
		if err != nil && !goesOn && !errors.Is(err, io.EOF) {
			return err
		}
		if !midLine {
			skipping = form.skips(text)
			if skipping {
				l.Skipped++
			}
		}
		if !skipping {
			if midLine {
				joined = append(append(joined[:0], cutWord...), text...)
				text = joined
			}
			if goesOn {
				whole := wholeWords(text)
				text, cutWord = text[:whole], append(cutWord[:0], text[whole:]...)
			}
			if err := list.read(text); err != nil {
				return err
			}
		}
		midLine = goesOn
		if midLine {
			continue
		}
		if list.colourWaits {
			return list.loneColour()
		}
		if err != nil {
			return nil
		}
		list.line++
		list.uncoloured = false
	}
}

// wholeWords returns how much of a line that goes on can be read already.
func wholeWords(text []byte) int {
	const longestWord = 64
	for end := len(text); end > max(0, len(text)-longestWord); end-- {
		if separates[text[end-1]] {
			return end
		}
	}
	return len(text)
}

func (r *listReader) read(text []byte) error {
	for word, rest := nextWord(text); len(word) > 0; word, rest = nextWord(rest) {
		pocket, ok := parseWord(word)
		switch {
		case ok:
			if err := r.log.add(pocket, r.line); err != nil {
				return err
			}
			r.uncoloured, r.colourWaits = !r.colourWaits, false
			if r.form.decimalCommas && bytes.HasPrefix(rest, []byte(",")) {
				fraction, after := nextWord(rest)
				if len(bytes.TrimLeft(fraction, "0")) > 0 {
					return noPocket(r.line, fmt.Appendf(nil, "%s,%s", word, fraction))
				}
				rest = after
			}
		case !isColour(word):
			return noPocket(r.line, wholeLetters(text, len(text)-len(rest)-len(word), len(text)-len(rest)))
		case r.colourWaits:
			return r.loneColour()
		default:
			r.uncoloured, r.colourWaits = false, !r.uncoloured
		}
	}
	return nil
}

// wholeLetters returns text[start:end], with any letter that a separator cut.
func wholeLetters(text []byte, start, end int) []byte {
	for start > 0 && text[start-1] >= utf8.RuneSelf {
		start--
	}
	for end < len(text) && text[end] >= utf8.RuneSelf {
		end++
	}
	return text[start:end]
}

func (r *listReader) loneColour() error {
	return fmt.Errorf("line %d: a colour has no number: add its pocket, or remove it", r.line)
}
