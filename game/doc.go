// Package game is a game of your own.
//
// Write its round once, as [Rules]. [Rules.Solve] gives its exact figures, and
// [Exact.Simulate] plays a batch against them. A game that a pay table describes is a
// [Table], which [ReadTable] reads from CSV. Package gamereport gives either a PAR
// sheet, charts and betting systems.
package game
