package fpgareport_test

import (
	"fmt"
	"log"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/fpga/fpgareport"
)

func Example() {
	found, err := fpgareport.Step(fpgareport.StepRequest{Switches: 0x24853, Balance: fpga.StartBalance, Spin: 10})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Facts["balance"], found.Facts["won"])
	// Output: $139 [true true false]
}
