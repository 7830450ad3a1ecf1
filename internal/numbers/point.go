package numbers

import (
	"fmt"
	"strings"
)

// CheckPoint refuses an amount or a count such as 1.500. Neither has three decimals,
// and much of the world groups thousands with a point.
func CheckPoint(text string) error {
	number := strings.TrimLeft(strings.TrimSpace(text), "+-$")
	whole, rest, _ := strings.Cut(number, ".")
	digits := whole + rest
	isGrouped := len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' && len(rest) == 3
	if !isGrouped || strings.Trim(digits, "0123456789") != "" {
		return nil
	}
	fix := digits
	if rest[2] == '0' {
		fix += " or " + strings.TrimSuffix(number[:len(number)-1], ".00")
	}
	return fmt.Errorf("the point in %s could group thousands or start decimals: write %s", number, fix)
}
