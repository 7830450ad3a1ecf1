package roulette

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/croupier/croupier/roulette/internal/spinlog"
)

// logJSON has the spins, or for a tally the counts. Of colours alone, the
// pockets 0, 1 and 2 stand for green, red and black.
type logJSON struct {
	Wheel   Wheel      `json:"wheel"`
	Spins   []Pocket   `json:"spins,omitempty"`
	Counts  []int64    `json:"counts,omitempty"`
	Reading LogReading `json:"reading,omitzero"`
}

// MarshalJSON writes the whole log, for [Log.UnmarshalJSON].
func (l Log) MarshalJSON() ([]byte, error) {
	out := logJSON{Wheel: l.wheel, Spins: slices.Collect(l.spinsAs(asPocket)), Reading: l.reading}
	if l.spins == nil && l.Len() > 0 {
		out.Counts = l.counts[:l.wheel.Pockets()]
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what [Log.MarshalJSON] wrote. For other JSON, use [ReadLog].
func (l *Log) UnmarshalJSON(data []byte) error {
	var in logJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	log, err := NewLog(in.Wheel, in.Spins)
	if err != nil {
		return err
	}
	log.reading = in.Reading
	if len(in.Counts) > 0 {
		if len(in.Spins) > 0 || len(in.Counts) != in.Wheel.Pockets() || slices.Min(in.Counts) < 0 ||
			max(slices.Max(in.Counts), total(in.Counts)) > spinlog.MaxSpins {
			return errors.New("the log's counts do not fit its wheel: give one for each pocket, and no spins")
		}
		log.spins, log.reading.Unordered = nil, true
		copy(log.counts[:], in.Counts)
	}
	if log.reading.ColoursOnly && total(log.counts[3:]) > 0 {
		return errors.New("a log of colours has other pockets than 0, 1 and 2: read it again from its file")
	}
	*l = *log
	return nil
}
