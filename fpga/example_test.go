package fpga_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

func Example() {
	var circuit fpga.Circuit // just switched on, with $32
	round, err := circuit.Settle(10, 0x24853)
	if err != nil {
		log.Fatal(err)
	}
	panel := circuit.Panel(false)
	fmt.Printf("%v up, to %v; LEDG %03b, HEX0 %07b\n", round.Net, circuit.Balance(), panel.LEDG, panel.HEX[0])
	// Output: $107 up, to $139; LEDG 011, HEX0 0010000
}

func ExampleSwitches_Place() {
	switches, err := fpga.Switches(0).Place(
		fpga.Bet{Kind: fpga.Straight, Choice: 17, Amount: 2 * stats.Dollar},
		fpga.Bet{Kind: fpga.Colour, Choice: 1, Amount: 5 * stats.Dollar},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v stakes %v at an edge of %.2f%%\n", switches, switches.Stake(), 100*switches.Odds().HouseEdge())
	// Output: 0x01A8A stakes $7 at an edge of 2.70%
}

func ExampleCircuit_Odds() {
	var circuit fpga.Circuit
	odds, err := circuit.Odds(context.Background(), 0x24853, 1000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("broke within 10 spins: %.4f; within 1000: %.4f\n", odds.RuinBy(10), odds.PRuin)
	// Output: broke within 10 spins: 0.6399; within 1000: 0.9792
}

func ExampleCircuit_Simulate() {
	var circuit fpga.Circuit
	odds, err := circuit.Odds(context.Background(), 0x24853, 100)
	if err != nil {
		log.Fatal(err)
	}
	run, err := circuit.Simulate(context.Background(), 0x24853, 100, odds, batch.Options{Trials: 100_000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("broke: %.3f to %.3f, exactly %.3f\n", run.PRuin.Low, run.PRuin.High, run.Odds.PRuin)
	// Output: broke: 0.901 to 0.904, exactly 0.902
}
