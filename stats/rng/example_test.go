package rng_test

import (
	"fmt"
	"math/rand/v2"

	exprand "golang.org/x/exp/rand" //nolint:staticcheck // Programs that still use it are who this is for.

	"github.com/croupier/croupier/stats/rng"
)

// Any source will do for a game: the default, a C library's, or one of math/rand/v2.
func Example() {
	for _, src := range []rand.Source{rng.New(42), rng.NewMSVC(42), rand.NewPCG(1, 2)} {
		fmt.Println(1+rng.IntN(src, 6), 1+rng.IntN(src, 6))
	}
	// Output:
	// 6 5
	// 2 5
	// 5 4
}

// A source of golang.org/x/exp/rand plugs in as it is, and gives its own stream.
func Example_exp() {
	src, twin := exprand.NewSource(7), exprand.NewSource(7)
	fmt.Println(1+rng.IntN(src, 6), rng.IntN(src, 37))

	twin.Uint64()
	twin.Uint64()
	fmt.Println(src.Uint64() == twin.Uint64())
	// Output:
	// 6 27
	// true
}

// What srand(42) and three calls of rand() % 37 print on Linux.
func ExampleNewGlibc() {
	src := rng.NewGlibc(42)
	fmt.Println(rng.IntN(src, 37), rng.IntN(src, 37), rng.IntN(src, 37))
	// Output: 3 5 13
}

// Give each table of a server its own stream of one seed.
func ExampleNewStream() {
	for table := range uint64(2) {
		src := rng.NewStream(42, table)
		fmt.Println("table", table, "rolls", 1+rng.IntN(src, 6), 1+rng.IntN(src, 6))
	}
	// Output:
	// table 0 rolls 6 5
	// table 1 rolls 3 4
}
