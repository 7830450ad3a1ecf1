// Package plinkoreport analyses any Plinko board: its [Odds], a [Sim] of it, betting
// systems ([Strategy]) and provably fair rounds ([Verify]). It also compares the
// online [Tables], and can [Design] one.
//
// A request names its [Game]: a board and a slot. [gamereport.Replay],
// [gamereport.Sweep] and [gamereport.Best] take one too.
//
// Package report says what all analyses have in common, and writes their findings.
package plinkoreport
