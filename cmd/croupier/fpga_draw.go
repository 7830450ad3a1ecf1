package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/fpga"
)

// drawDisplays returns HEX7 to HEX0 as three lines, drawn from their pins.
func drawDisplays(panel fpga.Panel) (rows [3]string) {
	for _, pins := range slices.Backward(panel.HEX[:]) {
		for row, segments := range [3]string{" a  ", "fgb ", "edc "} {
			for column, segment := range segments {
				if segment == ' ' || pins>>(segment-'a')&1 == 1 {
					rows[row] += " "
				} else {
					rows[row] += string("|_|"[column])
				}
			}
		}
	}
	return rows
}

// drawBoard draws the displays, the LEDs and the switches, in 80 columns.
func drawBoard(c *console, circuit *fpga.Circuit, switches fpga.Switches, hexadecimal bool) {
	panel := circuit.Panel(hexadecimal)
	led := func(name string, lit bool, colour style) string {
		if lit {
			return c.paint(colour, "(*) "+name)
		}
		return c.paint(dim, "( ) "+name)
	}
	leds := [3]string{
		led("LEDG0 number", panel.LEDG&1 != 0, green) + "  " + led("LEDR0 refused", panel.LEDR != 0, red),
		led("LEDG1 colour", panel.LEDG&2 != 0, green),
		led("LEDG2 dozen", panel.LEDG&4 != 0, green),
	}
	c.printf("\n")
	for i, row := range drawDisplays(panel) {
		c.printf("  %s   %s\n", c.paint(red, row), leds[i])
	}
	caption := "spin        balance"
	if hexadecimal {
		caption += ", in hex"
	}
	c.printf("  %s\n\n", c.paint(dim, caption))
	drawSwitches(c, switches)
	c.printf("\n")
}

func drawSwitches(c *console, switches fpga.Switches) {
	const switchWidth = 3
	numbers, levers, meanings := "SW", "  ", "  "
	sw := 17
	for _, group := range []struct {
		kind     fpga.Kind
		switches int
	}{{fpga.Dozen, 5}, {fpga.Colour, 4}, {fpga.Straight, 9}} {
		numbers, levers = numbers+"    ", levers+"    "
		for range group.switches {
			lever := c.paint(dim, "[_]")
			if switches>>sw&1 == 1 {
				lever = c.paint(yellow, "[^]")
			}
			numbers, levers = numbers+fmt.Sprintf("%2d ", sw), levers+lever
			sw--
		}
		meanings += fmt.Sprintf("%-*s", 4+switchWidth*group.switches, "    "+switches.Bets()[group.kind].String())
	}
	c.printf("  %s\n  %s  %v\n  %s\n", c.paint(dim, strings.TrimRight(numbers, " ")), levers, switches, strings.TrimRight(meanings, " "))
}
