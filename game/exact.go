package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/croupier/croupier/game/internal/branching"
	"github.com/croupier/croupier/stats"
)

// Exact holds the true figures of some [Rules]. Make one with [Rules.Solve].
type Exact struct {
	Figures[float64]
	// Prizes is the distribution of all that a round pays, and Net that of its gain. If they could not
	// be listed they are empty, Unlisted says why, and the figures that need them are NaN.
	Prizes, Net stats.Distribution[stats.Money]
	Unlisted    error
	// A loop with no cap has no last prize. LeftOut is the chance of the rounds that were not
	// followed to their end, which all pay Beyond or more. The distributions give them one
	// prize, which keeps the mean. The Figures leave nothing out.
	LeftOut float64
	Beyond  stats.Money
	// TopPrize is the most that a round can pay. If rounds are left out, it is that of the
	// first play alone, as is its chance.
	TopPrize  stats.Money
	TopChance float64
	// Combinations is the number of equally likely results of the first play, or 0 if there is none such.
	Combinations uint64

	rules Rules
	// most holds the largest amount that one play adds to each account. It is nil if they were not solved.
	most map[label]int64
}

// Rules returns those that were solved.
func (e *Exact) Rules() Rules { return e.rules }

// Solve calls Play, and that of each feature in each of its states, for every way in which
// its draws can fall. It uses every core, and gives the same bits on any number.
//
// It refuses a game that is seen to depend on more than its draws, and one whose plays lead to
// over 100,000 more on average, as those of an endless loop do. More than 34 billion paths or
// 10,000 states give [stats.ErrTooLarge]. A panic in a play is passed on.
func (r Rules) Solve(ctx context.Context) (*Exact, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	r.Features = maps.Clone(r.Features)
	p, err := r.newProcess(ctx)
	if err != nil {
		return nil, err
	}
	branches, err := p.branches()
	if err != nil {
		return nil, err
	}
	solver, err := branching.NewSolver(ctx, branches)
	if endless, ok := errors.AsType[*branching.EndlessError](err); ok {
		return nil, fmt.Errorf("%w, as each play of %q awards %.4g more on average: make its awards rarer or fewer, "+
			"to bring that under 1", err, p.names[p.kinds.Values[endless.Kind].feature], endless.Awards)
	} else if err != nil {
		return nil, err
	}
	e := &Exact{rules: r, most: map[label]int64{}}
	if combinations := p.census(0).combinations; combinations < 1<<53 {
		e.Combinations = uint64(combinations)
	}
	if err := e.addParts(solver, p.shares(branches)); err != nil {
		return nil, err
	}
	if err := e.addTotals(solver); err != nil {
		return nil, err
	}
	return e, nil
}

func (e *Exact) addParts(solver *branching.Solver, shares map[label]map[int]*share) error {
	if len(shares) > mostAccounts {
		return errTooManyNames
	}
	for _, l := range slices.SortedFunc(maps.Keys(shares), func(a, b label) int { return cmp.Compare(a.key(), b.key()) }) {
		mean := 0.0
		for _, kind := range slices.Sorted(maps.Keys(shares[l])) {
			mean += float64(solver.Plays[kind] * shares[l][kind].mean)
			e.most[l] = max(e.most[l], shares[l][kind].most)
		}
		chance, err := solver.Chance(func(kind, branch int) float64 {
			if s := shares[l][kind]; s != nil {
				return s.chances[branch]
			}
			return 0
		})
		if err != nil {
			return err
		}
		e.add(l, mean*l.scale(e.rules.Stake), chance)
	}
	return nil
}

// addTotals adds the figures of a whole round.
func (e *Exact) addTotals(solver *branching.Solver) error {
	m, err := solver.Moments()
	if err != nil {
		return err
	}
	e.HitRate, err = solver.Chance(func(kind, branch int) (chance float64) {
		for _, o := range solver.Process[kind][branch].Outcomes {
			if o.Paid > 0 {
				chance += o.Chance
			}
		}
		return chance
	})
	if err != nil {
		return err
	}
	e.findTopOfFirstPlay(solver.Process[0])
	stake, paid := float64(e.rules.Stake), m.Paid
	e.Volatility, e.WinRate = math.Sqrt(m.Variance)/stake, math.NaN()
	switch totals, err := solver.Totals(int64(e.rules.Cap), m.Paid); {
	case errors.Is(err, branching.ErrNoTotals):
		e.Unlisted = fmt.Errorf("the game is %w: %w", stats.ErrTooLarge, err)
		if e.rules.Cap > 0 { // the return then depends on the totals
			return e.Unlisted
		}
	case err != nil:
		return err
	default:
		if err := e.list(totals); err != nil {
			return err
		}
	}
	if e.rules.Cap > 0 && e.Prizes.Max() == e.rules.Cap {
		paid = float64(e.Prizes.Mean() * float64(stats.Dollar))
		e.OverCap, e.Volatility = max(0, m.Paid-paid)/stake, e.Net.StdDev()/e.rules.Stake.Dollars()
	}
	e.Wagered = 1 + m.Wagered/stake
	e.HouseEdge = (stake + m.Wagered - paid) / stake
	e.Return, e.EdgeOnWagered = (paid-m.Wagered)/stake, e.HouseEdge/e.Wagered
	return nil
}

func (e *Exact) findTopOfFirstPlay(branches []branching.Branch) {
	for _, b := range branches {
		for _, o := range b.Outcomes {
			paid := min(stats.Money(o.Paid), cmp.Or(e.rules.Cap, stats.MaxMoney))
			if paid > e.TopPrize {
				e.TopPrize, e.TopChance = paid, 0
			}
			if paid == e.TopPrize {
				e.TopChance += o.Chance
			}
		}
	}
}

func (e *Exact) list(t *branching.Totals) (err error) {
	var prizes, gains []stats.Outcome[stats.Money]
	for _, o := range t.Outcomes {
		prizes = append(prizes, stats.Outcome[stats.Money]{Value: stats.Money(o.Paid), Probability: o.Chance})
		gain := stats.Money(o.Paid-o.Wagered) - e.rules.Stake
		gains = append(gains, stats.Outcome[stats.Money]{Value: gain, Probability: o.Chance})
	}
	if e.Prizes, err = stats.NewDistribution(prizes); err != nil {
		return err
	}
	if e.Net, err = stats.NewDistribution(gains); err != nil {
		return err
	}
	e.WinRate, e.LeftOut = e.Net.AtLeast(stats.Cent), t.LeftOut
	top := stats.Money(min(t.Most, float64(cmp.Or(e.rules.Cap, stats.MaxMoney))))
	if e.LeftOut == 0 && e.Prizes.Max() < top { // its chance is too small to hold
		e.LeftOut, t.Beyond = 1e-140, int64(e.Prizes.Max())
	}
	switch {
	case e.LeftOut == 0:
		e.TopPrize, e.TopChance = top, e.Prizes.Probability(top)
		e.CapChance = e.Prizes.Probability(cmp.Or(e.rules.Cap, -1))
	case e.rules.Cap > 0:
		e.Beyond, e.CapChance = stats.Money(t.Beyond), math.NaN()
	default:
		e.Beyond = stats.Money(t.Beyond)
	}
	return nil
}

// Odds returns the game as a betting system takes it. Its stake is the most that a round can
// lose, which is more than the first if a round can wager more. It gives [stats.ErrTooLarge]
// if the prizes could not be listed, or over 1e-9 of the rounds were left out.
func (e *Exact) Odds() (stats.Odds, error) {
	switch {
	case e.Unlisted != nil:
		return stats.Odds{}, e.Unlisted
	case e.LeftOut > 1e-9:
		return stats.Odds{}, fmt.Errorf("the game is %w, as its prizes over %v are too many to list: give it a Cap",
			stats.ErrTooLarge, e.Beyond)
	case e.Wagered > 1:
		return stats.NewNetOdds(e.Net, max(e.rules.Stake, -e.Net.Min()))
	}
	return stats.NewOdds(e.Prizes, e.rules.Stake)
}
