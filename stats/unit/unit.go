// Package unit writes numbers for people, as money, percentages, multiples or counts.
//
// A [Unit] is a value. Charts, tables and headlines all write their figures through one.
//
// Tables and sentences take a [Figure], which keeps its whole value for a spreadsheet:
// see [Unit.Exact] and [Unit.Estimated]. Charts take text, with a typographic minus
// sign: see [Unit.Format].
package unit

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// A Unit says what numbers mean, and so how they are written. The zero value is [Number].
type Unit struct {
	before, after string
	isMoney       bool
}

// The units, each with examples. [Currency] makes more.
var (
	Number   = Unit{}            // 0.5, 1,000, 2.5M
	Dollars  = Currency("$", "") // $0.05, −$1,000
	Percent  = Unit{after: "%"}  // values are shares, so 0.027 is 2.7%
	Multiple = Unit{after: "×"}  // 2.5×
)

// Currency returns the unit that writes amounts as [Dollars] does, between other
// words: Currency("€", ""), Currency("", " chips"), or Currency("", "") for none.
func Currency(before, after string) Unit { return Unit{before, after, true} }

type storedUnit struct {
	Before  string `json:"before,omitzero"`
	After   string `json:"after,omitzero"`
	IsMoney bool   `json:"money,omitzero"`
}

// MarshalJSON writes the unit for a stored request.
func (u Unit) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedUnit{u.before, u.after, u.isMoney})
}

// UnmarshalJSON reads what [Unit.MarshalJSON] wrote.
func (u *Unit) UnmarshalJSON(data []byte) error {
	var stored storedUnit
	err := json.Unmarshal(data, &stored)
	*u = Unit{stored.Before, stored.After, stored.IsMoney}
	return err
}

// Of returns [Dollars] for money, and otherwise [Number].
func Of[V stats.Value]() Unit {
	if _, isMoney := any(V(0)).(stats.Money); isMoney {
		return Dollars
	}
	return Number
}

// IsMoney reports whether the unit is a [Currency].
func (u Unit) IsMoney() bool { return u.isMoney }

// Format writes v as charts do in their notes: to three significant digits, but
// keeping every whole digit below a million, and the cents of sums below $100.
// It returns the empty string for NaN.
func (u Unit) Format(v float64) string {
	if math.IsNaN(v) {
		return ""
	}
	size := math.Abs(u.Shown(v))
	if size >= 1e6 {
		return u.Short(v, 3)
	}
	decimals := u.significant(size, 3, 6)
	if u.isMoney && size < 100 {
		decimals = max(decimals, 2)
	}
	if u == Percent && size >= 1 && size < 100 || decimals > maxDecimals {
		return u.Fixed(v, decimals) // so that 2.70% lines up with 5.26%
	}
	return u.Trimmed(v, decimals)
}

// Decimals returns how many decimals show v to so many significant digits,
// without trailing zeros. Dollars from $1 up are shown to the cent.
func (u Unit) Decimals(v float64, digits int) int {
	size := math.Abs(u.Shown(v))
	if u.isMoney && size >= 1 {
		return u.needed(v, 2)
	}
	return u.needed(v, u.significant(size, min(max(digits, 1), 17), 10))
}

// significant is [numbers.Decimals], except that it takes up to most decimals to keep a
// near certainty from being rounded to a certainty.
func (u Unit) significant(size float64, digits, most int) int {
	if u == Percent && size < 100 {
		return max(numbers.Decimals(size, digits), min(numbers.Decimals(100-size, (digits+2)/3), most))
	}
	return numbers.Decimals(size, digits)
}

// maxDecimals is the most that are written before turning to exponents.
const maxDecimals = 12

// Shown returns the number that the reader sees for v.
func (u Unit) Shown(v float64) float64 {
	if u == Percent {
		return v * 100
	}
	return v
}

// Fixed writes v with so many decimals, or with an exponent if it is vast or tiny.
func (u Unit) Fixed(v float64, decimals int) string {
	size := math.Abs(u.Shown(v))
	if size >= 1e15 || size > 0 && size < 1e-6 && decimals > maxDecimals {
		return u.dress(v, exponent(size))
	}
	return u.dress(v, numbers.WithCommas(strconv.FormatFloat(size, 'f', min(decimals, 400), 64)))
}

// Trimmed is like [Unit.Fixed], without the trailing zeros that are not cents.
func (u Unit) Trimmed(v float64, decimals int) string { return u.Fixed(v, u.needed(v, decimals)) }

// needed returns how many of so many decimals are cents, or not trailing zeros.
func (u Unit) needed(v float64, decimals int) int {
	_, fraction, _ := strings.Cut(strconv.FormatFloat(u.Shown(v), 'f', min(decimals, 400), 64), ".")
	return u.withCents(len(strings.TrimRight(fraction, "0")))
}

// withCents keeps an amount from having just one decimal.
func (u Unit) withCents(decimals int) int {
	if u.isMoney && decimals == 1 {
		return 2
	}
	return decimals
}

// Short writes v in few characters, to the given number of significant digits.
func (u Unit) Short(v float64, digits int) string {
	digits = min(max(digits, 1), 17)
	size, _ := strconv.ParseFloat(strconv.FormatFloat(math.Abs(u.Shown(v)), 'e', digits-1, 64), 64)
	if size >= 1e15 || size > 0 && size < 1e-6 {
		return u.dress(v, exponent(size))
	}
	if size < 1000 || math.IsNaN(size) {
		return u.Trimmed(v, numbers.Decimals(size, digits))
	}
	suffix := -1
	for ; size >= 1000; size /= 1000 {
		suffix++
	}
	return u.dress(v, strconv.FormatFloat(size, 'g', max(digits, 3), 64)+string("KMBT"[suffix]))
}

// dress adds the sign of v and the unit's symbol to digits.
func (u Unit) dress(v float64, digits string) string {
	sign := ""
	if v < 0 && strings.Trim(digits, "0.") != "" {
		sign = "−"
	}
	return sign + u.before + digits + u.after
}

var tidyExponent = strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e−", "e-", "e−", "+Inf", "∞")

func exponent(size float64) string {
	return tidyExponent.Replace(strconv.FormatFloat(size, 'g', 4, 64))
}
