// Package numbers holds the arithmetic and the ways of writing a number that
// several packages must do alike.
package numbers

import (
	"strconv"
	"strings"

	"golang.org/x/exp/constraints"
)

// Quantiles are the shares at which every analysis gives quantiles.
var Quantiles = []float64{0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99}

// GCD returns the greatest common divisor, which is never negative. That of
// zero and n is the size of n.
func GCD[N constraints.Signed](a, b N) N {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// SixDigits rounds to six significant digits. The later digits of logarithms,
// exponentials and all that is built on them vary between machines.
func SixDigits(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64) // it was just formatted
	return rounded
}

// WithCommas groups the thousands of a decimal number: "-1234.5678" becomes
// "-1,234.5678".
func WithCommas(decimal string) string {
	unsigned := strings.TrimPrefix(decimal, "-")
	whole, _, _ := strings.Cut(unsigned, ".")
	if len(whole) <= 3 {
		return decimal
	}
	first := len(decimal) - len(unsigned) + (len(whole)-1)%3 + 1
	text := append(make([]byte, 0, 32), decimal[:first]...)
	for range (len(whole) - 1) / 3 {
		text = append(append(text, ','), decimal[first:first+3]...)
		first += 3
	}
	return string(append(text, decimal[first:]...))
}

// Whole writes a count: "1,000,000".
func Whole[N constraints.Signed](n N) string { return WithCommas(strconv.FormatInt(int64(n), 10)) }

// Counted writes a count of things whose plural ends in s: "1 spin", "2 spins".
func Counted[N constraints.Signed](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return Whole(n) + " " + thing + "s"
}
