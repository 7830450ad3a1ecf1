package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/croupier/croupier/examples/internal/exampletest"
)

func TestMain(m *testing.M) { exampletest.Main(m) }

// By hand, the 4,096 ways to stop pay 1000 + 8×100 + 27×25 + 64×10 + 741×1,
// which is $3,856, or 0.9414 of their cost.
func Example() {
	main()
	summary, _ := os.ReadFile("par/game-par-summary.csv")
	fmt.Printf("%s", summary)
	// Output:
	// Exact return: 0.9414, with a prize on 20.5% of spins
	// Simulated: 0.9325 (95%: 0.9229 to 0.9422) over 11010048 spins, which fit with p = 0.49
	// At $1 a spin, 16.6% of players double $100
	// stake,combinations,return_to_player,hit_rate,win_rate,volatility
	// 1,4096,0.94140625,0.205322265625,0.0244140625,16.390512820606343
}
