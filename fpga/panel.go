package fpga

import "slices"

// A Panel is the level of every output pin.
type Panel struct {
	// HEX holds the seven-segment displays, from HEX0 on the right. HEX7 and
	// HEX6 show the spin, HEX5 is blank, and HEX4 to HEX0 show the balance.
	// Bits 0 to 6 are segments a to g, and a 0 lights its segment.
	//
	//	 a
	//	f b
	//	 g
	//	e c
	//	 d
	HEX [8]uint8 `json:"hex"`
	// LEDG has a 1 in the bit of each [Kind] of bet that won.
	LEDG uint16 `json:"ledg"`
	// LEDR has a 1 in bit 0 if the last press of KEY0 was refused.
	LEDR uint32 `json:"ledr"`
}

const blank = 0x7F

// segments holds the patterns of 0 to 9, A, b, C, d, E and F.
var segments = [16]uint8{0x40, 0x79, 0x24, 0x30, 0x19, 0x12, 0x02, 0x78, 0x00, 0x10, 0x08, 0x03, 0x46, 0x21, 0x06, 0x0E}

// Panel returns what the board shows: in decimal or, as while KEY2 is held, in
// hexadecimal. It allocates nothing.
func (c *Circuit) Panel(hexadecimal bool) (p Panel) {
	base := 10
	if hexadecimal {
		base = 16
	}
	show(p.HEX[:5], c.balance(), base)
	p.HEX[5] = blank
	show(p.HEX[6:], c.spin, base)
	p.LEDG, p.LEDR = c.won, uint32(bit(c.refused))
	return p
}

func show(displays []uint8, value, base int) {
	for i := range displays {
		displays[i] = segments[value%base]
		value /= base
	}
}

// Displays returns HEX7 to HEX0 as three lines, drawn from their pins.
func (p Panel) Displays() (rows [3]string) {
	for _, pins := range slices.Backward(p.HEX[:]) {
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
