// Package words makes sentences, and fits text to a terminal.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// List joins items as a sentence does: "a, b and c".
func List(items []string) string { return join(items, " and ") }

// Or joins alternatives: "a, b or c".
func Or(items []string) string { return join(items, " or ") }

func join(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + conjunction + items[last]
	}
	return strings.Join(items, "")
}

// Capitalised gives text a capital letter.
func Capitalised(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence writes an error as a sentence.
func Sentence(err error) string { return Capitalised(err.Error()) + "." }

// Slug keeps the letters and digits of a name, for a file or a link.
func Slug(name string) string {
	isOther := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isOther), "-")
}

// Printable keeps users' text from breaking a line or steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Width returns the number of cells that text takes on a terminal.
func Width(text string) int {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return len(text) // many times faster, which a table of millions of rows needs
	}
	return uniseg.StringWidth(text)
}

// Wrap breaks a paragraph into printable lines that are easy to read.
func Wrap(paragraph string) string {
	const longestLine = 96
	var text strings.Builder
	line := 0
	for word := range strings.FieldsSeq(Printable(paragraph)) {
		switch {
		case line == 0:
		case line+1+Width(word) > longestLine:
			text.WriteByte('\n')
			line = 0
		default:
			text.WriteByte(' ')
			line++
		}
		text.WriteString(word)
		line += Width(word)
	}
	return text.String()
}
