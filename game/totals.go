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

// A sum is of the chances of some rows.
type sum struct {
	chance float64
	rows   int
}

func (s *sum) add(chance float64) { s.chance, s.rows = s.chance+chance, s.rows+1 }

// is allows for rounding. It takes two rows, since many a row is as likely as another.
func (s *sum) is(chance float64) bool {
	return s.rows > 1 && math.Abs(chance-s.chance) <= 1e-4*s.chance
}

// dropTotals leaves out each row that is called a total, and refuses one whose
// name and figures disagree on whether it is one.
func dropTotals(lines []line, plain func(line) (chance, pays string)) (prizes []line, err error) {
	var whole, above, sinceTotal sum
	prizes = lines[:0]
	for _, l := range lines {
		if text, _ := plain(l); !l.isTotal {
			chance, _ := parseChance(text)
			whole.add(chance)
		}
	}
	for i, l := range lines {
		chanceText, paysText := plain(l)
		chance, hasChance := parseChance(chanceText)
		pays, _ := parseFloat(paysText)
		endsInSum := i == len(lines)-1 && l.name == "" && hasChance && above.is(chance)
		switch {
		case l.isTotal && hasChance && l.pays != "" && !whole.is(chance) && !above.is(chance) && !sinceTotal.is(chance):
			return nil, fmt.Errorf("line %d is called a total, but its %.30s is not the sum of the other rows: remove it, or rename it if it is a prize", l.number, l.chance)
		case l.isTotal || endsInSum && l.pays == "":
			sinceTotal = sum{}
		case endsInSum && pays > 0 && prizes[len(prizes)-1].name != "":
			return nil, fmt.Errorf("line %d has no name, and is as likely as all above it: remove it if it is their total, or else name it", l.number)
		default:
			prizes = append(prizes, l)
			above.add(chance)
			sinceTotal.add(chance)
		}
	}
	return prizes, nil
}
