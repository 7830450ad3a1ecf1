package strategy

import (
	"strings"

	"github.com/croupier/croupier/stats"
)

// A Bettor is a player who chooses the spots to bet on, and sees how each round
// came out. An error from either method stops the whole run.
//
// Each bet is brought within [Config.Inside] or [Config.Outside]. Their total is
// then a stake like any other: where the table's limits or the bankroll change
// it, every bet changes in proportion.
type Bettor interface {
	// Bet places the next round's bets. With none, the round is sat out. It may
	// be called once more than there are rounds.
	Bet(*Table) error
	// See is told of each round, those sat out included.
	See(*Spin) error
}

// Reads is a set of the figures of a [Table] that change during a session. Each one
// that a bettor reads multiplies the states that the solver must visit.
type Reads uint8

// The figures, and the bettor's own random draws.
const (
	ReadsBankroll Reads = 1 << iota
	ReadsPeak
	ReadsRounds
	ReadsDraws
)

// A Table is what a [Bettor] knows before a round, and where its bets go.
type Table struct {
	Start, Unit, Target stats.Money // as in a [Turn]
	MinBet, MaxBet      stats.Money // as in the Config
	// Notes takes lines for an onlooker. It is nil unless the session is replayed or backtested.
	Notes *[]string

	spots     *spots
	slip      slip
	placement *Placement // of the slip, or in its place
	at        situation
	read      Reads
	draws     draws
}

// Bankroll returns the player's money. It needs [ReadsBankroll].
func (t *Table) Bankroll() stats.Money {
	t.read |= ReadsBankroll
	return t.at.bankroll
}

// Peak returns the highest bankroll so far. It needs [ReadsPeak].
func (t *Table) Peak() stats.Money {
	t.read |= ReadsPeak
	return t.at.peak
}

// Rounds returns how many rounds have been played. It needs [ReadsRounds].
func (t *Table) Rounds() int64 {
	t.read |= ReadsRounds
	return t.at.rounds
}

// String returns the names of the constants, joined by "|".
func (r Reads) String() string {
	var names []string
	for i, name := range []string{"ReadsBankroll", "ReadsPeak", "ReadsRounds", "ReadsDraws"} {
		if r>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, "|")
}

// Place adds a bet: an amount for each chip on a spot of the wager's [Board].
// The spot "" is the wager's own bet, which is the only one in a game without a
// board. It allocates nothing once the spot has been named before.
func (t *Table) Place(spot string, amount stats.Money) error {
	on, err := t.spots.find(spot)
	if err != nil {
		return err
	}
	t.placement = nil
	return t.slip.add(on, amount)
}

// Leave ends the session, in place of any bets.
func (t *Table) Leave() { t.slip.leaving, t.placement = true, nil }

// A Spin is what a [Bettor] may learn of a round. Outcomes that agree in all
// that it asks need not each be tried, so the less it asks the sooner it is solved.
type Spin struct {
	// Notes takes lines for an onlooker. It is nil unless the session is replayed or backtested.
	Notes *[]string

	table   *Table
	spots   *spots
	round   Round
	outcome int

	// What has been asked.
	sawNet, sawOutcome bool
	sawFacts           [][]any
	sawSpots           []*spot
}

// Table returns the table as the round has left it. Bets placed on it now are not played.
func (s *Spin) Table() *Table {
	if s.table == nil {
		return new(Table)
	}
	return s.table
}

// Net returns the round's gain, which is negative for a loss.
func (s *Spin) Net() stats.Money {
	s.sawNet = true
	return s.round.Net
}

// Outcome returns an index of the wager's outcomes.
func (s *Spin) Outcome() int {
	s.sawOutcome = true
	return s.outcome
}

// Fact returns one of the [Board.Facts] of the outcome, or nil if there is none such.
func (s *Spin) Fact(name string) any {
	if s.spots == nil || s.spots.lab.config.Wager.Board == nil {
		return nil
	}
	facts := s.spots.lab.config.Wager.Board.Facts[name]
	if facts == nil {
		return nil
	}
	s.sawFacts = append(s.sawFacts, facts)
	return facts[s.outcome]
}

// Hit reports whether the ball landed on a spot, whether or not that was bet on.
func (s *Spin) Hit(spot string) (bool, error) {
	on, err := s.spots.find(spot)
	if err != nil {
		return false, err
	}
	s.sawSpots = append(s.sawSpots, on)
	return on.Covers[s.outcome], nil
}

// resembles reports whether another outcome has all the facts and hits that were asked for.
func (s *Spin) resembles(outcome int) bool {
	for _, facts := range s.sawFacts {
		if facts[outcome] != facts[s.outcome] {
			return false
		}
	}
	for _, on := range s.sawSpots {
		if on.Covers[outcome] != on.Covers[s.outcome] {
			return false
		}
	}
	return true
}

// CustomBettor is [Custom] for a [Bettor]. Reads must name all that it asks of a table,
// or the run stops with an error.
func CustomBettor[T comparable, P interface {
	*T
	Bettor
}](name string, start T, reads Reads) System {
	return System{name: name, kind: customKind, start: start, isBettor: true, newAgent: func(l *Lab) (*agent, error) {
		now := new(start)
		begin := func() { *now = start }
		return l.bettorAgent(&bettorMachine{bettor: P(now), reads: reads, memory: memoryAt(now), begin: begin}), nil
	}}
}
