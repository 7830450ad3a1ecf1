package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/strategy"
)

// mostReplayed is the most rounds that --replay prints, for all systems together.
const mostReplayed = 5_000_000

// replayed is the value of --replay.
type replayed struct {
	index *int64 // nil for the log
}

func (r *replayed) UnmarshalText(text []byte) error {
	if string(text) == "log" {
		return nil
	}
	index, ok := parseWhole(strings.TrimPrefix(string(text), "#"))
	if !ok || index >= batch.MaxTrials {
		return fmt.Errorf("%.30q is not a session: give its number, from 0", text)
	}
	r.index = new(int64(index))
	return nil
}

type replayJSON struct {
	Name string `json:"name"`
	strategy.Session
	Moves []moveJSON `json:"moves"`
}

type moveJSON struct {
	Stake    stats.Money `json:"stake"`
	Outcome  string      `json:"outcome"`
	Net      stats.Money `json:"net"`
	Bankroll stats.Money `json:"bankroll"`
}

var endingWords = map[strategy.Ending]string{
	strategy.Target: "reached the target", strategy.Ruin: "was ruined", strategy.Floor: "fell to the floor",
	strategy.RoundLimit: "ran out of rounds", strategy.Left: "left the table",
}

func describeVisit(name string, s strategy.Session) string {
	return fmt.Sprintf("%s %s after %s, with %v", name, endingWords[s.Ending], counted(s.Rounds, "round"), s.Final)
}

// replay gives one session of the batch, round by round.
func (s *study) replay(e *env) (*findings, error) {
	replays, rounds := make([]replayJSON, len(s.entries)), 0
	sessions, err := s.playAgain(e, func(system int, m strategy.Move) {
		rounds++
		if rounds <= mostReplayed {
			replays[system].Moves = append(replays[system].Moves, moveJSON{m.Stake, s.config.Wager.Outcomes[m.Outcome].Name, m.Net, m.Bankroll})
		}
	})
	if err != nil {
		return nil, err
	}
	if rounds > mostReplayed {
		return nil, errors.New("--replay: the session has over five million rounds to print: add --max-rounds to see how it starts")
	}
	return s.replayFindings(sessions, replays), nil
}

// playAgain plays the session that --replay names.
func (s *study) playAgain(e *env, watch func(system int, m strategy.Move)) (sessions []strategy.Session, err error) {
	index, trials := s.flags.Replay.index, int64(s.flags.Trials)
	switch {
	case index != nil && trials > 0 && *index >= trials:
		return nil, fmt.Errorf("--replay: a run of %s has no session %d: they count from 0", counted(trials, "session"), *index)
	case index != nil:
		return s.lab.Replay(e.ctx, s.systems(), s.flags.sideOptions(), *index, watch)
	case s.game.record == nil:
		return nil, errors.New("--replay log is for a log of spins: add --spins FILE, or give a session's number")
	}
	for i, en := range s.entries {
		session, err := s.lab.Backtest(en.system, s.game.record.outcomes, func(m strategy.Move) { watch(i, m) })
		if err != nil {
			return nil, err
		}
		sessions = append(sessions, session)
	}
	return sessions, nil
}

// replayFindings takes replays that hold only their moves.
func (s *study) replayFindings(sessions []strategy.Session, replays []replayJSON) *findings {
	index, which := s.flags.Replay.index, "the recorded session"
	if index != nil {
		which = fmt.Sprintf("simulated session %d", *index)
	}
	found := new(findings)
	moves := sheet{name: "strategy-replay", columns: []string{"system", "round", "stake", "outcome", "net", "bankroll"}}
	lines := chart.Lines{
		Title: "What happened in " + which + "?", Subtitle: s.subtitle(), Marks: s.marks(),
		X: chart.Axis{Label: "Rounds played"}, Y: chart.Axis{Label: "Bankroll", Unit: chart.Dollars},
	}
	var endings []string
	for i, en := range s.entries {
		r := &replays[i]
		r.Name, r.Session, r.Moves = en.name, sessions[i], append([]moveJSON{}, r.Moves...)
		t := table{title: en.name, columns: []string{"Round", "Stake", "Outcome", "Net gain", "Bankroll"}}
		path := chart.Series{Name: en.name, X: []float64{0}, Y: []float64{s.config.Bankroll.Dollars()}}
		for round, m := range r.Moves {
			t.add(whole(round+1), m.Stake.String(), m.Outcome, m.Net.String(), m.Bankroll.String())
			moves.add(en.name, round+1, m.Stake, m.Outcome, m.Net, m.Bankroll)
			path.X, path.Y = append(path.X, float64(round+1)), append(path.Y, m.Bankroll.Dollars())
		}
		found.tables, lines.Series = append(found.tables, t), append(lines.Series, path)
		endings = append(endings, describeVisit(en.name, sessions[i]))
	}
	found.headline = fmt.Sprintf("In %s, %s.", which, strings.Join(endings, "; "))
	found.figures, found.sheets = []figure{{"strategy-replay", lines.Chart}}, []sheet{moves}
	found.json = struct {
		studyHeadJSON
		Seed    uint64       `json:"seed"`
		RNG     string       `json:"rng"`
		Session *int64       `json:"session"`
		Systems []replayJSON `json:"systems"`
	}{s.headJSON(), uint64(s.flags.Seed), s.flags.RNG.String(), index, replays}
	return found
}
