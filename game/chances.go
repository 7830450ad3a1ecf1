package game

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
)

// A chance is a weight or a probability, as a fraction of two decimal numbers.
type chance struct {
	over, under string // under is empty for a plain number, and both are for a cell with no figure
	value       float64
	rounding    float64 // the most by which the value may be off
}

var fraction = regexp.MustCompile(`(?i)^(.*\d) *(/|in|:) *(\d.*)$`)

// parseChance reads 12, 0.04, 4%, 1/25, "1 in 25" or 1:25. A plain number is in the unit of its heading.
func (f *file) parseChance(cell string, c column) (_ chance, ok bool) {
	n, ok := f.notation.Parse(cell)
	switch {
	case !ok:
		return f.parseFraction(cell)
	case n.Value < 0 || n.Sign == table.Times || n.Sign == table.Currency:
		return chance{}, false
	case n.Sign == table.Percent || strings.Contains(c.heading, "%"):
		return chance{n.Digits, "100", n.Value / 100, n.Rounding() / 100}, true
	case c.oneIn:
		return chance{"1", n.Digits, 1 / n.Value, n.Rounding() / n.Value / n.Value}, n.Value > 1e-100
	}
	return chance{n.Digits, "", n.Value, n.Rounding()}, c.role != odds
}

func (f *file) parseFraction(cell string) (chance, bool) {
	parts := fraction.FindStringSubmatch(cell)
	if parts == nil {
		return chance{}, false
	}
	over, overOK := f.notation.Parse(parts[1])
	under, underOK := f.notation.Parse(parts[3])
	if !overOK || !underOK || over.Value < 0 || under.Value < 1e-100 || parts[2] == ":" && over.Value != 1 {
		return chance{}, false
	}
	value := over.Value / under.Value
	return chance{over.Digits, under.Digits, value, value * under.Rounding() / under.Value}, true
}

// A source is a column that could give the rows their chances.
type source struct {
	column
	at            int // in a line's figures
	chances       []chance
	sum, rounding float64
	isProbability bool
	filled        int
	fault         error // at the first cell with no figure
}

func (f *file) readSource(at int) *source {
	s := &source{column: f.figures[at], at: at, chances: make([]chance, len(f.lines))}
	plain := 0
	for i, l := range f.lines {
		c, ok := f.parseChance(l.figures[at], s.column)
		if !ok {
			if s.fault == nil {
				s.fault = l.errorf("%.30q is not a weight or a chance: write a number of 0 or more, "+
					`such as 12, 0.04, 4%% or "1 in 25"`, l.figures[at])
			}
			continue
		}
		s.chances[i] = c
		s.filled++
		s.sum += c.value
		s.rounding += c.rounding
		if c.under == "" {
			plain++
		}
	}
	s.isProbability = s.role != weights || plain == 0
	if s.isProbability && plain == s.filled && math.Abs(s.sum-100) < 0.5 { // percentages without their sign
		for i, c := range s.chances {
			if c.over != "" {
				s.chances[i] = chance{c.over, "100", c.value / 100, c.rounding / 100}
			}
		}
		s.sum /= 100
		s.rounding /= 100
	}
	return s
}

// ratioTo returns the range of factors by which another source's figures could be
// this one's, as far as its rounding lets one tell. The range is empty if they disagree.
func (s *source) ratioTo(other *source) (low, high float64) {
	low, high = 0, math.Inf(1)
	for i, c := range s.chances {
		if d := other.chances[i]; c.over != "" && d.over != "" {
			// A printed figure may have been cut short in place of rounded.
			slack := float64(2*d.rounding) + float64(1e-9*d.value)
			own := 0.0
			if s.isProbability {
				own = 2 * c.rounding
			} else if !other.isProbability {
				slack = 1e-9 * d.value
			}
			if d.value > 0 || c.value > 0 {
				low = max(low, (c.value-own)/(d.value+slack))
				high = min(high, (c.value+own)/max(d.value-slack, 0))
			}
		}
	}
	return low, high
}

func (s *source) agreesWith(other *source) bool {
	low, high := s.ratioTo(other)
	if s.isProbability && other.isProbability {
		return low <= 1 && 1 <= high
	}
	return low <= high
}

// chooseSource returns the column to take the chances from, and one of
// probabilities that bears it out, if there is one. Weights are exact, so they are
// chosen if they agree with the probabilities.
func (f *file) chooseSource() (chosen, check *source, err error) {
	var ofWeights, ofProbabilities []*source
	var first *source
	for at := range f.columns.chances() {
		s := f.readSource(at)
		if at == 0 {
			first = s
		}
		switch {
		case 2*s.filled < len(f.lines): // the column is for something else
		case s.isProbability:
			ofProbabilities = append(ofProbabilities, s)
		default:
			ofWeights = append(ofWeights, s)
		}
	}
	rivals := ofWeights
	if ofProbabilities != nil {
		rivals = ofProbabilities
	} else if ofWeights == nil {
		return nil, nil, first.fault
	}
	for _, rival := range rivals {
		if !rivals[0].agreesWith(rival) {
			return nil, nil, setting.Errorf("columns", "%v and %v give different chances: list the columns, with - for "+
				"the one that is not wanted, as in {columns} name,-,weight,pays", rivals[0].column, rival.column)
		}
		if chosen == nil || rival.filled > chosen.filled ||
			rival.filled == chosen.filled && rival.rounding < chosen.rounding {
			chosen = rival
		}
	}
	if !chosen.isProbability {
		return chosen, nil, chosen.fault
	}
	for _, s := range ofWeights {
		if s.fault == nil && s.sum > 0 && s.agreesWith(chosen) {
			return s, chosen, nil
		}
	}
	return chosen, nil, chosen.fault
}

// readChances gives the rows their weights, and adds a row for the rest if only winners are listed.
func (f *file) readChances() error {
	s, check, err := f.chooseSource()
	if err != nil {
		return err
	}
	if table.Name(s.heading) == "hits" && !s.isProbability && check == nil && countsUp(s.chances) {
		return setting.Errorf("columns", "%v counts up by one, as the numbers caught in keno do: add a column of "+
			"probabilities, or if these are weights say so, as in {columns} weight,pays", s.column)
	}
	f.chances = fmt.Sprint("chances from ", s.column)
	if check != nil {
		f.chances += fmt.Sprint(", which agree with ", check.column)
	}
	whole, err := f.whole(s, check)
	if err != nil {
		return err
	}
	if whole > 0 {
		f.config.Rows = append(f.config.Rows, Row{})
		f.chances += fmt.Sprintf("; the other %.6g%% of rounds lose", 100*(1-s.sum/whole))
		if !s.isProbability {
			f.chances += ", in " + numbers.Whole(int64(whole))
		}
	}
	if s.sum > 0 && !f.config.weighExactly(s.chances, whole) {
		f.config.weighRoughly(s, whole)
	}
	return nil
}

func countsUp(chances []chance) bool {
	for i, c := range chances {
		if math.Abs(c.value-chances[0].value) != float64(i) {
			return false
		}
	}
	return len(chances) >= 3 && min(chances[0].value, chances[len(chances)-1].value) != 1
}

// whole returns what the chances are out of, if they leave some rounds over, and otherwise 0.
func (f *file) whole(s, check *source) (float64, error) {
	hasLoss := slices.ContainsFunc(f.config.Rows, func(row Row) bool { return row.Pays == 0 })
	stated, err := f.checkTotals(s, hasLoss)
	switch {
	case err != nil:
		return 0, err
	case s.isProbability && f.Combinations > 0:
		return 0, setting.Errorf("combinations", "the table gives probabilities: leave out {combinations}")
	case s.isProbability:
		return f.wholeOfProbabilities(s, hasLoss)
	case f.Combinations > 0 && float64(f.Combinations) < s.sum:
		return 0, setting.Errorf("combinations", "the weights add up to %.15g: give {combinations} of at least that", s.sum)
	case f.Combinations > 0:
		stated = float64(f.Combinations)
	case stated <= s.sum && check != nil:
		if stated = s.wholeBy(check); stated > s.sum && hasLoss {
			return 0, errShort(check.sum)
		}
	case stated <= s.sum && !hasLoss && s.sum > 0 && f.listsOnlyWinners(s):
		return 0, setting.Errorf("combinations", "no row loses, so the table may list only the winners: add a row "+
			"for a loss, or give the number of ways that a round can go with {combinations}, which is %.15g if these are all",
			s.sum)
	}
	if stated <= s.sum {
		return 0, nil
	}
	return stated, nil
}

// listsOnlyWinners reports whether weights make a game that no house would offer.
func (f *file) listsOnlyWinners(s *source) bool {
	least, mean := math.Inf(1), 0.0
	for i, row := range f.config.Rows {
		least = min(least, row.Pays)
		mean += row.Pays * s.chances[i].value / s.sum
	}
	return least >= 1 && mean > 1 || mean > 2
}

// wholeBy returns what weights are out of, by the probabilities beside them. Those
// are rounded, so it takes the row that has the most digits.
func (s *source) wholeBy(probabilities *source) (whole float64) {
	if low, _ := s.ratioTo(probabilities); low <= s.sum {
		return s.sum
	}
	least := math.Inf(1)
	for i, p := range probabilities.chances {
		if doubt := p.rounding / p.value; doubt < least {
			least, whole = doubt, math.Round(s.chances[i].value/p.value)
		}
	}
	return whole
}

func (f *file) wholeOfProbabilities(s *source, hasLoss bool) (float64, error) {
	off := math.Abs(s.sum - 1)
	switch {
	case s.sum < 1-1e-5 && !hasLoss:
		return 1, nil
	case off > max(1e-5, min(s.rounding, 1e-3)):
		return 0, errShort(s.sum)
	case off > 1e-9:
		f.config.Notes = append(f.config.Notes,
			fmt.Sprintf("The probabilities add up to %.10g, and were scaled to add up to 1.", s.sum))
	}
	return 0, nil
}

func errShort(sum float64) error {
	return errors.New("the probabilities add up to " + strconv.FormatFloat(sum, 'g', 9, 64) + ", not 1: add any row " +
		`that is missing, or make them plain numbers under "weight" to take them in proportion`)
}

// weighExactly puts the chances over their least common denominator, unless that
// is too large to be a number of combinations, or their total passes 64 bits. If
// whole is not 0, the last row takes what the chances leave of it.
func (c *Config) weighExactly(chances []chance, whole float64) bool {
	const mostBits = 44
	fractions, common := make([]*big.Rat, len(chances)), big.NewInt(1)
	for i, chance := range chances {
		if weight, err := strconv.ParseUint(chance.over, 10, 64); err == nil && chance.under == "" {
			c.Rows[i].Weight = weight
			continue
		}
		fractions[i], _ = new(big.Rat).SetString(chance.over) // both parts have been parsed once
		if under, ok := new(big.Rat).SetString(chance.under); ok {
			fractions[i].Quo(fractions[i], under)
		}
		denominator := fractions[i].Denom()
		common.Mul(common, new(big.Int).Quo(denominator, new(big.Int).GCD(nil, nil, common, denominator)))
		if common.BitLen() > mostBits {
			return false
		}
	}
	var weight, total big.Int
	for i, fraction := range fractions {
		if fraction == nil {
			weight.Mul(weight.SetUint64(c.Rows[i].Weight), common)
		} else {
			weight.Quo(weight.Mul(fraction.Num(), common), fraction.Denom())
		}
		if !total.Add(&total, &weight).IsUint64() {
			return false
		}
		c.Rows[i].Weight = weight.Uint64()
	}
	if whole == 0 {
		return true
	}
	all, _ := big.NewFloat(whole).Int(nil)
	fits := all.Mul(all, common).IsUint64() && all.Cmp(&total) >= 0
	c.Rows[len(chances)].Weight = all.Uint64() - total.Uint64()
	return fits
}

func (c *Config) weighRoughly(s *source, whole float64) {
	c.Approximate = true
	weigh := func(value float64) uint64 { return uint64(math.Ceil(value / max(whole, s.sum) * (1 << 62))) }
	for i, chance := range s.chances {
		c.Rows[i].Weight = weigh(chance.value)
	}
	if whole > 0 {
		c.Rows[len(s.chances)].Weight = weigh(whole - s.sum)
	}
}
