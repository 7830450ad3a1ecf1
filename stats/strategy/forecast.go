package strategy

import (
	"context"
	"errors"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// mostTrialWork is what a look at a script may cost, in the steps of a solver.
const mostTrialWork = 100_000_000

// NeverBets reports whether a system is a script that sits out or leaves in every
// state that it can reach. It is false for one with too many states to try quickly, or that draws.
func (l *Lab) NeverBets(ctx context.Context, system System) bool {
	a, err := l.newAgent(system)
	if err != nil || system.kind != scriptKind || a.draws != nil {
		return false
	}
	// The search goes deep first, since a script that waits for something bets late in a session.
	space := a.stateSpace(ReadsBankroll)
	pending, seen := []position{space.start()}, map[position]bool{}
	for len(pending) > 0 {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		stake, ending := space.ask(at)
		if stake > 0 || ending == Ruin || a.work() > mostTrialWork/50 || ctx.Err() != nil {
			return false
		}
		if ending != playing {
			continue
		}
		for outcome := range l.config.Wager.possible {
			_, next, err := space.move(at, stake, outcome)
			if err != nil {
				return false
			}
			if !seen[next] {
				seen[next] = true
				pending = append(pending, next)
			}
		}
	}
	return true
}

// Forecast returns [stats.ErrTooLarge], with the reason, for a script that [Lab.Odds] is
// all but sure to give up on. It takes a small part of the time that finding out would.
func (l *Lab) Forecast(ctx context.Context, system System) error {
	// The solver must also visit the states that are too rare to meet here, which are
	// twenty times as many or more.
	const mostRounds, mostStates, fewStates = 30_000, 28_000, 1000
	a, err := l.newAgent(system)
	if err != nil || system.kind != scriptKind {
		return nil
	}
	space, visits := a.stateSpace(l.endingsRead()), map[position]int{}
	var byVisits [4]float64 // the states that have had so many, or more than two
	rounds, errEnough := 0, errors.New("enough")
	// This is Chao's lower bound on the number of species, from those seen once and twice.
	states := func() float64 { return float64(len(visits)) + byVisits[1]*byVisits[1]/(2*byVisits[2]+20) }
	d := l.newDealer(batch.Options{}, nil, func() error {
		isClear := rounds > mostRounds/8 && (states() < fewStates || states() > 2*mostStates*float64(l.config.Effort))
		if isClear || rounds > mostRounds || a.work() > mostTrialWork {
			return errEnough
		}
		return ctx.Err()
	})
	count := func(Move) {
		at := space.locate(d.visit.situation())
		rounds++
		byVisits[min(visits[at], 3)]--
		visits[at]++
		byVisits[min(visits[at], 3)]++
	}
	for session := int64(0); session < mostRounds && err == nil; session++ {
		_, err = d.play(a, session, nil, count)
	}
	if states() <= mostStates*float64(l.config.Effort) {
		return nil
	}
	return system.fault(setting.Errorf("effort", "%w: a few sessions show far too many states%s",
		stats.ErrTooLarge, space.whyMany()))
}
