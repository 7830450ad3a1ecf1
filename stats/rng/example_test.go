package rng_test

import (
	"fmt"

	"github.com/croupier/croupier/stats/rng"
)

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
