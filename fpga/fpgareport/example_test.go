package fpgareport_test

import (
	"fmt"
	"log"

	"github.com/croupier/croupier/fpga/fpgareport"
	"github.com/croupier/croupier/stats"
)

func Example() {
	found, err := fpgareport.Step(fpgareport.StepRequest{Switches: 0x24853, Balance: 32 * stats.Dollar, Spin: 10})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Facts["balance"], found.Facts["won"])
	// Output: $139 [true true false]
}
