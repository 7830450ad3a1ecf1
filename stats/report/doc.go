// Package report holds what an analysis finds, and writes it as text, JSON, CSV,
// charts and web pages.
//
// The analyses are in gamereport, for any game with a stake, and in a package beside
// each game for what is its own. Each is a function from a context and a request to
// a [Report]. Every figure in one is a [Measure], which knows its key, label and unit,
// and is exact, simulated or both. The tables, the JSON and the CSV derive from those.
// An amount is a [stats.Money] if it is whole cents, and otherwise a float64 of
// dollars. A chance or a rate is a share of 1.
//
// A request that is out of range gets an error, which is a [stats.SettingError] if one
// setting is to blame. An analysis that is interrupted returns the context's error,
// together with its report so far if it has one. The command's seed is 42 unless it is
// given, where that of [batch.Options] is 0.
package report
