package bingo

import (
	"encoding/json"
	"errors"
	"fmt"
)

// A Night is a checked [Programme]. It never changes, so goroutines may share
// it. The zero value has no games.
type Night struct{ programme Programme }

// NewNight checks a programme and returns its night.
func NewNight(p Programme) (*Night, error) {
	p = p.filledIn()
	switch f := p.check(); {
	case f == nil:
		return &Night{p}, nil
	case f.game > 0 && len(p.Games) > 1:
		return nil, fmt.Errorf("game %d: %s", f.game, f.cause)
	default:
		return nil, errors.New(f.cause)
	}
}

// Programme returns the night's programme, with what each zero stands for filled in.
func (n *Night) Programme() Programme { return n.programme.filledIn() }

// MarshalJSON writes the night's [Programme].
func (n Night) MarshalJSON() ([]byte, error) { return json.Marshal(n.programme) }

// UnmarshalJSON reads a [Programme], and checks it as [NewNight] does.
func (n *Night) UnmarshalJSON(data []byte) error {
	var p *Programme
	if err := json.Unmarshal(data, &p); err != nil || p == nil {
		return err
	}
	read, err := NewNight(*p)
	if err == nil {
		*n = *read
	}
	return err
}
