package table

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A Sign is what stands beside a number to say what it measures.
type Sign int

// The signs.
const (
	NoSign   Sign = iota
	Times         // 2.5x or ×2.5
	Currency      // $2.50, 2,50 € or 20 credits
	Percent
)

// A Number is what a cell holds.
type Number struct {
	Digits string // as a program writes them: "-1234.5"
	Value  float64
	Sign   Sign
}

// Rounding returns the most by which the number may have been rounded.
func (n Number) Rounding() float64 {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(n.Digits), "e")
	_, decimals, _ := strings.Cut(mantissa, ".")
	power, _ := strconv.Atoi(exponent) // 0 if there is none
	return math.Pow10(power-len(decimals)) / 2
}

// A Notation is the mark before a file's decimals. The other mark, a space or an
// apostrophe may part thousands.
type Notation byte

// The notations.
const (
	DecimalPoint Notation = '.'
	DecimalComma Notation = ','
)

// U+FFFD is what is left of ×, €, £ or a no-break space in a file that is not UTF-8.
const (
	gap      = `[ '’_\x{a0}\x{202f}\x{fffd}]`
	currency = `[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|(?i:credits?|coins?)|\x{fffd}`
)

var (
	numberParts = regexp.MustCompile(`^([-−–+]?)([xX×]|` + currency + `)?[ \x{a0}\x{fffd}]?(-?)` +
		`([.,]?\d[\d.,]*(?:` + gap + `\d{3}[\d.,]*)*)([eE][-+]?\d{1,3})?` +
		`([ \x{a0}\x{202f}\x{fffd}]??(?:[xX×%]|` + currency + `))?$`)
	gaps    = regexp.MustCompile(gap)
	numeral = regexp.MustCompile(`[\d.,]*\d`)
	grouped = map[Notation]*regexp.Regexp{
		DecimalPoint: regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`),
		DecimalComma: regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$`),
	}
)

// IsNumber reports whether a cell is a number in either notation.
func IsNumber(cell string) bool {
	_, withPoint := DecimalPoint.Parse(cell)
	_, withComma := DecimalComma.Parse(cell)
	return withPoint || withComma
}

// Parse reads a cell that holds one number, which is not absurd in size.
func (n Notation) Parse(cell string) (number Number, ok bool) {
	const longest = 60
	if cell == "" || len(cell) > longest {
		return Number{}, false
	}
	minus, digits, exponent := "", cell, ""
	if strings.Trim(cell, "0123456789.") != "" {
		parts := numberParts.FindStringSubmatch(cell)
		if parts == nil || parts[2] != "" && parts[6] != "" {
			return Number{}, false
		}
		if strings.Trim(parts[1]+parts[3], "+") != "" {
			minus = "-"
		}
		digits, exponent = gaps.ReplaceAllString(parts[4], ""), parts[5]
		number.Sign = signOf(parts[2], parts[6])
	}
	if !n.allows(digits) {
		return Number{}, false
	}
	digits = strings.ReplaceAll(digits, n.thousands(), "")
	number.Digits = minus + strings.Replace(digits, string(n), ".", 1) + exponent
	value, err := strconv.ParseFloat(number.Digits, 64)
	number.Value = value
	return number, err == nil && math.Abs(value) < 1e100
}

// ParseCents reads an amount with at most two decimals, as so many hundredths.
func (n Notation) ParseCents(cell string) (int64, bool) {
	number, ok := n.Parse(cell)
	cents := math.Round(number.Value * 100)
	return int64(cents), ok && number.Sign != Percent && cents/100 == number.Value && math.Abs(cents) < 1<<53
}

func signOf(before, after string) Sign {
	switch sign := before + after; {
	case sign == "":
		return NoSign
	case strings.HasSuffix(sign, "%"):
		return Percent
	// A currency that follows its number is set off by a space.
	case strings.HasSuffix(strings.ToLower(sign), "x"), strings.HasSuffix(sign, "×"), after == "\ufffd":
		return Times
	}
	return Currency
}

func (n Notation) thousands() string {
	if n == DecimalComma {
		return "."
	}
	return ","
}

// allows reports whether a run of digits, points and commas is in this notation.
func (n Notation) allows(digits string) bool {
	if strings.Contains(digits, n.thousands()) {
		return grouped[n].MatchString(digits)
	}
	return strings.Count(digits, string(n)) <= 1
}

// ErrNotation marks a number such as 1.500 that nothing else in its file explains.
var ErrNotation = errors.New("could have thousands or decimals")

// FindNotation goes by the first number that only one notation allows. The cells
// come with their lines. If none settles it, a number such as 1.500 or 1,500 is in
// doubt, except where the separator all but rules out one reading. So does an amount
// in cents, which has no third decimal after a comma.
func (d Dialect) FindNotation(cells iter.Seq2[int, string], inCents bool) (Notation, error) {
	var doubt error
	for line, cell := range cells {
		if !strings.ContainsAny(cell, ".,") {
			continue
		}
		for _, digits := range numeral.FindAllString(cell, -1) {
			point, comma := DecimalPoint.allows(digits), DecimalComma.allows(digits)
			// Spreadsheets write semicolons or tabs where the comma is decimal.
			doubtsPoint := strings.Contains(digits, ".") && (d.Separator == ';' || d.Separator == '\t' || inCents)
			doubtsComma := strings.Contains(digits, ",") && d.Separator != ',' && !inCents
			switch {
			case point && !comma:
				return DecimalPoint, nil
			case comma && !point:
				return DecimalComma, nil
			case point && doubt == nil && (doubtsPoint || doubtsComma):
				doubt = fmt.Errorf("line %d: %.30q %w", line, cell, ErrNotation)
			}
		}
	}
	return DecimalPoint, doubt
}

// ParseCount reads a whole number, in which a mark before three digits can only part thousands.
func ParseCount(cell string) (int64, bool) {
	notation := DecimalPoint
	if strings.Contains(cell, ".") && grouped[DecimalComma].MatchString(cell) || !DecimalPoint.allows(cell) {
		notation = DecimalComma
	}
	n, ok := notation.Parse(cell)
	return int64(n.Value), ok && n.Sign == NoSign && n.Value >= 0 && n.Value < 1<<53 && n.Value == math.Trunc(n.Value)
}
