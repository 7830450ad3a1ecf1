package strategy

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/stats"
)

// An agent is a system at play in a lab, for one session after another on one
// goroutine. It has either a Player or a bettor.
type agent struct {
	Player
	bettor *bettorAgent
	lab    *Lab // whose limits it plays under
	// reset readies it for a new session, and returns the Player, if any.
	reset func() Player
	// save returns, between rounds, all that it remembers, as a comparable value.
	// It is nil if that cannot be had.
	save    func() any
	restore func(any)
	reads   Reads

	// The rest only make it faster.

	// step, unless it is zero, divides every stake that it names, and says that what
	// it remembers depends on verdicts alone.
	step stats.Money
	// One of these is set if the kernels can work out its stakes with no table.
	share *sharePlayer
	line  *linePlayer
}

// A situation is how a session stands, apart from what its agent remembers.
type situation struct {
	bankroll, peak stats.Money
	rounds         int64
}

// agentFor returns an agent whose every session begins with a copy of start.
func agentFor[T comparable, P interface {
	*T
	Player
}](start T, reads Reads) *agent {
	now := new(start)
	return &agent{
		Player:  P(now),
		reset:   func() Player { *now = start; return P(now) },
		save:    func() any { return *now },
		restore: func(saved any) { *now = saved.(T) },
		reads:   reads,
	}
}

var errEmptyLab = errors.New("the lab is empty: make one with NewLab")

// newAgent readies a system to play in the lab.
func (l *Lab) newAgent(s System) (a *agent, err error) {
	if l.sampler == nil {
		return nil, errEmptyLab
	}
	switch l, err = l.of(s), s.err; {
	case err != nil:
	case s.ladder != nil:
		rungs := s.ladder(l)
		a, err = ladderAgent(rungs), l.checkEnds(rungs)
	case s.newAgent != nil:
		a, err = s.newAgent(l)
	default:
		return nil, errors.New("the system is empty: get one from a function such as Martingale")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot play %s: %w", s.name, err)
	}
	a.lab = l
	return a, nil
}

func (l *Lab) newAgents(systems []System) ([]*agent, error) {
	if len(systems) == 0 || len(systems) > MaxSystems {
		return nil, fmt.Errorf("cannot compare %d systems: give 1 to %d", len(systems), MaxSystems)
	}
	agents := make([]*agent, len(systems))
	for i, s := range systems {
		var err error
		if agents[i], err = l.newAgent(s); err != nil {
			return nil, err
		}
	}
	return agents, nil
}

// name has the agent name its stake. A bettor keeps any fault until the round is played.
func (a *agent) name(at situation) stats.Money {
	if a.bettor != nil {
		return a.bettor.stake(at)
	}
	return max(a.Stake(a.lab.turn(at.bankroll)), Leave)
}

func (l *Lab) turn(bankroll stats.Money) Turn {
	return Turn{Bankroll: bankroll, Start: l.config.Bankroll, Unit: l.config.Unit, Target: l.config.Target}
}

// canRefuseStakes reports whether a stake can be too large to place. Only then does an
// ending that the limits bring about depend on the stake that was named.
func (l *Lab) canRefuseStakes() bool { return l.config.StopIfShort || l.hasMinimums() }

// ask returns the stake that the agent places, or else why its session ends.
func (a *agent) ask(at situation) (stats.Money, Ending) {
	l := a.lab
	mayRefuse := l.canRefuseStakes() || !l.mayGoAllIn(at.bankroll)
	if _, ending := l.place(0, at); ending != playing && (ending <= Ruin || !mayRefuse) {
		return 0, ending
	}
	return l.place(a.name(at), at)
}

// settle pays the agent's stake on an outcome, and tells it of the round.
func (a *agent) settle(stake stats.Money, outcome int) (Round, error) {
	if a.bettor != nil {
		return a.bettor.settle(stake, outcome)
	}
	round := a.lab.sampler.payouts[outcome].settle(stake)
	a.Record(round)
	return round, nil
}
