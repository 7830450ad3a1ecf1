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
	Final stats.Distribution[stats.Money]
	// Dropped is the chance of the sessions that were too unlikely to follow to
	// their end, and is under 1e-9. Each chance above may be that much too low.
	Dropped float64
}

// Odds solves a system exactly. It gives up, with [ErrTooLarge], past 400,000
// states (a bankroll with what the player remembers) or 600 million steps, each
// times the configuration's Effort.
func (l *Lab) Odds(ctx context.Context, system System) (*Odds, error) {
	seat, err := l.seat(system)
	if err != nil {
		return nil, err
	}
	if seat.save == nil {
		return nil, system.fault(fmt.Errorf("%w: its player cannot be copied", ErrTooLarge))
	}
	f := &flow{chain: l.newChain(seat, l.newBudget(ctx))}
	if err := f.solve(); err != nil {
		return nil, system.fault(err)
	}
	odds, err := f.odds()
	return odds, system.fault(err)
}

// A flow is probability on its way through a chain.
type flow struct {
	*chain
	// mass is what has ended in each state or, at the round limit, stands there.
	mass                     []float64
	rounds, wagered, dropped float64
}

// Probability is dropped from a state that has so little, and from all once so
// little is left in them together.
const negligibleState, negligibleRest = 1e-20, 1e-15

// solve takes all the probability from the start to the ends, in the quickest
// way that the chain allows.
func (f *flow) solve() error {
	if f.lab.config.MaxRounds > 0 || f.states[0].ended() {
		return f.spread()
	}
	open, err := f.explore()
	switch {
	case err != nil:
		return err
	case open == nil:
		f.chain = f.lab.newChain(f.seat, f.budget) // the likely states may yet be few
		return f.spread()
	}
	f.mass = f.grown(nil)
	if solved, err := f.eliminate(open); solved || err != nil {
		return err
	}
	return f.sweep()
}

// grown returns s with an element for every state.
func (f *flow) grown(s []float64) []float64 {
	return append(s, make([]float64, len(f.states)-len(s))...)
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
			return nil, errTooRich
		case s.ended():
			chances[s.ending] += mass
		}
		finals = append(finals, stats.Outcome[stats.Money]{Value: s.bankroll, Probability: mass})
	}
	var err error
	if o.Final, err = stats.NewDistribution(finals); err != nil {
		return nil, fmt.Errorf("%w: too much probability was dropped", ErrTooLarge)
	}
	o.Figures = Figures[float64]{
		PTarget: min(chances[Target], 1), PRuin: min(chances[Ruin], 1), PFloor: min(chances[Floor], 1),
		PAhead:    o.Final.AtLeast(f.lab.config.Bankroll + stats.Cent),
		MeanFinal: o.Final.Mean(), MeanRounds: f.rounds, MeanWagered: f.wagered / float64(stats.Dollar),
	}
	return o, nil
}
