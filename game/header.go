package game

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/croupier/croupier/internal/textfile"
)

// The headings of each column, the most telling first.
var (
	paysHeadings        = []string{"pays", "multiplier", "payoutmultiplier", "multiple", "payout", "pay", "prize", "win"}
	weightHeadings      = []string{"weight", "combination", "combo", "way", "hit", "count"}
	probabilityHeadings = []string{"probability", "probabilities", "prob", "chance"}
	nameHeadings        = []string{"name", "outcome", "result", "symbol", "hand", "label", "description", "prize"}
)

// A header says where the figures of a table are.
type header struct {
	separator          rune
	line               int
	cells              []string
	pays, chance, name int // columns; the name's may be −1
	probabilities      bool
	percent, oneIn     bool // as the chances are headed
}

// findHeader takes the first line that, with some separator, names both columns.
func findHeader(text string) (header, error) {
	const mostTitleLines = 100
	for _, separator := range ",;\t| " {
		for row, err := range textfile.Rows(strings.NewReader(text), separator) {
			if err != nil || row.Line > mostTitleLines {
				break
			}
			if h, found, err := newHeader(row, separator); found {
				return h, err
			}
		}
	}
	return header{}, errors.New(`the file has no header for a pay table: above the rows, name a column "weight" or "probability", and one "pays"`)
}

func newHeader(row textfile.Row, separator rune) (h header, found bool, err error) {
	names := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		// "Payout (x stake)" is "payout".
		cell, _, _ = strings.Cut(strings.ToLower(cell), "(")
		names[i] = strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }), "")
	}
	find := func(headings []string) int {
		for _, heading := range headings {
			is := func(name string) bool { return name == heading || name == heading+"s" }
			if at := slices.IndexFunc(names, is); at >= 0 {
				if names[at] = ""; slices.ContainsFunc(names, is) {
					err = fmt.Errorf("line %d: two columns are headed %.30q: rename the one that is not wanted", row.Line, row.Cells[at])
				}
				return at
			}
		}
		return -1
	}
	h = header{separator: separator, line: row.Line, cells: slices.Clone(row.Cells), pays: find(paysHeadings), chance: find(weightHeadings)}
	if h.chance < 0 {
		h.chance, h.probabilities = find(probabilityHeadings), true
	}
	if h.pays < 0 || h.chance < 0 {
		return h, false, nil
	}
	h.name, h.percent, h.oneIn = find(nameHeadings), strings.Contains(row.Cells[h.chance], "%"), oneIn.MatchString(row.Cells[h.chance])
	if h.probabilities = h.probabilities || h.oneIn; !meansMultiple(row.Cells[h.pays]) {
		err = fmt.Errorf(`line %d: %.40q may be in another unit: head it "pays", and %s`, row.Line, row.Cells[h.pays], whatPaysIs)
	}
	return h, true, err
}

var (
	oneIn = regexp.MustCompile(`(?i)\( *(1|one) *(in|/)`)
	// A heading may say in these words that it is a multiple of the stake.
	multipleWords = strings.Fields("x times multiple multiplier of the a one 1 for per stake bet wager unit credit coin gross incl including usd eur gbp")
)

// meansMultiple is false of a heading such as "Pays (to 1)" or "Payout %".
func meansMultiple(heading string) bool {
	name, unit, _ := strings.Cut(strings.ToLower(heading), "(")
	return !strings.Contains(name, "%") && !slices.ContainsFunc(strings.FieldsFunc(unit, func(r rune) bool { return strings.ContainsRune(" ).,$€£×", r) }),
		func(word string) bool {
			return !slices.Contains(multipleWords, word) && !slices.Contains(multipleWords, strings.TrimSuffix(word, "s"))
		})
}

// inUnit gives a bare number the unit of its heading.
func (h header) inUnit(chance string) string {
	switch over, _ := splitChance(chance); {
	case over != chance || chance == "":
		return chance
	case h.percent:
		return chance + "%"
	case h.oneIn:
		return "1/" + chance
	}
	return chance
}
