// Package gamereport holds the analyses that any game with a stake has.
//
// [Odds] gives its exact figures, its PAR sheet and the house's risk, and [Sim] holds a
// simulation against them. [Strategy], [Sweep], [Replay] and [Best] try betting
// systems on it. Each takes a [Game]: a [Custom] one of your own, a [PayTable], or that
// of roulettereport or plinkoreport. Package report writes what they return.
package gamereport
