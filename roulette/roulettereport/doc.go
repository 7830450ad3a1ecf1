// Package roulettereport makes some bets on a roulette table a [Game], which every
// analysis of package gamereport takes: their odds, a simulation and betting systems.
//
// What is roulette's own is here: the odds of [Streaks], the [Audit] of a log, and
// provably fair rounds ([Verify]).
//
// Package report says what all analyses have in common, and writes their findings.
package roulettereport
