package rng

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/croupier/croupier/internal/enum"
)

// A Generator is a kind of source, of which a batch makes as many as it
// needs. The zero value is the default, [Xoshiro], which is the only one that
// the vector kernels run on.
type Generator struct {
	name      string
	newC      func(seed uint32) *CRand
	newSource func(seeds *Xoshiro) rand.Source
}

// generators are those that have a name of this package's.
var generators = []Generator{
	{},
	{name: "glibc", newC: NewGlibc},
	{name: "msvc", newC: NewMSVC},
	{name: "macos", newC: NewMacOS},
	{name: "musl", newC: NewMusl},
	Custom("pcg", func(seed1, seed2 uint64) rand.Source { return rand.NewPCG(seed1, seed2) }),
	{name: "chacha8", newSource: newChaCha8},
}

func newChaCha8(seeds *Xoshiro) rand.Source {
	var key [32]byte
	for i := 0; i < len(key); i += 8 {
		binary.LittleEndian.PutUint64(key[i:], seeds.Uint64())
	}
	return rand.NewChaCha8(key)
}

// Custom returns a generator of your own. Each stream calls newSource, which
// must not be nil, with two well-mixed seeds, from any goroutine. Checkpoints
// and shards know the generator by its name.
func Custom(name string, newSource func(seed1, seed2 uint64) rand.Source) Generator {
	return Generator{name: name, newSource: func(seeds *Xoshiro) rand.Source {
		return newSource(seeds.Uint64(), seeds.Uint64())
	}}
}

// ParseGenerator returns the generator named default; glibc, msvc, macos or musl, which
// are those of a [CRand]; or pcg or chacha8, which are those of math/rand/v2.
func ParseGenerator(name string) (Generator, error) {
	for _, g := range generators {
		if strings.EqualFold(name, g.String()) {
			return g, nil
		}
	}
	return Generator{}, fmt.Errorf("there is no generator %q: use default, glibc, msvc, macos, musl, pcg or chacha8", name)
}

// String returns the generator's name.
func (g Generator) String() string {
	if g.IsDefault() {
		return "default"
	}
	return g.name
}

// MarshalText writes the generator's name.
func (g Generator) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads what [ParseGenerator] does, and so no [Custom] generator.
func (g *Generator) UnmarshalText(text []byte) error { return enum.Unmarshal(g, text, ParseGenerator) }

// IsDefault reports whether the generator's sources are [Xoshiro].
func (g Generator) IsDefault() bool { return g.newC == nil && g.newSource == nil }

// Sequential reports whether a seed has only one stream, as in C. A batch on
// such a generator plays its trials in order, on one core.
func (g Generator) Sequential() bool { return g.newC != nil }

// New returns the source for a seed, which is its stream 0. A sequential
// generator refuses a seed that srand could not be given.
func (g Generator) New(seed uint64) (rand.Source, error) {
	if g.Sequential() && seed > math.MaxUint32 {
		return nil, fmt.Errorf("seed %d is too large for %s: use 0 to %d, as srand does", seed, g, uint32(math.MaxUint32))
	}
	return g.Stream(seed, 0), nil
}

// Stream returns one of a seed's independent streams. A sequential generator
// ignores the index and all but the low 32 bits of the seed.
func (g Generator) Stream(seed, index uint64) rand.Source {
	switch {
	case g.newC != nil:
		return g.newC(uint32(seed))
	case g.newSource != nil:
		return g.newSource(NewStream(seed, index))
	}
	return NewStream(seed, index)
}
