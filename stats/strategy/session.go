package strategy

import (
	"errors"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/stats"
)

// An Ending is why a session ended. They are tried in this order.
type Ending int

// The endings.
const (
	Target     Ending = iota // the bankroll reached the target
	Ruin                     // no allowed stake could be placed
	Floor                    // the bankroll fell to the floor
	RoundLimit               // the rounds ran out
	Left                     // the system chose to leave
)

const (
	playing Ending = -1
	endings        = int(Left) + 1
)

var endingNames = enum.Names[Ending]{Type: "Ending", First: Target, Names: []string{"target", "ruin", "floor", "round limit", "left"}}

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
}

// place returns the stake that goes on the table when a player names one, or
// else why the session ends.
func (l *Lab) place(named, bankroll stats.Money, rounds int64) (stats.Money, Ending) {
	stake := l.withinLimits(named)
	switch {
	case bankroll >= l.target:
		return 0, Target
	case bankroll < l.config.MinBet || l.config.StopIfShort && stake > bankroll:
		return 0, Ruin
	case bankroll <= l.config.Floor:
		return 0, Floor
	case rounds >= l.maxRounds:
		return 0, RoundLimit
	case stake < 0:
		return 0, Left
	}
	return min(stake, bankroll), playing
}

func (l *Lab) withinLimits(named stats.Money) stats.Money {
	if named <= 0 {
		return named
	}
	return min(max(named, l.config.MinBet), l.maxBet)
}

// ask is place, for the stake that a player names.
func (l *Lab) ask(p Player, bankroll stats.Money, rounds int64) (stats.Money, Ending) {
	if bankroll >= l.target {
		return 0, Target
	}
	return l.place(p.Stake(Turn{bankroll, l.config.Bankroll, l.config.Unit, l.config.Target}), bankroll, rounds)
}

// A visit is a session under way. Every system can be played this way, and the
// kernels must agree with it.
type visit struct {
	Session
	lab         *Lab
	player      Player
	stake, peak stats.Money
}

func (l *Lab) begin(s seat) visit {
	v := visit{Session: Session{Final: l.config.Bankroll}, lab: l, player: s.reset(), peak: l.config.Bankroll}
	v.stake, v.Ending = l.ask(v.player, v.Final, 0)
	return v
}

// play settles the stake on an outcome, and places the next.
func (v *visit) play(outcome int) (Round, error) {
	payouts := v.lab.deck.payouts
	if uint(outcome) >= uint(len(payouts)) {
		return Round{}, fmt.Errorf("the wager has no outcome %d: they count from 0 to %d", outcome, len(payouts)-1)
	}
	if v.Wagered > math.MaxInt64-v.stake {
		return Round{}, errTooRich
	}
	round := payouts[outcome].settle(v.stake)
	v.player.Record(round)
	v.Rounds++
	v.Final += round.Net
	v.Wagered += round.Stake
	v.peak = max(v.peak, v.Final)
	v.LargestStake, v.Drawdown = max(v.LargestStake, round.Stake), max(v.Drawdown, v.peak-v.Final)
	v.stake, v.Ending = v.lab.ask(v.player, v.Final, v.Rounds)
	return round, nil
}

var (
	errTooRich = fmt.Errorf("a session's money passed %v: set a lower maximum bet, a target or fewer rounds", stats.MaxMoney)
	errTooLong = errors.New("a session had not ended after a billion rounds: set a round limit")
)

// check refuses a session that only ended because of this package's own limits.
func (l *Lab) check(s *Session) error {
	switch {
	case s.Final > stats.MaxMoney:
		return errTooRich
	case s.Ending == RoundLimit && l.config.MaxRounds == 0:
		return errTooLong
	}
	return nil
}

// playSession plays one system's part in a session. Watch may be nil.
func (l *Lab) playSession(s seat, shoe *shoe, index int64, poll func() error, watch func(Move)) (Session, error) {
	dealer, v := shoe.open(index), l.begin(s)
	for v.Ending == playing {
		if v.Rounds%4096 == 0 {
			if err := poll(); err != nil {
				return Session{}, err
			}
		}
		outcome := dealer.next()
		round, err := v.play(outcome)
		if err != nil {
			return Session{}, err
		}
		if watch != nil {
			watch(Move{round, outcome, v.Final})
		}
	}
	shoe.close(v.Rounds)
	return v.Session, l.check(&v.Session)
}
