// Package bingo deals, plays and works out the odds of 75-ball and 90-ball bingo.
//
// To run a game, [Variant.Deal] cards, [Caller.Draw] balls, [Card.Mark] them and
// ask whether a card [Card.Wins]; none of these allocates. What wins is a
// [Pattern], named ([Variant.ParsePattern]) or drawn as text ([Variant.ReadPattern]). A
// [Series] numbers its cards, so that a claim can be put to [Card.Check] with
// nothing but the seed, the card's number and the calls.
//
// A [Hall] is many cards that hear the same calls, with a price and prizes.
// It gives exact [Hall.Odds] and can [Hall.Simulate] a batch of games. Its
// value in both is the number of calls until the first card wins.
//
// A [Night] is a [Programme] of games, each with one [Stage] or more and perhaps
// a [Jackpot] that rolls over. It too has [Night.Odds] and [Night.Simulate], and
// can find the players needed to [Night.BreakEven].
//
// Balls and calls count from 1. Rows and columns count from 0, at the top left.
// A 90-ball card is also called a ticket. Arithmetic bingo is a different game,
// with a package of its own.
package bingo
