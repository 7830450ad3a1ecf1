package game

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
)

var (
	totalWords = strings.Fields("total subtotal sum all overall cycle")
	// These may stand beside one of those, as in "Grand total" and "All wins".
	totalQualifiers = slices.Concat(totalWords, headings[weights], headings[probabilities],
		strings.Fields("grand sub of win prize odds ticket outcome size length game number"))
)

// namesTotal is false of "Total 7", which is a bet on dice.
func namesTotal(cell string) (names bool) {
	isGap := func(r rune) bool { return strings.ContainsRune(" :-*=", r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(cell), isGap) {
		singular := strings.TrimSuffix(word, "s")
		if !slices.Contains(totalQualifiers, word) && !slices.Contains(totalQualifiers, singular) {
			return false
		}
		names = names || slices.Contains(totalWords, singular)
	}
	return names
}

// A total is a line that sums others.
type total struct {
	line
	above int // how many rows stand above it
}

// setTotalsAside takes out each line that is called a total, and a last one with no name and no prize.
func (f *file) setTotalsAside() error {
	rows := f.lines[:0]
	for i, l := range f.lines {
		if l.calledTotal || i == len(f.lines)-1 && i > 1 && l.name == "" && l.prize == "" {
			f.totals = append(f.totals, total{l, len(rows)})
		} else {
			rows = append(rows, l)
		}
	}
	f.lines = rows
	if len(rows) == 0 && len(f.Where) > 0 {
		return setting.Errorf("where", "no row is picked by {where}: check its value")
	} else if len(rows) == 0 {
		return errors.New("there are no rows under the header: add one for each prize")
	}
	return nil
}

// checkTotals refuses a total that sums neither all the rows, nor those above it,
// nor those since the last total. If no row loses, a larger one counts the losses
// too, and is returned.
func (f *file) checkTotals(s *source, hasLoss bool) (whole float64, err error) {
	sums := make([]float64, len(s.chances)+1) // of the first so many rows
	winners := 0.0
	for i, c := range s.chances {
		sums[i+1] = sums[i] + c.value
		if f.config.Rows[i].Pays > 0 {
			winners += c.value
		}
	}
	is := func(c chance, sum float64) bool {
		if !s.isProbability {
			return math.Abs(c.value-sum) <= 1e-9*sum || sum != math.Trunc(sum) && math.Abs(c.value-sum) <= 1e-4*sum
		}
		return math.Abs(c.value-sum) <= min(c.rounding+s.rounding, 0.01*sum)
	}
	since := 0
	for _, t := range f.totals {
		c, hasChance := f.parseChance(t.figures[s.at], s.column)
		// It takes two rows to make a sum of a row that pays, since many a row is as likely as another.
		_, pays := f.parsePrize(t.prize)
		sumsRows := func(first, end int) bool { return (end-first > 1 || !pays) && is(c, sums[end]-sums[first]) }
		switch {
		case !hasChance, sumsRows(0, len(s.chances)), sumsRows(0, t.above), sumsRows(since, t.above):
		case !pays && (is(c, winners) || s.isProbability && is(c, 1)):
		case t.calledTotal && !hasLoss && c.value > s.sum && (whole == 0 || whole == c.value):
			whole = c.value
		default:
			return 0, t.errorf("this is taken for a total, but its %.30s is not the sum of the other rows: "+
				"correct it or remove it, or if it is a prize give it another name", t.figures[s.at])
		}
		since = t.above
	}
	if last := len(f.lines) - 1; last > 1 && f.lines[last].name == "" && f.lines[last-1].name != "" &&
		f.config.Rows[last].Pays > 0 && is(s.chances[last], sums[last]) {
		return 0, f.lines[last].errorf("this row has no name, and is as likely as all above it: " +
			"remove it if it is their total, or else name it")
	}
	if !hasLoss {
		whole = cmp.Or(whole, f.totalInTitles())
	}
	return whole, nil
}

var labelledCount = regexp.MustCompile(`^([\pL ]*\pL)[:= ]+(\d.*)$`)

// totalInTitles returns the number in a title such as "Cycle: 4,096", or 0.
func (f *file) totalInTitles() float64 {
	for _, title := range f.table.Titles {
		parts := labelledCount.FindStringSubmatch(strings.TrimSpace(strings.Join(title.Cells, " ")))
		if parts == nil || !namesTotal(parts[1]) {
			continue
		}
		if n, ok := table.ParseCount(parts[2]); ok {
			return float64(n)
		}
	}
	return 0
}
