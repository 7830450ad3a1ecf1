package strategy

import (
	"context"
	"fmt"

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
// times the configuration's Effort.
func (l *Lab) Odds(ctx context.Context, system System) (*Odds, error) {
	return l.solve(system, l.newBudget(ctx))
}

func (l *Lab) solve(system System, b *budget) (*Odds, error) {
	seat, err := l.seat(system)
	if err != nil {
		return nil, err
	}
	if seat.save == nil {
		return nil, system.fault(fmt.Errorf("%w: its player cannot be copied", stats.ErrTooLarge))
	}
	f := &flow{chain: l.newChain(seat, b)}
	if err := f.solve(); err != nil {
		return nil, system.fault(err)
	}
	odds, err := f.odds()
	return odds, system.fault(err)
}

func (f *flow) odds() (*Odds, error) {
	o := &Odds{Dropped: f.dropped}
	var chances [endings]float64
	var finals []stats.Outcome[stats.Money]
	for i, mass := range f.mass {
		s := &f.states[i]
		switch {
		case mass == 0:
			continue
		case s.bankroll > stats.MaxMoney:
			return nil, fmt.Errorf("%w: its money can pass %v", stats.ErrTooLarge, stats.MaxMoney)
		case s.ended():
			chances[s.ending] += mass
		}
		finals = append(finals, stats.Outcome[stats.Money]{Value: s.bankroll, Probability: mass})
	}
	var err error
	if o.Final, err = stats.NewDistribution(finals); err != nil {
		return nil, fmt.Errorf("%w: too much probability was dropped", stats.ErrTooLarge)
	}
	o.Figures = Figures[float64]{
		PTarget: min(chances[Target], 1), PRuin: min(chances[Ruin], 1), PFloor: min(chances[Floor], 1),
		PAhead:    o.Final.AtLeast(f.lab.config.Bankroll + stats.Cent),
		MeanFinal: o.Final.Mean(), MeanRounds: f.rounds, MeanWagered: f.wagered / float64(stats.Dollar),
	}
	return o, nil
}
