package gamereport

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/strategy/script"
)

// A StrategyRequest asks how betting systems fare on a game. Any field but Game may
// be left at zero. Those that [strategy.Config] has mean the same, except
// as said here.
type StrategyRequest struct {
	Game Game `json:"game"`
	// Systems are flat and martingale, unless they are given.
	Systems []strategy.System `json:"systems"`
	// Labels, where they are not empty, take the place of the systems' own names.
	Labels []string `json:"labels,omitzero"`

	// Set gives new values, as they would be typed, to the constants of the scripts that have them.
	Set map[string]string `json:"set,omitzero"`

	Bankroll stats.Money `json:"bankroll,omitzero"` // zero means $1,000
	Target   stats.Money `json:"target,omitzero"`
	// MaxRounds is 0 for no limit. Nil means none with a target, and 1000 without.
	MaxRounds *int64 `json:"max_rounds,omitzero"`
	// Unit, if zero, is the game's stake, or $1 for a script that names its spots.
	Unit stats.Money `json:"unit,omitzero"`
	// MinBet, if zero, is a UsualMinBet of $1, or of one chip.
	MinBet stats.Money `json:"min_bet,omitzero"`
	MaxBet stats.Money `json:"max_bet,omitzero"`
	strategy.Rules

	// Method is "sim" or "exact" for only that way of finding the figures, or else "both".
	Method string `json:"method,omitzero"`
	// MaxRuin also asks for the smallest bankroll whose risk of ruin is at most
	// this, which must be under 1.
	MaxRuin float64 `json:"max_ruin,omitzero"`
	// Record also asks how the systems would have done on real rounds.
	Record *Record `json:"record,omitzero"`

	// Options are those of the batch, whose trial is a session.
	Options batch.Options `json:"options"`
	// PrecisionOf is the figure that a precision applies to: "p_target", which it is
	// if there is a target and the precision is under 0.5, or "mean_final".
	PrecisionOf string `json:"precision_of,omitzero"`

	// Detail must be full for the heat map, which solves a system some thirty times.
	Detail report.Detail `json:"-"`
	// Warn, if set, is told at once of a solver that gives up, from any goroutine.
	Warn func(error) `json:"-"`
}

// The methods of a [StrategyRequest] that leave out one way of finding the figures.
const (
	simOnly   = "sim"
	exactOnly = "exact"
)

// A plan is a checked request.
type plan struct {
	StrategyRequest
	game Description
	// terms have the request's amounts, with their defaults filled in.
	terms terms
	lab   *strategy.Lab
	// tableLab has every bet at the table, or is nil if the game has just the one.
	tableLab *strategy.Lab
	// optima are shared with the other plans of a sweep.
	optima *optima
	swept  []string // the settings of that sweep
	// units are by system, if the request gives none.
	units []stats.Money
	// isEarlier says that the terms are those of a stored run, and not today's defaults.
	isEarlier bool

	effortHelps atomic.Bool
}

func newPlan(r StrategyRequest) (*plan, error) {
	p := &plan{StrategyRequest: r, optima: new(optima)}
	if p.Systems = slices.Clone(r.Systems); len(p.Systems) == 0 {
		p.Systems = []strategy.System{strategy.Flat(), strategy.Martingale()}
	}
	for i, system := range p.Systems {
		var err error
		if p.Systems[i], err = system.Reread(script.Read); err != nil {
			return nil, err
		}
	}
	if err := p.setConstants(); err != nil {
		return nil, err
	}
	game, err := describe(p.Game)
	if err != nil {
		return nil, err
	}
	if complete, ok := game.Subject.(Game); ok {
		p.Game = complete
	}
	p.game = game
	config, err := p.config()
	if err != nil {
		return nil, err
	}
	if p.lab, err = strategy.NewLab(config); err != nil {
		return nil, err
	}
	p.terms = terms{p.lab.Config(), game.Name}
	if p.mayBetAnywhere() {
		p.terms.gameName = game.Table
	}
	if game.TableWager != nil {
		if p.tableLab, err = p.labForTable(); err != nil {
			return nil, err
		}
	}
	return p, p.nameSystems()
}

func (p *plan) config() (strategy.Config, error) {
	wager, err := p.game.Wager()
	if err != nil {
		return strategy.Config{}, err
	}
	c := strategy.Config{
		Wager: wager, Bankroll: p.Bankroll, Target: p.Target, Unit: p.Unit, MinBet: p.MinBet, MaxBet: p.MaxBet,
		Rules: p.Rules, Workers: p.Options.Workers,
	}
	if c.Unit == 0 {
		p.setUnits(&c, cmp.Or(p.game.Unit, wager.Stake))
	}
	if c, err = sessionConfig(c, p.MaxRounds); err != nil {
		return c, err
	}
	c.PreciseMean = p.PrecisionOf == meanFinal || p.PrecisionOf == "" && p.Options.Precision >= 0.5
	if p.Record != nil {
		if err := p.Record.check(wager); err != nil {
			return c, err
		}
		rounds := int64(len(p.Record.Outcomes))
		c.MaxRounds = min(cmp.Or(optional.OrZero(p.MaxRounds), rounds), rounds)
	}
	switch {
	case !slices.Contains([]string{"", "both", simOnly, exactOnly}, p.Method):
		return c, setting.Errorf("method", "{method}: there is no method %.20q: use sim, exact or both", p.Method)
	case !slices.Contains([]string{"", pTarget, meanFinal}, p.PrecisionOf):
		return c, setting.Errorf("precision-of", "{precision-of}: there is no figure %.20q: use p_target or mean_final",
			p.PrecisionOf)
	case p.PrecisionOf == pTarget && c.Target == 0:
		return c, setting.Errorf("precision-of", "{precision-of} p_target needs a target: add {target}")
	case !(p.MaxRuin >= 0 && p.MaxRuin < 1):
		return c, setting.Errorf("max-ruin", "{max-ruin}: %v is not a share under 1: write it as 0.05 or 5%%", p.MaxRuin)
	}
	return c, nil
}

// nameSystems gives each system a label of its own, if the lab can play them all.
func (p *plan) nameSystems() error {
	labels := make([]string, len(p.Systems))
	copy(labels, p.Labels)
	for i, system := range p.Systems {
		// A backtest of no rounds finds a fault before any solver has been kept waiting.
		if _, err := p.lab.Backtest(system, nil, nil); err != nil {
			if labels[i] != "" && labels[i] != system.String() {
				err = fmt.Errorf("%s: %w", labels[i], err)
			}
			return setting.Blame("system", err)
		}
		if labels[i] = cmp.Or(labels[i], system.String()); slices.Contains(labels[:i], labels[i]) {
			return setting.Errorf("system", "two systems are named %.60q: give each once, and each file its own name", labels[i])
		}
	}
	p.Labels = labels
	return nil
}
