package fpgacmd

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/console"
	"github.com/croupier/croupier/fpga"
)

// drawBoard draws the displays, the LEDs and the switches, in 80 columns.
func drawBoard(c *console.Console, circuit *fpga.Circuit, switches fpga.Switches, hexadecimal bool) {
	panel := circuit.Panel(hexadecimal)
	led := func(name string, lit bool, colour console.Style) string {
		if lit {
			return c.Paint(colour, "(*) "+name)
		}
		return c.Paint(console.Dim, "( ) "+name)
	}
	leds := [3]string{
		led("LEDG0 number", panel.LEDG&1 != 0, console.Green) + "  " + led("LEDR0 refused", panel.LEDR != 0, console.Red),
		led("LEDG1 colour", panel.LEDG&2 != 0, console.Green),
		led("LEDG2 dozen", panel.LEDG&4 != 0, console.Green),
	}
	c.Printf("\n")
	for i, row := range panel.Displays() {
		c.Printf("  %s   %s\n", c.Paint(console.Red, row), leds[i])
	}
	caption := "spin        balance"
	if hexadecimal {
		caption += ", in hex"
	}
	c.Printf("  %s\n\n", c.Paint(console.Dim, caption))
	drawSwitches(c, switches)
	c.Printf("\n")
}

func drawSwitches(c *console.Console, switches fpga.Switches) {
	const switchWidth = 3
	numbers, levers, meanings := "SW", "  ", "  "
	sw := 17
	for _, group := range []struct {
		kind     fpga.Kind
		switches int
	}{{fpga.Dozen, 5}, {fpga.Colour, 4}, {fpga.Straight, 9}} {
		numbers, levers = numbers+"    ", levers+"    "
		for range group.switches {
			lever := c.Paint(console.Dim, "[_]")
			if switches>>sw&1 == 1 {
				lever = c.Paint(console.Yellow, "[^]")
			}
			numbers, levers = numbers+fmt.Sprintf("%2d ", sw), levers+lever
			sw--
		}
		meanings += fmt.Sprintf("%-*s", 4+switchWidth*group.switches, "    "+switches.Bets()[group.kind].String())
	}
	c.Printf("  %s\n  %s  %v\n  %s\n",
		c.Paint(console.Dim, strings.TrimRight(numbers, " ")), levers, switches, strings.TrimRight(meanings, " "))
}
