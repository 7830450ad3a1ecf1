package bingo

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/croupier/croupier/stats"
)

// A hallTally counts a batch twice over: game by game, and deal by deal.
type hallTally struct {
	Calls   stats.Tally[int]           `json:"calls"`
	Winners stats.Tally[int]           `json:"winners"`
	Paid    stats.Moments[stats.Money] `json:"paid"`
	Deals   dealTallies                `json:"deals"`
}

// dealTallies are in rising order of Games.
type dealTallies []*dealTally

// A dealTally covers the deals of one length. Each adds its games' totals.
type dealTally struct {
	Games   int                        `json:"games"`
	Calls   stats.Moments[int64]       `json:"calls"`
	Winners stats.Moments[int64]       `json:"winners"`
	Shared  stats.Moments[int64]       `json:"shared"`
	Paid    stats.Moments[stats.Money] `json:"paid"`
	Within  []stats.Moments[int64]     `json:"within"` // games won within 1 call, 2 calls, …
}

// of returns the tally of the deals of so many games, which it adds if need be.
func (ds *dealTallies) of(games, balls int) *dealTally {
	i, found := slices.BinarySearchFunc(*ds, games, func(d *dealTally, games int) int {
		return cmp.Compare(d.Games, games)
	})
	if !found {
		*ds = slices.Insert(*ds, i, &dealTally{Games: games, Within: make([]stats.Moments[int64], balls)})
	}
	return (*ds)[i]
}

func (t *hallTally) addDeal(c *Config, games []win) {
	var byCall [maxBalls + 1]int64
	var byWinners [2][16]int64 // of the usual games, without and with the jackpot
	var calls, winners, shared int64
	var paid stats.Money
	addWins := func(jackpot bool, w int, n int64) {
		each := c.paid(jackpot, w)
		t.Winners.AddN(w, n)
		t.Paid.AddN(each, n)
		winners += int64(w) * n
		paid += each * stats.Money(n)
		if w > c.fewestWinners() {
			shared += n
		}
	}
	for _, g := range games {
		byCall[g.calls]++
		switch jackpot := g.calls <= c.JackpotCalls; {
		case g.winners >= len(byWinners[0]):
			addWins(jackpot, g.winners, 1)
		case jackpot:
			byWinners[1][g.winners]++
		default:
			byWinners[0][g.winners]++
		}
	}
	for jackpot := range byWinners {
		for w, n := range byWinners[jackpot] {
			if n > 0 {
				addWins(jackpot == 1, w, n)
			}
		}
	}

	d := t.Deals.of(len(games), c.Pattern.variant.Balls())
	var won int64
	for i := range d.Within {
		n := byCall[i+1]
		t.Calls.AddN(i+1, n)
		calls += int64(i+1) * n
		won += n
		d.Within[i].Add(won)
	}
	d.Calls.Add(calls)
	d.Winners.Add(winners)
	d.Shared.Add(shared)
	d.Paid.Add(paid)
}

func (t *hallTally) merge(next *hallTally) {
	t.Calls.Merge(next.Calls)
	t.Winners.Merge(next.Winners)
	t.Paid.Merge(next.Paid)
	for _, n := range next.Deals {
		d := t.Deals.of(n.Games, len(n.Within))
		d.Calls.Merge(n.Calls)
		d.Winners.Merge(n.Winners)
		d.Shared.Merge(n.Shared)
		d.Paid.Merge(n.Paid)
		for i := range d.Within {
			d.Within[i].Merge(n.Within[i])
		}
	}
}

// checkTally vets a tally from a checkpoint or a shard.
func (c *Config) checkTally(t *hallTally, trials int64) error {
	errMismatch := errors.New("its tally does not match its trials")
	var dealt int64
	for i, d := range t.Deals {
		if d == nil || d.Games < 1 || i > 0 && d.Games <= t.Deals[i-1].Games || len(d.Within) != c.Pattern.variant.Balls() {
			return errMismatch
		}
		dealt += int64(d.Games) * d.Calls.Count()
	}
	if dealt != trials || t.Calls.Count() != trials || t.Winners.Count() != trials || t.Paid.Count() != trials {
		return errMismatch
	}
	return nil
}

// byLength returns one figure's totals over each deal, by the games in a deal.
func byLength[V stats.Value](ds dealTallies, figure func(*dealTally) stats.Moments[V]) map[int]stats.Moments[V] {
	totals := map[int]stats.Moments[V]{}
	for _, d := range ds {
		totals[d.Games] = figure(d)
	}
	return totals
}

// widen corrects an estimate that took its games to be independent, for a
// figure that lies from low to high, given its totals by the games in a deal.
//
// Deals are independent, so the variance of the mean of n games in d deals is
//
//	d/(d − 1) × Σ (a deal's total − its games × the mean)² / n².
//
// The interval is stretched by the ratio of that standard error to the plain
// one. It is never shrunk: sharing cards can only make games more alike, so a
// smaller figure is the noise of too few deals.
func widen[V stats.Value](e stats.Estimate, low, high float64, totals map[int]stats.Moments[V]) stats.Estimate {
	var deals, games, squares float64
	for _, n := range slices.Sorted(maps.Keys(totals)) {
		t := totals[n]
		count, length := float64(t.Count()), float64(n)
		spread, offset := t.StdDev(), t.Mean()-float64(length*e.Mean)
		squares += float64((count-1)*spread*spread) + float64(count*offset*offset)
		deals += count
		games += float64(count * length)
	}
	if deals < 2 || e.StdErr == 0 {
		return e
	}
	stdErr := math.Sqrt(squares*deals/(deals-1)) / games
	stretch := stdErr / e.StdErr
	if stretch <= 1 {
		return e
	}
	return e.Map(func(e stats.Estimate) stats.Estimate {
		return stats.Estimate{
			Mean: e.Mean, StdErr: stdErr,
			Low: max(low, e.Mean-float64(stretch*(e.Mean-e.Low))), High: min(high, e.Mean+float64(stretch*(e.High-e.Mean))),
		}
	})
}
