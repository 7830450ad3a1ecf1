package strategy

import (
	"errors"
	"fmt"
)

// spots hold the places that one agent has bet on or asked about, and its placements on them.
type spots struct {
	lab      *Lab
	byName   map[string]*spot
	byPayout map[string]*spot // so that "17-20" and "20-17" are one bet

	placements map[string]*Placement // by the key of their slip
	bytes      int                   // that they take
	key        []byte
	work       int64 // on making them
}

func (l *Lab) newSpots() *spots {
	own := &spot{Spot: Spot{Chips: 1}}
	if l.own != nil {
		own.limits.Max = l.own.config.MaxBet
	}
	if l.hasMinimums() { // only then is a bettor's bankroll known, to hold against a minimum
		own.limits.Min = l.own.MinBet(System{isBettor: true})
	}
	for _, o := range l.config.Wager.Outcomes {
		own.Covers = append(own.Covers, o.Net > 0)
	}
	return &spots{lab: l, byName: map[string]*spot{"": own}, byPayout: map[string]*spot{}}
}

func (s *spots) find(name string) (*spot, error) {
	if s == nil {
		return nil, errors.New("there is no game: only a Lab can make a Table or a Spin")
	}
	if on, known := s.byName[name]; known {
		return on, nil
	}
	const mostNames, longestName = 10_000, 400
	if len(name) > longestName {
		return nil, fmt.Errorf("there is no spot %.40q…: its name is too long", name)
	}
	on, err := s.lab.config.findSpot(name)
	if err != nil {
		return nil, err
	}
	if key := fmt.Sprint(on.Spot); s.byPayout[key] == nil {
		on.number, s.byPayout[key] = len(s.byPayout)+1, on
	} else {
		on = s.byPayout[key]
	}
	if len(s.byName) < mostNames {
		s.byName[name] = on
	}
	return on, nil
}
