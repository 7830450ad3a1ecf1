// Package bingoreport analyses 75-ball and 90-ball bingo: the [Odds] and a [Sim] of
// one hall or several side by side, a game in stages ([StageOdds], [StageSim]) and a
// whole [Night]. It also lists [Patterns], deals numbered [Cards], and can [Check] a
// claim or find all the [Winners].
//
// Package report says what all analyses have in common, and writes their findings.
package bingoreport
