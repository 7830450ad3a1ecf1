// Package gamereport analyses any game, your own included.
//
// [Odds] and [Sim] are for a game written in Go, and [TableOdds] and [TableSim] for
// a pay table. Betting systems play any [Game]: a [Custom] one, a [PayTable], or the
// Game of roulettereport or plinkoreport. [Strategy] compares them, [Sweep] does so
// for each value of a setting, [Replay] shows one session, and [Best] finds the
// stakes that none can beat.
//
// Package report says what all analyses have in common, and writes their findings.
package gamereport
