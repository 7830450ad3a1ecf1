package roulette

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/stats/rng"
)

// A Wheel is one of these constants, or that of a plain range from [ParseTable].
// The zero value is the European.
type Wheel int

// The full-size wheels, by their number of zeros.
const (
	European Wheel = iota
	American
	TripleZero
)

// Mini is the wheel of mini roulette: 0 to 12.
const Mini Wheel = 1<<8 + 13 - 37

// plainWheels + n is the wheel of 0 to n. Like Mini, it is chosen so that one
// sum gives any wheel's pockets, in its low byte, and Spin is small enough to inline.
const plainWheels Wheel = 2<<8 + 1 - 37

// ownPockets is the Wheel of a Table that lists its pockets. Alone it is no wheel, and has none.
const ownPockets Wheel = 3<<8 - 37

// plainWheel returns the wheel of 0 to highest, which is from 2 to 36. Its
// numbers have their usual colours, and lie in order. 0 to 36 is the European.
func plainWheel(highest int) (Wheel, error) {
	switch {
	case highest < 2 || highest > 36:
		return 0, fmt.Errorf("there is no wheel 0-%d: use 0-2 to 0-36", highest)
	case highest == 36:
		return European, nil
	}
	return plainWheels + Wheel(highest), nil
}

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

// parseWheel reads "european", "american", "triple-zero", "mini", or a plain
// wheel such as "0-14".
func parseWheel(name string) (Wheel, error) {
	if highest, isPlain := plainHighest(name); isPlain {
		return plainWheel(highest)
	}
	if strings.EqualFold(name, Mini.String()) {
		return Mini, nil
	}
	w, err := wheelNames.Parse(name)
	if err != nil {
		return 0, errNoWheel(name)
	}
	return w, nil
}

func errNoWheel(name string) error {
	return fmt.Errorf("there is no wheel %.40q: use european, american, triple-zero, mini, or a range such as 0-14", name)
}

// plainHighest reads the N of "0-N".
func plainHighest(name string) (highest int, ok bool) {
	digits, isRange := strings.CutPrefix(name, "0-")
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), isRange && err == nil
}

// String returns the name that [ParseTable] reads.
func (w Wheel) String() string {
	switch {
	case w == Mini:
		return "mini"
	case w == ownPockets:
		return "custom"
	case w.isPlain():
		return fmt.Sprintf("0-%d", w.Pockets()-1)
	}
	return wheelNames.Of(w)
}

// MarshalText writes the wheel's name.
func (w Wheel) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads what [ParseTable] does, and the "custom" of a [Table].
func (w *Wheel) UnmarshalText(text []byte) error {
	if string(text) == ownPockets.String() {
		*w = ownPockets
		return nil
	}
	return enum.Unmarshal(w, text, parseWheel)
}

func (w Wheel) exists() bool { return w.isFullSize() || w == Mini || w.isPlain() }

func (w Wheel) isFullSize() bool { return uint(w) <= uint(TripleZero) }

func (w Wheel) isPlain() bool { return plainWheels+2 <= w && w < plainWheels+36 }

// Pockets returns the number of pockets, such as 37 for the European wheel.
func (w Wheel) Pockets() int { return int(uint8(37 + w)) }

// Has reports whether the pocket is on this wheel.
func (w Wheel) Has(p Pocket) bool { return w.exists() && uint(p) < uint(w.Pockets()) }

// Order returns the pockets as they lie on the wheel, clockwise from 0. Makers
// of smaller wheels agree on no order, so theirs is by number. It is nil for a
// value that is no wheel.
func (w Wheel) Order() (order []Pocket) {
	if w.isFullSize() {
		return slices.Clone(wheelOrders[w])
	}
	for p := Pocket(0); w.Has(p); p++ {
		order = append(order, p)
	}
	return order
}

// Spin returns a random pocket; on a C stream, rand() % Pockets(). It allocates
// nothing. It panics if src is nil, and may if w is no wheel.
func (w Wheel) Spin(src rand.Source) Pocket { return Pocket(rng.IntN(src, w.Pockets())) }
