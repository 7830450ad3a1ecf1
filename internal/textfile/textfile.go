// Package textfile reads text however an editor, a shell or a spreadsheet
// saved it, so that every parser sees UTF-8 with "\n" line ends.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns all of r as text. It refuses more than limit bytes, and what
// is no text. Bytes that are not UTF-8 or UTF-16 are taken as Windows-1252.
func Read(r io.Reader, limit int64) (string, error) {
	data, err := io.ReadAll(NewReader(r, limit))
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.IndexByte(data, 3) >= 0 {
		return "", errors.New("the file holds binary data, as a workbook or a gzip archive does: unpack it, or save it as CSV or plain text in UTF-8")
	}
	if !utf8.Valid(data) {
		if data, err = charmap.Windows1252.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	// A pasted no-break space looks like any other; Ctrl-Z ends a DOS file.
	return strings.ReplaceAll(strings.TrimRight(string(data), "\x1a"), "\u00a0", " "), nil
}

// NewReader streams r without its byte-order mark, with UTF-16 turned to
// UTF-8, and with CRLF and CR turned to LF. It fails once r has given more
// than limit bytes. It never waits for more than a line, so r may be a program
// that answers prompts.
func NewReader(r io.Reader, limit int64) io.Reader {
	in := bufio.NewReader(&limitedReader{r, limit, limit})
	head, _ := in.Peek(1) // an error comes again with the first Read
	if string(head) != "\n" || in.Buffered() > 1 {
		head, _ = in.Peek(2)
	}
	text := io.Reader(in)
	if bytes.Count(head, []byte{0}) == 1 { // the first release read UTF-16 without a mark
		text = unicode.UTF16(head[0] != 0, unicode.IgnoreBOM).NewDecoder().Reader(in)
	} else if !utf8.Valid(head) { // BOMOverride waits for three bytes
		text = transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	}
	return &lineEndReader{r: text}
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
