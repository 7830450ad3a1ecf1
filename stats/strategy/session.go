package strategy

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// An Ending is why a session ended. They are tried in this order.
type Ending int

// The endings.
const (
	Target     Ending = iota // the bankroll reached the target
	Ruin                     // no allowed stake could be placed
	Floor                    // the bankroll fell to the floor
	RoundLimit               // the rounds ran out
	Left                     // the system chose to leave, or met the trailing stop
)

const (
	playing Ending = -1
	endings        = int(Left) + 1
)

var endingNames = enum.Names[Ending]{
	Type: "Ending", First: Target, Names: []string{"target", "ruin", "floor", "round limit", "left"},
}

// String returns "target", "ruin", "floor", "round limit" or "left".
func (e Ending) String() string { return endingNames.Of(e) }

// MarshalText writes the ending's name.
func (e Ending) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads the ending's name.
func (e *Ending) UnmarshalText(text []byte) error { return enum.Unmarshal(e, text, endingNames.Parse) }

// A Session is what one visit to the table came to.
type Session struct {
	Ending Ending      `json:"ending"`
	Rounds int64       `json:"rounds"` // those sat out included
	Final  stats.Money `json:"final"`
	// Wagered is the total of the stakes.
	Wagered      stats.Money `json:"wagered"`
	LargestStake stats.Money `json:"largest_stake"`
	// Drawdown is the deepest fall of the bankroll from an earlier peak.
	Drawdown stats.Money `json:"drawdown"`
	// Peak is the highest bankroll, the first included.
	Peak stats.Money `json:"peak"`
	// LosingRun is the most rounds lost in a row. A push, or a round sat out,
	// neither adds to a run nor breaks it.
	LosingRun int64 `json:"longest_losing_run"`
}

// place returns the stake that goes on the table when a player names one, or
// else why the session ends.
func (l *Lab) place(named stats.Money, at situation) (stats.Money, Ending) {
	stake, bankroll := l.withinLimits(named), at.bankroll
	switch {
	case bankroll >= l.target:
		return 0, Target
	case bankroll < l.config.MinBet || stake > bankroll && !l.mayGoAllIn(bankroll) || named == unaffordable:
		return 0, Ruin
	case bankroll <= l.config.Floor:
		return 0, Floor
	case at.rounds >= l.maxRounds:
		return 0, RoundLimit
	case stake < 0 || at.peak-bankroll >= l.trailingStop:
		return 0, Left
	}
	return min(stake, bankroll), playing
}

func (l *Lab) mayGoAllIn(bankroll stats.Money) bool {
	return !l.config.StopIfShort && bankroll >= l.leastAllIn
}

func (l *Lab) withinLimits(named stats.Money) stats.Money {
	if named <= 0 {
		return named
	}
	return min(max(named, l.config.MinBet), l.maxBet)
}

// A visit is a session under way. Every system can be played this way, and the
// kernels must agree with it.
type visit struct {
	Session
	lab    *Lab
	agent  *agent
	luck   *luck       // nil unless it is measured
	stake  stats.Money // on the table for the next round
	losses int64       // the present run
	burst  [sessions.BurstRounds]Round
}

func (v *visit) begin(a *agent) {
	a.reset()
	bankroll := a.lab.config.Bankroll
	v.Session = Session{Final: bankroll, Peak: bankroll}
	v.lab, v.agent = a.lab, a
	v.luck, v.losses = nil, 0
	v.ask()
}

func (v *visit) situation() situation {
	return situation{bankroll: v.Final, peak: v.Peak, rounds: v.Rounds}
}

func (v *visit) ask() {
	if v.stake, v.Ending = v.agent.ask(v.situation()); v.Wagered < 0 {
		v.Ending = Left // with an error from check
	}
}

// count adds rounds to the figures.
func (v *visit) count(rounds ...Round) {
	final := v.Final
	wagered := v.Wagered
	largest := v.LargestStake
	peak := v.Peak
	drawdown := v.Drawdown
	losses := v.losses
	longest := v.LosingRun
	for i := range rounds {
		stake, net := rounds[i].Stake, rounds[i].Net
		final, wagered, largest = final+net, wagered+stake, max(largest, stake)
		peak = max(peak, final)
		drawdown = max(drawdown, peak-final)
		losses = losses&^int64(-net>>63) - int64(net>>63) // a branch would be mispredicted
		longest = max(longest, losses)
	}
	v.Final = final
	v.Wagered = wagered
	v.LargestStake = largest
	v.Peak = peak
	v.Drawdown = drawdown
	v.losses = losses
	v.LosingRun = longest
	v.Rounds += int64(len(rounds))
}

// playOne plays a round and places the next stake. Unless watch is nil, it is shown the move.
func (v *visit) playOne(outcome int, watch func(Move)) error {
	if outcomes := len(v.lab.sampler.payouts); uint(outcome) >= uint(outcomes) {
		return fmt.Errorf("the wager has no outcome %d: they count from 0 to %d", outcome, outcomes-1)
	}
	round, err := v.agent.settle(v.stake, outcome)
	if err != nil {
		return err
	}
	if v.luck != nil {
		v.luck.add(v.agent.spread(v.stake, &v.luck.scratch), round.Net, v.Final, v.Rounds)
	}
	v.count(round)
	var bets Bets
	var notes []string
	watched := v.agent.watched
	if watched != nil {
		bets, notes = watched.takeSlip(round.Stake)
	}
	v.ask()
	if watched != nil && v.Ending == Left {
		notes = append(notes, *watched.notes...)
	}
	if watch != nil {
		watch(Move{Round: round, Outcome: outcome, Bankroll: v.Final, Bets: bets, Notes: notes})
	}
	return nil
}

// mostSatOut is the most rounds in a row that a bettor may sit out, with no round limit.
const mostSatOut = 1_000_000

var (
	errSatOut = errors.New("it sat out a million rounds in a row, so a session might never end: " +
		"set a round limit, or have it leave")
	errTooRich = fmt.Errorf("a session's money passed %v: set a lower maximum bet, a target or fewer rounds",
		stats.MaxMoney)
	errTooLong = errors.New("a session had not ended after a billion rounds: set a round limit")
)

// check refuses a session that only ended because of this package's own limits.
func (l *Lab) check(s *Session) error {
	switch {
	case s.Final > stats.MaxMoney || s.Wagered < 0:
		return errTooRich
	case s.Ending == RoundLimit && l.config.MaxRounds == 0:
		return errTooLong
	}
	return nil
}
