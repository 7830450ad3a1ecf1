package game

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/stats"
)

// Figures are what can be both solved, as numbers, and simulated, as estimates. Amounts are
// in stakes: multiples of the first.
type Figures[T any] struct {
	// HouseEdge is the mean loss, and Return is 1 less that.
	Return, HouseEdge T
	// Wagered is the mean of all that a round takes, and EdgeOnWagered the share of that which is lost.
	Wagered, EdgeOnWagered T
	// Volatility is the standard deviation of a round's gain.
	Volatility T
	// These are the chances of any prize, of a gain, and of reaching the cap.
	HitRate, WinRate, CapChance T
	// Pays are by name, before the cap, and OverCap is the mean that the cap holds back.
	Pays    Parts[T]
	OverCap T
	// Counts are of events, and of each feature's plays.
	Counts Parts[T]
}

// A Part is one name's share in a round.
type Part[T any] struct {
	// Feature is "" for the round's first play, and Name is "" for a feature as a whole.
	Feature, Name string
	// Mean is its amount or its count in a round, and Chance is that of its coming up at all.
	Mean, Chance T
}

// Parts are in order of feature, and then of name.
type Parts[T any] []Part[T]

// Get returns a part, which is zero if it never comes up.
func (ps Parts[T]) Get(feature, name string) Part[T] {
	if i := slices.IndexFunc(ps, func(p Part[T]) bool { return p.Feature == feature && p.Name == name }); i >= 0 {
		return ps[i]
	}
	return Part[T]{Feature: feature, Name: name}
}

// add takes parts in order.
func (f *Figures[T]) add(l label, mean, chance T) {
	if part := (Part[T]{l.feature, l.name, mean, chance}); l.isCount {
		f.Counts = append(f.Counts, part)
	} else {
		f.Pays = append(f.Pays, part)
	}
}

// A label says what an account holds. Its name is "" for a feature as a whole.
type label struct {
	isCount       bool
	feature, name string
}

// key names an account in checkpoints and shards, and sorts as the parts do.
func (l label) key() string {
	if l.isCount {
		return "count\t" + l.feature + "\t" + l.name
	}
	return "pay\t" + l.feature + "\t" + l.name
}

func parseLabel(key string) (_ label, ok bool) {
	fields := strings.Split(key, "\t")
	if len(fields) != 3 {
		return label{}, false
	}
	return label{fields[0] == "count", fields[1], fields[2]}, true
}

// scale turns an account's amount into stakes, unless it is a count.
func (l label) scale(stake stats.Money) float64 {
	if l.isCount {
		return 1
	}
	return 1 / float64(stake)
}
