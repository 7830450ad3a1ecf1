package roulette

import (
	"fmt"
	"strconv"

	"github.com/croupier/croupier/internal/enum"
)

// A Pocket is where the ball lands: 0 to 36, [Pocket00] or [Pocket000]. On a
// [Table] with more numbers, 37 and up follow those: see [Numbered] and [Pocket.Number].
type Pocket int

// The extra zeros follow 36, so that a [Wheel] of n pockets has 0 to n − 1.
const (
	Pocket00  Pocket = 37
	Pocket000 Pocket = 38
)

// maxNumber is the highest number that a [Table] may have.
const maxNumber = 100

const maxPockets = maxNumber + 3

// Numbered returns the pocket that shows a number. Above 36 that is not Pocket(n).
func Numbered(n int) Pocket {
	if n > 36 {
		return Pocket(n + 2)
	}
	return Pocket(n)
}

// numberedFrom returns the pockets numbered from first to last.
func numberedFrom(first, last int) (pockets []Pocket) {
	for n := first; n <= last; n++ {
		pockets = append(pockets, Numbered(n))
	}
	return pockets
}

// ParsePocket reads "0" to "36", "00" or "000".
func ParsePocket(text string) (Pocket, error) { return parsePocket(text, 36) }

func parsePocket(text string, highest int) (Pocket, error) {
	switch text {
	case "00":
		return Pocket00, nil
	case "000":
		return Pocket000, nil
	}
	n, err := strconv.ParseUint(text, 10, 8)
	if err != nil || int(n) > highest || len(text) > 2 && text[0] == '0' {
		return 0, fmt.Errorf("there is no pocket %.20q: use 0 to %d, 00 or 000", text, highest)
	}
	return Numbered(int(n)), nil
}

// Number returns the number that the pocket shows, which is 0 for every zero.
func (p Pocket) Number() int {
	switch {
	case p.IsZero():
		return 0
	case p > Pocket000 && p < maxPockets:
		return int(p) - 2
	}
	return int(p)
}

// String returns the pocket as the wheel shows it.
func (p Pocket) String() string {
	switch p {
	case Pocket00:
		return "00"
	case Pocket000:
		return "000"
	}
	return strconv.Itoa(p.Number())
}

// MarshalText writes the pocket as the wheel shows it, so that in JSON 00 is "00".
func (p Pocket) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what [ParsePocket] does, and numbers up to 100.
func (p *Pocket) UnmarshalText(text []byte) error {
	return enum.Unmarshal(p, text, func(text string) (Pocket, error) { return parsePocket(text, maxNumber) })
}

// IsZero reports whether the pocket is one of the green ones.
func (p Pocket) IsZero() bool { return p == 0 || p == Pocket00 || p == Pocket000 }

// firstWheel returns the smallest wheel that has 00, or that has 000.
func (p Pocket) firstWheel() Wheel { return American + Wheel(p-Pocket00) }

// IsRed reports whether the pocket is red on a [Wheel]. Black is neither red nor zero.
func (p Pocket) IsRed() bool {
	const reds uint64 = 1<<1 | 1<<3 | 1<<5 | 1<<7 | 1<<9 | 1<<12 | 1<<14 | 1<<16 | 1<<18 |
		1<<19 | 1<<21 | 1<<23 | 1<<25 | 1<<27 | 1<<30 | 1<<32 | 1<<34 | 1<<36
	return reds>>uint(p)&1 == 1
}
