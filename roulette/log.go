package roulette

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/roulette/internal/spinlog"
)

// A Log is a record of one wheel's spins, in order, at a byte a spin. One from
// a file may have only their colours or their counts: see [Log.Reading]. It
// never changes, so goroutines may share it. The zero value has no spins.
type Log struct {
	wheel   Wheel
	spins   []uint8 // nil for a tally; of colours, 0, 1 and 2 stand for green, red and black
	counts  [Pocket000 + 1]int64
	reading LogReading
}

// A LogReading says what a file was taken to hold.
type LogReading struct {
	// Column is that of the spins, from 1, or nil if every value was a spin. Heading
	// stood above them, or in JSON is their path.
	Column  *int   `json:"column"`
	Heading string `json:"heading"`
	// SkippedLines were titles, comments or a repeated header.
	SkippedLines int `json:"skipped_lines"`
	// ColoursOnly says that the log has no numbers.
	ColoursOnly bool `json:"colours_only,omitzero"`
	// Unordered says that it is a tally, or was sorted by something other than time.
	Unordered bool `json:"unordered,omitzero"`
	// Reversed says that the file had the newest spin first.
	Reversed bool `json:"reversed,omitzero"`
	// Summary says in a line what was read, in which order, and for which wheel.
	Summary string `json:"reading"`
	// WheelGuessed says that the wheel was not given, but worked out from the spins.
	WheelGuessed bool `json:"wheel_guessed,omitzero"`
	// Doubt, if any, is why the order must be given before the log is replayed.
	Doubt string `json:"doubt,omitempty"`
}

// NewLog returns a log of up to a hundred million spins that are already in memory.
func NewLog(wheel Wheel, spins []Pocket) (*Log, error) {
	if err := wheel.check(); err != nil {
		return nil, err
	}
	if len(spins) > spinlog.MaxSpins {
		return nil, fmt.Errorf("%d spins are too many: a log holds at most %d", len(spins), spinlog.MaxSpins)
	}
	log := &Log{wheel: wheel, spins: make([]uint8, len(spins))}
	for i, p := range spins {
		if !wheel.Has(p) {
			return nil, fmt.Errorf("spin %d: the %s wheel has no pocket %s", i+1, wheel, p)
		}
		log.spins[i] = uint8(p)
		log.counts[p]++
	}
	return log, nil
}

func (w Wheel) check() error {
	switch {
	case w == ownPockets: // which a user can type
		return errNoWheel(w.String())
	case !w.exists():
		return fmt.Errorf("there is no %v: use this package's constants", w)
	}
	return nil
}

// Wheel returns the wheel that was spun.
func (l *Log) Wheel() Wheel { return l.wheel }

// Reading says what the file was taken to hold. It is zero for [NewLog].
func (l *Log) Reading() LogReading { return l.reading }

// Len returns the number of spins.
func (l *Log) Len() int { return int(total(l.counts[:])) }

func total(counts []int64) (n int64) {
	for _, count := range counts {
		n += count
	}
	return n
}

// Spins yields the pockets, from the first spin to the last. It refuses a tally,
// and a log of colours alone.
func (l *Log) Spins() (iter.Seq[Pocket], error) {
	if l.reading.ColoursOnly || l.spins == nil && l.Len() > 0 {
		return nil, errors.New("the log has only colours or counts, and no spins to list: log each number")
	}
	return l.spinsAs(asPocket), nil
}

func asPocket(spin uint8) Pocket { return Pocket(spin) }

func (l *Log) spinsAs(pocket func(spin uint8) Pocket) iter.Seq[Pocket] {
	return func(yield func(Pocket) bool) {
		for _, spin := range l.spins {
			if !yield(pocket(spin)) {
				return
			}
		}
	}
}

// Outcomes is [Layout.OutcomesOf] for a log that can be replayed. It refuses one
// whose order is unknown or in doubt. With colours alone it refuses bets that
// need the numbers, and gives one pocket of each colour for all.
func (l *Log) Outcomes(layout *Layout) (iter.Seq[int], error) {
	switch {
	case layout == nil:
		return nil, errors.New("there are no bets to replay: place some")
	case l.spins == nil && l.Len() > 0:
		return nil, errors.New("a tally has no order to replay: a backtest needs the spins one by one")
	case l.reading.Doubt != "":
		reason := "the order of the spins is in doubt, as " + l.reading.Doubt
		return nil, setting.Choose("order", reason, oldestFirst, newestFirst)
	}
	table := layout.Variant()
	if !l.reading.ColoursOnly {
		for p, n := range l.counts {
			if n > 0 && !slices.Contains(table.Order(), Pocket(p)) {
				return nil, fmt.Errorf("the log has %s, which the %s wheel lacks: use the log's wheel", Pocket(p), table)
			}
		}
		return layout.OutcomesOf(l.spinsAs(asPocket)), nil
	}
	first := map[string]Pocket{} // of each colour
	for _, p := range slices.Sorted(slices.Values(table.Order())) {
		if other, seen := first[table.Colour(p)]; !seen {
			first[table.Colour(p)] = p
		} else if layout.Settle(p) != layout.Settle(other) {
			return nil, errors.New("the log has only colours, which do not settle these bets: " +
				"bet on red or black, or log the numbers")
		}
	}
	if _, hasZero := first["green"]; !hasZero && l.counts[0] > 0 {
		return nil, fmt.Errorf("the log has green, which the %s wheel lacks: use the log's wheel", table)
	}
	pockets := [...]Pocket{first["green"], first["red"], first["black"]}
	return layout.OutcomesOf(l.spinsAs(func(spin uint8) Pocket { return pockets[spin] })), nil
}
