package strategy

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

// Odds are the exact figures of a system's sessions.
type Odds struct {
	Figures[float64]
	// Final is the distribution of the final bankroll.
	Final stats.Distribution[stats.Money] `json:"final"`
	// Dropped is the chance of the sessions that were too unlikely to follow to
	// their end, and is under 1e-9. Each chance above may be that much too low.
	Dropped float64 `json:"dropped"`
}

// Odds solves a system exactly. It gives up, with [stats.ErrTooLarge], past 400,000
// states (a bankroll with what the player remembers) or 600 million steps, each
// times the configuration's Effort, and past 512 MB whatever the effort.
func (l *Lab) Odds(ctx context.Context, system System) (*Odds, error) {
	return l.solve(system, markov.NewBudget(ctx, l.config.Effort))
}

func (l *Lab) solve(system System, b *markov.Budget) (*Odds, error) {
	a, err := l.newAgent(system)
	if err != nil {
		return nil, err
	}
	if a.save == nil {
		return nil, system.fault(unsolvable("its player cannot be copied"))
	}
	space := a.stateSpace(l.endingsRead())
	odds, err := space.solve(b)
	if errors.Is(err, markov.ErrEndless) {
		err = errors.New("a session might never end: set a round limit")
	}
	if _, faulty := errors.AsType[*bettorFault](err); faulty {
		err = l.retrace(b.Context(), a, err)
	} else if errors.Is(err, stats.ErrTooLarge) {
		err = setting.Errorf("effort", "%w%s", err, space.whyMany())
	}
	return odds, system.fault(err)
}

func unsolvable(reason string) error {
	return fmt.Errorf("%w: %s, and %w", stats.ErrTooLarge, reason, markov.ErrBeyondEffort)
}

// endingsRead returns the fields of a situation that decide whether a session ends,
// but for the rounds.
func (l *Lab) endingsRead() Reads {
	if l.config.TrailingStop > 0 {
		return ReadsBankroll | ReadsPeak
	}
	return ReadsBankroll
}

// ask returns the stake that is placed in a position, or else why the session ends.
func (s *stateSpace) ask(p position) (stats.Money, Ending) { return s.agent.ask(s.enter(p)) }

// process returns the Markov chain of the sessions, whose reward is the stake.
func (s *stateSpace) process() markov.Process[position] {
	var next []position
	return markov.Process[position]{
		Start:   s.start(),
		Limit:   s.lab.config.MaxRounds,
		Wanders: s.agent.share != nil,
		Level:   func(p position) int64 { return int64(p.bankroll) },
		Used:    func() (bytes, steps int64) { return s.bytes, s.agent.work() },
		Describe: func(p position) (bool, float64, error) {
			stake, ending := s.ask(p)
			return ending != playing, float64(stake), nil
		},
		Moves: func(p position) ([]position, []float64, error) {
			stake, _ := s.ask(p)
			outcomes, chances, err := s.agent.branches(stake)
			next = resized(next, len(outcomes))
			for i := 0; i < len(outcomes) && err == nil; i++ {
				_, next[i], err = s.move(p, stake, outcomes[i])
			}
			return next, chances, err
		},
	}
}

// addEndings adds the chance of stopping in a position to that of its ending.
func (s *stateSpace) addEndings(chances *[endings]float64, stop markov.Stop[position]) {
	if _, ending := s.ask(stop.State); ending != playing {
		chances[ending] += stop.Chance
	}
}

func (s *stateSpace) solve(b *markov.Budget) (*Odds, error) {
	process, addEndings := s.process(), s.addEndings
	if s.agent.draws != nil {
		chain := s.drawChain(b)
		process, addEndings = chain.process(), chain.addEndings
	}
	solution, err := markov.Solve(process, b)
	if err != nil {
		return nil, err
	}
	var chances [endings]float64
	var finals []stats.Outcome[stats.Money]
	for _, stop := range solution.Stops {
		if stop.State.bankroll > stats.MaxMoney {
			return nil, unsolvable("its money can pass " + stats.MaxMoney.String())
		}
		addEndings(&chances, stop)
		if stop.State.ending() != playing {
			solution.Moves = max(0, solution.Moves-stop.Chance) // its last move was no round
		}
		finals = append(finals, stats.Outcome[stats.Money]{Value: stop.State.bankroll, Probability: stop.Chance})
	}
	o := &Odds{Dropped: solution.Dropped}
	if o.Final, err = stats.NewDistribution(finals); err != nil {
		return nil, unsolvable("too much probability was dropped")
	}
	o.Figures = Figures[float64]{
		PTarget: min(chances[Target], 1), PRuin: min(chances[Ruin], 1), PFloor: min(chances[Floor], 1),
		PAhead:    o.Final.AtLeast(s.lab.config.Bankroll + stats.Cent),
		MeanFinal: o.Final.Mean(), MeanRounds: solution.Moves, MeanWagered: solution.Reward / float64(stats.Dollar),
	}
	return o, nil
}

// whyMany returns clauses that say what gives a bettor so many states.
func (s *stateSpace) whyMany() string {
	b, isBettor := s.agent.machine.(*bettorMachine)
	if !isBettor {
		return ""
	}
	var causes []string
	if b.interpreter != nil {
		const mostShown = 1000
		all := s.memories.Values
		sample := make([]string, min(len(all), mostShown))
		for i := range sample {
			sample[i] = all[i*len(all)/len(sample)].(string)
		}
		causes = b.interpreter.Advise(sample)
	}
	switch {
	case causes != nil:
	case s.lab.config.StopIfShort:
		causes = []string{"fewer rounds, a smaller bankroll or whole stakes would give it fewer states"}
	default:
		causes = []string{"going all in can leave odd cents, so try {short} stop, fewer rounds or a smaller bankroll"}
	}
	return "; " + strings.Join(causes, "; ")
}
