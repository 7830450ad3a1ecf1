package strategy

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A Move is one round of a session, as an onlooker sees it.
type Move struct {
	Round
	Outcome  int         `json:"outcome"`  // an index of the wager's outcomes
	Bankroll stats.Money `json:"bankroll"` // after the round
	// Bets are nil unless the system is a [Bettor]. They are as placed: within their
	// limits, and scaled with the round's stake. Notes are what it had to say.
	Bets  Bets     `json:"bets,omitzero"`
	Notes []string `json:"notes,omitempty"`
}

// Replay plays one session, counting from 0, just as [Lab.Simulate] does with
// the same systems, seed and generator. It returns each system's part in it and,
// unless watch is nil, shows it each move, with the index of the system. On a C
// stream it must first play all the sessions before.
func (l *Lab) Replay(
	ctx context.Context, systems []System, opts batch.Options, session int64, watch func(system int, m Move),
) ([]Session, error) {
	if session < 0 || session >= limits.Trials {
		return nil, fmt.Errorf("there is no session %d: they count from 0 to under 1e15", session)
	}
	r, err := l.newReplayer(ctx, systems, opts)
	if err != nil {
		return nil, err
	}
	for i := int64(0); i < session && opts.Generator.Sequential(); i++ {
		if _, err := r.play(i, nil); err != nil {
			return nil, err
		}
	}
	for i := 0; i < len(r.agents) && watch != nil; i++ {
		r.agents[i].watch()
	}
	return r.play(session, watch)
}

// A replayer plays a batch's sessions one at a time.
type replayer struct {
	lab     *Lab
	systems []System
	agents  []*agent
	dealer  *dealer
}

func (l *Lab) newReplayer(ctx context.Context, systems []System, opts batch.Options) (*replayer, error) {
	agents, err := l.newAgents(systems)
	if err != nil {
		return nil, err
	}
	src, err := opts.Generator.New(opts.Seed)
	if err != nil {
		return nil, err
	}
	return &replayer{lab: l, systems: systems, agents: agents, dealer: l.newDealer(opts, src, ctx.Err)}, nil
}

func (r *replayer) play(session int64, watch func(system int, m Move)) ([]Session, error) {
	sessions := make([]Session, len(r.agents))
	for system, a := range r.agents {
		var watchOne func(Move)
		if watch != nil {
			watchOne = func(m Move) { watch(system, m) }
		}
		s, err := r.dealer.play(a, session, nil, watchOne)
		if err != nil {
			return nil, r.systems[system].fault(err)
		}
		sessions[system] = *s
	}
	r.dealer.advance()
	return sessions, r.dealer.poll()
}
