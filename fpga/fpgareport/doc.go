// Package fpgareport analyses the DE2 roulette circuit: one [Step] of it, and the
// [Odds] and a [Sim] of a session.
//
// Package report says what all analyses have in common, and writes their findings.
package fpgareport
