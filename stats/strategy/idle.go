package strategy

import "context"

// NeverBets reports whether a system is a script that sits out or leaves in every
// state that it can reach. It is false for one with too many states to try quickly.
func (l *Lab) NeverBets(ctx context.Context, system System) bool {
	a, err := l.newAgent(system)
	if err != nil || system.kind != scriptKind {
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
		for outcome := 0; outcome < len(l.config.Wager.Outcomes) && ending == playing; outcome++ {
			_, next, err := space.move(at, stake, outcome)
			if err != nil {
				return false
			}
			if !seen[next] {
				pending, seen[next] = append(pending, next), true
			}
		}
	}
	return true
}
