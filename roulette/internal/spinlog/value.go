package spinlog

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/table"
)

// A symbol is a spin as it was written: 0 to 36, or one of these.
const (
	doubleZero = 37 + iota
	tripleZero
	ThirtySeven // which some write for 00
	MinusOne    // likewise
	Green
	Red
	Black
	Symbols
)

var colours = map[string]uint8{
	"red": Red, "r": Red, "rouge": Red, "rot": Red, "rojo": Red, "rosso": Red, "vermelho": Red,
	"black": Black, "b": Black, "noir": Black, "schwarz": Black, "negro": Black, "nero": Black, "preto": Black,
	"green": Green, "g": Green, "vert": Green, "grün": Green, "verde": Green, "zero": Green,
}

// separates holds the bytes that part values or wrap them.
var separates = func() (set [256]bool) {
	for _, b := range []byte(" \t\n\f,;|\"'=()[]{}") {
		set[b] = true
	}
	return set
}()

// nextWord returns the first run of bytes between separators, and what follows.
func nextWord(text string) (word, rest string) {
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

// parseNumber reads "17", "07", "17.0", "17,0", "1.7e+01", "00", "000", "37" or "-1".
func parseNumber(text string) (symbol uint8, ok bool) {
	digits, n := 0, 0
	for digits < min(len(text), 3) && isDigit(text[digits]) {
		n = 10*n + int(text[digits]-'0')
		digits++
	}
	switch rest := text[digits:]; {
	case digits == 0:
		return MinusOne, text == "-1" || text == "-1.0" || text == "−1"
	case rest != "" && (len(rest) == 1 || rest[0] != '.' && rest[0] != ',' || strings.Trim(rest[1:], "0") != ""):
		// NumPy's exponent has its sign, so a slip such as 1e1 is no pocket.
		if !strings.Contains(rest, "+") {
			return 0, false
		}
		x, err := strconv.ParseFloat(text, 64)
		return uint8(x), err == nil && x <= 36 && x == math.Trunc(x)
	case n == 0 && digits == 2:
		return doubleZero, true
	case n == 0 && digits == 3:
		return tripleZero, true
	case n == 37:
		return ThirtySeven, digits < 3
	}
	return uint8(n), digits < 3 && n <= 36
}

// isPadded reports whether text opens with a number such as 07.
func isPadded(text string) bool {
	return len(text) > 1 && text[0] == '0' && '1' <= text[1] && text[1] <= '9'
}

// parseWord reads a number, a colour, or the two joined: "17", "red", "B17", "17-black".
func parseWord(word string) (symbol uint8, ok bool) {
	if symbol, ok = parseNumber(word); ok {
		return symbol, true
	}
	if symbol, ok = colours[word]; ok {
		return symbol, true
	}
	const joiners = "-/:_"
	start, end := strings.IndexAny(word, "0123456789"), strings.LastIndexAny(word, "0123456789")+1
	if start < 0 {
		symbol, ok = colours[strings.ToLower(word)]
		return symbol, ok
	}
	symbol, ok = parseNumber(word[start:end])
	return symbol, ok && (start == 0 && isColour(strings.TrimLeft(word[end:], joiners)) ||
		end == len(word) && isColour(strings.TrimRight(word[:start], joiners)))
}

// parseCell reads a cell that holds one pocket, its colour, or both.
func parseCell(cell string) (symbol uint8, ok bool) {
	if symbol, ok = parseNumber(cell); ok {
		return symbol, true
	}
	for word, rest := nextWord(cell); word != ""; word, rest = nextWord(rest) {
		switch next, valid := parseWord(word); {
		case ok && symbol < Green && (word == "-" || valid && next >= Green):
		case !valid || ok && (symbol < Green || next >= Green):
			return 0, false
		default:
			symbol, ok = next, true
		}
	}
	return symbol, ok
}

// parseSpin is parseCell for a cell that must hold a spin, and so is worth cleaning if it seems not to.
func parseSpin(cell string) (symbol uint8, ok bool) {
	if symbol, ok = parseCell(cell); ok {
		return symbol, true
	}
	return parseCell(clean(cell))
}

func isColour(text string) bool { return colours[strings.ToLower(text)] != 0 }

// isColourRun reports whether a word is spins run together, as in RBBGR.
func isColourRun(word string) bool { return len(word) > 2 && strings.Trim(word, "RBGrbg") == "" }

// isName reports whether text could be a heading: it starts with no digit, has
// a letter, and is neither a pocket nor what people write for a missing value.
func isName(text string) bool {
	switch strings.ToLower(text) {
	case "na", "n/a", "#n/a", "nan", "null", "none", "void", "#ref!", "#value!":
		return false
	}
	first, _ := utf8.DecodeRuneInString(text)
	symbol, ok := parseCell(text)
	return text == "#" || text == "%" ||
		!unicode.IsDigit(first) && strings.ContainsFunc(text, unicode.IsLetter) && (!ok || symbol >= Green)
}

// isUnfilled reports whether a cell is what people or programs write for nothing.
func isUnfilled(cell string) bool { return cell == "" || cell == "-" || cell == "NA" || cell == "NaN" }

func isBlank(text string) bool {
	word, _ := nextWord(text)
	return word == ""
}

// wordCounts are how many words of each kind a line has.
type wordCounts struct{ pockets, colours, names, others int }

func countWords(line string) (n wordCounts) {
	for word, rest := nextWord(line); word != ""; word, rest = nextWord(rest) {
		switch symbol, ok := parseWord(word); {
		case ok && symbol < Green:
			n.pockets++
		case ok:
			n.colours++
		case isColourRun(word):
			n.colours += len(word)
		case isName(word):
			n.names++
		default:
			n.others++
		}
	}
	return n
}

var date = pattern(`\d+[-/.]\d+[-/.]\d+`)

// isTitle reports whether a line above the first spin is no part of the data.
// A line of spins with a slip in it is not a title.
func isTitle(line string) bool {
	n := countWords(line)
	first, _ := nextWord(line)
	if _, startsWithPocket := parseNumber(first); startsWithPocket && !table.IsRemark(line) {
		return n.names > 0 && n.pockets < n.names+n.others
	}
	return first == "" || table.IsRemark(line) || n.pockets == 0 && n.colours == 0 && date().MatchString(line) ||
		n.names > 0 && n.pockets <= n.names+n.others && n.colours <= 2*n.names+1
}
