// Package fpga models, bit for bit, a roulette circuit for the Altera DE2
// board. The circuit's Verilog is in the folder rtl.
//
// Eighteen [Switches] hold three bets: on a number, a colour and a dozen. A
// [Circuit] holds the balance. It can [Circuit.Play] a random spin or
// [Circuit.Settle] a given one, and show its displays and LEDs as a [Panel],
// all without allocating.
//
// [Switches.Odds] are the exact odds of one spin, whose value is the net gain.
// A session presses KEY0 on one setting until the balance cannot cover the
// bets, which is ruin, or until a limit. [Circuit.Odds] works out exactly what
// becomes of it, and [Circuit.Simulate] plays a batch of sessions. A session's
// value is the number of spins that it lasts.
package fpga
