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
	Name string `json:"name"`
	// Rounds are up to 200 evenly spaced times, from 0.
	Rounds []int64 `json:"rounds"`
	// Bankrolls are by session, and then by those times.
	Bankrolls [][]stats.Money `json:"bankrolls"`
}

// Histories replays the first sessions of a result that came from these systems
// and options: 2000, or fewer if they are very long. Each system is followed
// until 99% of its sessions have ended.
func (l *Lab) Histories(ctx context.Context, systems []System, opts batch.Options, result *Result) ([]History, error) {
	const mostSessions, fewestSessions, mostRounds, mostWork = 2000, 20, 2e7, 1e9
	l = l.resuming(systems, opts)
	r, err := l.newReplayer(ctx, systems, opts)
	if err != nil {
		return nil, err
	}
	origin := l.origin(systems, l.fingerprints(systems, r.agents),
		batch.Options{Seed: opts.Seed, Generator: opts.Generator})
	if result == nil || len(result.Systems) != len(systems) || result.Origin != "" && result.Origin != origin {
		return nil, errors.New("the result is not of this lab, systems, seed and generator: " +
			"pass what Simulate was given and returned")
	}
	histories := make([]History, len(systems))
	for i, s := range result.Systems {
		histories[i] = History{Name: s.Name, Rounds: evenTimes(max(1, s.Rounds.Quantile(0.99)))}
	}
	var played int64
	work := func() (steps int64) {
		for _, a := range r.agents {
			steps += a.work()
		}
		return steps
	}
	for session := range min(result.Trials, mostSessions) {
		if session >= fewestSessions && (played >= mostRounds || work() >= mostWork) {
			break
		}
		rounds, err := r.trace(session, histories)
		if err != nil {
			return nil, err
		}
		played += rounds
	}
	return histories, nil
}

// evenTimes returns evenly spaced rounds, from 0 to at least last.
func evenTimes(last int64) (rounds []int64) {
	const mostTimes = 200
	stride := (last + mostTimes - 2) / (mostTimes - 1)
	for round := int64(0); round < last+stride; round += stride {
		rounds = append(rounds, round)
	}
	return rounds
}

// trace adds a session to each system's history, and returns the rounds played.
func (r *replayer) trace(session int64, histories []History) (played int64, err error) {
	paths, rounds := make([][]stats.Money, len(histories)), make([]int64, len(histories))
	for i, h := range histories {
		paths[i] = append(make([]stats.Money, 0, len(h.Rounds)), r.lab.config.Bankroll)
	}
	sessions, err := r.play(session, func(i int, m Move) {
		rounds[i]++
		if times, next := histories[i].Rounds, len(paths[i]); next < len(times) && rounds[i] == times[next] {
			paths[i] = append(paths[i], m.Bankroll)
		}
	})
	if err != nil {
		return 0, err
	}
	for i, s := range sessions {
		for len(paths[i]) < len(histories[i].Rounds) {
			paths[i] = append(paths[i], s.Final)
		}
		histories[i].Bankrolls = append(histories[i].Bankrolls, paths[i])
		played += s.Rounds
	}
	return played, nil
}
