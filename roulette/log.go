package roulette

import (
	"fmt"
	"io"
	"iter"

	"github.com/croupier/croupier/roulette/internal/spinlog"
)

// MaxLogSpins is the most spins that a [Log] may hold: a hundred million.
const MaxLogSpins = spinlog.MaxSpins

// ErrWhichColumn is wrapped by an error of [ReadLog] that
// [LogOptions.Column] would settle.
var ErrWhichColumn = spinlog.ErrWhichColumn

// A Log is a record of one wheel's spins, in order, at a byte a spin. It never
// changes, so goroutines may share it. The zero value has no spins.
type Log struct {
	wheel  Wheel
	spins  []uint8
	origin LogOrigin
}

// LogOptions settle what [ReadLog] otherwise works out from the file.
type LogOptions struct {
	// Column is the heading of the spins' column, its number from 1, or "all"
	// to take every value as a spin.
	Column string
	// Wheel, if nil, is the smallest that has every pocket in the log.
	Wheel *Wheel
}

// A LogOrigin says where in its file a log's spins were found.
type LogOrigin struct {
	Column  int    `json:"column"`  // from 1, or 0 if every value was a spin
	Heading string `json:"heading"` // above the spins, if there was one
	Skipped int    `json:"skipped"` // lines of title, comment or repeated header
}

// NewLog returns a log of spins that are already in memory.
func NewLog(wheel Wheel, spins []Pocket) (*Log, error) {
	if err := wheel.check(); err != nil {
		return nil, err
	}
	if len(spins) > MaxLogSpins {
		return nil, fmt.Errorf("%d spins are too many: a log holds at most %d", len(spins), MaxLogSpins)
	}
	log := &Log{wheel: wheel, spins: make([]uint8, len(spins))}
	for i, p := range spins {
		if !wheel.Has(p) {
			return nil, fmt.Errorf("spin %d: the %s wheel has no pocket %s", i+1, wheel, p)
		}
		log.spins[i] = uint8(p)
	}
	return log, nil
}

// ReadLog streams a text file of spins, of up to 8 GiB. The file is a list,
// with its values parted by line ends, commas, semicolons, tabs or spaces, or
// a table with the spins in one column. Either may have a title and a header.
// A spin may be quoted, or written like 17.0 or 17 black; 00 and 000 are never
// 0. A value that is no pocket is an error that names its line, and so is a
// log with no spins.
func ReadLog(r io.Reader, opts LogOptions) (*Log, error) {
	if opts.Wheel != nil {
		if err := opts.Wheel.check(); err != nil {
			return nil, err
		}
	}
	file, err := spinlog.Read(r, opts.Column)
	if err != nil {
		return nil, err
	}
	log := &Log{spins: file.Spins, origin: LogOrigin{file.Column, file.Heading, file.Skipped}}
	switch {
	case file.FirstLine[Pocket000] > 0:
		log.wheel = TripleZero
	case file.FirstLine[Pocket00] > 0:
		log.wheel = American
	}
	if opts.Wheel == nil {
		return log, nil
	}
	for _, p := range []Pocket{Pocket00, Pocket000} {
		if line := file.FirstLine[p]; line > 0 && !opts.Wheel.Has(p) {
			return nil, fmt.Errorf("line %d: the %s wheel has no pocket %s: use the %s wheel, or write zero as 0", line, opts.Wheel, p, log.wheel)
		}
	}
	log.wheel = *opts.Wheel
	return log, nil
}

func (w Wheel) check() error {
	if !w.exists() {
		return fmt.Errorf("there is no %v: use this package's constants", w)
	}
	return nil
}

// Wheel returns the wheel that was spun.
func (l *Log) Wheel() Wheel { return l.wheel }

// Origin says where in the file the spins were. It is zero for [NewLog].
func (l *Log) Origin() LogOrigin { return l.origin }

// Len returns the number of spins.
func (l *Log) Len() int { return len(l.spins) }

// Spins yields the pockets, from the first spin to the last.
func (l *Log) Spins() iter.Seq[Pocket] {
	return func(yield func(Pocket) bool) {
		for _, p := range l.spins {
			if !yield(Pocket(p)) {
				return
			}
		}
	}
}
