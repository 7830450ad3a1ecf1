package unit_test

import (
	"fmt"

	"github.com/croupier/croupier/stats/unit"
)

func Example() {
	euros := unit.Currency("€", "")
	fmt.Println(euros.Format(-1250), unit.Percent.Brief(1.0/37), unit.OneIn(1.0/37))
	// Output: −€1,250 2.703% 1 in 37
}
