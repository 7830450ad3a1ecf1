package gamereport

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// A bestPlay is what a study's systems are set against.
type bestPlay struct {
	*strategy.Optimum // nil unless it was found
	// on names its bets, and unsolved is why the solver gave up.
	on, unsolved string
}

const anyBets = "any bets"

// labForTable returns the plan's lab, with every bet at the table.
func (p *plan) labForTable() (_ *strategy.Lab, err error) {
	c := p.terms.Config
	if c.Wager, err = p.game.TableWager(); err != nil {
		return nil, err
	}
	// The wager's own bet is never placed, so no limit need suit it.
	board := *c.Wager.Board
	board.Bets, c.Wager.Board = nil, &board
	return strategy.NewLab(c)
}

func (p *plan) ceiling() float64 { return cmp.Or(p.tableLab, p.lab).Ceiling() }

// optima remember the best plays that have been sought, which many cells of a sweep share.
type optima struct {
	found sync.Map // by key, of func() (*strategy.Optimum, error)
	// skipsTable leaves out the best play on the whole table, if a sweep's cells could not share one.
	skipsTable bool
}

// bestKey tells apart the plans whose best plays may differ.
func (p *plan) bestKey() string {
	c := p.terms.Config
	c.TrailingStop, c.StopIfShort = 0, false
	key, _ := json.Marshal([]any{
		c.Wager.Outcomes, c.Bankroll, c.Target, c.MinBet, c.MaxBet, c.MaxRounds, c.Rules, p.game.Name,
	})
	return string(key)
}

// bestSolvers returns tasks that find a study's best plays.
func (p *plan) bestSolvers(ctx context.Context, s *study) []func() error {
	task := func(play *bestPlay, on string, solve func(context.Context) (*strategy.Optimum, error)) func() error {
		once, _ := p.optima.found.LoadOrStore(on+p.bestKey(), sync.OnceValues(func() (*strategy.Optimum, error) {
			return solve(ctx)
		}))
		return func() (err error) {
			play.on = on
			play.Optimum, err = once.(func() (*strategy.Optimum, error))()
			return p.tolerate(err, &play.unsolved)
		}
	}
	tasks := []func() error{task(&s.onBet, p.game.bet(), p.lab.Best)}
	if p.tableLab != nil && !p.optima.skipsTable {
		tasks = append(tasks, task(&s.onTable, anyBets, p.tableLab.BestOnTable))
	}
	return tasks
}

// bestPlays returns those that were found, of the ones that the systems are set against.
// A script may place any bets, so it is set only against the best on the whole table.
func (s *study) bestPlays() []bestPlay {
	if s.onTable.Optimum != nil && s.plan.hasScript() {
		return []bestPlay{s.onTable}
	}
	return slices.DeleteFunc([]bestPlay{s.onBet, s.onTable}, func(b bestPlay) bool { return b.Optimum == nil })
}

// label names the play in a table or a chart.
func (b bestPlay) label() string {
	switch {
	case b.on == anyBets:
		return "best found with any bets"
	case len(b.on) > 40: // the headline has just named them
		return "best possible on those bets"
	}
	return "best possible on " + b.on
}

// json returns the highest chance of the target, and the first stake that gives it.
func (b bestPlay) json(ceiling float64) *report.Report {
	r := &report.Report{
		Measures: report.Measures{
			report.NewMeasure(pTarget, "Reach the target", unit.Percent).WithExact(b.PTarget),
			report.NewMeasure("ceiling", "No play can pass", unit.Percent).WithExact(ceiling),
		},
		Facts: report.Facts{"on": b.on, "stake": b.Stake},
	}
	if b.on == anyBets {
		r.Facts["bets"] = append(strategy.Bets{}, b.Bets...)
	}
	return r
}

// addBestPlays adds them to the JSON, and their ceiling to the notes.
func (s *study) addBestPlays(r *report.Report) {
	plays := s.bestPlays()
	r.Facts["best"] = nil
	addUnlessZero(r.Facts, report.Facts{"best_unsolved": s.onBet.unsolved, "best_on_table_unsolved": s.onTable.unsolved})
	if s.onTable.Optimum != nil {
		r.Facts["best_on_table"] = s.onTable.json(s.ceiling)
	}
	if len(plays) == 0 {
		return
	}
	if s.onBet.Optimum != nil || s.plan.hasScript() {
		r.Facts["best"] = plays[0].json(s.ceiling)
	}
	noteCeiling(r, s.ceiling)
}

// noteCeiling rounds the ceiling up, so that no play can pass what is shown either.
func noteCeiling(r *report.Report, ceiling float64) {
	if ceiling == 1 {
		return
	}
	shown := unit.Percent.Exact(ceiling)
	scale := math.Pow10(shown.Decimals + 2)
	shown.Value = math.Ceil(float64(ceiling*scale)-1e-6) / scale
	r.Notef("No play at all can reach the target more than %v of the time.", shown)
}

// bestClaim is the sentence of the headline that gives the best plays, if any.
func (s *study) bestClaim() string {
	plays := s.bestPlays()
	if len(plays) == 0 {
		return ""
	}
	name := "possible play on " + plays[0].on
	if plays[0].on == anyBets {
		name = "play found with any bets"
	}
	text := fmt.Sprintf(" The best %s, in steps of %v, gets there %v of the time",
		name, s.Chip, unit.Percent.Brief(plays[0].PTarget))
	if len(plays) > 1 {
		text += fmt.Sprintf("; with any bets, %v", unit.Percent.Brief(plays[1].PTarget))
	}
	return text + "."
}
