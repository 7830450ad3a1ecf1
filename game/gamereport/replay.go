package gamereport

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// maxReplayed is the most rounds in a replay, for all its systems together.
const maxReplayed = 5_000_000

// replayed is one system's session, with its moves.
type replayed struct {
	Name string `json:"name"`
	strategy.Session
	Moves moves `json:"-"`
}

// Replay plays one session round by round, just as [Strategy] does. Sessions count
// from 0, and nil means the request's Record. It refuses one of over five million
// rounds, counting those of every system.
func Replay(ctx context.Context, r StrategyRequest, session *int64) (*report.Report, error) {
	p, err := newPlan(r)
	if err != nil {
		return nil, err
	}
	if err := p.Options.RefuseStorage(notForStorage); err != nil {
		return nil, err
	}
	systems, err := p.replay(ctx, session)
	if err != nil {
		return nil, err
	}
	return p.replayReport(session, systems), nil
}

func (p *plan) replay(ctx context.Context, index *int64) ([]replayed, error) {
	const mostBytes = 200 << 20 // which only a script that seldom repeats itself can reach
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	systems, outcomes := make([]replayed, len(p.Systems)), p.terms.Wager.Outcomes
	var groups map[uint16]string
	if index == nil && p.Record != nil {
		groups = p.Record.groupNames()
	}
	rounds, size := 0, 0
	sessions, err := p.playAgain(ctx, index, func(i int, m strategy.Move) {
		if rounds++; rounds > maxReplayed || size > mostBytes {
			stop()
			return
		}
		name := cmp.Or(groups[uint16(m.Outcome)], outcomes[m.Outcome].Name)
		size += systems[i].Moves.add(move{
			Stake: m.Stake, Outcome: name, Net: m.Net, Bankroll: m.Bankroll, slip: slip{m.Bets, m.Notes},
		})
	})
	if rounds > maxReplayed || size > mostBytes {
		return nil, setting.Errorf("replay", "{replay}: the session has over five million rounds, or 200 MB of bets and "+
			"notes, to print: add {max-rounds} to see how it starts")
	}
	for i, session := range sessions {
		systems[i].Name, systems[i].Session = p.Labels[i], session
	}
	return systems, err
}

func (p *plan) playAgain(
	ctx context.Context, index *int64, watch func(system int, m strategy.Move),
) (sessions []strategy.Session, err error) {
	switch trials := p.Options.Trials; {
	case index != nil && trials > 0 && *index >= trials:
		return nil, setting.Errorf("replay", "{replay}: a run of %s has no session %d: they count from 0",
			numbers.Counted(trials, "session"), *index)
	case index != nil:
		return p.lab.Replay(ctx, p.Systems, p.Options.Unstored(), *index, watch)
	case p.Record == nil:
		return nil, setting.Errorf("replay",
			"{replay} log is for a log of spins: add {spins} FILE, or give a session's number")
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
