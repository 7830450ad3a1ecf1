package strategy

import (
	"context"

	"github.com/croupier/croupier/stats/rng"
)

// mostTrialWork is what a look at a script may cost, in the steps of a solver.
const mostTrialWork = 100_000_000

// Slowness tells of a script whose moves cannot usefully be remembered.
type Slowness struct {
	// Reason is one line that gives the cause, and what would help.
	Reason string
	// Sessions is a power of ten, at least 100, that one core plays in a minute or two at most.
	Sessions int64
}

// Slowness returns nil unless the system is such a script. It finds out by
// playing a few sessions, which are the same every time.
func (l *Lab) Slowness(ctx context.Context, system System) *Slowness {
	a, err := l.newAgent(system)
	if err != nil || system.kind != scriptKind {
		return nil
	}
	space, seen, src := a.stateSpace(0), map[position]bool{}, rng.New(0)
	met := []int{0} // the states met, by the rounds played
	// novelty is the share of new states in the second half of so many rounds.
	novelty := func(rounds int) float64 { return float64(met[rounds]-met[rounds/2]) / float64(max(1, rounds-rounds/2)) }
	const fewestRounds, little = 4000, 0.3
	more := func() bool {
		return a.work() < mostTrialWork && ctx.Err() == nil && (len(met) < fewestRounds || novelty(len(met)-1) > little)
	}
	sessions := int64(0)
	for ; sessions < fewestRounds && more(); sessions++ {
		var v visit
		for v.begin(a); v.Ending == playing && more(); v.ask() {
			round, err := a.settle(v.stake, l.sampler.fromSource(src))
			if err != nil {
				return nil // a batch will say what is wrong
			}
			v.count(round)
			seen[space.locate(v.situation())] = true
			met = append(met, len(seen))
		}
	}
	// New states that are running out will soon all be remembered.
	if rounds := len(met) - 1; novelty(rounds) <= max(little, 0.85*novelty(rounds/2)) {
		return nil
	}
	s := &Slowness{
		Reason: "it seldom meets a state twice, so most rounds are interpreted" + space.whyMany(), Sessions: 100,
	}
	const mostWork = 30_000_000_000
	for 10*s.Sessions*(a.work()/sessions+1) <= mostWork {
		s.Sessions *= 10
	}
	return s
}
