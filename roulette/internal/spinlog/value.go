package spinlog

import (
	"bytes"
	"math"
	"strconv"
)

// separates holds the bytes that part values or wrap them. The last few are
// Ctrl-Z and the bytes of a no-break space and of a byte-order mark, which
// joining two files leaves in the middle.
var separates = func() (set [256]bool) {
	for _, b := range []byte(" \t\n\f,;|\"'=()[]{}\x1a\xc2\xa0\xef\xbb\xbf") {
		set[b] = true
	}
	return set
}()

// nextWord returns the first run of bytes between separators, and what follows.
func nextWord(text []byte) (word, rest []byte) {
	start := 0
	for start < len(text) && separates[text[start]] {
		start++
	}
	end := start
	for end < len(text) && !separates[text[end]] {
		end++
	}
	return text[start:end], text[end:]
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// parseNumber reads "17", "07", "17.0", "17,0", "1.7e+01", "00" or "000".
func parseNumber(text []byte) (pocket uint8, ok bool) {
	digits, n := 0, 0
	for digits < min(len(text), 3) && isDigit(text[digits]) {
		n = 10*n + int(text[digits]-'0')
		digits++
	}
	if digits == 0 {
		return 0, false
	}
	if fraction := text[digits:]; len(fraction) > 0 {
		if len(fraction) == 1 || fraction[0] != '.' && fraction[0] != ',' || len(bytes.TrimLeft(fraction[1:], "0")) > 0 {
			return parseExponent(text)
		}
	}
	if n == 0 && digits > 1 {
		return uint8(35 + digits), true
	}
	return uint8(n), digits < 3 && n <= 36
}

// parseExponent reads a number as NumPy saves it. The exponent must have its
// sign, so that a slip such as 1e1 is no pocket.
func parseExponent(text []byte) (pocket uint8, ok bool) {
	if sign := bytes.IndexByte(text, '+'); sign < 2 || text[sign-1]|0x20 != 'e' {
		return 0, false
	}
	x, err := strconv.ParseFloat(string(text), 64)
	if err != nil || x > 36 || x != math.Trunc(x) {
		return 0, false
	}
	return uint8(x), true
}

func isColour(word []byte) bool {
	var lower [8]byte
	if len(word) > len(lower) {
		return false
	}
	for i, b := range word {
		lower[i] = b
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	switch string(lower[:len(word)]) {
	case "red", "black", "green", "r", "b", "g",
		"rouge", "noir", "vert", "rot", "schwarz", "grün", "gr\xfcn", "rojo", "negro", "verde", "rosso", "nero":
		return true
	}
	return false
}

// parseWord reads a number, perhaps joined to a colour: "17", "B17", "17-black".
func parseWord(word []byte) (pocket uint8, ok bool) {
	if pocket, ok = parseNumber(word); ok {
		return pocket, true
	}
	const joiners = "-/:_"
	start, end := 0, len(word)
	for start < end && !isDigit(word[start]) {
		start++
	}
	if start == end {
		return 0, false
	}
	for !isDigit(word[end-1]) {
		end--
	}
	coloured := start == 0 && isColour(bytes.TrimLeft(word[end:], joiners)) ||
		end == len(word) && isColour(bytes.TrimRight(word[:start], joiners))
	pocket, ok = parseNumber(word[start:end])
	return pocket, ok && coloured
}

// parseCell reads a table's cell that holds one pocket, and perhaps its colour.
func parseCell(cell []byte) (pocket uint8, ok bool) {
	if pocket, ok = parseNumber(cell); ok {
		return pocket, true
	}
	for word, rest := nextWord(cell); len(word) > 0; word, rest = nextWord(rest) {
		if isColour(word) || len(word) == 1 && word[0] == '-' && ok {
			continue
		}
		if ok {
			return 0, false
		}
		if pocket, ok = parseWord(word); !ok {
			return 0, false
		}
	}
	return pocket, ok
}

// isBlank reports whether text holds nothing but separators.
func isBlank(text []byte) bool {
	word, _ := nextWord(text)
	return len(word) == 0
}

// isComment wants a space after the #, so that a spreadsheet's #N/A is no comment.
func isComment(line []byte) bool {
	return len(line) > 1 && line[0] == '#' && (line[1] == ' ' || line[1] == '#' || line[1] == '\n')
}

// isRule reports whether a line is drawn across the page, as under a header,
// or is the fence of a Markdown block. A dash or two is a missing value.
func isRule(line []byte) bool {
	dashes := 0
	for _, b := range line {
		switch b {
		case '-', '_':
			dashes++
		case '=', '+', ':', '|', ' ', '\t', '\n':
		default:
			return b == '`' && bytes.HasPrefix(line, []byte("```"))
		}
	}
	return dashes > 2
}
