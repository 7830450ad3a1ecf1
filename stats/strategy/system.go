package strategy

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/stats"
)

// A Player follows a system through one session.
type Player interface {
	// Stake names the next stake: 0 to sit the round out, or [Leave]. It may be
	// asked once more than there are rounds.
	Stake(Turn) stats.Money
	// Record is told of each round, pushes included.
	Record(Round)
}

// Leave is the stake that ends a session. Any negative stake does the same.
const Leave stats.Money = -1

// A Turn is what a player knows when naming a stake.
type Turn struct {
	Bankroll stats.Money
	// These are the session's: its first bankroll, its unit, and its target or 0.
	Start, Unit, Target stats.Money
}

// A Round is what came of one stake.
type Round struct {
	Stake stats.Money `json:"stake"` // as placed, which may differ from the stake named
	Net   stats.Money `json:"net"`
	// Verdict is the sign of Net or, on a round sat out, of what it would have been.
	Verdict Verdict `json:"verdict"`
}

// A Verdict says whether a round gained money.
type Verdict int

// The verdicts.
const (
	Loss Verdict = iota - 1
	Push
	Win
)

var verdictNames = enum.Names[Verdict]{Type: "Verdict", First: Loss, Names: []string{"loss", "push", "win"}}

// String returns "loss", "push" or "win".
func (v Verdict) String() string { return verdictNames.Of(v) }

// MarshalText writes the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads the verdict's name.
func (v *Verdict) UnmarshalText(text []byte) error {
	return enum.Unmarshal(v, text, verdictNames.Parse)
}

// A System is a way to choose stakes. It never changes, so goroutines may share
// it. A lab refuses the zero value.
type System struct {
	name     string
	settings any   // tells its checkpoints from those of another of the same name
	err      error // a fault in its arguments, reported when it is used
	// A system has one of these.
	ladder func(*Lab) rungs
	seat   func(*Lab) (seat, error)
}

// String returns the system's name, such as "martingale".
func (s System) String() string { return s.name }

// fault names the system in an error, if there is one.
func (s System) fault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s.name, err)
}

// A seat is a player whom a lab can use for one session after another.
type seat struct {
	Player
	// reset returns the player for a new session.
	reset func() Player
	// save returns all that the player remembers, as a comparable value. It is nil
	// if that cannot be had.
	save    func() any
	restore func(any)
}

// Custom returns a system of your own, whose every session begins with a copy
// of start. The copy must be all that the player remembers: whatever it points
// to is shared between goroutines, and must not change. In return, sessions
// allocate nothing and [Lab.Odds] can solve the system, by visiting each value
// that the player can take. Checkpoints know the system only by its name.
func Custom[T comparable, P interface {
	*T
	Player
}](name string, start T) System {
	return System{name: name, seat: func(*Lab) (seat, error) { return seatFor[T, P](start), nil }}
}

func seatFor[T comparable, P interface {
	*T
	Player
}](start T) seat {
	now := new(start)
	return seat{
		Player:  P(now),
		reset:   func() Player { *now = start; return P(now) },
		save:    func() any { return *now },
		restore: func(saved any) { *now = saved.(T) },
	}
}

// CustomFunc is [Custom] for a player that holds slices or maps. Each session
// calls newPlayer, from any goroutine. Such a system cannot be solved exactly.
func CustomFunc(name string, newPlayer func() Player) System {
	if newPlayer == nil {
		return System{name: name, err: errors.New("it has no function to make a player")}
	}
	return System{name: name, seat: func(*Lab) (seat, error) { return seat{reset: newPlayer}, nil }}
}

// seat sits a system down at the lab's table.
func (l *Lab) seat(s System) (seat, error) {
	if l.deck == nil {
		return seat{}, errEmptyLab
	}
	var made seat
	err := s.err
	switch {
	case err != nil:
	case s.ladder != nil:
		ladder := s.ladder(l)
		made, err = seatFor(climber{rungs: &ladder}), l.checkEnds(ladder)
	case s.seat != nil:
		made, err = s.seat(l)
	default:
		return seat{}, errors.New("the system is empty: get one from a function such as Martingale")
	}
	if err != nil {
		return seat{}, fmt.Errorf("cannot play %s: %w", s.name, err)
	}
	return made, nil
}

var errEmptyLab = errors.New("the lab is empty: make one with NewLab")
