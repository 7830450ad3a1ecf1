package strategy

import (
	"context"
	"errors"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A History is the bankroll over time in one system's first sessions of a
// batch. A session that has ended keeps its final bankroll.
type History struct {
	Name string
	// Rounds are up to 200 evenly spaced times, from 0.
	Rounds []int64
	// Bankrolls are by session, and then by those times.
	Bankrolls [][]stats.Money
}

// Histories replays the first sessions of a result that came from these systems
// and options: 2000, or fewer if they are very long. Each system is followed
// until 99% of its sessions have ended.
func (l *Lab) Histories(ctx context.Context, systems []System, opts batch.Options, result *Result) ([]History, error) {
	const mostSessions, fewestSessions, mostRounds, mostTimes = 2000, 20, 2e7, 200
	r, err := l.newReplayer(ctx, systems, opts)
	if err != nil {
		return nil, err
	}
	if result == nil || len(result.Systems) != len(systems) {
		return nil, errors.New("the result is not of these systems: pass what Simulate was given and returned")
	}
	histories := make([]History, len(systems))
	for i, s := range result.Systems {
		histories[i].Name = s.Name
		last := max(1, s.Rounds.Quantile(0.99))
		for round, stride := int64(0), (last+mostTimes-2)/(mostTimes-1); round < last+stride; round += stride {
			histories[i].Rounds = append(histories[i].Rounds, round)
		}
	}

	played := int64(0)
	for session := int64(0); session < min(result.Trials, mostSessions) && (session < fewestSessions || played < mostRounds); session++ {
		paths, rounds := make([][]stats.Money, len(systems)), make([]int64, len(systems))
		for i := range paths {
			paths[i] = append(make([]stats.Money, 0, len(histories[i].Rounds)), l.config.Bankroll)
		}
		sessions, err := r.play(session, func(i int, m Move) {
			rounds[i]++
			if len(paths[i]) < len(histories[i].Rounds) && rounds[i] == histories[i].Rounds[len(paths[i])] {
				paths[i] = append(paths[i], m.Bankroll)
			}
		})
		if err != nil {
			return nil, err
		}
		for i, s := range sessions {
			for len(paths[i]) < len(histories[i].Rounds) {
				paths[i] = append(paths[i], s.Final)
			}
			histories[i].Bankrolls, played = append(histories[i].Bankrolls, paths[i]), played+s.Rounds
		}
	}
	return histories, nil
}
