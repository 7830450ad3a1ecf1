package branching

import (
	"cmp"

	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/stats"
)

// A lister lists the totals of a process that has no loop, one by one. Unlike a series, it
// does not mind how far apart they lie.
type lister struct {
	Process
	limit  int64 // on what a round pays
	byKind map[int][]Outcome
	budget int
}

// list returns nil if the process has a loop, or too many totals.
func (p Process) list(limit int64) []Outcome {
	const mostProducts = 4_000_000
	l := &lister{p, cmp.Or(limit, int64(stats.MaxMoney)), map[int][]Outcome{}, mostProducts}
	return l.of(0)
}

func (l *lister) of(kind int) []Outcome {
	if known, isMet := l.byKind[kind]; isMet {
		return known
	}
	l.byKind[kind] = nil // for a loop to find
	var all []Outcome
	for _, b := range l.Process[kind] {
		awarded := []Outcome{{Chance: 1}}
		for _, a := range b.Awards {
			for n, power := a.Plays, l.of(a.Kind); n > 0; n /= 2 {
				if n%2 == 1 {
					awarded = l.add(awarded, power)
				}
				if n > 1 {
					power = l.add(power, power)
				}
			}
		}
		totals := l.add(b.Outcomes, awarded)
		if totals == nil {
			return nil
		}
		all = append(all, totals...)
	}
	l.byKind[kind] = all
	return all
}

// add returns the totals of two independent parts, or nil if either is.
func (l *lister) add(a, b []Outcome) (sums []Outcome) {
	if len(b) > l.budget/max(1, len(a)) {
		return nil
	}
	l.budget -= len(a) * len(b)
	var amounts intern.Set[[2]int64]
	for _, x := range a {
		for _, y := range b {
			sum := Outcome{Paid: min(x.Paid+y.Paid, l.limit), Wagered: min(x.Wagered+y.Wagered, int64(stats.MaxMoney))}
			i, isNew := amounts.Number([2]int64{sum.Paid, sum.Wagered})
			if isNew {
				sums = append(sums, sum)
			}
			sums[i].Chance += float64(x.Chance * y.Chance)
		}
	}
	return sums
}
