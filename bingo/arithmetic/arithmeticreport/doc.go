// Package arithmeticreport analyses arithmetic bingo: the [Odds] and a [Sim] of a
// card, and cards of several sizes side by side ([CompareSims]).
//
// Package report says what all analyses have in common, and writes their findings.
package arithmeticreport
