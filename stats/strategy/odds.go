package strategy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/band"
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
	solved := false
	if l.config.MaxRounds == 0 {
		solved, err = f.solveDirectly()
	}
	if !solved && err == nil {
		err = f.spread()
	}
	if err != nil {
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

// grown returns s with an element for every state.
func (f *flow) grown(s []float64) []float64 {
	return append(s, make([]float64, len(f.states)-len(s))...)
}

// spread moves the probability on, a round at a time, until it has all ended.
func (f *flow) spread() error {
	const negligibleState, negligibleRest = 1e-20, 1e-15
	var next []float64
	var following []int32
	f.mass = f.grown(nil)
	f.mass[0] = 1
	active, payouts := []int32{0}, f.lab.payouts
	if f.states[0].ended() {
		return nil
	}
	for round, live := int64(0), 1.0; round < f.lab.maxRounds && len(active) > 0; round++ {
		threshold := negligibleState
		if live < negligibleRest {
			threshold = 1
		}
		live, following = 0, following[:0]
		wagered := 0.0
		for _, i := range active {
			mass := f.mass[i]
			if f.mass[i] = 0; mass < threshold {
				f.dropped += mass
				continue
			}
			moves, err := f.movesFrom(i)
			if err != nil {
				return err
			}
			if len(next) < len(f.states) {
				f.mass, next = f.grown(f.mass), f.grown(next)
			}
			live, wagered = live+mass, wagered+float64(mass*float64(f.states[i].stake))
			for k, to := range moves {
				if next[to] == 0 {
					following = append(following, to)
				}
				next[to] += float64(mass * payouts[k].chance)
			}
		}
		f.rounds, f.wagered = f.rounds+live, f.wagered+wagered
		if err := f.budget.spend(int64(len(active)*(len(payouts)+1) + 10)); err != nil {
			return err
		}
		active = active[:0]
		for _, i := range following {
			f.mass[i], next[i] = f.mass[i]+next[i], 0
			if !f.states[i].ended() {
				active = append(active, i)
			}
		}
	}
	return nil
}

// solveDirectly finds how often each state is visited, if the whole chain is
// small and its moves are short. Those are the chains that spread slowly.
func (f *flow) solveDirectly() (solved bool, err error) {
	var open []int32
	for i := int32(0); int(i) < len(f.states); i++ {
		if len(f.states) > stateBudget/2 || f.budget.spent > stepBudget/4 {
			return false, nil
		}
		if !f.states[i].ended() {
			if _, err := f.movesFrom(i); err != nil {
				return false, err
			}
			open = append(open, i)
		}
	}
	slices.SortStableFunc(open, func(a, b int32) int { return cmp.Compare(f.states[a].bankroll, f.states[b].bankroll) })
	rank := make([]int, len(f.states))
	for r, i := range open {
		rank[i] = r
	}
	eachMove := func(visit func(from, to int32, chance float64)) {
		for _, from := range open {
			for k, p := range f.lab.payouts {
				visit(from, f.moves[int(f.states[from].firstMove)+k], p.chance)
			}
		}
	}
	below, above := 0, 0
	eachMove(func(from, to int32, _ float64) {
		if !f.states[to].ended() {
			below, above = max(below, rank[from]-rank[to]), max(above, rank[to]-rank[from])
		}
	})
	if len(open) == 0 || !suitsBand(len(open), below, above) {
		return false, nil
	}

	matrix := band.New(len(open), below, above)
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended() {
			matrix.AddEnding(rank[from], chance)
		} else {
			matrix.AddMove(rank[from], rank[to], chance)
		}
	})
	if _, ends := matrix.Factor(); !ends {
		return false, errors.New("a session might never end: set a round limit")
	}
	visits := matrix.Visits(rank[0])
	f.mass = f.grown(nil)
	eachMove(func(from, to int32, chance float64) {
		if f.states[to].ended() {
			f.mass[to] += float64(visits[rank[from]] * chance)
		}
	})
	for r, i := range open {
		f.rounds, f.wagered = f.rounds+visits[r], f.wagered+float64(visits[r]*float64(f.states[i].stake))
	}
	return true, nil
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
