package strategy

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

// A machine is a system as a state machine: it names a stake, learns the outcome, and
// so comes to another state. The solver, the kernels' tables and the loop in Go all
// play a system through one.
//
// Three things spare it calls, each where the others cannot:
//
//   - A [table] holds the moves of a system that has few states, for the kernels to play.
//   - A [callCache] holds a script's answers while a table or the solver jumps from state to state.
//   - An [Interpreter] may replay its own recordings in a session that is played straight
//     through, which is how a script with too many states for a table is played.
type machine interface {
	// reset starts a new session.
	reset()
	// name returns the next stake. Any fault is kept until the round is played.
	name(at situation) stats.Money
	// settle pays the stake that was really placed, and moves on.
	settle(stake stats.Money, outcome int) (Round, error)
	// branches returns, after name, one outcome for each way in which the round
	// can pay and lead on, and the chance of that way.
	branches(stake stats.Money) (outcomes []int, chances []float64, err error)
	// spread returns, after name, the ways in which a stake can pay, perhaps in scratch.
	spread(stake stats.Money, scratch *spread) *spread
	// work returns what has been spent on interpreting, in the steps of a solver.
	work() int64
}

// A memory copies a machine's state, between rounds, to a comparable value and back.
// Both functions are nil if the state cannot be copied.
type memory struct {
	save    func() any
	restore func(saved any)
}

// memoryAt returns the memory of a player that is one comparable value.
func memoryAt[T comparable](now *T) memory {
	return memory{save: func() any { return *now }, restore: func(saved any) { *now = saved.(T) }}
}

// An agent is a system at play in a lab, for one session after another on one goroutine.
type agent struct {
	machine
	memory
	lab   *Lab // whose limits it plays under
	reads Reads
	// choosesSpots says that outcomes which pay the wager alike may differ for it.
	choosesSpots bool
	draws        *draws         // nil unless it draws at random
	watched      *bettorMachine // its machine, if that keeps slips for an onlooker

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

// after returns the situation that a round's gain leads to.
func (s situation) after(net stats.Money) situation {
	return situation{bankroll: s.bankroll + net, peak: max(s.peak, s.bankroll+net), rounds: s.rounds + 1}
}

var errEmptyLab = errors.New("the lab is empty: make one with NewLab")

// newAgent readies a system to play in the lab.
func (l *Lab) newAgent(s System) (a *agent, err error) {
	if l.sampler == nil {
		return nil, errEmptyLab
	}
	l = l.of(s)
	switch {
	case s.err != nil:
		err = s.err
	case s.ladder != nil:
		rungs := s.ladder(l)
		a, err = l.ladderAgent(rungs), l.checkEnds(rungs)
	case s.newAgent != nil:
		a, err = s.newAgent(l)
	case s.kind == scriptKind:
		err = errors.New("it is only the text of a script: call its Reread with script.Read")
	default:
		return nil, errors.New("the system is empty: get one from a function such as Martingale")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot play %s: %w", s.name, err)
	}
	return a, nil
}

func (l *Lab) newAgents(systems []System) ([]*agent, error) {
	if len(systems) == 0 || len(systems) > limits.Systems {
		return nil, fmt.Errorf("cannot compare %d systems: give 1 to %d", len(systems), limits.Systems)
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

// canRefuseStakes reports whether a stake can be too large to place. Only then does an
// ending that the limits bring about depend on the stake that was named.
func (l *Lab) canRefuseStakes() bool { return l.config.StopIfShort || l.hasMinimums() }

// ask returns the stake that the agent places, or else why its session ends.
func (a *agent) ask(at situation) (stats.Money, Ending) {
	if ending := a.lab.endingUnasked(at); ending != playing {
		return 0, ending
	}
	return a.lab.place(a.name(at), at)
}

// endingUnasked returns why a session ends whatever stake would be named, or else playing.
func (l *Lab) endingUnasked(at situation) Ending {
	mayRefuse := l.canRefuseStakes() || !l.mayGoAllIn(at.bankroll)
	if _, ending := l.place(0, at); ending <= Ruin || !mayRefuse {
		return ending
	}
	return playing
}
