package main

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

// Exact figures are shown to six significant digits; JSON has the rest.
const shownDigits = 6

func dollars(v float64) string { return exactly(chart.Dollars, v) }

func percent(v float64) string { return exactly(chart.Percent, v) }

func number(v float64) string { return exactly(chart.Number, v) }

// exactly writes a figure that has no sampling error, without trailing zeros.
func exactly(unit chart.Unit, v float64) string {
	size := float64(math.Abs(v) * unitScale(unit))
	if size == 0 {
		return fixed(unit, 0, 0)
	}
	decimals := max(0, shownDigits-1-int(math.Floor(math.Log10(size))))
	if unit == chart.Percent && size < 100 {
		// A near certainty must not be rounded to a certainty.
		decimals = max(decimals, min(10, 1-int(math.Floor(math.Log10(100-size)))))
	}
	if size < 1e-7 {
		return dress(unit, v < 0, strconv.FormatFloat(size, 'g', 3, 64))
	}
	if unit == chart.Dollars && size >= 1 {
		decimals = 2
	}
	_, fraction, _ := strings.Cut(strconv.FormatFloat(size, 'f', decimals, 64), ".")
	decimals = len(strings.TrimRight(fraction, "0"))
	if unit == chart.Dollars && decimals == 1 {
		decimals = 2
	}
	return fixed(unit, v, decimals)
}

// fixed writes a figure with so many decimals.
func fixed(unit chart.Unit, v float64, decimals int) string {
	digits := strconv.FormatFloat(math.Abs(v)*unitScale(unit), 'f', decimals, 64)
	return dress(unit, v < 0 && strings.Trim(digits, "0.") != "", numbers.WithCommas(digits))
}

func unitScale(unit chart.Unit) float64 {
	if unit == chart.Percent {
		return 100
	}
	return 1
}

func dress(unit chart.Unit, negative bool, digits string) string {
	switch unit {
	case chart.Dollars:
		digits = "$" + digits
	case chart.Percent:
		digits += "%"
	case chart.Multiple:
		digits += "×"
	}
	if negative {
		return "-" + digits
	}
	return digits
}

func whole[N numbers.Integer](n N) string { return numbers.Whole(n) }

func counted[N numbers.Integer](n N, thing string) string { return numbers.Counted(n, thing) }

// oneIn writes a chance as odds: "1 in 37".
func oneIn(chance float64) string {
	if chance <= 0 {
		return "never"
	}
	return "1 in " + chart.Number.Format(1/chance)
}

// inWords joins a list as a sentence does: "a, b and c".
func inWords(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// decimalsFor returns the decimals that show two digits of an estimate's margin.
func decimalsFor(unit chart.Unit, e stats.Estimate) int {
	margin := e.Margin() * unitScale(unit)
	decimals := 2
	if margin > 0 {
		decimals = min(12, max(0, 1-int(math.Floor(math.Log10(margin)))))
	}
	if unit == chart.Dollars && decimals == 1 {
		return 2
	}
	return decimals
}

// estimated writes an estimate's mean to the digits that it can support.
func estimated(unit chart.Unit, e stats.Estimate) string {
	return fixed(unit, e.Mean, decimalsFor(unit, e))
}

// interval writes an estimate's interval: "2.6% to 2.8%".
func interval(unit chart.Unit, e stats.Estimate) string {
	decimals := decimalsFor(unit, e)
	return fixed(unit, e.Low, decimals) + " to " + fixed(unit, e.High, decimals)
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// withMargin writes an estimate in one cell: "2.7% ±0.1%".
func withMargin(unit chart.Unit, e stats.Estimate) string {
	return estimated(unit, e) + " ±" + fixed(unit, e.Margin(), decimalsFor(unit, e))
}

// slug keeps the letters and digits of a name, for a file or a link.
func slug(name string) string {
	isOther := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isOther), "-")
}

// sentence writes an error as a sentence.
func sentence(err error) string { return capitalised(err.Error()) + "." }
