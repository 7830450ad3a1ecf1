package roulette

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/stats/rng"
)

// A Pocket is where the ball lands: 0 to 36, [Pocket00] or [Pocket000].
type Pocket int

// The extra zeros follow 36, so that a wheel of n pockets has 0 to n − 1.
const (
	Pocket00  Pocket = 37
	Pocket000 Pocket = 38

	maxPockets = 39
)

// ParsePocket reads "0" to "36", "00" or "000".
func ParsePocket(text string) (Pocket, error) {
	switch text {
	case "00":
		return Pocket00, nil
	case "000":
		return Pocket000, nil
	}
	n, err := strconv.ParseUint(text, 10, 8)
	if err != nil || n > 36 || len(text) > 2 {
		return 0, fmt.Errorf("there is no pocket %.20q: use 0 to 36, 00 or 000", text)
	}
	return Pocket(n), nil
}

// String returns the pocket as the wheel shows it.
func (p Pocket) String() string {
	switch p {
	case Pocket00:
		return "00"
	case Pocket000:
		return "000"
	}
	return strconv.Itoa(int(p))
}

// MarshalText writes the pocket as the wheel shows it, so that in JSON 00 is "00".
func (p Pocket) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what [ParsePocket] does.
func (p *Pocket) UnmarshalText(text []byte) error { return enum.Unmarshal(p, text, ParsePocket) }

// IsZero reports whether the pocket is one of the green ones.
func (p Pocket) IsZero() bool { return zeros.has(p) }

// IsRed reports whether the pocket is red. Black is neither red nor zero.
func (p Pocket) IsRed() bool { return reds.has(p) }

// A Wheel is one of the three wheels. The zero value is the European.
type Wheel int

// The wheels, by their number of zeros.
const (
	European Wheel = iota
	American
	TripleZero
)

var (
	wheelNames  = enum.Names[Wheel]{Type: "Wheel", First: European, Names: []string{"european", "american", "triple-zero"}}
	wheelOrders = [][]Pocket{
		European: {
			0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
			5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
		},
		American: {
			0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1,
			Pocket00, 27, 10, 25, 29, 12, 8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2,
		},
		TripleZero: {
			0, Pocket000, Pocket00, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
			5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
		},
	}
)

// ParseWheel reads "european", "american" or "triple-zero".
func ParseWheel(name string) (Wheel, error) { return wheelNames.Parse(name) }

// String returns the name that [ParseWheel] reads.
func (w Wheel) String() string { return wheelNames.Of(w) }

// MarshalText writes the wheel's name.
func (w Wheel) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads what [ParseWheel] does.
func (w *Wheel) UnmarshalText(text []byte) error { return enum.Unmarshal(w, text, ParseWheel) }

func (w Wheel) exists() bool { return uint(w) <= uint(TripleZero) }

// Pockets returns the number of pockets: 37, 38 or 39.
func (w Wheel) Pockets() int { return 37 + int(w) }

// Has reports whether the pocket is on this wheel.
func (w Wheel) Has(p Pocket) bool { return w.exists() && uint(p) < uint(w.Pockets()) }

// Order returns the pockets as they lie on the wheel, clockwise from 0.
// It is nil for a value that is no wheel.
func (w Wheel) Order() []Pocket {
	if !w.exists() {
		return nil
	}
	return slices.Clone(wheelOrders[w])
}

// Spin returns a random pocket; on a C stream, rand() % Pockets(). It allocates
// nothing. It panics if src is nil, and may if w is none of the three wheels.
func (w Wheel) Spin(src rand.Source) Pocket { return Pocket(rng.IntN(src, w.Pockets())) }
