package gamereport

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// A rival is a system in a ranking, with the range in which its true chance lies.
type rival struct {
	name      string
	system    *SystemFindings
	chance    report.Measure
	low, high float64
}

// A ranking compares systems by one chance.
type ranking struct {
	rivals []rival
	// unknown names those that have no figure.
	unknown []string
	// paired are differences on the same rounds, which tell more than two ranges do.
	paired []difference
}

func newRival(name string, system *SystemFindings, key string) rival {
	const rounding = 1e-9 // of a solved chance, as a share of it
	chance := system.Measures.Get(key)
	low, high := chance.Best().Low, chance.Best().High
	if chance.Exact != nil {
		high = float64(high*(1+rounding)) + system.Exact.Dropped
	}
	return rival{name, system, chance, low, high}
}

func (r *ranking) add(next rival) {
	if next.chance.IsKnown() {
		r.rivals = append(r.rivals, next)
	} else {
		r.unknown = append(r.unknown, next.name)
	}
}

// beats reports whether a is ahead of b, clear of the noise.
func (r *ranking) beats(a, b rival) bool {
	for _, d := range r.paired {
		switch gap := d.Measures.Get(pTarget); {
		case gap.Exact != nil:
		case d.System == a.name && d.Less == b.name:
			return gap.Best().Low > 0
		case d.System == b.name && d.Less == a.name:
			return gap.Best().High < 0
		}
	}
	return a.low > b.high
}

// claim returns words such as "bold reaches $1,500 most often, 64.85% of the time",
// and the winner if they name one. The goal is a target, or "" for finishing ahead.
// There are no words if no rival has a figure.
func (r *ranking) claim(goal string) (text string, winner *SystemFindings) {
	if len(r.rivals) == 0 {
		return "", nil
	}
	does, do := verbsFor(goal)
	slices.SortStableFunc(r.rivals, func(a, b rival) int { return cmp.Compare(b.chance.Value(), a.chance.Value()) })
	top := r.rivals[0]
	var level []string // the top one, and those that it does not beat
	var lowest string
	for i, other := range r.rivals {
		if i == 0 || !r.beats(top, other) {
			level, lowest = append(level, other.name), other.chance.String()
		}
	}
	switch highest := top.chance.String(); {
	case r.unknown != nil:
		return fmt.Sprintf("it is too close to call with no figure for %s; %s %s %s of the time",
			listUpTo(2, r.unknown), top.name, does, highest), nil
	case len(r.rivals) == 1:
		return fmt.Sprintf("%s %s %s of the time", top.name, does, highest), top.system
	case len(level) == 1:
		return fmt.Sprintf("%s %s most often, %s of the time", top.name, does, highest), top.system
	case lowest == highest:
		return fmt.Sprintf("%s are too close to call: each %s %s of the time", listUpTo(2, level), does, highest), nil
	default:
		return fmt.Sprintf("%s are too close to call: they %s from %s to %s of the time",
			listUpTo(2, level), do, lowest, highest), nil
	}
}

func verbsFor(goal string) (singular, plural string) {
	if goal == "" {
		return "finishes ahead", "finish ahead"
	}
	return "reaches " + goal, "reach " + goal
}

// listUpTo lists so many names, and counts the others, unless there is just one other.
func listUpTo(most int, names []string) string {
	if len(names) > most+1 {
		names = append(names[:most:most], fmt.Sprint(len(names)-most, " others"))
	}
	return words.List(names)
}
