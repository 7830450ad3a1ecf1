package main

import (
	"testing"

	"github.com/croupier/croupier/examples/internal/exampletest"
)

func TestMain(m *testing.M) { exampletest.Main(m) }

// The line wins 244/495 and loses 7/495 of itself, and 34/9 of it is wagered.
func Example() {
	main()
	// Output:
	// The pass line wins 49.292929% of the time
	// Edge: 1.41414% of the line bet, and 0.374332% of the 3.77778 times that which is wagered
	// Simulated edge: 0.0181 (95%: 0.0085 to 0.0277)
}
