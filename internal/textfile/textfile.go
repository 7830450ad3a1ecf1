// Package textfile reads text however an editor, a shell or a spreadsheet
// saved it, so that every parser sees UTF-8 with "\n" line ends.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns all of r as text. It refuses more than limit bytes, and what is no text.
func Read(r io.Reader, limit int64) (string, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, NewReader(r, limit)); err != nil {
		return "", err
	}
	if err := Check(text.String()); err != nil {
		return "", err
	}
	// A pasted no-break space looks like any other.
	return strings.ReplaceAll(text.String(), "\u00a0", " "), nil
}

// Check refuses the control characters that only a binary file has.
func Check(text string) error {
	if strings.ContainsAny(text, "\x00\x03") {
		return errors.New("the file holds binary data, as a workbook or a gzip archive does: " +
			"unpack it, or save it as CSV or plain text in UTF-8")
	}
	return nil
}

// NewReader streams r as UTF-8, with CRLF and CR turned to LF. A byte-order mark
// selects UTF-16. A byte that is not UTF-8, such as an accent in Windows-1252,
// becomes U+FFFD. The reader fails once r has given more than limit bytes.
func NewReader(r io.Reader, limit int64) io.Reader {
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8.NewDecoder())
	return &lineEndReader{r: transform.NewReader(&limitedReader{r, limit, limit}, decoder)}
}

type limitedReader struct {
	r           io.Reader
	limit, left int64
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	l.left -= int64(n)
	if l.left < 0 {
		return 0, fmt.Errorf("the file is larger than the limit of %s: check that it is the right one", size(l.limit))
	}
	return n, err
}

func size(n int64) string {
	for i, unit := range []string{"GiB", "MiB", "KiB"} {
		if shift := 30 - 10*i; n >= 1<<shift {
			return fmt.Sprintf("%d %s", n>>shift, unit)
		}
	}
	return fmt.Sprintf("%d bytes", n)
}

type lineEndReader struct {
	r       io.Reader
	afterCR bool
}

func (l *lineEndReader) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	kept := 0
	for rest := p[:n]; len(rest) > 0; {
		if l.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		end := bytes.IndexByte(rest, '\r') + 1
		l.afterCR = end > 0
		if l.afterCR {
			rest[end-1] = '\n'
		} else {
			end = len(rest)
		}
		kept += copy(p[kept:], rest[:end])
		rest = rest[end:]
	}
	return kept, err
}
