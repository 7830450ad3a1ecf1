package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

var (
	totalWords = []string{"total", "totals", "subtotal", "sum", "all", "overall"}
	// These may stand beside one of those, as in "Grand total" and "All wins".
	totalQualifiers = slices.Concat(totalWords, weightHeadings, probabilityHeadings, []string{"grand", "sub", "of", "win", "prize"})
)

// namesTotal is false of "Total 7", which is a bet on dice.
func namesTotal(cell string) (names bool) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(cell), func(r rune) bool { return strings.ContainsRune(" :-*", r) }) {
		if !slices.Contains(totalQualifiers, word) && !slices.Contains(totalQualifiers, strings.TrimSuffix(word, "s")) {
			return false
		}
		names = names || slices.Contains(totalWords, word)
	}
	return names
}

// dropTotals leaves out each row that is called a total, and refuses one whose
// name and figures disagree on whether it is one.
func dropTotals(lines []line) (prizes []line, err error) {
	var whole, above, sinceTotal float64
	for _, l := range lines {
		if chance, _ := parseChance(l.chance); !l.isTotal {
			whole += chance
		}
	}
	for i, l := range lines {
		chance, hasChance := parseChance(l.chance)
		pays, hasPays := parseFloat(l.pays)
		equals := func(sum float64) bool { return math.Abs(chance-sum) <= 1e-4*sum }
		endsInSum := i == len(lines)-1 && i >= 2 && l.name == "" && hasChance && equals(above)
		switch {
		case l.isTotal && hasChance && hasPays && !equals(whole) && !equals(above) && !equals(sinceTotal):
			return nil, fmt.Errorf("line %d is called a total, but its %.30s is not the sum of the other rows: remove it, or rename it if it is a prize", l.number, l.chance)
		case l.isTotal || endsInSum && l.pays == "":
			sinceTotal = 0
		case endsInSum && pays > 0 && lines[i-1].name != "":
			return nil, fmt.Errorf("line %d has no name, and is as likely as all above it: remove it if it is their total, or else name it", l.number)
		default:
			prizes, above, sinceTotal = append(prizes, l), above+chance, sinceTotal+chance
		}
	}
	return prizes, nil
}
