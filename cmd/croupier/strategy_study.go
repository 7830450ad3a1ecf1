package main

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// A study is all that a strategy command works out.
type study struct {
	flags   *strategyFlags
	game    game
	lab     *strategy.Lab
	config  strategy.Config
	entries []*entry

	result   *strategy.Result  // nil with --method exact
	best     *strategy.Optimum // nil if it was not asked for, or not found
	unsolved error             // why it was not found
}

// An entry is one system's part in a study. What was not worked out is nil.
type entry struct {
	name      string
	system    strategy.System
	simulated *strategy.Summary
	exact     *strategy.Odds
	unsolved  error
	need      *strategy.Need
	needless  error // why no bankroll meets --max-ruin
	recorded  *strategy.Session
}

func (s *study) systems() (systems []strategy.System) {
	for _, en := range s.entries {
		systems = append(systems, en.system)
	}
	return systems
}

// work fills in the study. If the batch is interrupted, its result so far is kept.
func (s *study) work(e *env) error {
	f := s.flags
	opts, err := f.options(e)
	if err != nil {
		return err
	}
	// The solvers go first, so that one that gives up can say so at once.
	if f.Method != "sim" && !e.sharding {
		if err := s.solve(e); err != nil {
			return err
		}
	}
	if f.MaxRuin > 0 && !e.sharding {
		if err := s.findNeeds(e); err != nil {
			return err
		}
	}
	if s.game.record != nil {
		for _, en := range s.entries {
			session, err := s.lab.Backtest(en.system, s.game.record.outcomes, nil)
			if err != nil {
				return err
			}
			en.recorded = &session
		}
	}
	if f.Method == "exact" {
		return nil
	}
	s.result, err = s.lab.Simulate(e.ctx, s.systems(), opts)
	if s.result != nil {
		for i, en := range s.entries {
			en.simulated = &s.result.Systems[i]
			en.simulated.Name = en.name
		}
	}
	return err
}

func (s *study) solve(e *env) error {
	tolerate := func(err error, reason *error) error {
		if !errors.Is(err, stats.ErrTooLarge) {
			return err
		}
		*reason = err
		fmt.Fprintln(e.stderr, printable(sentence(err)))
		return nil
	}
	var tasks []func() error
	for _, en := range s.entries {
		tasks = append(tasks, func() (err error) {
			en.exact, err = s.lab.Odds(e.ctx, en.system)
			return tolerate(err, &en.unsolved)
		})
	}
	if s.config.Target > 0 {
		tasks = append(tasks, func() (err error) {
			s.best, err = s.lab.Best(e.ctx)
			return tolerate(err, &s.unsolved)
		})
	}
	return inParallel(cores(s.flags.Workers), tasks)
}

func (s *study) findNeeds(e *env) error {
	var tasks []func() error
	for _, en := range s.entries {
		tasks = append(tasks, func() error {
			need, err := s.lab.SmallestBankroll(e.ctx, en.system, float64(s.flags.MaxRuin), s.flags.sideOptions())
			if errors.Is(err, strategy.ErrNoBankroll) {
				en.needless = err
				return nil
			}
			en.need = &need
			return err
		})
	}
	return inParallel(cores(s.flags.Workers), tasks)
}

func (s *study) findings(e *env) *findings {
	return &findings{
		headline: s.headline(), tables: s.tables(), notes: s.notes(), json: s.json(),
		figures: s.figures(e), sheets: s.sheets(),
	}
}
