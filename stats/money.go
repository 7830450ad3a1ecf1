package stats

import (
	"fmt"
	"math/big"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/internal/numbers"
)

// Money is an amount in cents. In text and JSON it is dollars.
type Money int64

// Amounts are written as multiples of these: 25 * stats.Dollar.
const (
	Cent   Money = 1
	Dollar Money = 100

	// MaxMoney, ten trillion dollars, is the most that any bankroll or payout
	// may be. A float64 holds every amount up to it to the cent.
	MaxMoney Money = 1e15
)

// A comma is taken only between groups of three, so "1,5" is never misread.
var moneyPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([-+]?)\$?((?:[1-9]\d{0,2}(?:,\d{3})+|\d+(?:_\d+)*)(?:\.\d*)?|\.\d+)([eE][-+]?\d{1,2})?$`)
})

// ParseMoney reads dollars: "12", "-0.5", "$1,000.25", "1_000" or "1e6".
// It refuses a fraction of a cent, anything beyond [MaxMoney], and an amount
// such as "1.500", whose point may group thousands.
func ParseMoney(text string) (Money, error) {
	if err := numbers.CheckPoint(text); err != nil {
		return 0, err
	}
	return parseDollars(text)
}

// parseDollars takes any point for a decimal one.
func parseDollars(text string) (Money, error) {
	const longest = 60
	if len(text) > longest {
		return 0, fmt.Errorf("%.20q… is too long for an amount: write dollars, such as 10 or 2.50", text)
	}
	parts := moneyPattern().FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, fmt.Errorf("%q is not an amount: write dollars, such as 10 or 2.50", text)
	}
	digits := strings.NewReplacer(",", "", "_", "").Replace(parts[2])
	cents, _ := new(big.Rat).SetString(parts[1] + digits + parts[3]) // the pattern has checked it
	cents.Mul(cents, big.NewRat(int64(Dollar), 1))
	if !cents.IsInt() {
		return 0, fmt.Errorf("%q has a fraction of a cent: use at most two decimals", text)
	}
	if cents.Num().CmpAbs(big.NewInt(int64(MaxMoney))) > 0 {
		return 0, fmt.Errorf("%q is too large: amounts go up to %v", text, MaxMoney)
	}
	return Money(cents.Num().Int64()), nil
}

// Dollars returns the amount in dollars.
func (m Money) Dollars() float64 { return Float(m) }

// Scale returns m × numerator / denominator, rounded down to the cent. The
// result is false if it would pass [MaxMoney], if an argument is negative, or
// if the denominator is zero.
func (m Money) Scale(numerator, denominator int64) (Money, bool) {
	high, low := bits.Mul64(uint64(m), uint64(numerator))
	if int64(m)|numerator|denominator < 0 || high >= uint64(denominator) {
		return 0, false
	}
	cents, _ := bits.Div64(high, low, uint64(denominator))
	if cents > uint64(MaxMoney) {
		return 0, false
	}
	return Money(cents), true
}

// String returns the amount as people write it: "$1,250", "-$0.50".
func (m Money) String() string {
	sign, dollars, cents := m.split()
	return sign + "$" + numbers.WithCommas(dollars) + cents
}

// MarshalJSON writes the amount as a number of dollars.
func (m Money) MarshalJSON() ([]byte, error) { return m.MarshalText() }

// MarshalText writes the amount as a plain number of dollars: "1250", "-0.5".
func (m Money) MarshalText() ([]byte, error) {
	sign, dollars, cents := m.split()
	return []byte(sign + dollars + strings.TrimSuffix(cents, "0")), nil
}

// UnmarshalJSON reads a number of dollars, or a string that [ParseMoney] can.
// In JSON a point is always a decimal one, so 1.500 is $1.50.
func (m *Money) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	if text, err := strconv.Unquote(string(data)); err == nil {
		data = []byte(text)
	}
	return enum.Unmarshal(m, data, parseDollars)
}

// UnmarshalText reads what [ParseMoney] does.
func (m *Money) UnmarshalText(text []byte) error { return enum.Unmarshal(m, text, ParseMoney) }

func (m Money) split() (sign, dollars, cents string) {
	magnitude := uint64(m)
	if m < 0 {
		sign, magnitude = "-", -magnitude
	}
	if magnitude%100 != 0 {
		cents = fmt.Sprintf(".%02d", magnitude%100)
	}
	return sign, strconv.FormatUint(magnitude/100, 10), cents
}
