package numbers

import "math"

// Decimals returns how many decimals show size to so many significant digits.
func Decimals(size float64, digits int) int {
	if !(size > 0) || math.IsInf(size, 0) {
		return 0
	}
	return max(0, digits-1-Magnitude(size))
}

// Magnitude returns the power of ten of the leading digit of size, forgiving
// the rounding error that leaves 0.001 just short of itself.
func Magnitude(size float64) int { return int(math.Floor(float64(math.Log10(size)) + 1e-12)) }
