// Package strategy tries betting systems on any game.
//
// A [Config] describes a session: the [Wager] that is played, the bankroll,
// the table's limits and when to stop. [NewLab] checks it. The [Lab] can then
// [Lab.Simulate] several systems on the same rounds, work out a system's exact
// [Lab.Odds], find the [Lab.Best] that any stakes could do, [Lab.Replay] one
// session, and [Lab.Backtest] a system on recorded rounds.
//
// The well-known systems are built in, from [Martingale] to [Kelly]. One of
// your own is a table of steps ([NewStepSystem], [ReadSystem]) or a [Player]
// written in Go ([Custom]).
//
// A system sees each round as a win, a loss or a push, and names the next
// stake. That is raised to the table's minimum and cut to its maximum. Before
// each round the session ends for the first [Ending] that holds.
package strategy
