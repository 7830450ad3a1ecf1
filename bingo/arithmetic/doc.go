// Package arithmetic is arithmetic bingo: each turn draws two numbers, and a
// card marks both, their sum, their difference, their product and any whole
// quotient, until a row, a column or a diagonal is complete.
//
// A [Game] is one player buying cards at the [Prices] of a chart, drawing and
// claiming. A [Card] can also be dealt and marked on its own, without
// allocating. [Simulate] plays a batch of cards and [Odds] gives the exact
// answer for the smallest size; their value is the turns that a card takes to
// reach bingo. From those turns, [Offer.Estimate] and [Offer.Exact] tell what
// a card is worth when the turns are limited.
package arithmetic
