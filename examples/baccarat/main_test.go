package main

import (
	"testing"

	"github.com/croupier/croupier/examples/internal/exampletest"
)

func TestMain(m *testing.M) { exampletest.Main(m) }

// These are the published figures for eight decks.
func Example() {
	main()
	// Output:
	// The banker wins 45.8597% of coups, and 9.5156% are ties
	// Edge: 1.057906%
	// Simulated edge: 0.0113 (95%: 0.0095 to 0.0131)
}
