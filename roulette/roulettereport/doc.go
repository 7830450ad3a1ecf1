// Package roulettereport analyses roulette: the [Odds] of some bets, a [Sim] of
// them, their [Streaks], betting systems ([Strategy]), the [Audit] of a log, and
// provably fair rounds ([Verify]).
//
// A request names its [Game]: some bets, on a table that may have its own pockets,
// payouts and bonus. [gamereport.Replay], [gamereport.Sweep] and [gamereport.Best]
// take one too.
//
// Package report says what all analyses have in common, and writes their findings.
package roulettereport
