// Package roulette spins wheels, settles bets and works out their odds.
//
// Placing bets on a [Table] checks them once and gives a [Layout]. A layout
// can then [Layout.Play] a round or [Layout.Settle] a pocket without
// allocating, give its exact [Layout.Odds], [Layout.Simulate] a batch of
// rounds, or become the [Layout.Wager] of a betting system. Its value in odds
// and batches is the net gain of a round.
//
// A table may have its own pockets, payouts or bonus, and
// [ReadTable] reads one from a file. [Layout.Streaks] gives the odds of runs.
//
// [ReadLog] reads a record of real spins, and [Log.Audit] tests it for bias.
//
// A [Game] is one player's visit to a table, with a bankroll and house limits.
package roulette
