package main

import (
	"testing"

	"github.com/croupier/croupier/examples/internal/exampletest"
)

func TestMain(m *testing.M) { exampletest.Main(m) }

// These were worked out apart from Croupier, and checked on 1e8 rounds.
func Example() {
	main()
	// Output:
	// Return: 0.918678815, from lines 0.638724625, scatters 0.028047323 and free spins 0.251906867
	// Volatility: 4.0642738 stakes; hit rate: 0.349836856
	// Free spins: won with a chance of 0.011184812, and 11.2593355 at a time
	// 100 stakes or more: 2.09553143e-04
	// Simulated return: 0.919 (95%: 0.911 to 0.936)
}
