// Package numbers holds the arithmetic and the ways of writing a number that
// several packages must do alike.
package numbers

import (
	"strconv"
	"strings"
)

// An Integer is a count, or an amount in cents.
type Integer interface {
	~int | ~int64
}

// GCD returns the greatest common divisor, which is never negative. That of
// zero and n is the size of n.
func GCD[N Integer](a, b N) N {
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
	whole, _, _ := strings.Cut(decimal, ".")
	for i := len(whole) - 3; i > 0 && decimal[i-1] != '-'; i -= 3 {
		decimal = decimal[:i] + "," + decimal[i:]
	}
	return decimal
}

// Whole writes a count: "1,000,000".
func Whole[N Integer](n N) string { return WithCommas(strconv.FormatInt(int64(n), 10)) }

// Counted writes a count of things whose plural ends in s: "1 spin", "2 spins".
func Counted[N Integer](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return Whole(n) + " " + thing + "s"
}
