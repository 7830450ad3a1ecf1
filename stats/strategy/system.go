package strategy

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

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
	name, kind string
	settings   any   // tells it from others of its kind, in JSON and in checkpoints
	start      any   // the value that a Custom player starts from
	err        error // a fault in its arguments, reported when it is used
	isBettor   bool
	script     *Script
	unit       stats.Money // in place of the lab's, unless it is zero
	// A system has one of these.
	ladder   func(*Lab) []rung
	newAgent func(*Lab) (*agent, error)
}

// String returns the system's name, such as "martingale".
func (s System) String() string { return s.name }

// Err returns the fault in the system's arguments or settings that a lab would refuse it for, or nil.
func (s System) Err() error { return s.err }

// Kind returns the name of a built-in system, whatever its settings. For any other
// it returns "steps", "script" or, for one written in Go, "custom".
func (s System) Kind() string { return s.kind }

// UsesUnit reports whether the system's stakes may depend on [Config.Unit].
func (s System) UsesUnit() bool {
	return s.kind != "bold" && s.kind != "kelly" && (s.kind != "percent" || s.settings == 0.0)
}

// WithUnit returns the system counting in a unit of its own, or with zero in [Config.Unit].
func (s System) WithUnit(unit stats.Money) System {
	s.unit = unit
	if unit < 0 || unit > stats.MaxMoney {
		s.unit, s.err = 0, fmt.Errorf("its unit cannot be %v: use $0.01 to %v", unit, stats.MaxMoney)
	}
	return s
}

// With returns the system with one of its own settings changed, to a number or to text
// as it would be typed:
//
//   - "factor", which [Martingale] multiplies by: 1.01 to 1000, to four decimals
//   - "up" and "down", the steps of [DAlembert] in units, to two decimals
//   - any of a script's [System.Constants]
//
// A setting that it lacks, or a value out of range, is an error when it is used.
func (s System) With(name string, value any) System {
	text := fmt.Sprint(value)
	number, err := strconv.ParseFloat(text, 64)
	if _, isText := value.(string); !isText && err == nil {
		text = strconv.FormatFloat(number, 'f', -1, 64) // so that a million stays an int
	}
	steps, hasSteps := s.settings.([2]float64)
	if !hasSteps {
		steps = [2]float64{1, 1}
	}
	changed := s
	switch {
	case s.err != nil:
		return s
	case s.script != nil:
		changed, err = s.script.With(name, text)
	case s.kind == "martingale" && name == "factor":
		changed = martingaleBy(number)
	case s.kind == "dalembert" && name == "up":
		changed = dalembertBy(number, steps[1])
	case s.kind == "dalembert" && name == "down":
		changed = dalembertBy(steps[0], number)
	default:
		err = fmt.Errorf("it has no setting %.40q", name)
	}
	if err != nil {
		s.err = err
		return s
	}
	return changed.WithUnit(s.unit)
}

// mayWriteLess reports whether a stake that was written down for the system may
// be under the lab's minimum.
func (s System) mayWriteLess(l *Lab) bool {
	isLess := func(r rung) bool { return r.stake > 0 && r.stake < l.config.MinBet }
	switch {
	case s.err != nil:
		return false
	case s.isBettor, s.kind == "percent" && s.settings != 0.0:
		return true
	case s.ladder != nil:
		return slices.ContainsFunc(s.ladder(l), isLess)
	}
	return s.UsesUnit() && l.config.Unit < l.config.MinBet
}

// fault names the system in an error, if there is one.
func (s System) fault(err error) error {
	if _, namesFile := errors.AsType[*bettorFault](err); err == nil || namesFile && s.kind == scriptKind {
		return err
	}
	return fmt.Errorf("%s: %w", s.name, err)
}

// Custom returns a system of your own, whose every session begins with a copy
// of start. The copy must be all that the player remembers: whatever it points
// to is shared between goroutines, and must not change. In return, [Lab.Simulate]
// remembers each move that it makes and plays them on the kernels, and [Lab.Odds]
// can solve the system, by visiting each value that the player can take.
//
// Checkpoints know the system by its name, by start, and by its stakes in 33
// trial sessions. Give it a new name after a change that those might not show.
func Custom[T comparable, P interface {
	*T
	Player
}](name string, start T) System {
	return System{name: name, kind: customKind, start: start, newAgent: func(l *Lab) (*agent, error) {
		return agentFor[T, P](l, start, ReadsBankroll), nil
	}}
}

// CustomFunc is [Custom] for a player that holds slices or maps. Each session
// calls newPlayer, from any goroutine. Such a system cannot be solved exactly.
func CustomFunc(name string, newPlayer func() Player) System {
	if newPlayer == nil {
		return System{name: name, err: errors.New("it has no function to make a player")}
	}
	return System{name: name, kind: customKind, newAgent: func(l *Lab) (*agent, error) {
		return l.stakerAgent(newPlayer, memory{}), nil
	}}
}
