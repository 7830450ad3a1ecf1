// Package report writes the findings of any analysis as text, JSON, CSV, charts
// and web pages.
//
// The analyses are in a package beside each game, such as roulettereport, and in
// gamereport for a game of your own. An analysis X is a function from a context
// and an XRequest to XFindings. Both are plain structs, and go through
// encoding/json. The parts that the findings of several games share, such as an
// [Estimate], a [Sample] or a [PAR] sheet, are declared here. An amount is a
// [stats.Money] if it is whole cents, and otherwise a float64 of dollars. A chance
// or a rate is a share of 1.
//
// A request that is out of range gets an error and no findings. The message spells
// a setting as the croupier command does, so --max-bet is the field MaxBet. An
// analysis that is interrupted returns the context's error, together with its
// findings so far if it has any. The command's seed is 42 unless it is given,
// where that of [batch.Options] is 0.
package report
