package bingo

import (
	"errors"
	"slices"

	"github.com/croupier/croupier/stats"
)

// An Amount is a sum of money that depends on chance. Means add up however the
// parts depend on each other, so the mean may be known when the outcomes are not.
type Amount struct {
	Mean     *float64                        `json:"mean"` // in dollars
	Outcomes stats.Distribution[stats.Money] `json:"outcomes"`
}

func fixedAmount(m stats.Money) Amount { return Amount{new(m.Dollars()), stats.EquallyLikely(m)} }

func amountOf(d stats.Distribution[stats.Money]) Amount { return Amount{new(d.Mean()), d} }

func (a Amount) negated() Amount {
	if a.Mean == nil {
		return Amount{}
	}
	return Amount{new(-*a.Mean), stats.Map(a.Outcomes, func(m stats.Money) stats.Money { return -m })}
}

// plus adds n amounts like b, all independent.
func (a Amount) plus(b Amount, n int) Amount {
	if a.Mean == nil || b.Mean == nil {
		return Amount{}
	}
	return Amount{new(*a.Mean + float64(float64(n)**b.Mean)), sum(a.Outcomes, b.Outcomes, n)}
}

// mostOutcomes keeps a night's distributions quick to add and fit to print.
const mostOutcomes = 20_000

// sum returns the distribution of a and n of b, all independent, less its
// negligible ends. It is empty if either is, or if it has too many outcomes.
func sum[V stats.Value](a, b stats.Distribution[V], n int) stats.Distribution[V] {
	for range n {
		if a.Len() == 0 || b.Len() == 0 || a.Len()*b.Len() > 100*mostOutcomes {
			return stats.Distribution[V]{}
		}
		total, addErr := a.Add(b)
		var err error
		a, err = stats.NewDistribution(slices.DeleteFunc(total.Outcomes(), func(o stats.Outcome[V]) bool {
			return o.Probability < negligible
		}))
		if errors.Join(addErr, err) != nil || a.Len() > mostOutcomes {
			return stats.Distribution[V]{}
		}
	}
	return a
}
