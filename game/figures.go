package game

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// A style is how a file writes its numbers: 1,234.5 or 1.234,5.
type style struct {
	decimal, thousands string
	grouped            *regexp.Regexp // a number whose thousands are in their places
}

var (
	pointStyle = style{".", ",", regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)}
	commaStyle = style{",", ".", regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$`)}
	numeral    = regexp.MustCompile(`[\d.,]+`)
	spacing    = regexp.MustCompile(`(\d)[ '’_\x{202f}](\d{3})`)
)

// allows reports whether a run of digits, points and commas is in this style.
func (s style) allows(number string) bool {
	if strings.Contains(number, s.thousands) {
		return s.grouped.MatchString(number)
	}
	return strings.Count(number, s.decimal) <= 1
}

// findStyle goes by the first number that only one style allows. If there is
// none, 1,500 could be either, unless commas part the cells.
func findStyle(lines []line, separator rune) (style, error) {
	var doubt error
	for _, l := range lines {
		for _, cell := range []string{l.chance, l.pays} {
			if !strings.ContainsAny(cell, ".,") {
				continue
			}
			for _, number := range numeral.FindAllString(cell, -1) {
				switch point, comma := pointStyle.allows(number), commaStyle.allows(number); {
				case point && !comma:
					return pointStyle, nil
				case comma && !point:
					return commaStyle, nil
				case doubt == nil && (separator == ';' && strings.Contains(number, ".") || separator != ',' && strings.Contains(number, ",")):
					doubt = fmt.Errorf("line %d: %.30q could have thousands or decimals: leave out the mark between thousands, or add a fourth decimal", l.number, cell)
				}
			}
		}
	}
	return pointStyle, doubt
}

// plain rewrites the numbers of a cell as a program writes them. One that is not
// in the style is left unreadable.
func (s style) plain(cell string) string {
	if strings.ContainsAny(cell, " '’_\u202f") {
		cell = spacing.ReplaceAllString(spacing.ReplaceAllString(cell, "$1$2"), "$1$2")
	}
	if !strings.Contains(cell, s.thousands) {
		return strings.ReplaceAll(cell, s.decimal, ".")
	}
	return numeral.ReplaceAllStringFunc(cell, func(number string) string {
		if !s.allows(number) {
			return "?"
		}
		return strings.ReplaceAll(strings.ReplaceAll(number, s.thousands, ""), s.decimal, ".")
	})
}

// parseFloat reads a decimal number that is not negative, nor absurd in size.
func parseFloat(text string) (float64, bool) {
	x, err := strconv.ParseFloat(text, 64)
	_, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	return x, err == nil && x >= 0 && x < 1e100 && len(text) <= 60 && len(exponent) <= 4 && !strings.ContainsAny(text, "xX_")
}

// splitChance returns 0.04, 4%, 1/25 or "1 in 25" as a fraction.
func splitChance(text string) (over, under string) {
	if number, isPercent := strings.CutSuffix(text, "%"); isPercent {
		return strings.TrimSpace(number), "100"
	}
	for _, mark := range []string{"/", "in"} {
		if over, under, found := strings.Cut(strings.ToLower(text), mark); found {
			return strings.TrimSpace(over), strings.TrimSpace(under)
		}
	}
	return text, "1"
}

func parseChance(text string) (float64, bool) {
	over, under := splitChance(text)
	a, overOK := parseFloat(over)
	b, underOK := parseFloat(under)
	if !overOK || !underOK || b < 1e-100 {
		return 0, false
	}
	return a / b, true
}

// weigh gives the rows whole weights in proportion to their chances. It returns
// the index of a chance that cannot be read, or −1.
func (c *Config) weigh(chances []string, probabilities bool) (bad int, err error) {
	values, total := make([]float64, len(chances)), 0.0
	for i, chance := range chances {
		value, ok := parseChance(chance)
		if !ok {
			return i, nil
		}
		values[i], total = value, total+value
	}
	switch off := math.Abs(total - 1); {
	case probabilities && off > 1e-5:
		return -1, fmt.Errorf(`the probabilities add up to %.9g, not 1: give any loss a row that pays 0, or head the column "weight" to take them in proportion`, total)
	case probabilities && off > 1e-9:
		c.Notes = append(c.Notes, fmt.Sprintf("The probabilities add up to %.10g, and were scaled to add up to 1.", total))
	}
	if total > 0 && !c.weighExactly(chances) {
		c.Approximate = true
		for i, value := range values {
			c.Rows[i].Weight = uint64(math.Ceil(value / total * (1 << 62)))
		}
	}
	return -1, nil
}

// weighExactly puts the chances over their least common denominator, unless that
// is too large to be a number of combinations, or their total passes 64 bits.
func (c *Config) weighExactly(chances []string) bool {
	fractions, common := make([]*big.Rat, len(chances)), big.NewInt(1)
	for i, chance := range chances {
		if whole, err := strconv.ParseUint(chance, 10, 64); err == nil {
			c.Rows[i].Weight = whole
			continue
		}
		over, under := splitChance(chance)
		a, _ := new(big.Rat).SetString(over) // parseFloat has passed both
		b, _ := new(big.Rat).SetString(under)
		fractions[i] = a.Quo(a, b)
		common.Mul(common, new(big.Int).Quo(a.Denom(), new(big.Int).GCD(nil, nil, common, a.Denom())))
		if common.BitLen() > 44 {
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
	return true
}
