package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

// maxReplayed is the most rounds in a replay, for all its systems together.
const maxReplayed = 5_000_000

// A ReplayRequest asks for one session of a study, round by round.
type ReplayRequest[G Game] struct {
	Study StrategyRequest[G] `json:"study"`
	// Session counts the simulated ones from 0. Nil means the study's Record.
	Session *int64 `json:"session"`
}

// ReplayFindings are each system's part in one session.
type ReplayFindings[G any] struct {
	Game G `json:"game"`
	Staking
	Seed    uint64        `json:"seed"`
	RNG     rng.Generator `json:"rng"`
	Record  *LogSummary   `json:"record,omitempty"`
	Index   *int64        `json:"session"` // nil for the recorded one
	Systems []Replayed    `json:"systems"`
}

// Replayed is one system's session.
type Replayed struct {
	Name string `json:"name"`
	strategy.Session
	Moves Moves `json:"moves"`
}

// Replay plays one session just as [Strategy] does. It refuses one of over five
// million rounds, counting those of every system.
func Replay[G Game](ctx context.Context, r ReplayRequest[G]) (*ReplayFindings[G], error) {
	p, err := newPlan(r.Study)
	if err != nil {
		return nil, err
	}
	if err := analysis.RefuseStorage(p.Options, notForStorage); err != nil {
		return nil, err
	}
	systems, err := p.replay(ctx, r.Session)
	if err != nil {
		return nil, err
	}
	found := &ReplayFindings[G]{Game: p.Game, Staking: p.staking(), Seed: p.Options.Seed, RNG: p.Options.Generator, Index: r.Session, Systems: systems}
	if p.Record != nil {
		found.Record = new(p.Record.LogSummary)
	}
	return found, nil
}

func (p *plan[G]) replay(ctx context.Context, index *int64) ([]Replayed, error) {
	const mostBytes = 200 << 20 // which only a script that seldom repeats itself can reach
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	systems, outcomes := make([]Replayed, len(p.Systems)), p.lab.Config().Wager.Outcomes
	rounds, size := 0, 0
	sessions, err := p.playAgain(ctx, index, func(i int, m strategy.Move) {
		if rounds++; rounds > maxReplayed || size > mostBytes {
			stop()
			return
		}
		name := outcomes[m.Outcome].Name
		if index == nil { // the outcome may only stand for a group
			name = cmp.Or(p.Record.Groups[uint16(m.Outcome)].Name, name)
		}
		slip := analysis.OrZero(m.Slip)
		size += systems[i].Moves.add(Move{Stake: m.Stake, Outcome: name, Net: m.Net, Bankroll: m.Bankroll, Bets: slip.Bets, Notes: slip.Notes})
	})
	if rounds > maxReplayed || size > mostBytes {
		return nil, errors.New("--replay: the session has over five million rounds, or 200 MB of bets and notes, to print: add --max-rounds to see how it starts")
	}
	for i, session := range sessions {
		systems[i].Name, systems[i].Session = p.Labels[i], session
	}
	return systems, err
}

func (p *plan[G]) playAgain(ctx context.Context, index *int64, watch func(system int, m strategy.Move)) (sessions []strategy.Session, err error) {
	switch trials := p.Options.Trials; {
	case index != nil && trials > 0 && *index >= trials:
		return nil, fmt.Errorf("--replay: a run of %s has no session %d: they count from 0", numbers.Counted(trials, "session"), *index)
	case index != nil:
		return p.lab.Replay(ctx, p.Systems, analysis.Side(p.Options), *index, watch)
	case p.Record == nil:
		return nil, errors.New("--replay log is for a log of spins: add --spins FILE, or give a session's number")
	}
	for i, system := range p.Systems {
		session, err := p.playRecord(system, func(m strategy.Move) { watch(i, m) })
		if err != nil {
			return nil, err
		}
		sessions = append(sessions, session)
	}
	return sessions, nil
}
