// Package totals takes the luck out of many sessions' figures, given only their totals.
// Its kernel has a twin in Go.
package totals

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// The figures that are adjusted. Target, Ruin and Floor must have the same numbers as
// the endings of those names in package strategy.
const (
	Target = iota
	Ruin
	Floor
	Ahead
	Gain
	Figures
)

// Certain is a chance of 1, in quanta.
const Certain = 1 << 24

// Terms say what a session's luck is, and how much of it each figure loses.
type Terms struct {
	Start stats.Money
	Edge  float64
	// PerCent is the quanta of Gain in a cent.
	PerCent float64
	// PerLuck is the quanta that a cent of luck takes from each figure.
	PerLuck [Figures]float64
}

// A Block has the figures of some sessions, in quanta.
type Block [Figures][sessions.MostEnded]int64

// Adjust fills in the figures of the sessions that have ended. One that overflows is
// wrong, and is left for the caller to find.
func (b *Block) Adjust(t *Terms, e *sessions.Ended, endings *[sessions.MostEnded]uint8) {
	done := b.adjustMost(t, e, endings)
	for i := done; i < min(e.Count, sessions.MostEnded); i++ {
		gain := float64(e.Final[i] - t.Start)
		luck := gain + float64(t.Edge*float64(e.Wagered[i]))
		// Shifting this back by an ending gives Certain only for the session's own.
		ended := int64(Certain) << (endings[i] & 7)
		ahead := int64(t.Start-e.Final[i]) >> 63
		b[Target][i] = ended>>Target&Certain - int64(t.PerLuck[Target]*luck)
		b[Ruin][i] = ended>>Ruin&Certain - int64(t.PerLuck[Ruin]*luck)
		b[Floor][i] = ended>>Floor&Certain - int64(t.PerLuck[Floor]*luck)
		b[Ahead][i] = ahead&Certain - int64(t.PerLuck[Ahead]*luck)
		b[Gain][i] = int64(float64(gain*t.PerCent) - float64(t.PerLuck[Gain]*luck))
	}
}
