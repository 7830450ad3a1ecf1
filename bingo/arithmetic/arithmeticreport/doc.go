// Package arithmeticreport analyses arithmetic bingo: the [Odds] and a [Sim] of a
// card, or of several sizes side by side.
//
// Package report says what all analyses have in common, and writes their findings.
package arithmeticreport
