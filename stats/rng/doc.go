// Package rng holds the random number generators that the games draw from.
//
// Every game takes a [math/rand/v2.Source], so the standard library's and
// gonum's generators plug in as they are. This package adds a fast default
// with independent streams ([Xoshiro]), the rand() of glibc and of Microsoft's
// C runtime ([CRand]), and the bounded draw that the games use ([IntN]).
// A [Generator] tells a batch which kind of source to make.
//
// The numbers that a seed gives never change between releases or machines.
// They are for simulation: none is safe for play with real money, for which
// a [math/rand/v2.ChaCha8] seeded from crypto/rand will do. No source is safe
// for use by several goroutines at once.
package rng
