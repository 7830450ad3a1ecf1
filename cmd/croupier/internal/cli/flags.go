package cli

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// Each of these flag types refuses zero, so that zero means "not given",
// unless its comment says otherwise.

// A Count is a whole number from 1 to 1e15, such as 1000, 1_000, 1,000 or 1e3.
type Count int64

// UnmarshalText reads the flag.
func (c *Count) UnmarshalText(text []byte) error {
	n, ok := ParseWhole(strings.TrimSpace(string(text)))
	if !ok || n < 1 || n > limits.Trials {
		return cmp.Or(numbers.CheckPoint(string(text)),
			fmt.Errorf("%.30q is not a whole number from 1 to 1e15: write it as 1000, 1_000 or 1e3", text))
	}
	*c = Count(n)
	return nil
}

// Int returns the count, or the largest int if that is less, for the library
// to hold against its limits.
func (c Count) Int() int { return int(min(c, math.MaxInt)) }

// A Natural is a whole number from 0 to 2^64 − 1, such as a seed or an index.
type Natural uint64

// UnmarshalText reads the flag.
func (n *Natural) UnmarshalText(text []byte) error {
	value, ok := ParseWhole(string(text))
	if !ok {
		return cmp.Or(numbers.CheckPoint(string(text)),
			fmt.Errorf("%.30q is not a whole number: use 0 to %d", text, uint64(math.MaxUint64)))
	}
	*n = Natural(value)
	return nil
}

// ParseWhole reads a whole number as a [Count] may be written. It refuses 2.000.
func ParseWhole(text string) (n uint64, ok bool) {
	const pattern = `^(\d{1,3}(,\d{3}){1,6}|\d{1,20}(_\d{1,20}){0,6})(\.\d{1,20})?([eE]\+?\d{1,2})?$`
	if n, err := strconv.ParseUint(text, 10, 64); err == nil {
		return n, true
	}
	if !regexp.MustCompile(pattern).MatchString(text) || numbers.CheckPoint(text) != nil {
		return 0, false
	}
	value, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "").Replace(text))
	if !ok || !value.IsInt() || !value.Num().IsUint64() {
		return 0, false
	}
	return value.Num().Uint64(), true
}

// An Amount is dollars, above zero.
type Amount struct{ stats.Money }

// UnmarshalText reads the flag.
func (a *Amount) UnmarshalText(text []byte) error {
	if err := a.Money.UnmarshalText(text); err != nil {
		return err
	}
	if a.Money <= 0 {
		return fmt.Errorf("%v is not above zero: use an amount such as 10 or 2.50", a.Money)
	}
	return nil
}

// A Positive is a finite number above zero. It may be written as a percentage.
type Positive float64

// UnmarshalText reads the flag.
func (p *Positive) UnmarshalText(text []byte) error {
	digits, isPercent := strings.CutSuffix(string(text), "%")
	if isPercent {
		digits += "e-2"
	}
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil || !(value > 0) || math.IsInf(value, 0) {
		return fmt.Errorf("%.30q is not a number above zero: write one such as 2, 0.05 or 5%%", text)
	}
	*p = Positive(value)
	return nil
}

// AsReturn returns a return to player as a share, which may also have been written as 97.
func (p Positive) AsReturn() float64 {
	if p >= 10 { // no share is so high, and no percentage lower
		p /= 100
	}
	return float64(p)
}

// A Confidence is the level of an interval, such as 99% or 0.99.
type Confidence stats.Confidence

// UnmarshalText reads the flag.
func (c *Confidence) UnmarshalText(text []byte) error {
	number, percent := strings.CutSuffix(strings.TrimSpace(string(text)), "%")
	number = strings.TrimSpace(number)
	level, err := strconv.ParseFloat(number, 64)
	if err == nil && (percent || level > 1) {
		level, err = strconv.ParseFloat(number+"e-2", 64) // 99.9 / 100 is not 0.999
	}
	if err != nil || level == 0 || stats.Confidence(level).Check() != nil {
		return fmt.Errorf("%.20q is not a confidence level: use 50%% to 99.9999%%, such as 99%%", text)
	}
	*c = Confidence(level)
	return nil
}

// DefaultSeed is the default of --seed.
const DefaultSeed = 42

// RandomFlags are for anything random but a game that is played.
type RandomFlags struct {
	Seed Natural       `default:"42" placeholder:"N" group:"Simulation" help:"The same seed gives the same result (default 42)."`
	RNG  rng.Generator `name:"rng" placeholder:"NAME" group:"Simulation" help:"The generator: default, pcg, chacha8, or the rand() of glibc, musl, macos or msvc."`
}
