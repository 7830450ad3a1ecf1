// Package rng holds the random number generators that the games draw from.
//
// Every game takes a [math/rand/v2.Source], so the standard library's and
// gonum's generators plug in as they are. This package adds a fast default
// with independent streams ([Xoshiro]), the rand() of four C
// libraries ([CRand]), and exact draws that package stats can enumerate:
// [IntN], [Chance], [Weighted], [Shoe], [Shuffle] and [Deal].
// A [Generator] tells a batch which kind of source to make.
//
// The numbers that a seed gives never change between releases or machines.
// They are for simulation: none is safe for play with real money, which needs
// a source that reads [crypto/rand], as in examples/server. No source is safe
// for use by several goroutines at once.
package rng
