// Package plinkoreport makes a Plinko board a [Game], which every analysis of package
// gamereport takes: its odds, a simulation and betting systems.
//
// It also compares the online [Tables], and can [Design] one and [Verify] provably
// fair rounds.
//
// Package report says what all analyses have in common, and writes their findings.
package plinkoreport
